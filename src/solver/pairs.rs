//! Two of each kind and no gravity. A move only opens paths, so taking the smallest kind that can go is exact.

use super::{Budget, Stopped};
use crate::puzzle::{Census, Move, Position};

/// Plays the alphabetically first order as far as it goes.
pub fn first_order(
    position: &mut Position,
    census: &Census,
    budget: &mut Budget,
) -> Result<Vec<Move>, Stopped> {
    let mut waiting = census.pairs();
    let mut moves = Vec::with_capacity(waiting.len());
    // Each move can free a smaller kind, so the scan starts over every time.
    while let Some(next) = waiting
        .iter()
        .position(|&[a, b]| position.grid().connects(a, b))
    {
        budget.spend(4 * next + 4)?;
        moves.extend(position.play(waiting.remove(next)));
    }
    Ok(moves)
}
