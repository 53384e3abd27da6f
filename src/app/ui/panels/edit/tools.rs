//! The drawing tools, and under them what the chosen one needs.

use eframe::egui::{Ui, vec2};

use super::palette;
use crate::app::state::Tool;
use crate::app::ui::command::Command;
use crate::app::ui::controls::command_buttons;
use crate::app::ui::paint::theme::CONTROL_HEIGHT;
use crate::app::ui::scene::Scene;

const HEIGHT: f32 = 44.0;
/// In a lower column the buttons lose their captions, to leave the palette some room.
const MIN_HEIGHT_FOR_CAPTIONS: f32 = 460.0;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
    let width = ui.available_width();
    let has_captions = ui.available_height() >= MIN_HEIGHT_FOR_CAPTIONS;
    let size = vec2(width, if has_captions { HEIGHT } else { CONTROL_HEIGHT });
    for command in Tool::ALL.map(Command::of_tool) {
        let caption = has_captions.then(|| command.name());
        command_buttons::icon_button(ui, scene, command, size, caption.as_deref());
    }
    ui.add_space(4.0);
    match scene.state.session().editor().tool() {
        Tool::Tile => palette::show(ui, scene),
        Tool::Wall | Tool::Slot | Tool::Erase => {
            ui.horizontal(|ui| {
                for command in [Command::MirrorColumns, Command::MirrorRows] {
                    let size = vec2(width / 2.0 - 2.0, CONTROL_HEIGHT);
                    command_buttons::icon_button(ui, scene, command, size, None);
                }
            });
        }
        Tool::Pair | Tool::Move | Tool::Select => {}
    }
}
