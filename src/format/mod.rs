//! The puzzle file, and boards as people write them.

mod cells;
mod json;
mod stream;
#[cfg(test)]
mod tests;
mod write;

use std::fmt;
use std::str::FromStr;

pub use stream::{Entries, Entry};
pub use write::{to_file, to_rows};

use crate::puzzle::Puzzle;

/// The most bytes that one puzzle may take.
pub const MAX_BYTES: usize = 16 << 20;

/// Why some input is not a puzzle. The message names the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(String);

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ReadError {}

fn fail<T>(message: impl Into<String>) -> Result<T, ReadError> {
    Err(ReadError(message.into()))
}

/// A puzzle that was read, with everything that was assumed or skipped on the way.
#[derive(Clone, Debug)]
pub struct Reading {
    pub puzzle: Puzzle,
    pub notices: Vec<String>,
    /// Whether the input was a puzzle file, and so may be saved over.
    pub is_native: bool,
}

/// Reads input that must hold exactly one puzzle.
pub fn read_one(bytes: &[u8]) -> Result<Reading, ReadError> {
    let mut entries = Entries::new(bytes);
    match (entries.next(), entries.next()) {
        (Some(only), None) => only.parse(),
        _ => fail("this is a pack of several puzzles, where one was expected"),
    }
}

/// Reads one puzzle: a puzzle file, or a board in any form that the programs accept.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(read_one(text.as_bytes())?.puzzle)
    }
}

impl Puzzle {
    /// The text of this puzzle's file, in version 1 of the format.
    #[must_use]
    pub fn to_json(&self) -> String {
        to_file(self)
    }
}
