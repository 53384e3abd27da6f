//! The drawing tools.

use eframe::egui::{Ui, vec2};

use super::palette;
use crate::app::state::{State, Tool};
use crate::app::ui::command::Command;
use crate::app::ui::controls::{command_buttons, widgets};
use crate::app::ui::language::tr;
use crate::app::ui::paint::theme::CONTROL_HEIGHT;
use crate::app::ui::scene::Scene;

const TOGGLES: [Command; 3] = [
    Command::MirrorColumns,
    Command::MirrorRows,
    Command::ShowOpenPairs,
];

/// Someone with a lettered board has no use for it. The menu and its key are always there.
fn shows_slot_tool(state: &State) -> bool {
    state.document().is_shape() || state.session().editor().tool() == Tool::Slot
}

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let width = ((ui.available_width() - 2.0 * ui.spacing().item_spacing.x) / 3.0).floor();
    widgets::section(ui, &tr!("tools"));
    for row in Tool::USUAL.chunks(3) {
        ui.horizontal(|ui| {
            for command in row.iter().map(|&tool| Command::of_tool(tool)) {
                command_buttons::icon_button(
                    ui,
                    scene,
                    command,
                    vec2(width, 48.0),
                    Some(&command.name()),
                );
            }
        });
    }
    if shows_slot_tool(scene.state) {
        let slot = Command::SlotTool;
        let size = vec2(ui.available_width(), 48.0);
        command_buttons::icon_button(ui, scene, slot, size, Some(&slot.name()));
    }
    ui.horizontal(|ui| {
        for command in TOGGLES {
            command_buttons::icon_button(ui, scene, command, vec2(width, CONTROL_HEIGHT), None);
        }
    });
    widgets::section(ui, &tr!("tiles"));
    palette::show(ui, scene);
}

/// The tools alone, in one narrow column.
pub fn show_folded(ui: &mut Ui, scene: &mut Scene) {
    let size = vec2(ui.available_width(), 32.0);
    ui.spacing_mut().item_spacing.y = 4.0;
    let slot = shows_slot_tool(scene.state).then_some(Tool::Slot);
    for tool in Tool::USUAL.into_iter().chain(slot) {
        command_buttons::icon_button(ui, scene, Command::of_tool(tool), size, None);
    }
    ui.separator();
    for command in TOGGLES {
        command_buttons::icon_button(ui, scene, command, size, None);
    }
}
