//! How to begin, until the user says that they know.

use eframe::egui::{Align, Label, Layout, Ui};

use crate::app::state::{Action, Setting};
use crate::app::ui::command::Command;
use crate::app::ui::controls::{command_buttons, widgets};
use crate::app::ui::language::tr;
use crate::app::ui::scene::Scene;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    widgets::from_right(ui, |ui| {
        if widgets::card_button(ui, &tr!("welcome-dismiss")).clicked() {
            scene.queue(Action::Prefer(Setting::HideWelcome));
        }
        command_buttons::control(ui, scene, Command::New, |ui| {
            widgets::card_button(ui, &tr!("welcome-new"))
        });
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            widgets::heading(ui, tr!("welcome"))
        });
    });
    ui.add(Label::new(tr!("welcome-text")).wrap());
}
