//! What the reader makes of one puzzle.

use super::error::Reason;
use super::notice::Notice;
use crate::puzzle::Puzzle;

/// A puzzle that was read, with everything that was assumed or skipped on the way.
#[derive(Clone, Debug)]
pub struct Reading {
    pub puzzle: Puzzle,
    pub notices: Vec<Notice>,
    /// Whether the input was a puzzle file, and so may be saved over.
    pub is_native: bool,
}

/// One board of a text, with the number of the line on which it starts.
pub struct Found {
    pub line: usize,
    pub reading: Result<Reading, Reason>,
}
