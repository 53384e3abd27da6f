//! Verdicts.

mod answer;
mod budget;
mod frozen;
mod game;
mod gravity;
mod open;
mod pairings;
mod pairs;
mod regions;
mod restarts;
mod search;
mod sieve;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use answer::{Answer, order_of};
pub use budget::{Budget, Cancel, Stopped};
pub use game::play as quick_game;
pub use open::open_pairs;
pub use search::decide;

use crate::puzzle::{Board, Census, Draft, Move, Pair, Pos, Puzzle, Rules, Verdict, WIDE};

/// A solution, or `None` where it is proved that there is none.
pub type Outcome = Option<Vec<Pair>>;

impl Puzzle {
    /// Decides whether the board can be cleared, giving [`Verdict::Unknown`] if that takes longer than `time_limit`.
    ///
    /// With two tiles of each kind and no gravity the moves are the alphabetically first order. Otherwise they are
    /// some solution, the same one on every run of one release.
    ///
    /// # Errors
    ///
    /// A board with no tiles, or with an odd number of some kind, is a [`Draft`] and has no verdict.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use sacheon::{Puzzle, Verdict};
    /// let solve = |rows: &str| rows.parse::<Puzzle>().unwrap().solve(Duration::from_secs(1));
    /// assert_eq!(solve("AB/BA").unwrap().verdict(), Verdict::Impossible);
    /// assert_eq!(solve("ABBA").unwrap().moves()[0].tile(), "B");
    /// assert!(solve("AAB").unwrap_err().to_string().starts_with("B has 1 tile"));
    /// ```
    pub fn solve(&self, time_limit: Duration) -> Result<Answer, Draft> {
        solve(self, &mut Budget::lasting(time_limit))
    }
}

pub fn solve(puzzle: &Puzzle, budget: &mut Budget) -> Result<Answer, Draft> {
    let census = Census::of(&puzzle.board);
    if let Some(draft) = census.draft() {
        return Err(draft);
    }
    let is_first_order = census.has_first_order(puzzle.rules);
    let found = if is_first_order {
        let game = pairs::first_order(&mut puzzle.start(), &census, budget);
        game.map(|game| (2 * game.len() == census.places().len(), game))
    } else if let Some(proof) = puzzle.proof() {
        Ok((true, proof))
    } else {
        searched(puzzle, budget)
    };
    let (verdict, game) = match found {
        Ok((true, game)) => (Verdict::Solvable, game),
        Ok((false, game)) => (Verdict::Impossible, game),
        Err(Stopped) => (Verdict::Unknown, Vec::new()),
    };
    Ok(Answer {
        verdict,
        game,
        is_first_order,
    })
}

/// Whether the board is solvable, with a solution or else a game that sticks.
fn searched(puzzle: &Puzzle, budget: &mut Budget) -> Result<(bool, Vec<Move>), Stopped> {
    let Some(pairs) = search::decide(&puzzle.board, puzzle.rules, budget)? else {
        return Ok((
            false,
            game::play(&puzzle.board, puzzle.rules, None, budget).unwrap_or_default(),
        ));
    };
    // The search's own board is never trusted: only moves that the rules accept are an answer.
    let moves = puzzle.start().play_all(&pairs);
    debug_assert!(moves.is_some());
    Ok((true, moves.ok_or(Stopped)?))
}

/// The tiles that can never go. With gravity, no tile of `board` may float.
pub fn frozen_tiles(board: &Board, rules: Rules, budget: &mut Budget) -> Result<Vec<Pos>, Stopped> {
    frozen::tiles::<WIDE>(board, rules, budget)
}
