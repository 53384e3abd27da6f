//! Two of each kind, under rules where a move only opens paths. No move can then do harm, so taking
//! the smallest kind that is open is exact.

use super::budget::{Budget, Stopped};
use crate::puzzle::{Board, Census, Grid, Move, Rules, WIDE};

/// Enough words for the lines of the judge's largest board.
const JUDGE_WORDS: usize = 2;

/// Plays the alphabetically first order as far as it goes.
pub fn play(
    board: &Board,
    rules: Rules,
    census: &Census,
    budget: &mut Budget,
) -> Result<Vec<Move>, Stopped> {
    debug_assert!(rules.move_only_opens_paths());
    if Grid::<JUDGE_WORDS>::fits(board) {
        play_on_grid::<JUDGE_WORDS>(Grid::new(board, rules), census, budget)
    } else {
        play_on_grid::<WIDE>(Grid::new(board, rules), census, budget)
    }
}

fn play_on_grid<const W: usize>(
    mut grid: Grid<W>,
    census: &Census,
    budget: &mut Budget,
) -> Result<Vec<Move>, Stopped> {
    let mut waiting: Vec<_> = census
        .groups()
        .map(|(kind, places)| (kind, places[0], places[1]))
        .collect();
    let mut moves = Vec::with_capacity(waiting.len());
    // Each move can free a smaller kind, so the scan starts over every time.
    while let Some(next) = waiting.iter().position(|&(_, a, b)| grid.connects(a, b)) {
        budget.spend(W * (next + 1))?;
        let (kind, a, b) = waiting.remove(next);
        moves.extend(grid.path(a, b).map(|path| Move { kind, path }));
        grid.free(a);
        grid.free(b);
    }
    Ok(moves)
}
