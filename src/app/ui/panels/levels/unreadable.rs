//! Takes the board's place for a level that could not be read.

use eframe::egui::Ui;
use lucide_icons::Icon;

use crate::app::ui::controls::widgets;
use crate::app::ui::language::{sentence, tr};
use crate::app::ui::paint::theme::Palette;
use crate::app::ui::scene::Scene;
use crate::format::ReadError;
use crate::quoting;
use crate::wording::Worded as _;

/// As much of an unreadable line as shows where it is in its file.
const MAX_LINE_SHOWN: usize = 400;

pub fn show(ui: &mut Ui, scene: &mut Scene, error: &ReadError) {
    widgets::heading(ui, tr!("level-unreadable-title"));
    widgets::remark(
        ui,
        Icon::TriangleAlert,
        Palette::of(ui).bad,
        sentence(&error.message()),
    );
    let line = scene.state.document().level().lines("").own;
    if !line.is_empty() {
        let excerpt = quoting::excerpt(String::from_utf8_lossy(&line).trim(), MAX_LINE_SHOWN);
        widgets::card(ui).show(ui, |ui| ui.monospace(excerpt));
        widgets::paragraph(ui, tr!("level-unreadable-text"));
    }
}
