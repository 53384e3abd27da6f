//! Copies of unsaved work that outlive a crash.

pub mod header;
pub mod journal;
pub mod keeper;
