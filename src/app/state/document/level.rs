//! One level of a set, and the bytes that it had in its set.

use std::sync::{Arc, OnceLock};

use super::unique_id::UniqueId;
use crate::design::{self, RepeatKey};
use crate::format::set::values::Values;
use crate::format::{self, ReadError};
use crate::puzzle::{Board, Puzzle, Rules};

/// A level's place in a set.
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

/// What outlasts an edit of a level's title, notes, art or fields.
#[derive(Debug)]
struct BoardFacts {
    id: UniqueId,
    repeat_key: OnceLock<Option<RepeatKey>>,
    kinds: OnceLock<usize>,
    pictures_needed: OnceLock<usize>,
}

impl BoardFacts {
    fn unknown() -> Arc<Self> {
        Arc::new(Self {
            id: UniqueId::new(),
            repeat_key: OnceLock::new(),
            kinds: OnceLock::new(),
            pictures_needed: OnceLock::new(),
        })
    }
}

/// Whether checking the one is checking the other.
fn check_alike(a: &Puzzle, b: &Puzzle) -> bool {
    (&a.board, a.rules, a.kinds, &a.expect) == (&b.board, b.rules, b.kinds, &b.expect)
        && a.solution == b.solution
        && a.submitted_answer() == b.submitted_answer()
}

/// It never changes: an edit makes another level, with another id.
#[derive(Debug)]
pub struct Level {
    id: UniqueId,
    /// A blank stands in for a level that could not be read.
    puzzle: Arc<Puzzle>,
    error: Option<ReadError>,
    original: Option<Arc<Original>>,
    values: Values,
    facts: Arc<BoardFacts>,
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
            values: Values::of(&puzzle),
            facts: BoardFacts::unknown(),
            puzzle,
            error,
        })
    }

    pub(super) fn edited(&self, puzzle: Puzzle) -> Arc<Self> {
        Arc::new(Self {
            id: UniqueId::new(),
            values: Values::of(&puzzle),
            facts: if check_alike(&self.puzzle, &puzzle) {
                self.facts.clone()
            } else {
                BoardFacts::unknown()
            },
            puzzle: Arc::new(puzzle),
            error: None,
            original: self.original.clone(),
        })
    }

    pub fn id(&self) -> UniqueId {
        self.id
    }

    /// Stays the same through every edit that cannot change the level's verdict or grade.
    pub fn board_id(&self) -> UniqueId {
        self.facts.id
    }

    pub fn values(&self) -> &Values {
        &self.values
    }

    pub fn kinds(&self) -> usize {
        *(self.facts.kinds).get_or_init(|| design::kinds_of(&self.puzzle))
    }

    pub fn pictures_needed(&self) -> usize {
        *(self.facts.pictures_needed).get_or_init(|| design::pictures_needed(&self.puzzle))
    }

    pub fn puzzle(&self) -> &Arc<Puzzle> {
        &self.puzzle
    }

    /// Why it could not be read.
    pub fn error(&self) -> Option<&ReadError> {
        self.error.as_ref()
    }

    /// Whether it could not be read, and has no line that a set could keep.
    pub fn is_lost_in_file(&self) -> bool {
        self.error.is_some() && self.original.is_none()
    }

    /// Slow the first time, so it is for a job to call.
    pub fn repeat_key(&self) -> Option<RepeatKey> {
        *self
            .facts
            .repeat_key
            .get_or_init(|| RepeatKey::of(&self.puzzle))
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
