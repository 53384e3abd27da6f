//! The level list of a set.

pub mod curve;
pub mod list;
pub mod row;
