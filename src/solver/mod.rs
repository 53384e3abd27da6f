//! Verdicts.

mod answer;
mod budget;
mod open;
mod pairs;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use answer::{Answer, order_of};
pub use budget::{Budget, Cancel, Stopped};
pub use open::open_pairs;

use crate::puzzle::{Census, Draft, Position, Puzzle, Verdict};

impl Puzzle {
    /// Decides whether the board can be cleared, giving [`Verdict::Unknown`] if that takes longer than `time_limit`.
    ///
    /// With two tiles of each kind and no gravity the moves are the alphabetically first order. Otherwise they are
    /// some solution, the same one on every run of one release.
    ///
    /// # Errors
    ///
    /// A board with no tiles, or with an odd number of some kind, is a [`Draft`] and has no verdict.
    pub fn solve(&self, time_limit: Duration) -> Result<Answer, Draft> {
        solve(self, &mut Budget::lasting(time_limit))
    }
}

pub fn solve(puzzle: &Puzzle, budget: &mut Budget) -> Result<Answer, Draft> {
    let census = Census::of(&puzzle.board);
    if let Some(draft) = census.draft() {
        return Err(draft);
    }
    let is_first_order = census.is_all_pairs() && !puzzle.rules.has_gravity();
    let game = if is_first_order {
        pairs::first_order(&mut Position::new(puzzle.board.clone(), puzzle.rules), &census, budget)
    } else {
        puzzle.proof().ok_or(Stopped)
    };
    let (verdict, game) = match game {
        Ok(game) if 2 * game.len() == census.places().len() => (Verdict::Solvable, game),
        Ok(game) => (Verdict::Impossible, game),
        Err(Stopped) => (Verdict::Unknown, Vec::new()),
    };
    Ok(Answer { verdict, game, is_first_order })
}
