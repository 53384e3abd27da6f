//! The gravity in force, beside the board.

use eframe::egui::{Align, Layout, Rect, RichText, Ui, UiBuilder, vec2};
use lucide_icons::Icon;

use crate::app::ui::language::name_of;
use crate::app::ui::theme::Palette;
use crate::app::ui::widgets;
use crate::puzzle::Gravity;

/// It keeps to the margin that a fitted board leaves under itself.
pub fn show(ui: &mut Ui, gravity: Gravity, canvas: Rect) {
    let icon = match gravity {
        Gravity::None => return,
        Gravity::Down => Icon::ArrowDownToLine,
        Gravity::Up => Icon::ArrowUpToLine,
        Gravity::Left => Icon::ArrowLeftToLine,
        Gravity::Right => Icon::ArrowRightToLine,
    };
    let room = Rect::from_min_max(
        canvas.left_bottom() + vec2(8.0, -28.0),
        canvas.right_bottom() - vec2(8.0, 3.0),
    );
    let ui = &mut ui.new_child(
        UiBuilder::new()
            .max_rect(room)
            .layout(Layout::left_to_right(Align::Center)),
    );
    let palette = Palette::of(ui);
    widgets::card(ui)
        .fill(palette.panel)
        .inner_margin(vec2(8.0, 2.0))
        .show(ui, |ui| {
            widgets::decoration(ui, icon, palette.accent);
            ui.label(RichText::new(name_of(&gravity)).small());
        });
}
