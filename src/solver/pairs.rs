//! Two of each kind, under rules where a move only opens paths. No move can then do harm, so taking
//! the smallest kind that can go is exact.

use super::budget::{Budget, Stopped};
use crate::puzzle::{Census, Move, Position};

/// A position's grid has wide lines, so a path test on it costs several steps.
const STEPS_PER_TEST: usize = 4;

/// Plays the alphabetically first order as far as it goes.
pub fn first_order(
    position: &mut Position,
    census: &Census,
    budget: &mut Budget,
) -> Result<Vec<Move>, Stopped> {
    debug_assert!(position.rules().move_only_opens_paths());
    let mut waiting = census.pairs();
    let mut moves = Vec::with_capacity(waiting.len());
    // Each move can free a smaller kind, so the scan starts over every time.
    while let Some(next) = waiting
        .iter()
        .position(|&[a, b]| position.grid().connects(a, b))
    {
        budget.spend(STEPS_PER_TEST * (next + 1))?;
        moves.extend(position.play(waiting.remove(next)));
    }
    Ok(moves)
}
