//! Changes to the current level: by a command, from the clipboard or by the generator.

pub mod board;
pub mod clipboard;
pub mod generate;
pub mod last_copy;
