//! Keeps the document in step with a file that another program changes.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::contents::Contents;
use super::load::origin_of;
use super::watch::{FileWatch, KnownFile};
use crate::app::state::State;
use crate::app::state::document::{Imported, Origin, Sources};
use crate::app::state::job::{JobKind, Task};
use crate::app::state::notice::{FileChange, Notice};
use crate::file_error::FileError;

impl State {
    pub fn note_change_on_disk(&mut self, path: &Path) {
        if self.file_watch.path().is_some_and(|own| own == path) {
            self.reread(false);
        } else {
            self.art.reload(path, &mut self.outbox);
        }
    }

    pub fn reread(&mut self, is_asked_for: bool) {
        if let Some(known) = self.file_watch.known.clone() {
            self.file_watch.newer = None;
            self.file_watch.is_asked_for = is_asked_for;
            self.outbox.start(Task::Reread(Box::new(known)));
        }
    }

    /// There are no contents if the bytes are the known ones, as after a save.
    pub fn finish_reread(
        &mut self,
        result: Result<Option<Box<Contents>>, FileError>,
    ) -> Option<Notice> {
        self.notices.forget_file();
        let change = match result {
            Ok(None) => return None,
            Ok(Some(contents)) if contents.failure().is_none() => {
                self.file_watch.newer = Some(contents);
                return None;
            }
            Ok(Some(contents)) => FileChange::NoBoard(contents.failure()?.clone()),
            Err(error) => FileChange::Unreadable(error),
        };
        Some(Notice::OnDisk(self.file_watch.path()?.clone(), change))
    }

    /// Forgets whatever was about another file, and takes or offers the newer contents of this one.
    pub fn follow_file(&mut self) -> Option<Notice> {
        self.forget_other_file();
        if !self.dialogs.is_empty()
            || self.is_running(JobKind::Write)
            || self.session.editor().is_mid_gesture()
        {
            return None;
        }
        let contents = self.file_watch.newer.take()?;
        let path = self.file_watch.path()?.clone();
        if let Some(change) = self.reason_to_ask(&contents) {
            return Some(Notice::OnDisk(path, change));
        }
        self.reload(path.clone(), *contents);
        self.forget_other_file();
        Some(Notice::OnDisk(path, FileChange::Reloaded))
    }

    fn forget_other_file(&mut self) {
        let known = KnownFile::of(&self.document);
        if known != self.file_watch.known {
            self.file_watch = FileWatch {
                known,
                ..FileWatch::default()
            };
            self.outbox.cancel(JobKind::Reread);
            self.notices.forget_file();
        }
    }

    fn reason_to_ask(&self, contents: &Contents) -> Option<FileChange> {
        let levels = self.document.levels().iter();
        let unreadable = levels.filter(|level| level.error().is_some()).count();
        if self.file_watch.is_asked_for {
            None
        } else if self.document.is_modified() {
            Some(FileChange::MeetsEdits)
        } else if contents.is_cut_short || contents.errors().count() > unreadable {
            Some(FileChange::PartlyRead)
        } else {
            None
        }
    }

    fn reload(&mut self, path: PathBuf, contents: Contents) {
        let origin = match self.document.origin() {
            Origin::Import(_) => Origin::Import(path),
            _ => origin_of(Some(path), &contents),
        };
        let sources = Sources {
            imported: Some(Imported {
                fingerprint: contents.fingerprint,
                options: contents.options,
            }),
            art_folder: contents.art_folder,
            ..Sources::clone(self.document.sources())
        };
        self.document
            .reload(contents.set, origin, Arc::new(sources));
    }
}
