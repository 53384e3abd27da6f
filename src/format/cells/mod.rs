//! Cells as people spell them, what numbers mean, and the board that rows of them make.

mod board;
pub mod gaps;
pub mod numbers;
mod other_meanings;
pub mod respell;
mod row;
mod spelling;

pub use board::{board, check_size};
pub use numbers::Numbers;
pub use row::{Row, characters, row, split, split_rows, usual_width};
pub use spelling::{could_be_cell, is_cell, whole_number};
