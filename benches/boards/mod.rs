//! Seeded boards for the benchmarks, and their timing.
#![allow(dead_code, reason = "each benchmark uses its own part")]

use std::time::{Duration, Instant};

use sacheon::{Puzzle, Verdict};

pub const FRIENDS: &str = "{}";
pub const SHISEN: &str = r#"{"max_turns": 2, "outside": true}"#;
pub const SHISEN_GRAVITY: &str = r#"{"max_turns": 2, "outside": true, "gravity": "down"}"#;

pub fn label(kind: usize) -> String {
    let letter = |digit: usize| char::from(b'A' + digit as u8);
    (kind / 26)
        .checked_sub(1)
        .map(letter)
        .into_iter()
        .chain([letter(kind % 26)])
        .collect()
}

pub fn drawn(
    rows: usize,
    cols: usize,
    rules: &str,
    cell: impl Fn(usize, usize) -> String,
) -> Puzzle {
    let board: Vec<Vec<String>> = (0..rows)
        .map(|row| (0..cols).map(|col| cell(row, col)).collect())
        .collect();
    format!(r#"{{"rules": {rules}, "board": {board:?}}}"#)
        .parse()
        .expect("that is a puzzle file")
}

/// `size` is rows and columns, and `tiles` is kinds and copies. The other cells are walls, then empty.
pub fn deal(
    size: (usize, usize),
    tiles: (usize, usize),
    walls: usize,
    rules: &str,
    seed: u64,
) -> Puzzle {
    let mut cells: Vec<String> = (0..tiles.0 * tiles.1)
        .map(|tile| label(tile % tiles.0))
        .collect();
    cells.extend(std::iter::repeat_n("*".to_owned(), walls));
    cells.resize(size.0 * size.1, ".".to_owned());
    fastrand::Rng::with_seed(seed).shuffle(&mut cells);
    drawn(size.0, size.1, rules, |row, col| {
        cells[row * size.1 + col].clone()
    })
}

/// The result, and the milliseconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64() * 1e3)
}

pub fn solve(puzzle: &Puzzle) -> (Verdict, f64) {
    timed(|| {
        puzzle
            .solve(Duration::from_secs(2))
            .expect("every count is even")
            .verdict()
    })
}

pub fn percentile(values: impl Iterator<Item = f64>, percent: usize) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[(values.len() * percent / 100).min(values.len() - 1)]
}
