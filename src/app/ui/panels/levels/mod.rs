//! The level list of a set.

mod curve;
pub mod list;
mod row;
pub mod toolbar;
pub mod unreadable;
