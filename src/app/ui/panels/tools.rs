//! The drawing tools.

use eframe::egui::{Ui, vec2};

use super::palette;
use crate::app::state::{Axis, Overlay, Tool};
use crate::app::ui::command::Command;
use crate::app::ui::language::tr;
use crate::app::ui::scene::Scene;
use crate::app::ui::theme::CONTROL_HEIGHT;
use crate::app::ui::{controls, widgets};

const TOGGLES: [Command; 3] = [
    Command::MirrorWalls(Axis::Column),
    Command::MirrorWalls(Axis::Row),
    Command::Toggle(Overlay::OpenPairs),
];

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let width = ((ui.available_width() - 2.0 * ui.spacing().item_spacing.x) / 3.0).floor();
    widgets::section(ui, &tr!("tools"));
    for row in Tool::ALL.chunks(3) {
        ui.horizontal(|ui| {
            for command in row.iter().map(|&tool| Command::Use(tool)) {
                controls::icon_button(ui, scene, command, vec2(width, 48.0), Some(&command.name()));
            }
        });
    }
    ui.horizontal(|ui| {
        for command in TOGGLES {
            controls::icon_button(ui, scene, command, vec2(width, CONTROL_HEIGHT), None);
        }
    });
    widgets::section(ui, &tr!("tiles"));
    palette::show(ui, scene);
}
