//! The puzzle file, and boards as people write them.

mod cells;
mod decode;
mod json;
mod stream;
#[cfg(test)]
mod tests;
mod text;
mod write;

use std::fmt;
use std::str::FromStr;

pub use stream::{Entries, Entry};
pub use write::{to_file, to_line, to_list, to_rows};

use crate::puzzle::{MAX_SIDE, Puzzle};
use crate::words;

/// The most bytes that one puzzle may take.
pub const MAX_BYTES: usize = 16 << 20;
/// The most brackets that may be open at once.
const MAX_DEPTH: usize = 128;

/// Why some input is not a puzzle. The message names the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(String);

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ReadError {}

impl ReadError {
    fn too_large() -> Self {
        Self(format!("a puzzle may take at most {} MiB", MAX_BYTES >> 20))
    }

    fn too_deep() -> Self {
        Self(format!("brackets are nested more than {MAX_DEPTH} deep"))
    }

    fn too_many_rows() -> Self {
        Self(format!(
            "the board has more than {MAX_SIDE} rows, which is the limit"
        ))
    }

    fn from_io(error: &std::io::Error) -> Self {
        Self(words::io_cause(error))
    }
}

/// What was assumed or skipped, each said once.
#[derive(Clone, Debug, Default)]
struct Notices(Vec<String>);

impl Notices {
    fn add(&mut self, notice: impl Into<String>) {
        let notice = notice.into();
        if !self.0.contains(&notice) {
            self.0.push(notice);
        }
    }

    /// Names the texts, leaving out those that are only punctuation.
    fn skip<'a>(&mut self, texts: impl Iterator<Item = &'a str>) {
        let mut texts = texts
            .map(str::trim)
            .filter(|text| text.contains(|c: char| c.is_alphanumeric() || ".*#".contains(c)))
            .peekable();
        if texts.peek().is_some() {
            self.add(format!(
                "skipped {}",
                words::list(texts.map(words::quote), 3)
            ));
        }
    }
}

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

/// Reads one puzzle: a puzzle file, or a board in any form that the programs accept. A pack is refused.
///
/// ```
/// # use sacheon::Puzzle;
/// assert_eq!("A.A".parse::<Puzzle>(), r#"{"board": ["A.A"]}"#.parse());
/// let error = "A.A\nB?B".parse::<Puzzle>().unwrap_err();
/// assert!(error.to_string().starts_with("row 2, column 2"));
/// ```
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(read_one(text.as_bytes())?.puzzle)
    }
}

impl Puzzle {
    /// The text of this puzzle's file, in version 1 of the format.
    ///
    /// ```
    /// # use sacheon::Puzzle;
    /// let draft: Puzzle = "AAB".parse()?;
    /// assert_eq!(draft.to_json().parse(), Ok(draft));
    /// # Ok::<(), sacheon::ReadError>(())
    /// ```
    #[must_use]
    pub fn to_json(&self) -> String {
        to_file(self)
    }
}
