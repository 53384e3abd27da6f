//! Words for the game's own nouns, and for what can go wrong with a file.

use std::io::ErrorKind;

use super::message::{Argument, Message, Worded, display_in_english, message};
use crate::file_error::FileError;
use crate::puzzle::{Cell, Draft, Expect, Kind, Pos};
use crate::quoting;

/// A message that named more kinds than this would not be read to its end.
const MAX_KINDS_NAMED: usize = 8;
/// The characters of an order that a message quotes.
const MAX_ORDER_QUOTED: usize = 30;

display_in_english!(Draft, Expect, FileError);

impl From<Kind> for Argument {
    fn from(kind: Kind) -> Self {
        Self::Text(kind.to_string())
    }
}

impl From<Cell> for Argument {
    fn from(cell: Cell) -> Self {
        Self::Text(cell.to_string())
    }
}

/// As "(2, 3)".
impl From<Pos> for Argument {
    fn from(pos: Pos) -> Self {
        Self::Text(pos.to_string())
    }
}

/// Adds a cell's row and column, counted from 1.
pub(super) fn at(pos: Pos, message: Message) -> Message {
    message
        .with("row", pos.row as usize + 1)
        .with("column", pos.col as usize + 1)
}

impl Worded for Draft {
    fn message(&self) -> Message {
        if let Some(pos) = self.first_slot {
            return at(pos, message!("draft-slot"));
        }
        if self.odd.is_empty() {
            return message!("draft-no-tiles");
        }
        let counts = self
            .odd
            .iter()
            .map(|&(kind, count)| message!("draft-count", kind = kind, count = count));
        message!(
            "draft-odd",
            counts = Argument::list(counts, MAX_KINDS_NAMED)
        )
    }
}

impl Worded for Expect {
    fn message(&self) -> Message {
        let verdict = self.verdict.name();
        match &self.order {
            Some(order) => {
                message!(
                    "answer-with-order",
                    verdict = verdict,
                    order = quoting::excerpt(order, MAX_ORDER_QUOTED)
                )
            }
            None => message!("answer", verdict = verdict),
        }
    }
}

impl Worded for FileError {
    fn message(&self) -> Message {
        match self {
            Self::LinkLoop => message!("file-link-loop"),
            Self::NotAFile => message!("file-not-regular"),
            Self::ReadOnly => message!("file-read-only"),
            Self::NoFolder => message!("file-no-folder"),
            Self::IsInput => message!("file-is-input"),
            Self::WrittenByOther => message!("file-written-by-other"),
            Self::System { kind, text } => {
                let kind = match kind {
                    ErrorKind::NotFound => "not-found",
                    ErrorKind::PermissionDenied => "denied",
                    ErrorKind::StorageFull => "full",
                    ErrorKind::IsADirectory => "folder",
                    _ => "other",
                };
                message!("file-system-error", kind = kind, text = text.as_str())
            }
        }
    }
}
