//! Stands in for the system's file dialog where there is none.

use std::path::{Path, PathBuf};

use eframe::egui::{TextEdit, Ui};

use super::{Dialog, confirm, start_here};
use crate::app::files::Purpose;
use crate::app::{App, widgets};

pub struct PathPrompt {
    purpose: Purpose,
    text: String,
}

impl PathPrompt {
    pub fn new(purpose: Purpose, suggestion: &Path) -> Self {
        Self {
            purpose,
            text: suggestion.to_string_lossy().into_owned(),
        }
    }

    fn path(&self) -> PathBuf {
        let text = self.text.trim();
        let from_home = text
            .strip_prefix("~/")
            .and_then(|rest| Some(dirs::home_dir()?.join(rest)));
        from_home.unwrap_or_else(|| text.into())
    }
}

impl Dialog for PathPrompt {
    fn title(&self) -> String {
        self.purpose.title().to_owned()
    }

    fn width(&self) -> f32 {
        520.0
    }

    fn body(&mut self, ui: &mut Ui, _: &mut App) {
        widgets::paragraph(
            ui,
            "This system has no file dialog, so type the path. Installing zenity provides one.",
        );
        start_here(&widgets::text_field(
            ui,
            "Path",
            TextEdit::singleline(&mut self.text),
        ));
    }

    fn buttons(&mut self, ui: &mut Ui, app: &mut App) {
        let verb = if self.purpose.extension().is_some() {
            "Save"
        } else {
            "Open"
        };
        let names_a_file =
            !self.text.trim().is_empty() && !self.text.ends_with(std::path::is_separator);
        if confirm(ui, verb, names_a_file) {
            app.use_path(std::mem::take(&mut self.purpose), &self.path(), false);
        }
    }
}
