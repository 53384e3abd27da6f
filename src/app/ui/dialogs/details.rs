//! The title, author and notes.

use eframe::egui::{TextEdit, Ui};

use super::form::{Form, confirm, start_here};
use crate::app::state::{Action, Edit, State};
use crate::app::ui::language::tr;
use crate::app::ui::scene::Scene;
use crate::app::ui::widgets;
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

impl Form for Details {
    fn title(&self, _: &State) -> String {
        tr!("details-title")
    }

    fn width(&self) -> f32 {
        440.0
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Scene) {
        for (name, field) in [
            (tr!("title"), TextEdit::singleline(&mut self.title)),
            (tr!("author"), TextEdit::singleline(&mut self.author)),
            (
                tr!("notes"),
                TextEdit::multiline(&mut self.notes).desired_rows(5),
            ),
        ] {
            widgets::section(ui, &name);
            start_here(&widgets::text_field(ui, &name, field));
        }
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &mut Scene) {
        if confirm(ui, &tr!("apply"), true) {
            scene.queue(Action::Edit(Edit::Details {
                title: self.title.clone(),
                author: self.author.clone(),
                notes: self.notes.clone(),
            }));
        }
    }
}
