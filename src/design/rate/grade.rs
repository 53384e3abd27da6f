//! The two figures by which the levels of a set are compared.

use super::effort::effort;
use super::hardness::Hardness;
use super::score::Score;
use crate::puzzle::{Board, Rules};
use crate::solver::{Budget, Stopped};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    /// How hard each move is, whatever the board's size.
    pub score: Score,
    /// How many pairs a simulated player looks at to clear the board.
    pub effort: u64,
}

impl Grade {
    /// For a solvable board.
    pub fn of(board: &Board, rules: Rules, budget: &mut Budget) -> Result<Self, Stopped> {
        Ok(Self {
            score: Hardness::of(board, rules, budget)?.score(),
            effort: effort(board, rules, budget)?,
        })
    }

    /// Each figure's own median.
    pub fn median(mut grades: Vec<Self>) -> Option<Self> {
        let middle = grades.len() / 2;
        grades.sort_by_key(|grade| grade.score);
        let score = grades.get(middle)?.score;
        grades.sort_by_key(|grade| grade.effort);
        Some(Self {
            score,
            effort: grades[middle].effort,
        })
    }
}
