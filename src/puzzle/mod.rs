//! Boards, rules, paths and moves: the game itself, with no search and no I/O.

mod bitmap;
mod board;
mod cell;
mod census;
mod gravity;
mod grid;
mod line;
mod path;
mod position;
mod reach;
pub mod reference;
mod rules;
mod symmetry;
mod tracker;

use std::sync::Arc;

pub use board::{Board, MAX_JUDGE_SIDE, MAX_SIDE, Pair, Pos};
pub use cell::{Cell, Kind};
pub use census::{Census, Draft};
pub use gravity::{Gravity, Pass, Way};
pub use grid::{Grid, WIDE};
pub use path::Path;
pub use position::{Fall, Move, Position};
pub use reach::Reach;
pub use rules::{MAX_TURNS, Motion, Rules};
pub use symmetry::{Asymmetry, Symmetry};
pub use tracker::{Tracker, drawn_pairs};

/// A board with its rules and whatever its author wrote about it.
///
/// A puzzle may be a draft, with no tiles, an odd number of some kind, or slots. A draft can be
/// read and written, and [`Puzzle::solve`] says what it lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) board: Board,
    pub(crate) rules: Rules,
    pub(crate) title: String,
    pub(crate) author: String,
    pub(crate) notes: String,
    /// How many kinds a shape is dealt with. `None` leaves that to the rules.
    pub(crate) kinds: Option<usize>,
    /// A tile set's name, or a path relative to the file.
    pub(crate) art: Option<String>,
    pub(crate) expect: Option<Expect>,
    /// A claimed proof. It is replayed before anything relies on it.
    pub(crate) solution: Arc<[Pair]>,
    /// `meta` and unknown keys, each with its value as compact JSON.
    pub(crate) extras: Arc<[(String, String)]>,
}

impl Puzzle {
    pub(crate) fn new(board: Board, rules: Rules) -> Self {
        Self {
            board,
            rules,
            title: String::new(),
            author: String::new(),
            notes: String::new(),
            kinds: None,
            art: None,
            expect: None,
            solution: Arc::default(),
            extras: Arc::default(),
        }
    }

    /// The number of kinds, where it counts: only slots are dealt.
    pub(crate) fn kinds_of_shape(&self) -> Option<usize> {
        self.kinds.filter(|_| self.board.is_shape())
    }

    /// The position before the first move.
    pub(crate) fn start(&self) -> Position {
        Position::new(self.board.clone(), self.rules)
    }

    /// The stored solution as moves, if it clears the board as it now stands.
    pub(crate) fn proof(&self) -> Option<Vec<Move>> {
        if self.solution.is_empty() || self.board.is_shape() {
            return None;
        }
        self.start().replay_solution(&self.solution)
    }
}

/// The answer that a puzzle's author expects.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expect {
    pub verdict: Verdict,
    pub order: Option<String>,
}

/// Whether a board can be cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// There are moves that clear the board.
    Solvable,
    /// It is proved that no moves clear the board.
    Impossible,
    /// The search was stopped before it knew.
    Unknown,
}

impl Verdict {
    pub(crate) const ALL: [Self; 3] = [Self::Solvable, Self::Impossible, Self::Unknown];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Solvable => "solvable",
            Self::Impossible => "impossible",
            Self::Unknown => "unknown",
        }
    }
}
