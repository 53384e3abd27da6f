//! Changes to the current level: by a command, from the clipboard or by the generator.

mod board;
mod clipboard;
mod generate;
pub mod generate_order;
pub mod last_copy;
