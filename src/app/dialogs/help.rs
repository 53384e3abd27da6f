//! The list of shortcuts, and the credits.

use eframe::egui::{RichText, Ui};

use super::Dialog;
use crate::app::command::{self, Item, MENUS};
use crate::app::keyboard::BOARD_KEYS;
use crate::app::{App, theme, widgets};

pub struct Shortcuts;

fn row(ui: &mut Ui, action: &str, keys: &str) {
    ui.horizontal(|ui| {
        ui.label(action.trim_end_matches('…'));
        widgets::from_right(ui, |ui| {
            ui.label(
                RichText::new(keys)
                    .font(theme::strong(theme::SMALL_TEXT))
                    .weak(),
            )
        });
    });
}

fn menu_rows(ui: &mut Ui, (menu, items): &(&str, &[Item])) {
    let specs = items
        .iter()
        .flat_map(Item::commands)
        .map(command::Command::spec);
    for (index, spec) in specs.filter(|spec| !spec.shortcuts.is_empty()).enumerate() {
        if index == 0 {
            widgets::section(ui, menu);
        }
        let keys: Vec<_> = spec
            .shortcuts
            .iter()
            .map(|&shortcut| command::shortcut_text(ui, shortcut))
            .collect();
        row(ui, spec.name, &keys.join(", "));
    }
}

impl Dialog for Shortcuts {
    fn title(&self) -> String {
        "Keyboard and mouse".to_owned()
    }

    fn width(&self) -> f32 {
        740.0
    }

    fn body(&mut self, ui: &mut Ui, _: &mut App) {
        widgets::scroll_by_keys(ui);
        ui.spacing_mut().item_spacing = [30.0, 2.0].into();
        ui.spacing_mut().interact_size.y = 19.0;
        ui.columns_const(|[left, right]| {
            widgets::section(left, "On the board");
            for (action, keys) in BOARD_KEYS {
                row(left, action, keys);
            }
            for (index, menu) in MENUS.iter().enumerate() {
                menu_rows(if index < 2 { left } else { right }, menu);
            }
        });
    }
}

pub struct About;

impl Dialog for About {
    fn title(&self) -> String {
        format!("Sacheon {}", env!("CARGO_PKG_VERSION"))
    }

    fn width(&self) -> f32 {
        440.0
    }

    fn body(&mut self, ui: &mut Ui, _: &mut App) {
        ui.label(
            "Two tiles of one kind can go when a path of few enough turns joins them through empty cells. \
             The board is solved when no tile is left.",
        );
        widgets::paragraph(
            ui,
            "Sacheon is free software under the MIT licence. Four of the examples come from Programmers problem 1836 \
             (Kakao Code 2017). The typeface is Inter (SIL Open Font License) and the icons are Lucide (ISC).",
        );
    }
}
