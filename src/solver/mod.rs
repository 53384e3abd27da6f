//! Decides whether a board can be cleared.
//!
//! A board of pairs is played in `alphabetical_order`. For any other, `search` chooses among a
//! `quick_game`, the test for `frozen` tiles, and the two exact searches: `pairings` and `gravity`.

mod alphabetical_order;
mod answer;
mod budget;
mod frozen;
mod gravity;
mod open_pairs;
mod outcome;
mod pairings;
mod quick_game;
mod regions;
mod restarts;
mod search;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use answer::{Answer, labels_of, order_of, unquoted};
pub use budget::{Budget, Cancel, Stopped};
pub use open_pairs::open_pairs;
pub use outcome::Outcome;
pub use quick_game::play as quick_game;
#[cfg(test)]
pub use tests::bounded;

use crate::puzzle::{Board, Census, Draft, Move, Pair, Pos, Position, Puzzle, Rules, WIDE};
use answer::Finding;
use search::Longest;

/// What a game to show may cost after a search was stopped: a few milliseconds.
const ENDING_STEPS: u64 = 300_000;

impl Puzzle {
    /// Decides whether the board can be cleared, giving
    /// [`Verdict::Unknown`](crate::Verdict::Unknown) if that takes longer than `time_limit`.
    ///
    /// With two tiles of each kind and no gravity the moves are the alphabetically first order.
    /// Otherwise they are some solution, the same one on every run of one release.
    ///
    /// # Errors
    ///
    /// A board with no tiles, with a slot, or with an odd number of some kind, is a [`Draft`] and
    /// has no verdict.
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
    let is_alphabetical = census.has_alphabetical_order(puzzle.rules);
    let finding = if is_alphabetical {
        play_alphabetically(puzzle, &census, budget)
    } else if let Some(moves) = puzzle.proof() {
        Ok(Finding::Solution(moves))
    } else {
        Ok(search(puzzle, budget))
    };
    Ok(Answer::new(
        finding.unwrap_or(Finding::Undecided(Vec::new())),
        is_alphabetical,
    ))
}

/// Decides a board on which every kind has an even count, with no game to show for a loss.
pub fn decide(board: &Board, rules: Rules, budget: &mut Budget) -> Result<Outcome, Stopped> {
    let outcome = search::decide_noting(board, rules, &mut Longest::default(), budget)?;
    let trusted = replayed(outcome, board, rules);
    debug_assert!(trusted.is_ok());
    trusted
}

/// A solution that the rules do not accept leaves the board undecided.
fn replayed(outcome: Outcome, board: &Board, rules: Rules) -> Result<Outcome, Stopped> {
    if let Outcome::Solved(pairs) = &outcome {
        let start = Position::new(board.clone(), rules);
        start.replay_solution(pairs).ok_or(Stopped)?;
    }
    Ok(outcome)
}

fn play_alphabetically(
    puzzle: &Puzzle,
    census: &Census,
    budget: &mut Budget,
) -> Result<Finding, Stopped> {
    let game = alphabetical_order::play(&puzzle.board, puzzle.rules, census, budget)?;
    if 2 * game.len() == census.places().len() {
        Ok(Finding::Solution(game))
    } else {
        Ok(Finding::StuckGame(game))
    }
}

fn search(puzzle: &Puzzle, budget: &mut Budget) -> Finding {
    let mut longest = Longest::default();
    match search::decide_noting(&puzzle.board, puzzle.rules, &mut longest, budget) {
        Ok(Outcome::Solved(pairs)) => {
            let moves = puzzle.start().replay_solution(&pairs);
            debug_assert!(moves.is_some());
            moves.map_or(Finding::Undecided(Vec::new()), Finding::Solution)
        }
        Ok(Outcome::Impossible) => {
            // The verdict stands even if no time is left for a game to show.
            let game = quick_game(&puzzle.board, puzzle.rules, None, budget);
            Finding::StuckGame(game.unwrap_or_default())
        }
        Err(Stopped) => Finding::Undecided(played_to_its_end(puzzle, &longest.0)),
    }
}

/// `opening`, and whatever a quick game adds to it. Empty if that is a win, which came too late to
/// be the same on every machine, or if it takes too long.
fn played_to_its_end(puzzle: &Puzzle, opening: &[Pair]) -> Vec<Move> {
    let mut position = puzzle.start();
    let mut game = position.play_all(opening).unwrap_or_default();
    let ending = Budget::unlimited().within(ENDING_STEPS, |budget| {
        quick_game(position.board(), puzzle.rules, None, budget)
    });
    let Ok(Some(ending)) = ending else {
        return Vec::new();
    };
    game.extend(ending);
    if 2 * game.len() == puzzle.board.tiles().len() {
        Vec::new()
    } else {
        game
    }
}

/// The tiles that can never go. With gravity, no tile of `board` may float.
pub fn frozen_tiles(board: &Board, rules: Rules, budget: &mut Budget) -> Result<Vec<Pos>, Stopped> {
    frozen::tiles::<WIDE>(board, rules, budget)
}
