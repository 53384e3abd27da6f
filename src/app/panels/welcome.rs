//! How to begin, until the user says that they know.

use eframe::egui::{Label, Ui};

use crate::app::command::Command;
use crate::app::theme::Palette;
use crate::app::{App, widgets};

impl App {
    pub(super) fn show_welcome(&mut self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        widgets::card(ui)
            .fill(palette.tint(palette.accent))
            .inner_margin(12)
            .show(ui, |ui| {
                ui.set_width(ui.available_width());
                widgets::heading(ui, "Welcome to Sacheon");
                ui.add(
                Label::new(
                    "Matching tiles go when a path joins them. Press Solve to watch this example, \
                     click cells to change it, or start a board of your own.",
                )
                .wrap(),
            );
                ui.horizontal(|ui| {
                    self.button(ui, Command::New, "New board…");
                    if ui.button("Got it").clicked() {
                        self.shows_welcome = false;
                        self.change_preferences(|preferences| preferences.show_welcome = false);
                    }
                });
            });
        ui.add_space(6.0);
    }
}
