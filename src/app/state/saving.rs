//! Saving the document.

use std::path::PathBuf;

use super::State;
use super::dialog::{Failure, Question};
use super::document::{Fingerprint, Origin};
use super::effect::Effect;
use super::file::{Consent, PACK_EXTENSION, PendingAction, Purpose, WriteRequest, has_extension};
use super::notice::Notice;
use super::preferences::Setting;
use crate::file_error::FileError;
use crate::format;
use crate::puzzle::Puzzle;

impl State {
    pub(super) fn save(&mut self, then: PendingAction) {
        let purpose = self.purpose_of_saving(then);
        let (path, fingerprint) = match self.document.origin().clone() {
            Origin::File(path, fingerprint) if !self.document.is_set() || purpose.suits(&path) => {
                (path, fingerprint)
            }
            _ => return self.ask_for_path(purpose),
        };
        let consent = Consent::Unchanged(fingerprint);
        self.outbox.send(Effect::Inspect(WriteRequest {
            path,
            purpose,
            consent,
        }));
    }

    pub(super) fn purpose_of_saving(&self, then: PendingAction) -> Purpose {
        Purpose::Save {
            then,
            needs_pack: self.document.is_set(),
        }
    }

    pub(super) fn write_document(&mut self, path: PathBuf, then: PendingAction) {
        let is_pack = has_extension(&path, PACK_EXTENSION);
        if self.document.is_set() && !is_pack {
            return self
                .dialogs
                .ask(Question::Failed(path, Failure::SetNeedsPack));
        }
        let folder = path.parent().unwrap_or(&path);
        let set = self.set_as_saved_in(folder);
        let bytes = if is_pack {
            set.to_pack()
        } else {
            self.puzzle_file(set.levels[0].puzzle()).into_bytes()
        };
        let is_too_large = |puzzle: &[u8]| puzzle.len() > format::MAX_BYTES;
        if is_too_large(&bytes)
            && (!is_pack || bytes.split(|&byte| byte == b'\n').any(is_too_large))
        {
            return self
                .dialogs
                .ask(Question::Failed(path, Failure::SaveTooLarge));
        }
        self.art
            .save_cuttings(&self.document, folder, &mut self.outbox);
        self.outbox.send(Effect::Save { path, bytes, then });
    }

    /// It has the solution in hand too, where finding that again would take a search.
    fn puzzle_file(&self, puzzle: &Puzzle) -> String {
        let mut puzzle = puzzle.clone();
        if let Some(answer) = self.session.answer() {
            answer.store_in(&mut puzzle);
        }
        puzzle.to_json()
    }

    pub(super) fn finish_save(
        &mut self,
        path: PathBuf,
        result: Result<Fingerprint, FileError>,
        then: PendingAction,
    ) -> Option<Notice> {
        let fingerprint = match result {
            Ok(fingerprint) => fingerprint,
            Err(error) => return self.fail(path, Failure::Save(error)),
        };
        self.prefer(Setting::RecentFile(path.clone()));
        self.document.mark_saved(Origin::File(path, fingerprint));
        match then {
            // What was read from this file is older than what has just been written to it.
            PendingAction::Open(document, _) if document.path() == self.document.path() => None,
            PendingAction::Stay => {
                let lost = self
                    .document
                    .levels()
                    .iter()
                    .filter(|level| level.is_lost_in_pack());
                Some(lost.count())
                    .filter(|&count| count > 0)
                    .map(Notice::SavedWithout)
            }
            then => self.go_on(then),
        }
    }
}
