//! Replacing the document, and the question that keeps unsaved work from being lost to that.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::dialog::{Dialog, Failure, PackList, Question};
use super::document::{Document, Origin};
use super::effect::Effect;
use super::file::{Contents, Orphan, PendingAction};
use super::job::{JobKind, Task};
use super::notice::Notice;
use super::preferences::Setting;
use super::{State, examples};
use crate::file_error::FileError;
use crate::format::Reading;
use crate::puzzle::Puzzle;

impl State {
    pub(super) fn open_new(&mut self, puzzle: Puzzle) -> Option<Notice> {
        self.open(Document::new(puzzle, Origin::Nowhere), None)
    }

    /// A deal is in no file, so it counts as unsaved. Only the next deal may replace it unasked, and
    /// only while it is untouched.
    pub(super) fn open_deal(&mut self, puzzle: Puzzle) -> Option<Notice> {
        let mut document = Document::new(puzzle, Origin::Deal);
        document.mark_unsaved();
        let then = PendingAction::Open(Box::new(document), None);
        if *self.document.origin() == Origin::Deal && self.document.is_untouched() {
            return self.go_on(then);
        }
        self.guard_unsaved(then)
    }

    pub(super) fn open_example(&mut self, index: usize) -> Option<Notice> {
        self.open(Document::example(examples::ALL.get(index)?), None)
    }

    pub(super) fn open_pasted(&mut self, reading: Reading) -> Option<Notice> {
        self.open_reading(reading, Origin::Pasted)
    }

    pub(super) fn open_from_pack(&mut self, index: usize) -> Option<Notice> {
        let Some(Dialog::Pack(pack)) = self.dialogs.owner_of(JobKind::CheckPack) else {
            return None;
        };
        let reading = pack.contents.puzzles.get(index)?.clone().ok()?;
        let origin = pack.origin.clone();
        self.dialogs
            .close_if(|dialog| matches!(dialog, Dialog::Pack(_)));
        self.open_reading(reading, origin)
    }

    fn open_reading(&mut self, reading: Reading, origin: Origin) -> Option<Notice> {
        self.open(
            Document::new(reading.puzzle, origin),
            Notice::of_reading(reading.notices),
        )
    }

    fn open(&mut self, document: Document, notice: Option<Notice>) -> Option<Notice> {
        self.guard_unsaved(PendingAction::Open(Box::new(document), notice))
    }

    /// The file has been read before anything is asked, so a bad one never costs the open board.
    pub(super) fn finish_load(
        &mut self,
        path: PathBuf,
        contents: Result<Contents, FileError>,
    ) -> Option<Notice> {
        let mut contents = match contents {
            Ok(contents) => contents,
            Err(error) => {
                self.dialogs
                    .ask(Question::Failed(path, Failure::Open(error)));
                return None;
            }
        };
        if contents.puzzles.len() > 1 {
            self.prefer(Setting::RecentFile(path.clone()));
            self.list_pack(contents, Origin::Import(path));
            return None;
        }
        let reading = match contents.puzzles.pop()? {
            Ok(reading) => reading,
            Err(error) => {
                self.dialogs
                    .ask(Question::Failed(path, Failure::Read(error)));
                return None;
            }
        };
        self.prefer(Setting::RecentFile(path.clone()));
        let origin = if reading.is_native {
            Origin::File(path, contents.fingerprint)
        } else {
            Origin::Import(path)
        };
        self.open_reading(reading, origin)
    }

    pub(super) fn list_pack(&mut self, contents: Contents, origin: Origin) {
        let contents = Arc::new(contents);
        self.outbox.start(Task::CheckPack(contents.clone()));
        self.dialogs.push(Dialog::Pack(PackList {
            contents,
            origin,
            statuses: HashMap::new(),
        }));
    }

    /// Nothing can have been edited yet, because the offer is the first thing that a window shows.
    pub(super) fn recover(&mut self, orphan: Orphan) -> Option<Notice> {
        let mut document = Document::new(Puzzle::clone(&orphan.work.puzzle), Origin::Nowhere);
        document.mark_unsaved();
        self.outbox.send(Effect::AdoptOrphan(orphan.recovery_file));
        self.go_on(PendingAction::Open(
            Box::new(document),
            Some(Notice::Recovered),
        ))
    }

    /// Goes on with `then`, but asks first if that would lose unsaved work.
    pub(super) fn guard_unsaved(&mut self, then: PendingAction) -> Option<Notice> {
        if !self.document.is_modified() {
            return self.go_on(then);
        }
        // A second request replaces the first, or each click on the close button would add one.
        self.dialogs
            .close_if(|dialog| matches!(dialog, Dialog::Question(Question::SaveChanges(_))));
        self.dialogs.ask(Question::SaveChanges(then));
        self.outbox.send(Effect::Raise);
        None
    }

    pub(super) fn go_on(&mut self, then: PendingAction) -> Option<Notice> {
        match then {
            PendingAction::Stay => None,
            PendingAction::Open(document, notice) => {
                // Whatever was being asked was about the old document. An offer of recovery was not,
                // but it must not stay to replace unsaved work: it waits for the next start.
                self.outbox.cancel(JobKind::ChoosePath);
                self.dialogs.close_if(|dialog| {
                    document.is_modified()
                        || !matches!(dialog, Dialog::Question(Question::Recover(_)))
                });
                self.document = *document;
                self.shows_welcome = false;
                notice
            }
            PendingAction::Quit => {
                self.may_close = true;
                self.outbox.send(Effect::Close);
                None
            }
        }
    }
}
