//! What the benchmarks need from inside the crate. None of it is part of the library's promise.

use std::time::{Duration, Instant};

#[cfg(feature = "gui")]
pub use crate::app::bench::Window;
use crate::design::{self, Difficulty, Figures, Goal, Recipe, Source};
use crate::puzzle::{Puzzle, Rules, Verdict, reference};
use crate::solver::Budget;

/// The verdict of the plain twin, which tries every order of moves.
#[must_use]
pub fn reference_verdict(puzzle: &Puzzle, time_limit: Duration) -> Verdict {
    let start = Instant::now();
    match reference::solve_unless(&puzzle.board, puzzle.rules, || start.elapsed() > time_limit) {
        Ok(Some(_)) => Verdict::Solvable,
        Ok(None) => Verdict::Impossible,
        Err(reference::GaveUp) => Verdict::Unknown,
    }
}

/// Explains an impossible board, and says whether a fix was found.
#[must_use]
pub fn explain_and_fix(puzzle: &Puzzle) -> bool {
    let budget = &mut Budget::unlimited();
    let why = design::explain(&puzzle.board, puzzle.rules, budget);
    let fixes = design::fixes(&puzzle.board, puzzle.rules, &why, 1, budget);
    !fixes.is_empty()
}

/// Fills `empty` at a difficulty from 0 to 2.
#[must_use]
pub fn generated(empty: &Puzzle, level: usize, seed: u64) -> Option<Puzzle> {
    let recipe = Recipe {
        difficulty: Difficulty::ALL.get(level).copied(),
        ..Recipe::new(Source::Fill(empty.board.clone()), empty.rules, seed)
    };
    design::generate(&recipe, &mut Budget::unlimited()).ok()
}

/// A square Little Friends board whose first order is `word`.
#[must_use]
pub fn spelled(word: &str, side: usize, seed: u64) -> Option<Puzzle> {
    let source = Source::New {
        rows: side,
        cols: side,
        walls: 0,
    };
    let recipe = Recipe {
        goal: Goal::Order(word.to_owned()),
        ..Recipe::new(source, Rules::FRIENDS, seed)
    };
    design::generate(&recipe, &mut Budget::unlimited()).ok()
}

/// How many of the usual number of deals are solvable, if the shape can be dealt.
#[must_use]
pub fn solvable_deals(shape: &Puzzle) -> Option<usize> {
    let Puzzle {
        board,
        rules,
        kinds,
        ..
    } = shape;
    let budget = &mut Budget::unlimited();
    let odds = design::odds(board, *rules, *kinds, design::DEALS, budget, &|_| {}).ok()?;
    Some(odds.solvable)
}

/// The name and value of the figure behind a solvable board's rating.
#[must_use]
pub fn rating_figure(puzzle: &Puzzle) -> Option<(&'static str, f64)> {
    let rating = design::rate(&puzzle.board, puzzle.rules, &mut Budget::unlimited()).ok()?;
    Some(match rating.figures {
        Figures::Pairs { mean_open, .. } => ("open pairs", mean_open),
        Figures::Games { won, played } => ("% of games won", 100.0 * won as f64 / played as f64),
    })
}
