//! From rows of text to a board.

use super::{ReadError, fail};
use crate::puzzle::{Board, Cell, Kind, MAX_SIDE};
use crate::words;

pub fn split(row: &str) -> Vec<&str> {
    if row.contains(' ') { row.split_whitespace().collect() } else { row.split_inclusive(|_| true).collect() }
}

pub fn board(rows: &[Vec<&str>]) -> Result<Board, ReadError> {
    let width = |row: &Vec<&str>| rows.iter().filter(|other| other.len() == row.len()).count();
    if rows.len() > MAX_SIDE || rows.iter().any(|row| row.len() > MAX_SIDE) {
        return fail(format!("a board has at most {MAX_SIDE} rows and columns"));
    }
    let Some(cols) = rows.iter().rev().max_by_key(|row| width(row)).map(Vec::len).filter(|&cols| cols > 0) else {
        return fail("the board is empty");
    };
    if let Some(odd) = rows.iter().position(|row| row.len() != cols) {
        let cells = words::count(rows[odd].len(), "cell");
        return fail(format!("row {} has {cells}, but the others have {cols}", odd + 1));
    }
    let mut board = Board::new(rows.len(), cols);
    for (pos, text) in board.positions().zip(rows.iter().flatten()) {
        board[pos] = match (*text, Kind::from_label(text)) {
            (".", _) => Cell::EMPTY,
            ("*", _) => Cell::WALL,
            (_, Some(kind)) => kind.into(),
            _ => {
                return fail(format!(
                    "row {}, column {}: {} is not a cell",
                    pos.row + 1,
                    pos.col + 1,
                    words::quote(text)
                ));
            }
        };
    }
    Ok(board)
}
