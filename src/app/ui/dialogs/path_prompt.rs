//! Stands in for the system's file dialog where there is none.

use std::path::PathBuf;

use eframe::egui::{TextEdit, Ui};

use super::form::{Form, confirm, start_here};
use crate::app::state::{Action, Dialog, FileAction, PathOffer, Purpose, State};
use crate::app::ui::controls::widgets;
use crate::app::ui::language::{text, tr};
use crate::app::ui::scene::Scene;
use crate::app::wording::path_title;

/// The way out of a file dialog that does not answer.
pub struct AwaitingPathForm(pub PathOffer);

impl Form for AwaitingPathForm {
    fn title(&self, _: &State) -> String {
        tr!("awaiting-path")
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Scene) {
        widgets::paragraph(ui, tr!("awaiting-path-text"));
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &mut Scene) {
        if confirm(ui, &tr!("type-path"), true) {
            scene.queue(Action::OpenDialog(Dialog::PathPrompt(self.0.clone())));
        }
    }
}

pub struct PathPromptForm {
    purpose: Purpose,
    text: String,
}

impl PathPromptForm {
    pub fn new(
        PathOffer {
            purpose,
            suggestion,
        }: &PathOffer,
    ) -> Self {
        Self {
            purpose: purpose.clone(),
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

impl Form for PathPromptForm {
    fn title(&self, _: &State) -> String {
        text(&path_title(&self.purpose))
    }

    fn width(&self) -> f32 {
        520.0
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Scene) {
        widgets::paragraph(ui, tr!("path-prompt"));
        start_here(&widgets::text_field(
            ui,
            &tr!("path"),
            TextEdit::singleline(&mut self.text),
        ));
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let verb = match self.purpose {
            Purpose::Program => tr!("program-run-test"),
            _ if self.purpose.extension().is_some() => tr!("save"),
            _ => tr!("open-verb"),
        };
        let names_a_folder = self.text.ends_with(std::path::is_separator);
        let is_ready = !self.text.trim().is_empty()
            && (!names_a_folder || matches!(self.purpose, Purpose::Art));
        if confirm(ui, &verb, is_ready) {
            scene.queue(Action::File(FileAction::PathTyped(
                self.purpose.clone(),
                self.path(),
            )));
        }
    }
}
