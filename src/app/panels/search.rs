//! A search that is taking a while, or that ended without a verdict.

use eframe::egui::Ui;

use crate::app::check::Status;
use crate::app::command::Command;
use crate::app::{App, widgets};
use crate::words;

impl App {
    pub(super) fn show_search(&mut self, ui: &mut Ui) {
        if self.check.status() != Status::Searching {
            widgets::heading(ui, "No verdict yet");
            widgets::paragraph(
                ui,
                "The search ended before it knew. The board may be solvable or not.",
            );
            let offer = format!("Search for {}", words::duration(self.check.longer_limit()));
            return self.button(ui, Command::SearchLonger, &offer);
        }
        let (spent, limit) = self.check.progress();
        widgets::keep_ticking(ui);
        widgets::heading(ui, "Searching…");
        widgets::progress(ui, "Search time", spent.div_duration_f32(limit));
        widgets::paragraph(
            ui,
            format!(
                "{} so far, of at most {}.",
                words::duration(spent),
                words::duration(limit)
            ),
        );
        self.button(ui, Command::StopSearch, "Stop");
    }
}
