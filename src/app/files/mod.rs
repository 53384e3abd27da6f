//! Opening files, and the question that keeps unsaved work from being replaced.

mod chooser;
mod load;
mod recovery;
mod rescue;
mod save;

use std::path::{Path, PathBuf};

use eframe::egui::ViewportCommand;

use chooser::Chooser;
pub use chooser::{Purpose, watch_for_missing_dialogs};
pub use load::{Contents, Fingerprint};
use recovery::Recovery;

use super::App;
use super::dialogs::{Pack, Question};
use super::document::{Document, Origin};
use super::job::Job;
use crate::format::Reading;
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

    pub fn read(reading: Reading, origin: Origin) -> Self {
        let mut document = Document::new(reading.puzzle);
        // Pasted text is in no file, so closing it would lose it.
        if origin == Origin::Nowhere {
            document.mark_unsaved();
        }
        document.origin = origin;
        let notices = reading.notices.iter().map(ToString::to_string).collect();
        Self::Replace(Box::new(document), notices)
    }
}

#[derive(Default)]
pub struct Files {
    chooser: Option<Chooser>,
    loading: Option<(PathBuf, Job<Result<Contents, String>>)>,
    recovery: Option<Recovery>,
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
    words::excerpt(
        &path
            .file_name()
            .unwrap_or(path.as_os_str())
            .to_string_lossy(),
        80,
    )
}

impl App {
    pub fn tend_files(&mut self) {
        let dropped = self
            .ctx
            .input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        if let Some(file) = dropped.first() {
            self.open(file.path().to_owned());
        }
        self.tend_chooser();
        if let Some((path, job)) = self
            .files
            .loading
            .take_if(|(_, job)| job.result().is_some())
            && let Some(Err(cause)) = job
                .result()
                .cloned()
                .map(|read| read.and_then(|read| self.offer(&path, read)))
        {
            self.report(format!("{} could not be opened", file_name(&path)), &cause);
        }
    }

    /// Reads the file first, so that a bad one never costs the open board.
    pub fn open(&mut self, path: PathBuf) {
        let path = std::path::absolute(&path).unwrap_or(path);
        let source = path.clone();
        let job = Job::spawn(&self.ctx, Budget::unlimited(), move |budget| {
            Contents::of_file(&source, budget)
        });
        self.files.loading = Some((path, job));
    }

    fn offer(&mut self, path: &Path, contents: Contents) -> Result<(), String> {
        let imported = Origin::Import(path.to_owned());
        match &contents.puzzles[..] {
            [Err(error)] => return Err(error.to_string()),
            [Ok(reading)] => {
                let origin = if reading.is_native {
                    Origin::File(path.to_owned(), contents.fingerprint)
                } else {
                    imported
                };
                self.guard_unsaved(Then::read(reading.clone(), origin));
            }
            _ => self.open_dialog(Pack::new(&self.ctx, file_name(path), contents, imported)),
        }
        self.change_preferences(|preferences| preferences.remember_file(path));
        Ok(())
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
        self.ctx
            .send_viewport_cmd(ViewportCommand::Minimized(false));
        self.ctx.send_viewport_cmd(ViewportCommand::Focus);
    }

    fn go_on(&mut self, then: Then) {
        match then {
            Then::Stay => {}
            Then::Replace(document, notices) => {
                // Whatever was being asked was about the old document.
                self.files.chooser = None;
                self.dialogs
                    .retain(|dialog| dialog.outlives_document() && !document.is_modified());
                self.replace_document(*document);
                self.pass_on(&notices);
            }
            Then::Quit => {
                self.files.may_close = true;
                self.update_recovery();
                self.ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }
}
