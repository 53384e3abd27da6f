//! Boards that are lists outside any table: in a program, in the judge's table, or by themselves.
//!
//! The words on a list's own lines, and the lines between the lists, may give its size, its title
//! and its answer. A program has other lists too, which are told from the boards and passed over.

mod damage;
mod lists;
mod read;
mod stray;
mod surroundings;

pub use lists::{Loose, LooseLists, Word};
pub use read::read;
pub use stray::may_be_test_case;
