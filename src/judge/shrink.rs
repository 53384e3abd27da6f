//! Takes away from a board whatever a fault does not need.
//!
//! Each sort of part is taken away in halves, then in quarters, and at last one by one. That goes
//! round until nothing more can go, so the result loses its fault with any one part.

use std::ops::Range;

use crate::puzzle::{Board, Cell, Census, Kind, Pos};

#[derive(Clone, Copy)]
enum Part {
    Pair,
    Wall,
    Row,
    Column,
}

fn walls(board: &Board) -> impl Iterator<Item = Pos> {
    board.positions().filter(|&pos| board[pos] == Cell::WALL)
}

impl Part {
    fn count(self, board: &Board) -> usize {
        match self {
            Self::Pair => board.tiles().len() / 2,
            Self::Wall => walls(board).count(),
            Self::Row => board.rows(),
            Self::Column => board.cols(),
        }
    }

    /// A tile that goes with its row takes its partner along. `None` if no pair would be left.
    fn remove(self, board: &Board, range: Range<usize>) -> Option<Board> {
        let skip = |index: i16| {
            index as usize
                + if index as usize >= range.start {
                    range.len()
                } else {
                    0
                }
        };
        let (rows, cols) = (board.rows(), board.cols());
        let smaller = match self {
            Self::Pair => {
                let kinds: Vec<Kind> = Census::of(board).groups().map(|(kind, _)| kind).collect();
                board.with_kinds(|kind| !kinds[range.clone()].contains(&kind))
            }
            Self::Wall => {
                let mut smaller = board.clone();
                for pos in walls(board).skip(range.start).take(range.len()) {
                    smaller[pos] = Cell::EMPTY;
                }
                smaller
            }
            _ if range.len() == self.count(board) => return None,
            Self::Row => Board::from_fn(rows - range.len(), cols, |pos| {
                board[Pos::new(skip(pos.row), pos.col as usize)]
            }),
            Self::Column => Board::from_fn(rows, cols - range.len(), |pos| {
                board[Pos::new(pos.row as usize, skip(pos.col))]
            }),
        };
        let census = Census::of(&smaller);
        let paired = smaller.with_kinds(|kind| census.count(kind) == 2);
        (!paired.tiles().is_empty()).then_some(paired)
    }
}

/// Removes runs of the `count` parts of a value, for as long as `without` gives a smaller one.
pub fn remove_runs<T, E>(
    mut value: T,
    count: impl Fn(&T) -> usize,
    mut without: impl FnMut(&T, Range<usize>) -> Result<Option<T>, E>,
) -> Result<T, E> {
    let mut length = count(&value);
    while length > 0 {
        let mut start = 0;
        while start < count(&value) {
            let end = count(&value).min(start + length);
            match without(&value, start..end)? {
                Some(smaller) => value = smaller,
                None => start = end,
            }
        }
        length = if length == 1 { 0 } else { length.div_ceil(2) };
    }
    Ok(value)
}

/// `fails` holds of `board`, and of the result.
pub fn shrink<E>(
    mut board: Board,
    mut fails: impl FnMut(&Board) -> Result<bool, E>,
) -> Result<Board, E> {
    loop {
        let before = board.clone();
        for part in [Part::Pair, Part::Wall, Part::Row, Part::Column] {
            let without = |board: &Board, range| match part.remove(board, range) {
                Some(smaller) if fails(&smaller)? => Ok(Some(smaller)),
                _ => Ok(None),
            };
            board = remove_runs(board, |board| part.count(board), without)?;
        }
        let plain = with_first_letters(&board);
        if plain != board && fails(&plain)? {
            board = plain;
        }
        if board == before {
            return Ok(board);
        }
    }
}

/// The same board with A, B and so on, in the same order.
fn with_first_letters(board: &Board) -> Board {
    let mut plain = board.clone();
    for ((_, places), kind) in Census::of(board).groups().zip(Kind::all()) {
        for &pos in places {
            plain[pos] = kind.into();
        }
    }
    plain
}
