//! The puzzle file, which is also a line of a set.

pub mod object;
mod read;
pub mod syntax;
pub mod version;
pub mod write;

pub use read::{RULE_NAMES, adopt_answer, read, take_expect, take_rules};
