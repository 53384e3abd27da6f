//! Saving the document.

use std::path::PathBuf;

use super::State;
use super::contents::MAX_PACK_BYTES;
use super::dialog::{Failure, Question};
use super::document::{Fingerprint, Origin};
use super::effect::Effect;
use super::file::{Consent, PACK_EXTENSION, PendingAction, Purpose, WriteRequest};
use super::notice::Notice;
use super::preferences::Setting;
use crate::extension::has_extension;
use crate::file_error::FileError;
use crate::format;
use crate::puzzle::Puzzle;

/// The limit that would keep a file from opening whole, in bytes.
fn limit_passed(file: &[u8], is_pack: bool) -> Option<usize> {
    let mut puzzles = file.split(|&byte| is_pack && byte == b'\n');
    if puzzles.any(|puzzle| puzzle.len() > format::MAX_BYTES) {
        return Some(format::MAX_BYTES);
    }
    (file.len() > MAX_PACK_BYTES).then_some(MAX_PACK_BYTES)
}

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
        if let Some(limit) = limit_passed(&bytes, is_pack) {
            return self
                .dialogs
                .ask(Question::Failed(path, Failure::SaveTooLarge { limit }));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_file_is_saved_that_would_open_only_in_part() {
        let line = format!("{}\n", "x".repeat((1 << 20) - 1));
        let passed = |lines, is_pack| limit_passed(line.repeat(lines).as_bytes(), is_pack);
        assert_eq!(passed(16, false), None);
        assert_eq!(passed(17, false), Some(16 << 20));
        assert_eq!(passed(64, true), None);
        assert_eq!(passed(65, true), Some(64 << 20));
    }
}
