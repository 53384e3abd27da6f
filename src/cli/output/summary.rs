//! The line that ends a run over several puzzles.

use super::status::Status;
use crate::puzzle::Verdict;
use crate::wording::{Message, message};

/// How far one puzzle got.
#[derive(Clone, Copy)]
pub enum PuzzleResult {
    Unreadable,
    /// It was read, but has no verdict.
    Draft,
    /// It has odds in place of a verdict.
    Shape,
    Judged {
        verdict: Verdict,
        has_expect: bool,
    },
}

#[derive(Default)]
pub struct Summary {
    count: usize,
    solvable: usize,
    impossible: usize,
    unknown: usize,
    shapes: usize,
    drafts: usize,
    unreadable: usize,
    /// These are counted under their verdicts too.
    unexpected: usize,
}

impl Summary {
    pub fn add(&mut self, result: PuzzleResult, status: Status) {
        self.count += 1;
        match result {
            PuzzleResult::Unreadable => self.unreadable += 1,
            PuzzleResult::Shape => self.shapes += 1,
            PuzzleResult::Draft => self.drafts += 1,
            PuzzleResult::Judged {
                verdict,
                has_expect,
            } => {
                match verdict {
                    Verdict::Solvable => self.solvable += 1,
                    Verdict::Impossible => self.impossible += 1,
                    Verdict::Unknown => self.unknown += 1,
                }
                self.unexpected += usize::from(has_expect && status == Status::Failed);
            }
        }
    }

    /// `None` for a single puzzle, whose own answer says it all.
    pub fn message(&self) -> Option<Message> {
        (self.count > 1).then(|| {
            message!(
                "cli-summary",
                count = self.count,
                solvable = self.solvable,
                impossible = self.impossible,
                unknown = self.unknown,
                shapes = self.shapes,
                drafts = self.drafts,
                unreadable = self.unreadable,
                unexpected = self.unexpected
            )
        })
    }
}
