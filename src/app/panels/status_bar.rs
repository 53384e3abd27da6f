//! The line along the bottom: the cell in question, how to use the tool, and the board's facts.

use eframe::egui::{Button, Label, Layout, RichText, Ui};

use crate::app::check::MAX_OPEN_PAIRS;
use crate::app::command::Command;
use crate::app::modes::Tab;
use crate::app::{App, canvas, widgets};
use crate::words;

fn small(text: impl Into<String>) -> RichText {
    RichText::new(text).small().weak()
}

impl App {
    pub(super) fn show_status_bar(&mut self, ui: &mut Ui) {
        ui.spacing_mut().interact_size.y = 20.0;
        ui.spacing_mut().button_padding = [6.0, 0.0].into();
        widgets::from_right(ui, |ui| {
            let zoom = Button::new(small(self.camera.zoom_text())).frame_when_inactive(false);
            self.control(ui, Command::Fit, |ui| {
                ui.add(zoom).accessible_name("Fit the board")
            });
            let (board, rules) = (self.document.board(), self.document.puzzle().rules);
            let (rows, cols) = (
                words::count(board.rows(), "row"),
                words::count(board.cols(), "column"),
            );
            ui.label(small(format!(
                "{rows} × {cols}   ·   {} rules   ·",
                rules.name().trim_end_matches(" with gravity")
            )));
            ui.add_space(12.0);
            ui.with_layout(Layout::left_to_right(eframe::egui::Align::Center), |ui| {
                ui.add(Label::new(small(self.status_text())).truncate());
            });
        });
    }

    fn status_text(&mut self) -> String {
        if self.files.is_loading() {
            return "Opening…".to_owned();
        }
        if self.files.is_choosing() {
            return "Waiting for the file dialog…".to_owned();
        }
        let board = self.shown_board();
        let pos = self.pointer.hovered.filter(|&pos| board.contains(pos));
        let place = canvas::describe(board, pos.unwrap_or(self.editor.cursor));
        let advice = match (self.mode.tab(), self.editor.selection()) {
            (Tab::Solution, _) if pos.is_none() => {
                return "Left and Right step, and Space plays.".to_owned();
            }
            (Tab::Solution | Tab::Play, _) => return place,
            (Tab::Edit, Some(area)) => format!("{} × {} selected", area.rows(), area.cols()),
            (Tab::Edit, None) if self.editor.shows_open_pairs => {
                match self.check.open_pairs(&self.ctx, &self.document) {
                    Some(moves) if moves.len() == MAX_OPEN_PAIRS => {
                        format!("The first {MAX_OPEN_PAIRS} open pairs are shown.")
                    }
                    Some(moves) => format!("{} can go now.", words::count(moves.len(), "pair")),
                    None => String::new(),
                }
            }
            (Tab::Edit, None) => Command::Use(self.editor.tool()).spec().tip.to_owned(),
        };
        format!("{place}   ·   {advice}")
    }
}
