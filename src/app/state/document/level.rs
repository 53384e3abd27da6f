//! One level of a set, and the bytes that it had in its pack.

use std::sync::{Arc, OnceLock};

use super::unique_id::UniqueId;
use crate::design::RepeatKey;
use crate::format::{self, ReadError};
use crate::puzzle::{Board, Puzzle, Rules};

/// A level's place in a pack.
#[derive(Clone, Debug, Default)]
pub struct Lines {
    /// The blank lines and comments above it.
    pub above: Vec<u8>,
    /// With its line end, if it had one.
    pub own: Vec<u8>,
}

#[derive(Debug)]
struct Original {
    lines: Lines,
    puzzle: Arc<Puzzle>,
}

/// It never changes: an edit makes another level, with another id.
#[derive(Debug)]
pub struct Level {
    id: UniqueId,
    /// A blank stands in for a level that could not be read.
    puzzle: Arc<Puzzle>,
    error: Option<ReadError>,
    original: Option<Arc<Original>>,
    repeat_key: OnceLock<Option<RepeatKey>>,
}

impl Level {
    pub fn new(puzzle: Puzzle) -> Arc<Self> {
        Self::read(Ok(puzzle), None)
    }

    pub fn read(result: Result<Puzzle, ReadError>, lines: Option<Lines>) -> Arc<Self> {
        let error = result.as_ref().err().cloned();
        let puzzle =
            Arc::new(result.unwrap_or_else(|_| Puzzle::new(Board::new(1, 1), Rules::FRIENDS)));
        Arc::new(Self {
            id: UniqueId::new(),
            original: lines.map(|lines| {
                let puzzle = puzzle.clone();
                Arc::new(Original { lines, puzzle })
            }),
            puzzle,
            error,
            repeat_key: OnceLock::new(),
        })
    }

    pub(super) fn edited(&self, puzzle: Puzzle) -> Arc<Self> {
        Arc::new(Self {
            id: UniqueId::new(),
            puzzle: Arc::new(puzzle),
            error: None,
            original: self.original.clone(),
            repeat_key: OnceLock::new(),
        })
    }

    pub fn id(&self) -> UniqueId {
        self.id
    }

    pub fn puzzle(&self) -> &Arc<Puzzle> {
        &self.puzzle
    }

    /// Why it could not be read.
    pub fn error(&self) -> Option<&ReadError> {
        self.error.as_ref()
    }

    /// Whether it could not be read, and has no line that a pack could keep.
    pub fn is_lost_in_pack(&self) -> bool {
        self.error.is_some() && self.original.is_none()
    }

    /// Slow the first time, so it is for a job to call.
    pub fn repeat_key(&self) -> Option<RepeatKey> {
        *self
            .repeat_key
            .get_or_init(|| RepeatKey::of(&self.puzzle.board, self.puzzle.rules))
    }

    /// As they were read, unless the puzzle has changed.
    pub fn lines(&self, line_end: &str) -> Lines {
        let mut lines = self
            .original
            .as_ref()
            .map(|original| original.lines.clone())
            .unwrap_or_default();
        let is_unedited = self
            .original
            .as_ref()
            .is_some_and(|original| original.puzzle == self.puzzle);
        if !is_unedited && self.error.is_none() {
            lines.own = (format::to_line(&self.puzzle) + line_end).into_bytes();
        }
        lines
    }
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id || (self.puzzle == other.puzzle && self.error == other.error)
    }
}

/// With this, an `Arc` compares pointers first.
impl Eq for Level {}
