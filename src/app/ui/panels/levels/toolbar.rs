//! What stands above the levels, in the list and in the table.

use eframe::egui::{Ui, Vec2, vec2};

use super::curve;
use crate::app::ui::command::Command;
use crate::app::ui::controls::{command_buttons, widgets};
use crate::app::ui::language::tr;
use crate::app::ui::level_table::filter;
use crate::app::ui::paint::theme::CONTROL_HEIGHT;
use crate::app::ui::scene::Scene;

const BUTTONS: [Command; 6] = [
    Command::Table,
    Command::AddLevel,
    Command::DuplicateLevel,
    Command::DeleteLevel,
    Command::SortLevels,
    Command::ExportForGame,
];

const FILTER_WIDTH: f32 = 190.0;

pub fn show_count(ui: &mut Ui, scene: &mut Scene) {
    let count = scene.state.document().levels().len();
    let shown = if scene.state.shows_table() {
        scene.ui_state.table.rows(scene.state).len()
    } else {
        count
    };
    let words = if shown == count {
        tr!("level-count", count = count)
    } else {
        tr!("table-shown", shown = shown, count = count)
    };
    widgets::section(ui, &words);
}

pub fn show_buttons(ui: &mut Ui, scene: &mut Scene) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 1.5;
        for command in BUTTONS {
            command_buttons::icon_button(ui, scene, command, Vec2::splat(CONTROL_HEIGHT), None);
        }
    });
}

/// The buttons keep the place that they have above the list.
pub fn show_above_table(ui: &mut Ui, scene: &mut Scene) {
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            show_count(ui, scene);
            ui.horizontal(|ui| {
                show_buttons(ui, scene);
                ui.allocate_ui(vec2(FILTER_WIDTH, CONTROL_HEIGHT), |ui| {
                    filter::show(ui, scene);
                });
            });
        });
        ui.vertical(|ui| {
            ui.add_space(12.0);
            curve::show(ui, scene);
        });
    });
}
