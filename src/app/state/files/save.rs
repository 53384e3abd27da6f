//! Saving the document.

use std::path::Path;
use std::sync::Arc;

use super::contents::MAX_PACK_BYTES;
use super::request::{PACK_EXTENSION, PendingAction, Purpose, Save, Written};
use crate::app::state::State;
use crate::app::state::document::Origin;
use crate::app::state::effect::Effect;
use crate::app::state::notice::Notice;
use crate::app::state::preferences::Setting;
use crate::app::state::question::{Failure, Question};
use crate::disk::{Consent, Target};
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
    pub fn save(&mut self, then: PendingAction) {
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
            needs_pack: self.document.is_set(),
        }
    }

    /// `folder` is the one that the file will really be in.
    pub(super) fn write_document(&mut self, target: Target, folder: &Path, then: PendingAction) {
        let is_pack = has_extension(&target.path, PACK_EXTENSION);
        if self.document.is_set() && !is_pack {
            let failed = Question::Failed(target.path, Failure::SetNeedsPack);
            return self.dialogs.ask(failed);
        }
        let mut set = self.document.set_for(folder);
        if self.is_renamed_by(&target.path) {
            Arc::make_mut(&mut set.settings).export_path = None;
        }
        let bytes = if is_pack {
            set.to_pack()
        } else {
            self.puzzle_file(set.levels[0].puzzle()).into_bytes()
        };
        if let Some(limit) = limit_passed(&bytes, is_pack) {
            let failed = Question::Failed(target.path, Failure::SaveTooLarge { limit });
            return self.dialogs.ask(failed);
        }
        self.outbox.send(Effect::Save(Box::new(Save {
            target,
            bytes,
            tiles: self.document.tile_folders_in(folder),
            then,
        })));
    }

    /// Under a new name it is another set, and the export belongs to the old one.
    fn is_renamed_by(&self, path: &Path) -> bool {
        matches!(self.document.origin(), Origin::File(old, _) if old != path)
            && (self.document.path())
                .is_some_and(|old| has_extension(old, PACK_EXTENSION) || !self.document.is_set())
    }

    /// It has the solution in hand too, where finding that again would take a search.
    fn puzzle_file(&self, puzzle: &Puzzle) -> String {
        let mut puzzle = puzzle.clone();
        if let Some(answer) = self.session.answer() {
            answer.store_in(&mut puzzle);
        }
        puzzle.to_json()
    }

    /// A save that left anything out says so, and goes on to nothing else.
    pub fn finish_save(
        &mut self,
        Save {
            target,
            tiles,
            then,
            ..
        }: Save,
        result: Result<Written, FileError>,
    ) -> Option<Notice> {
        let path = target.path;
        let written = match result {
            Ok(written) => written,
            Err(error) => return self.fail(path, Failure::Save(error)),
        };
        if self.is_renamed_by(&path) {
            self.last_export = None;
            self.document.edit_settings(|own| own.export_path = None);
        }
        self.prefer(Setting::RecentFile(path.clone()));
        self.document
            .mark_saved(Origin::File(path.clone(), written.fingerprint));
        self.remember_export();
        if let Some(error) = written.tile_error {
            self.document.mark_unsaved();
            return self.fail(path, Failure::Tiles(error));
        }
        for folder in tiles {
            self.document.mark_tiles_saved(folder);
        }
        let levels = self.document.levels().iter();
        let left_out = levels.filter(|level| level.is_lost_in_pack()).count();
        match then {
            _ if left_out > 0 => Some(Notice::SavedWithout(left_out)),
            // What was read from this file is older than what has just been written to it.
            PendingAction::Open(document, _) if document.path() == self.document.path() => None,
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
