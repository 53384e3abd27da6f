//! What a job finds out about a level of the list.

use std::collections::HashMap;

use crate::app::state::document::UniqueId;
use crate::app::state::session::Status;
use crate::design::{self, Grade, Judgement, SolvableDeals};
use crate::puzzle::Puzzle;
use crate::solver::Answer;

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub status: Status,
    /// That of a solvable board, or of a shape's median deal.
    pub grade: Option<Grade>,
    /// Of a shape, how many of the usual number of deals can be cleared.
    pub odds: Option<SolvableDeals>,
    /// Whether the answer is not the one that is expected.
    pub is_failing: bool,
}

/// How many seconds it takes to clear a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayTime {
    Timed(u64),
    /// From its effort, at the pace of the levels that were timed.
    Estimated(u64),
}

/// For the board of each level that repeats an earlier one, the index of that one.
pub type Repeats = HashMap<UniqueId, usize>;

/// A student's answer that came with the judge's output counts as an expected answer too.
pub fn is_failing(puzzle: &Puzzle, answer: &Answer) -> bool {
    let is_unexpected = puzzle
        .expect
        .as_ref()
        .is_some_and(|expect| answer.contradicts(expect));
    let judgement = puzzle
        .submitted_answer()
        .and_then(|text| design::judge(puzzle, answer, &text));
    let is_wrong = judgement.is_some_and(|judgement| !matches!(judgement, Judgement::Right));
    is_unexpected || is_wrong
}
