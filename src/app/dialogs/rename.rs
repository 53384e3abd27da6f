//! Gives a kind another label, or swaps two.

use eframe::egui::{TextEdit, Ui};

use super::{Dialog, confirm, start_here};
use crate::app::document::{Document, reshape};
use crate::app::modes::Editor;
use crate::app::{App, widgets};
use crate::puzzle::Kind;

pub struct Rename {
    from: String,
    to: String,
}

impl Rename {
    pub fn new(document: &Document, editor: &Editor) -> Self {
        let used = [editor.kind]
            .into_iter()
            .chain(Kind::all())
            .find(|&kind| document.census().count(kind) > 0);
        let from = document
            .board()
            .kind_at(editor.cursor)
            .or(used)
            .unwrap_or_default();
        Self {
            from: from.to_string(),
            to: String::new(),
        }
    }

    fn kinds(&self, document: &Document) -> Result<(Kind, Kind), String> {
        match (
            Kind::from_label(self.from.trim()),
            Kind::from_label(self.to.trim()),
        ) {
            (Some(from), _) if document.census().count(from) == 0 => {
                Err(format!("There is no {from} on the board."))
            }
            (Some(from), Some(to)) if from != to => Ok((from, to)),
            _ => Err("Type a different label, from A to ZZ.".to_owned()),
        }
    }
}

impl Dialog for Rename {
    fn title(&self) -> String {
        "Rename or swap kinds".to_owned()
    }

    fn body(&mut self, ui: &mut Ui, app: &mut App) {
        let mut label = |name: &str, text: &mut String| {
            widgets::field(ui, name, |ui| {
                widgets::text_field(ui, name, TextEdit::singleline(text).char_limit(2))
            })
        };
        label("Kind", &mut self.from);
        start_here(&label("New label", &mut self.to));
        let effect =
            self.kinds(&app.document)
                .map(|(from, to)| match app.document.census().count(to) {
                    0 => format!("Every {from} becomes {to}."),
                    _ => format!("{to} is in use, so {from} and {to} swap labels."),
                });
        widgets::paragraph(ui, effect.unwrap_or_else(|problem| problem));
    }

    fn buttons(&mut self, ui: &mut Ui, app: &mut App) {
        let kinds = self.kinds(&app.document).ok();
        if let (true, Some((from, to))) = (confirm(ui, "Apply", kinds.is_some()), kinds) {
            app.reshape("rename", |board| reshape::relabelled(board, from, to));
        }
    }
}
