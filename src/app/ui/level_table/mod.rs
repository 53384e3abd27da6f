//! The table of a set, which takes the board's place.

mod cell;
pub mod clipboard;
mod column;
mod editing;
pub mod filter;
pub mod grid;
pub mod keys;
pub mod view;
