//! Replacing the document, and the question that keeps unsaved work from being lost to that.

use super::contents::Contents;
use super::request::{AfterWrite, Orphan, PendingAction};
use crate::app::state::dialog::Dialog;
use crate::app::state::document::{Document, Levels, Origin, Set};
use crate::app::state::effect::Effect;
use crate::app::state::job::JobKind;
use crate::app::state::notice::Notice;
use crate::app::state::question::Question;
use crate::app::state::{State, examples};
use crate::format::Reading;
use crate::puzzle::Puzzle;
use crate::solver::Budget;

impl State {
    pub fn open_new(&mut self, puzzle: Puzzle) -> Option<Notice> {
        self.open(Document::new(puzzle, Origin::Nowhere), None)
    }

    /// A deal is in no file, so it counts as unsaved. Only the next deal may replace it unasked, and
    /// only while it is untouched.
    pub fn open_generated(&mut self, levels: Levels, notice: Option<Notice>) -> Option<Notice> {
        let mut document = Document::of_set(Set::new(levels), Origin::Generated)
            .with_sources(self.document.sources().clone());
        document.mark_unsaved();
        let then = PendingAction::Open(Box::new(document), notice);
        if self.is_untouched_since_generating() && !self.is_running(JobKind::Write) {
            return self.go_on(then);
        }
        self.guard_unsaved(then)
    }

    pub fn open_example(&mut self, index: usize) -> Option<Notice> {
        self.open(Document::example(examples::ALL.get(index)?), None)
    }

    pub fn open_example_set(&mut self) -> Option<Notice> {
        let contents =
            Contents::read_set(&examples::SET.as_bytes().into(), &mut Budget::unlimited());
        self.open(Document::of_set(contents.set, Origin::Nowhere), None)
    }

    pub fn open_pasted(&mut self, reading: Reading) -> Option<Notice> {
        self.open(
            Document::new(reading.puzzle, Origin::Pasted),
            Notice::of_reading(reading.notices),
        )
    }

    pub fn is_untouched_since_generating(&self) -> bool {
        *self.document.origin() == Origin::Generated && self.document.is_untouched()
    }

    pub fn open(&mut self, document: Document, notice: Option<Notice>) -> Option<Notice> {
        self.guard_unsaved(PendingAction::Open(Box::new(document), notice))
    }

    /// Nothing can have been edited yet, because the offer is the first thing that a window shows.
    pub fn recover(&mut self, orphan: Orphan) -> Option<Notice> {
        let work = orphan.work;
        let mut document = Document::of_set(work.set, work.origin).with_sources(work.sources);
        document.go_to(work.current);
        document.mark_unsaved();
        self.outbox.send(Effect::AdoptOrphan(orphan.recovery_file));
        self.go_on(PendingAction::Open(
            Box::new(document),
            Some(Notice::Recovered),
        ))
    }

    /// Goes on with `then`, but asks first if that would lose unsaved work.
    pub fn guard_unsaved(&mut self, then: PendingAction) -> Option<Notice> {
        if self.is_running(JobKind::Write) {
            self.after_write.push_back(AfterWrite::Guard(then));
            return None;
        }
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

    pub fn go_on(&mut self, then: PendingAction) -> Option<Notice> {
        if self.is_running(JobKind::Write) {
            self.after_write.push_back(AfterWrite::GoOn(then));
            return None;
        }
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
                self.last_export = None;
                self.wants_table = false;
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
