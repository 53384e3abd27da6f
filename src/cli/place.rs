//! Which puzzle of a run is being answered.

use std::cell::Cell;
use std::fmt::Display;

use super::output::summary::PuzzleResult;
use crate::puzzle::Verdict;

/// Where a puzzle stands among the inputs.
pub struct Place {
    /// The file and, in a pack, the line.
    pub name: String,
    /// Whether it is the only puzzle of the run.
    pub is_alone: bool,
    /// What the summary is to count it as.
    pub result: Cell<PuzzleResult>,
}

impl Place {
    /// A line for standard error about something that is no fault.
    pub fn note(&self, text: impl Display) -> String {
        format!("{}: note: {text}", self.name)
    }

    /// Gives the summary this puzzle's verdict, and whether it was compared with an expected one.
    pub fn record(&self, verdict: Verdict, has_expect: bool) {
        self.result.set(PuzzleResult::Judged {
            verdict,
            has_expect,
        });
    }

    /// Tells the summary that this puzzle is a shape, and was given its odds.
    pub fn record_shape(&self) {
        self.result.set(PuzzleResult::Shape);
    }
}
