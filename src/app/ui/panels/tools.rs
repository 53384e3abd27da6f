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

/// The tools alone, in one narrow column.
pub fn show_folded(ui: &mut Ui, scene: &mut Scene) {
    let size = vec2(ui.available_width(), 32.0);
    ui.spacing_mut().item_spacing.y = 4.0;
    for tool in Tool::ALL {
        controls::icon_button(ui, scene, Command::Use(tool), size, None);
    }
    ui.separator();
    for command in TOGGLES {
        controls::icon_button(ui, scene, command, size, None);
    }
}
