//! One puzzle of the input, which may not have been parsed yet.

use std::io;
use std::sync::Arc;

use crate::format::cells::Numbers;
use crate::format::error::{ReadError, Reason};
use crate::format::import::screenshot;
use crate::format::notice::Notices;
use crate::format::reading::{Found, Reading};
use crate::format::set::SetSettings;
use crate::format::{decode, file};
use crate::solver::Budget;

/// Parsing JSON and reading a picture are put off, so that they can be
/// spread over threads.
pub struct Entry {
    /// The line on which it starts, where the input holds several puzzles.
    pub line: Option<usize>,
    /// About how many bytes of the input it stands for.
    pub size: usize,
    /// Those of the set that it is in.
    pub settings: Option<Arc<SetSettings>>,
    pub(super) content: Result<Content, Reason>,
}

pub(super) enum Content {
    Json {
        bytes: Vec<u8>,
        first_line: usize,
        /// Whether its file has comments, which a save would lose.
        has_comments: bool,
        numbers: Numbers,
    },
    Picture(Vec<u8>),
    Read(Box<Reading>),
}

impl Entry {
    pub fn unreadable(error: io::Error) -> Self {
        Self::refused(error.into())
    }

    pub(super) fn refused(reason: Reason) -> Self {
        Self {
            line: None,
            size: 0,
            settings: None,
            content: Err(reason),
        }
    }

    pub fn parse(self) -> Result<Reading, ReadError> {
        self.parse_within(&mut Budget::unlimited())
    }

    /// Only a picture takes long enough to be stopped.
    pub fn parse_within(self, budget: &mut Budget) -> Result<Reading, ReadError> {
        self.parse_and_measure(budget).0
    }

    /// Where its text would be a puzzle file by itself, this also gives that text's length, without
    /// the space round it.
    pub fn parse_and_measure(
        self,
        budget: &mut Budget,
    ) -> (Result<Reading, ReadError>, Option<usize>) {
        let (length, has_comments) = match &self.content {
            Ok(Content::Json {
                bytes,
                has_comments,
                ..
            }) => (Some(bytes.trim_ascii().len()), *has_comments),
            _ => (None, false),
        };
        let mut result = self
            .content
            .map_err(ReadError::from)
            .and_then(|content| content.parse(budget));
        let length = length.filter(|_| result.as_ref().is_ok_and(|reading| reading.is_native));
        if let Ok(reading) = &mut result {
            reading.is_native &= !has_comments && self.line.is_none() && self.settings.is_none();
        }
        (result, length)
    }
}

impl Content {
    fn parse(self, budget: &mut Budget) -> Result<Reading, ReadError> {
        Ok(match self {
            Self::Picture(bytes) => screenshot::read(&bytes, budget)?,
            Self::Read(reading) => *reading,
            Self::Json {
                bytes,
                first_line,
                numbers,
                ..
            } => {
                let mut notices = Notices::default();
                let text = decode::text(bytes, &mut notices);
                file::read(&text, first_line, notices, numbers)?
            }
        })
    }
}

/// `boards` took `size` bytes in all. `is_in_set` says that the input has more than these.
pub fn entries(boards: Vec<Found>, size: usize, is_in_set: bool) -> Vec<Entry> {
    let count = boards.len();
    let entries = boards.into_iter().map(|board| Entry {
        line: (is_in_set || count > 1).then_some(board.line),
        size: size / count,
        settings: None,
        content: board.reading.map(Box::new).map(Content::Read),
    });
    entries.collect()
}
