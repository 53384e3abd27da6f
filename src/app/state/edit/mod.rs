//! Changes to the current level: by a command, from the clipboard or by the generator.

mod board;
mod clipboard;
pub mod deal;
mod generate;
pub mod last_copy;
