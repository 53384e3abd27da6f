//! The fields for what a game's numbers mean.

use eframe::egui::{TextEdit, Ui};
use lucide_icons::Icon;

use crate::app::ui::controls::widgets::{self, field};
use crate::app::ui::language::tr;
use crate::app::ui::paint::theme::Palette;
use crate::format::Numbers;

/// As typed. A blank field takes its default.
pub struct NumberFields {
    empty: String,
    wall: String,
    first: String,
    slot: String,
}

impl NumberFields {
    pub fn of(numbers: Numbers) -> Self {
        let typed =
            |number: Option<i64>| number.map(|number| number.to_string()).unwrap_or_default();
        Self {
            empty: typed(numbers.empty),
            wall: typed(numbers.wall),
            first: typed(numbers.first),
            slot: typed(numbers.slot),
        }
    }

    /// `None` while a field holds something else than a whole number.
    pub fn numbers(&self) -> Option<Numbers> {
        let read = |typed: &str| {
            let typed = Some(typed.trim()).filter(|typed| !typed.is_empty());
            typed.map(str::parse).transpose()
        };
        Some(Numbers {
            empty: read(&self.empty).ok()?,
            wall: read(&self.wall).ok()?,
            first: read(&self.first).ok()?,
            slot: read(&self.slot).ok()?,
        })
    }

    pub fn show(&mut self, ui: &mut Ui) {
        for (name, typed, default) in [
            (tr!("number-empty"), &mut self.empty, "0"),
            (tr!("number-wall"), &mut self.wall, "-1"),
            (tr!("number-first"), &mut self.first, "1"),
            (tr!("number-slot"), &mut self.slot, ""),
        ] {
            let edit = TextEdit::singleline(typed).hint_text(default);
            field(ui, &name, |ui| widgets::text_field(ui, &name, edit));
        }
        if self.numbers().is_none() {
            widgets::remark(
                ui,
                Icon::CircleAlert,
                Palette::of(ui).caution,
                tr!("number-not-whole"),
            );
        }
    }
}
