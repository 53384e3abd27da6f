//! The right-hand panel while editing: the verdict in words, above the settings.

use eframe::egui::{Frame, Label, Margin, Panel, RichText, ScrollArea, Ui};

use crate::app::check::Status;
use crate::app::command::Command;
use crate::app::{App, theme, widgets};
use crate::puzzle::Verdict;
use crate::words;

/// In a panel lower than this, the settings scroll with the rest.
const PINNED_FROM: f32 = 560.0;

impl App {
    pub(super) fn show_inspector(&mut self, ui: &mut Ui) {
        // The settings keep their place while the verdict above them grows and shrinks.
        let is_pinned = ui.available_height() >= PINNED_FROM;
        if is_pinned {
            let frame = Frame::new().inner_margin(Margin {
                top: 4,
                bottom: 4,
                ..Margin::ZERO
            });
            Panel::bottom("settings")
                .frame(frame)
                .show(ui, |ui| self.show_settings(ui));
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.push_id("verdict", |ui| {
                ui.add_space(4.0);
                if self.shows_welcome {
                    self.show_welcome(ui);
                }
                self.show_verdict(ui);
                self.show_notes(ui);
                self.show_expectation(ui);
                if self.document.has_floating_tiles() {
                    widgets::section(ui, "Floating tiles");
                    widgets::paragraph(ui, "They stay up until the first move, then fall.");
                    self.button(ui, Command::Settle, "Settle");
                }
            });
            if !is_pinned {
                ui.separator();
                ui.push_id("settings", |ui| self.show_settings(ui));
            }
        });
    }

    fn show_verdict(&mut self, ui: &mut Ui) {
        let (heading, text) = match self.check.shown_status(ui) {
            Status::Searching | Status::Decided(Verdict::Unknown) => return self.show_search(ui),
            Status::Draft(draft) if draft.odd.is_empty() => (
                "An empty board",
                "Click two cells to place a pair, or type letters at the cursor.".to_owned(),
            ),
            Status::Draft(draft) => ("Not finished yet", format!("{draft}.")),
            Status::Decided(Verdict::Solvable) => {
                return self.show_rating(ui, self.check.findings().as_deref());
            }
            Status::Decided(Verdict::Impossible) => {
                return self.show_why(ui, self.check.findings().as_deref());
            }
        };
        widgets::heading(ui, heading);
        widgets::paragraph(ui, text);
    }

    fn show_notes(&self, ui: &mut Ui) {
        let puzzle = self.document.puzzle();
        if !(puzzle.notes.is_empty() && puzzle.author.is_empty()) {
            widgets::section(ui, "Notes");
        }
        if !puzzle.notes.is_empty() {
            ui.add(Label::new(words::shortened(&puzzle.notes, 600)).wrap());
        }
        if !puzzle.author.is_empty() {
            ui.add(
                Label::new(
                    RichText::new(words::excerpt(&puzzle.author, 120))
                        .size(theme::SMALL_TEXT)
                        .weak(),
                )
                .wrap(),
            );
        }
    }
}
