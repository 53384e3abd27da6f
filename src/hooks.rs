//! What the benchmarks and the fuzz targets need from inside the crate. None of it is part of the library's promise.

use std::time::{Duration, Instant};

#[cfg(feature = "gui")]
pub use crate::app::bench::Window;
use crate::design::{self, Difficulty, Direction, Goal, Recipe, Source};
use crate::format::Entries;
use crate::puzzle::{Puzzle, Rules, Verdict, reference};
use crate::solver::{Budget, Cancel};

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
        difficulty: Difficulty::ALL.get(level).map(|&named| named.into()),
        ..Recipe::new(Source::Fill(empty.board.clone()), empty.rules, seed)
    };
    Some(
        design::generate(&recipe, &mut Budget::unlimited())
            .ok()?
            .puzzle,
    )
}

/// A square Little Friends board whose alphabetical order is `word`.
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
    Some(
        design::generate(&recipe, &mut Budget::unlimited())
            .ok()?
            .puzzle,
    )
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

/// A solvable board's score, from 0 to 100.
#[must_use]
pub fn score(puzzle: &Puzzle) -> Option<u8> {
    let grade = design::Grade::of(&puzzle.board, puzzle.rules, &mut Budget::unlimited()).ok()?;
    Some(grade.score.get())
}

/// The score after the first edit that Harder, or else Easier, offers.
#[must_use]
pub fn first_tuning(puzzle: &Puzzle, is_harder: bool) -> Option<u8> {
    let direction = if is_harder {
        Direction::Harder
    } else {
        Direction::Easier
    };
    let cancel = Cancel::default();
    let budget = &mut Budget::unlimited().cancelled_by(cancel.clone());
    let found = design::tunings(puzzle, direction, false, budget, &|_| cancel.cancel()).ok()?;
    Some(found.first()?.score.get())
}

/// Each puzzle of a file, or its message, as the command line reads them.
#[expect(
    clippy::must_use_candidate,
    reason = "a fuzz target only looks for a panic"
)]
pub fn read_all(bytes: &[u8]) -> Vec<Result<Puzzle, String>> {
    let readings =
        Entries::new(bytes).map(|entry| entry.parse().map_err(|error| error.to_string()));
    readings.map(|reading| Ok(reading?.puzzle)).collect()
}
