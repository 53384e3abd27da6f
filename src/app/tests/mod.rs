//! `state` tests what the window does, with no window. `window` keeps the journeys that need one.

mod state;
mod window;

use crate::puzzle::Board;

/// With slashes between the rows.
fn slashed(board: &Board) -> String {
    board.row_texts().collect::<Vec<_>>().join("/")
}
