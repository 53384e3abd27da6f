//! Opening and saving, and the questions that keep work from being lost.

mod atomic;
mod chooser;

use std::path::{Path, PathBuf};

use eframe::egui::ViewportCommand;

pub use atomic::write_atomically;
use chooser::Chooser;
pub use chooser::{Purpose, watch_for_missing_dialogs};

use super::App;
use super::dialogs::Question;
use super::document::{Document, Origin};
use super::job::Job;
use crate::format::{self, Reading};
use crate::puzzle::Puzzle;
use crate::solver::Budget;
use crate::words;

/// What to do once the open document is safe.
#[derive(Clone, Debug, Default)]
pub enum Then {
    #[default]
    Stay,
    /// With what the reader had to say about it.
    Replace(Box<Document>, Vec<String>),
    Quit,
}

impl Then {
    pub fn show(puzzle: Puzzle) -> Self {
        Self::Replace(Box::new(Document::new(puzzle)), Vec::new())
    }
}

#[derive(Default)]
pub struct Files {
    chooser: Option<Chooser>,
    loading: Option<(PathBuf, Job<Result<Reading, String>>)>,
    /// Set once the user has agreed to close the window.
    pub may_close: bool,
}

impl Files {
    pub fn is_choosing(&self) -> bool {
        self.chooser.is_some()
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }
}

pub fn file_name(path: &Path) -> String {
    words::excerpt(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy(), 80)
}

impl App {
    pub fn tend_files(&mut self) {
        let dropped = self.ctx.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        if let Some(file) = dropped.first() {
            self.open(file.path().to_owned());
        }
        self.tend_chooser();
        if let Some((path, job)) = self.files.loading.take_if(|(_, job)| job.result().is_some()) {
            match job.result().cloned() {
                Some(Ok(reading)) => self.offer(path, reading),
                Some(Err(error)) => self.report(format!("{} could not be opened", file_name(&path)), &error),
                None => {}
            }
        }
    }

    /// Reads the file first, so that a bad one never costs the open board.
    pub fn open(&mut self, path: PathBuf) {
        let path = std::path::absolute(&path).unwrap_or(path);
        let source = path.clone();
        let job = Job::spawn(&self.ctx, Budget::unlimited(), move |_| {
            let bytes = std::fs::read(source).map_err(|error| error.to_string())?;
            format::read_one(&bytes).map_err(|error| error.to_string())
        });
        self.files.loading = Some((path, job));
    }

    fn offer(&mut self, path: PathBuf, reading: Reading) {
        self.change_preferences(|preferences| preferences.remember_file(&path));
        let mut document = Document::new(reading.puzzle);
        document.origin = if reading.is_native { Origin::File(path) } else { Origin::Import(path) };
        self.guard_unsaved(Then::Replace(Box::new(document), reading.notices));
    }

    /// Goes on with `then`, but asks first if that would lose unsaved work.
    pub fn guard_unsaved(&mut self, then: Then) {
        if !self.document.is_modified() {
            return self.go_on(then);
        }
        let title = format!("Save your changes to {}?", self.document.name());
        // A second request replaces the first, or each click on the close button would add a question.
        self.dialogs.retain(|dialog| dialog.title() != title);
        let after_saving = then.clone();
        let question = Question::new(title, "They will be lost if you don't.")
            .choice("Save", |app| app.save(after_saving))
            .choice("Don't save", |app| app.go_on(then));
        self.open_dialog(question.or_cancel());
        self.ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
        self.ctx.send_viewport_cmd(ViewportCommand::Focus);
    }

    fn go_on(&mut self, then: Then) {
        match then {
            Then::Stay => {}
            Then::Replace(document, notices) => {
                // Whatever was being asked was about the old document.
                self.files.chooser = None;
                self.dialogs.clear();
                self.replace_document(*document);
                self.pass_on(&notices);
            }
            Then::Quit => {
                self.files.may_close = true;
                self.ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    pub fn save(&mut self, then: Then) {
        match self.document.origin.clone() {
            Origin::File(path) => self.write(&path, then),
            Origin::Nowhere | Origin::Import(_) => self.save_as(then),
        }
    }

    pub fn save_as(&mut self, then: Then) {
        self.choose_file(Purpose::Save(then));
    }

    pub fn choose_file_to_open(&mut self) {
        self.choose_file(Purpose::Open);
    }

    /// The document with the solution in hand, where finding it again would take a search.
    fn puzzle_with_proof(&self) -> Puzzle {
        let mut puzzle = self.document.puzzle().clone();
        let is_current = self.check.revision() == self.document.revision();
        if let Some(answer) = self.check.answer().filter(|_| is_current) {
            answer.store_in(&mut puzzle);
        }
        puzzle
    }

    fn write(&mut self, path: &Path, then: Then) {
        if let Err(error) = write_atomically(path, self.puzzle_with_proof().to_json().as_bytes()) {
            return self.report(format!("{} could not be saved", file_name(path)), &error.to_string());
        }
        self.document.mark_saved(Origin::File(path.to_owned()));
        self.change_preferences(|preferences| preferences.remember_file(path));
        match then {
            // What was read from this file is older than what has just been written to it.
            Then::Replace(document, _) if document.path() == self.document.path() => {}
            then => self.go_on(then),
        }
    }
}
