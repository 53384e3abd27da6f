//! How a search ends, unless it is stopped.

use crate::puzzle::Pair;

/// What a search that ran to its end has proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The pairs that clear the board, in order.
    Solved(Vec<Pair>),
    Impossible,
}

impl Outcome {
    pub fn is_solved(&self) -> bool {
        matches!(self, Self::Solved(_))
    }
}
