//! What the benchmarks need from inside the crate. None of it is part of the library's promise.

use std::time::{Duration, Instant};

#[cfg(feature = "gui")]
pub use crate::app::bench::Window;
use crate::puzzle::{Puzzle, Verdict, plain};

/// The verdict of the plain twin, which tries every order of moves.
#[must_use]
pub fn plain_verdict(puzzle: &Puzzle, time_limit: Duration) -> Verdict {
    let start = Instant::now();
    match plain::solve_unless(&puzzle.board, puzzle.rules, || start.elapsed() > time_limit) {
        Some(Some(_)) => Verdict::Solvable,
        Some(None) => Verdict::Impossible,
        None => Verdict::Unknown,
    }
}
