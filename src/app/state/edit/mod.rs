//! Changes to the current level.

pub mod board;
pub mod clipboard;
pub mod generate;
pub mod last_copy;
