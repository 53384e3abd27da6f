//! The puzzle file, and boards as people write them.
//!
//! `stream` cuts the input into puzzles, and hands each to `file` or to `import`. Both end in `cells`,
//! which makes the board. What is refused is a [`Reason`], and what is assumed is a [`Notice`].
//! `export` writes the forms that other programs take, and `set` has a set's settings and fields.

mod answer;
mod cells;
mod decode;
mod error;
mod export;
mod file;
mod import;
mod limits;
pub mod meta;
mod notice;
mod options;
mod quote;
mod reading;
pub mod set;
mod size;
mod stream;
#[cfg(test)]
mod tests;

use std::io::Read;
use std::str::FromStr;

pub use answer::meta_of_submitted;
pub use cells::numbers::{Meaning, Numbers, NumbersError, NumbersTextError};
pub use error::ReadError;
pub(crate) use error::{Ambiguity, GameFault, JsonFault, ProgramLanguage, Reason, Wanted};
pub use export::grid::{is_taken_in_export, to_csv, to_grid, to_grid_item};
pub use export::table::{TABLE_HEADER, to_table_row, to_test_case};
pub use export::text::{to_list, to_rows};
pub use file::write::{to_file, to_line};
pub use import::program::language_of;
pub use limits::MAX_BYTES;
pub use notice::{Notice, Renaming};
pub use options::ReadOptions;
pub use quote::{MAX_KEYS_SHOWN, Quote, Quotes};
pub use reading::Reading;
pub use size::Size;
#[cfg(feature = "gui")]
pub use stream::BYTE_ORDER_MARK;
pub use stream::{Entries, Entry};

use crate::puzzle::Puzzle;

/// All of the input, in whatever encoding it has.
pub fn read_text(input: impl Read + Send) -> Result<String, ReadError> {
    let mut bytes = Vec::new();
    decode::without_utf16(input)
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| Reason::File(error.into()))?;
    decode::refuse_binary(&bytes)?;
    if bytes.len() > MAX_BYTES {
        return Err(Reason::TooManyBytes { limit: MAX_BYTES }.into());
    }
    Ok(decode::text(bytes, &mut notice::Notices::default()))
}

/// Reads input that must hold exactly one puzzle.
pub fn read_one(bytes: &[u8]) -> Result<Reading, ReadError> {
    let mut entries = Entries::new(bytes);
    match (entries.next(), entries.next()) {
        (Some(only), None) => only.parse(),
        _ => Err(Reason::SeveralPuzzles.into()),
    }
}

/// Reads one puzzle: a puzzle file, or a board in any form that the programs accept. A set is
/// refused.
///
/// ```
/// # use sacheon::Puzzle;
/// assert_eq!("A.A".parse::<Puzzle>(), r#"{"board": ["A.A"]}"#.parse());
/// let error = "A.A\nB@B".parse::<Puzzle>().unwrap_err();
/// assert!(error.to_string().starts_with("row 2, column 2"));
/// ```
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(read_one(text.as_bytes())?.puzzle)
    }
}

impl Puzzle {
    /// The text of this puzzle's file: in version 1 of the format if it fits that, and otherwise
    /// in version 2.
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
