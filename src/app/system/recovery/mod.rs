//! Copies of unsaved work that outlive a crash.

mod header;
pub mod journal;
pub mod keeper;
