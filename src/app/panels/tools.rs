//! The drawing tools.

use eframe::egui::{Ui, vec2};

use crate::app::command::Command;
use crate::app::document::reshape::Axis;
use crate::app::modes::Tool;
use crate::app::theme::CONTROL_HEIGHT;
use crate::app::{App, widgets};

impl App {
    pub(super) fn show_tools(&mut self, ui: &mut Ui) {
        let width = ((ui.available_width() - 2.0 * ui.spacing().item_spacing.x) / 3.0).floor();
        widgets::section(ui, "Tools");
        for row in Tool::ALL.chunks(3) {
            ui.horizontal(|ui| {
                for command in row.iter().map(|&tool| Command::Use(tool)) {
                    self.icon_button(ui, command, vec2(width, 48.0), Some(command.spec().name));
                }
            });
        }
        ui.horizontal(|ui| {
            for command in [
                Command::MirrorWalls(Axis::Column),
                Command::MirrorWalls(Axis::Row),
                Command::OpenPairs,
            ] {
                self.icon_button(ui, command, vec2(width, CONTROL_HEIGHT), None);
            }
        });
        widgets::section(ui, "Tiles");
        self.show_palette(ui);
    }
}
