//! The theme, the language, the interface's size and motion. Each takes effect at once.

use eframe::egui::{Ui, Vec2};

use super::form::Form;
use crate::app::state::State;
use crate::app::ui::command::Command;
use crate::app::ui::controls::widgets::Segment;
use crate::app::ui::controls::{command_buttons, widgets};
use crate::app::ui::language::{text, tr};
use crate::app::ui::paint::theme::CONTROL_HEIGHT;
use crate::app::ui::scene::Scene;

pub struct PreferencesForm;

/// One of the commands is always checked.
fn show_choice(ui: &mut Ui, scene: &mut Scene, commands: [Command; 3]) {
    widgets::section(ui, &text(&commands[0].group()));
    let is_checked = |command: &Command| command.is_checked(scene.state) == Some(true);
    let mut chosen = commands.into_iter().find(is_checked).unwrap_or(commands[0]);
    let segments = commands.map(|command| Segment::new(command, command.name(), command.name()));
    if widgets::segments(ui, ui.available_width(), &mut chosen, &segments) {
        chosen.run(scene);
    }
}

impl Form for PreferencesForm {
    fn title(&self, _: &State) -> String {
        tr!("preferences").trim_end_matches('…').to_owned()
    }

    fn width(&self) -> f32 {
        440.0
    }

    fn body(&mut self, ui: &mut Ui, scene: &mut Scene) {
        show_choice(
            ui,
            scene,
            [Command::SystemLanguage, Command::English, Command::Korean],
        );
        show_choice(
            ui,
            scene,
            [
                Command::SystemTheme,
                Command::LightTheme,
                Command::DarkTheme,
            ],
        );
        widgets::section(ui, &tr!("menu-scale"));
        ui.horizontal(|ui| {
            for command in [Command::Shrink, Command::NaturalSize, Command::Enlarge] {
                command_buttons::icon_button(ui, scene, command, Vec2::splat(CONTROL_HEIGHT), None);
            }
            ui.label(format!("{:.0}%", 100.0 * scene.state.preferences().scale));
        });
        ui.add_space(6.0);
        command_buttons::checkbox(ui, scene, Command::Motion, &Command::Motion.name());
    }
}
