//! The board's size.

use eframe::egui::Ui;

use crate::app::document::reshape;
use crate::app::{App, dialogs, widgets};

impl App {
    pub(super) fn show_settings(&mut self, ui: &mut Ui) {
        widgets::section(ui, "Board");
        let (mut rows, mut cols) = (self.document.board().rows(), self.document.board().cols());
        if dialogs::size_fields(ui, &mut rows, &mut cols) {
            self.reshape("resize", |board| reshape::resized(board, rows, cols));
        }
    }
}
