//! Saving the document.

use std::path::Path;
use std::sync::Arc;

use super::request::{AfterWrite, PendingAction, Purpose, SET_EXTENSION, Save, SavedBody, Written};
use crate::app::state::State;
use crate::app::state::document::Origin;
use crate::app::state::job::{JobKind, Task};
use crate::app::state::notice::Notice;
use crate::app::state::preferences::Setting;
use crate::app::state::question::{Failure, Question};
use crate::disk::{Consent, Target};
use crate::extension::has_extension;
use crate::puzzle::Puzzle;

impl State {
    pub fn save(&mut self, then: PendingAction) {
        if self.is_running(JobKind::Write) {
            return self.after_write.push_back(AfterWrite::Save(then));
        }
        let purpose = self.purpose_of_saving(then);
        let (path, fingerprint) = match self.document.origin().clone() {
            Origin::File(path, fingerprint) if !self.document.is_set() || purpose.suits(&path) => {
                (path, fingerprint)
            }
            _ => return self.ask_for_path(purpose),
        };
        self.ask_to_write(purpose, path, Consent::Unchanged(fingerprint));
    }

    pub fn purpose_of_saving(&self, then: PendingAction) -> Purpose {
        Purpose::Save {
            then,
            needs_set_file: self.document.is_set(),
        }
    }

    /// `folder` is the one that the file will really be in.
    pub(super) fn write_document(&mut self, target: Target, folder: &Path, then: PendingAction) {
        let is_set = has_extension(&target.path, SET_EXTENSION);
        if self.document.is_set() && !is_set {
            let failed = Question::Failed(target.path, Failure::SetNeedsJsonl);
            return self.dialogs.ask(failed);
        }
        let mut in_file = self.document.set_for(folder);
        let mut set = self.document.set().clone();
        if self.is_renamed_by(&target.path) {
            Arc::make_mut(&mut in_file.settings).export_path = None;
            Arc::make_mut(&mut set.settings).export_path = None;
        }
        let body = if is_set {
            SavedBody::Set(in_file)
        } else {
            SavedBody::Puzzle(self.with_solution(in_file.levels[0].puzzle()).into())
        };
        self.outbox.start(Task::Save(Box::new(Save {
            target,
            body,
            set,
            tiles: self.document.tile_folders_in(folder),
            then,
        })));
    }

    /// Takes up what has waited for a write, until that starts another.
    pub fn go_on_after_write(&mut self) -> Option<Notice> {
        let mut notice = None;
        while !self.is_running(JobKind::Write)
            && let Some(waiting) = self.after_write.pop_front()
        {
            match waiting {
                AfterWrite::Save(then) => self.save(then),
                AfterWrite::Write(request) => self.inspect(request),
                AfterWrite::Guard(then) => notice = self.guard_unsaved(then),
                AfterWrite::GoOn(then) => notice = self.go_on(then),
            }
        }
        notice
    }

    /// Under a new name it is another set, and the export belongs to the old one.
    fn is_renamed_by(&self, path: &Path) -> bool {
        matches!(self.document.origin(), Origin::File(old, _) if old != path)
            && (self.document.path())
                .is_some_and(|old| has_extension(old, SET_EXTENSION) || !self.document.is_set())
    }

    /// It has the solution in hand too, where finding that again would take a search.
    fn with_solution(&self, puzzle: &Puzzle) -> Puzzle {
        let mut puzzle = puzzle.clone();
        if let Some(answer) = self.session.answer() {
            answer.store_in(&mut puzzle);
        }
        puzzle
    }

    /// A save that left anything out says so, and goes on to nothing else.
    pub fn finish_save(
        &mut self,
        Save {
            target,
            set,
            tiles,
            then,
            ..
        }: Save,
        result: Result<Written, Failure>,
    ) -> Option<Notice> {
        let path = target.path;
        let written = match result {
            Ok(written) => written,
            Err(failure) => return self.fail(path, failure),
        };
        if self.is_renamed_by(&path) {
            self.last_export = None;
            self.document.edit_settings(|own| own.export_path = None);
        }
        self.prefer(Setting::RecentFile(path.clone()));
        self.document
            .mark_saved(set, Origin::File(path.clone(), written.fingerprint));
        self.remember_export();
        if let Some(error) = written.tile_error {
            self.document.mark_unsaved();
            return self.fail(path, Failure::Tiles(error));
        }
        for folder in tiles {
            self.document.mark_tiles_saved(folder);
        }
        let levels = self.document.levels().iter();
        let left_out = levels.filter(|level| level.is_lost_in_file()).count();
        match then {
            _ if left_out > 0 => {
                self.after_write.retain(|waiting| {
                    matches!(waiting, AfterWrite::Save(_) | AfterWrite::Write(_))
                });
                Some(Notice::SavedWithout(left_out))
            }
            // What was read from this file is older than what has just been written to it.
            PendingAction::Open(document, _) if document.path() == self.document.path() => None,
            PendingAction::Stay => None,
            // There may have been an edit while the file was being written.
            then => self.guard_unsaved(then),
        }
    }
}
