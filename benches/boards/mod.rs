//! Seeded boards for the benchmarks, and their timing.
#![allow(dead_code, reason = "each benchmark uses its own part")]

use std::time::{Duration, Instant};

use sacheon::{Puzzle, Verdict};

pub const FRIENDS: &str = "{}";
pub const SHISEN: &str = r#"{"max_turns": 2, "outside": true}"#;
pub const SHISEN_GRAVITY: &str = r#"{"max_turns": 2, "outside": true, "gravity": "down"}"#;

/// Long enough for all but the hardest deals, which then count as unknown.
const TIME_LIMIT: Duration = Duration::from_secs(2);

/// The label of the kind with this number, from 0.
pub fn label(kind: usize) -> String {
    let letter = |digit: usize| char::from(b'A' + digit as u8);
    match kind / 26 {
        0 => letter(kind).to_string(),
        round => format!("{}{}", letter(round - 1), letter(kind % 26)),
    }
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

/// A family of shuffled boards. The cells that tiles and walls leave over are empty.
#[derive(Clone, Copy)]
pub struct Deal {
    pub rules: &'static str,
    pub rows: usize,
    pub cols: usize,
    pub kinds: usize,
    pub copies: usize,
    pub walls: usize,
}

impl Deal {
    /// Every cell holds a tile, and there are `copies` of each kind.
    pub const fn full(rules: &'static str, rows: usize, cols: usize, copies: usize) -> Self {
        Self {
            rules,
            rows,
            cols,
            kinds: rows * cols / copies,
            copies,
            walls: 0,
        }
    }

    pub fn puzzle(self, seed: u64) -> Puzzle {
        let mut cells: Vec<String> = (0..self.kinds * self.copies)
            .map(|tile| label(tile % self.kinds))
            .collect();
        cells.extend(std::iter::repeat_n("*".to_owned(), self.walls));
        cells.resize(self.rows * self.cols, ".".to_owned());
        fastrand::Rng::with_seed(seed).shuffle(&mut cells);
        drawn(self.rows, self.cols, self.rules, |row, col| {
            cells[row * self.cols + col].clone()
        })
    }
}

pub struct Timed<T> {
    pub result: T,
    pub millis: f64,
}

pub fn timed<T>(work: impl FnOnce() -> T) -> Timed<T> {
    let start = Instant::now();
    let result = work();
    let millis = start.elapsed().as_secs_f64() * 1e3;
    Timed { result, millis }
}

pub fn solve(puzzle: &Puzzle) -> Timed<Verdict> {
    timed(|| {
        let answer = puzzle.solve(TIME_LIMIT).expect("every count is even");
        answer.verdict()
    })
}

/// A shared machine has slow spells, so each board's quickest of this many rounds counts.
pub const ROUNDS: usize = 3;

pub fn percentile(values: impl Iterator<Item = f64>, percent: usize) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[(values.len() * percent / 100).min(values.len() - 1)]
}
