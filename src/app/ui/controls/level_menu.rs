//! The menu of a right click on a level, in the list or in the table.

use eframe::egui::Ui;

use super::command_buttons;
use crate::app::ui::command::Command;
use crate::app::ui::scene::Scene;

const FOR_CELLS: [Command; 3] = [Command::Copy, Command::CopyColumn, Command::Paste];

const FOR_LEVELS: [Command; 7] = [
    Command::Details,
    Command::ShareRules,
    Command::DealAgain,
    Command::DuplicateLevel,
    Command::MoveLevelUp,
    Command::MoveLevelDown,
    Command::DeleteLevel,
];

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    if scene.state.shows_table() {
        for command in FOR_CELLS {
            command_buttons::menu_item(ui, scene, command);
        }
        ui.separator();
    }
    for command in FOR_LEVELS {
        command_buttons::menu_item(ui, scene, command);
    }
}
