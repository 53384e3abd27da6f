//! What is worked out once for each state of the current level's board and rules.

use std::sync::Arc;

use super::UniqueId;
use crate::puzzle::{Census, Puzzle};

#[derive(Clone, Debug)]
pub struct Facts {
    puzzle: Arc<Puzzle>,
    pub revision: UniqueId,
    pub census: Census,
    pub has_floating_tiles: bool,
    pub is_shape: bool,
}

impl Facts {
    pub fn of(puzzle: &Arc<Puzzle>) -> Self {
        Self {
            puzzle: puzzle.clone(),
            revision: UniqueId::new(),
            census: Census::of(&puzzle.board),
            is_shape: puzzle.board.is_shape(),
            has_floating_tiles: puzzle.rules.gravity.has_floating_tiles(&puzzle.board),
        }
    }

    pub fn hold_for(&self, puzzle: &Puzzle) -> bool {
        self.puzzle.rules == puzzle.rules
            && self.puzzle.kinds == puzzle.kinds
            && self.puzzle.board == puzzle.board
    }
}
