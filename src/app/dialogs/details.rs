//! The title, author and notes.

use eframe::egui::{TextEdit, Ui};

use super::{Dialog, confirm, start_here};
use crate::app::{App, widgets};
use crate::puzzle::Puzzle;

pub struct Details {
    title: String,
    author: String,
    notes: String,
}

impl Details {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self {
            title: puzzle.title.clone(),
            author: puzzle.author.clone(),
            notes: puzzle.notes.clone(),
        }
    }
}

impl Dialog for Details {
    fn title(&self) -> String {
        "About this puzzle".to_owned()
    }

    fn width(&self) -> f32 {
        440.0
    }

    fn body(&mut self, ui: &mut Ui, _: &mut App) {
        for (name, field) in [
            ("Title", TextEdit::singleline(&mut self.title)),
            ("Author", TextEdit::singleline(&mut self.author)),
            (
                "Notes",
                TextEdit::multiline(&mut self.notes).desired_rows(5),
            ),
        ] {
            widgets::section(ui, name);
            start_here(&widgets::text_field(ui, name, field));
        }
    }

    fn buttons(&mut self, ui: &mut Ui, app: &mut App) {
        if confirm(ui, "Apply", true) {
            app.document.edit("details", |puzzle| {
                puzzle.title.clone_from(&self.title);
                puzzle.author.clone_from(&self.author);
                puzzle.notes.clone_from(&self.notes);
            });
        }
    }
}
