//! The puzzles that are built in.

use std::sync::LazyLock;

use crate::puzzle::{Board, Puzzle, Rules};

const FILES: [&str; 4] = [
    include_str!("../../puzzles/official-1-abcd.json"),
    include_str!("../../puzzles/official-2-ryan.json"),
    include_str!("../../puzzles/official-3-muzi.json"),
    include_str!("../../puzzles/official-4-knot.json"),
];

pub static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| FILES.iter().filter_map(|file| file.parse().ok()).collect());

/// What the window opens with.
pub fn first() -> Puzzle {
    ALL.get(2).cloned().unwrap_or_else(|| Puzzle::new(Board::new(6, 6), Rules::FRIENDS))
}
