//! The gravity in force, beside the board.

use eframe::egui::{Align, Layout, Rect, RichText, Ui, UiBuilder, vec2};

use crate::app::ui::controls::{gravity_field, widgets};
use crate::app::ui::language::name_of;
use crate::app::ui::paint::theme::Palette;
use crate::puzzle::Gravity;

/// It keeps to the margin that a fitted board leaves under itself.
pub fn show(ui: &mut Ui, gravity: Gravity, canvas: Rect) {
    if gravity == Gravity::None {
        return;
    }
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
            let (_, rect) = ui.allocate_space(vec2(24.0, 20.0));
            gravity_field::paint(ui, rect, gravity, palette.accent);
            ui.label(RichText::new(name_of(&gravity)).small());
        });
}
