//! An expected answer, as a judge writes it beside a board.

use super::cells;
use crate::puzzle::{Board, Census, Expect, Kind, Verdict};

/// A verdict, or an order that is spelled with the board's own labels.
pub fn parse(text: &str, board: &Board) -> Option<Expect> {
    for verdict in [Verdict::Solvable, Verdict::Impossible] {
        if text.eq_ignore_ascii_case(verdict.name()) {
            return Some(Expect {
                verdict,
                order: None,
            });
        }
    }
    let census = Census::of(board);
    let is_on_board = |label| Kind::from_label(label).is_some_and(|kind| census.count(kind) > 0);
    let is_order = if text.contains(' ') {
        text.split(' ').all(is_on_board)
    } else {
        !text.is_empty() && cells::each_character(text).all(is_on_board)
    };
    is_order.then(|| Expect {
        verdict: Verdict::Solvable,
        order: Some(text.to_uppercase()),
    })
}
