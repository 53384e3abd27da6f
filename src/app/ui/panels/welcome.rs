//! How to begin, until the user says that they know.

use eframe::egui::{Label, Ui};

use crate::app::state::{Action, Setting};
use crate::app::ui::command::Command;
use crate::app::ui::language::tr;
use crate::app::ui::scene::Scene;
use crate::app::ui::theme::Palette;
use crate::app::ui::{controls, widgets};

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let palette = Palette::of(ui);
    widgets::card(ui)
        .fill(palette.tint(palette.accent))
        .inner_margin(12)
        .show(ui, |ui| {
            ui.set_width(ui.available_width());
            widgets::heading(ui, tr!("welcome"));
            ui.add(Label::new(tr!("welcome-text")).wrap());
            ui.horizontal(|ui| {
                controls::button(ui, scene, Command::New, &tr!("welcome-new"));
                if ui.button(tr!("welcome-dismiss")).clicked() {
                    scene.queue(Action::Prefer(Setting::HideWelcome));
                }
            });
        });
    ui.add_space(6.0);
}
