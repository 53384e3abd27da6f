//! A board alone, as rows or as a list for code.

use crate::format::file::write::{json_rows, rows_are_ambiguous};
use crate::puzzle::Board;

/// The rows as a quoted list, for code.
pub fn to_list(board: &Board) -> String {
    format!("[{}]", json_rows(board).join(", "))
}

/// Plain rows, under a size line where they would otherwise be misread.
pub fn to_rows(board: &Board) -> String {
    let size = rows_are_ambiguous(board).then(|| format!("{} {}", board.rows(), board.cols()));
    size.into_iter()
        .chain(board.row_texts())
        .map(|line| line + "\n")
        .collect()
}
