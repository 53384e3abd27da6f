//! Saving, and the questions that come before a file is replaced.

use std::path::{Path, PathBuf};

use super::load::{Contents, Fingerprint};
use super::{Purpose, Then, file_name};
use crate::app::App;
use crate::app::dialogs::Question;
use crate::app::document::Origin;
use crate::puzzle::Puzzle;
use crate::solver::Budget;
use crate::{atomic, format};

/// What is at `path` now, if it is a file.
fn on_disk(path: &Path) -> Option<Contents> {
    path.is_file()
        .then(|| Contents::of_file(path, &mut Budget::lasting(std::time::Duration::ZERO)).ok())?
}

impl App {
    pub fn save(&mut self, then: Then) {
        let Origin::File(path, fingerprint) = self.document.origin.clone() else {
            return self.save_as(then);
        };
        let old = on_disk(&path);
        if old
            .as_ref()
            .is_none_or(|old| old.fingerprint == fingerprint)
        {
            return self.write_over(old.as_ref(), path, then);
        }
        let (title, otherwise) = (
            format!("{} has changed on disk", file_name(&path)),
            then.clone(),
        );
        let question = Question::new(
            title,
            "Something else has written to it since it was opened here.",
        )
        .choice("Save as…", |app| app.save_as(otherwise))
        .choice("Overwrite", |app| app.write(path, then));
        self.open_dialog(question.or_cancel());
    }

    pub fn save_as(&mut self, then: Then) {
        self.choose_file(Purpose::Save(then));
    }

    /// The document with the solution in hand, where finding it again would take a search.
    fn puzzle_with_proof(&self) -> Puzzle {
        let mut puzzle = self.document.puzzle().clone();
        if let Some(answer) = self
            .check
            .answer()
            .filter(|_| self.check.revision() == self.document.revision())
        {
            answer.store_in(&mut puzzle);
        }
        puzzle
    }

    pub(super) fn write(&mut self, path: PathBuf, then: Then) {
        self.write_over(on_disk(&path).as_ref(), path, then);
    }

    /// `old` is what has just been read from `path`.
    fn write_over(&mut self, old: Option<&Contents>, path: PathBuf, then: Then) {
        let text = self.puzzle_with_proof().to_json();
        let written = if old.is_some_and(Contents::is_foreign) {
            Err("it holds a pack or boards in another form, which a save would destroy; choose another name".to_owned())
        } else if text.len() > format::MAX_BYTES {
            Err(format!(
                "it would be over {} MiB and could not be opened again",
                format::MAX_BYTES >> 20
            ))
        } else {
            atomic::write(&path, text.as_bytes()).map_err(|error| error.to_string())
        };
        if let Err(cause) = written {
            return self.report(format!("{} could not be saved", file_name(&path)), &cause);
        }
        self.change_preferences(|preferences| preferences.remember_file(&path));
        self.document
            .mark_saved(Origin::File(path, Fingerprint::of(text.as_bytes())));
        match then {
            // What was read from this file is older than what has just been written to it.
            Then::Replace(document, _) if document.path() == self.document.path() => {}
            then => self.go_on(then),
        }
    }
}
