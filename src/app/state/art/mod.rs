//! The tile art that the levels name.

pub mod cache;
mod changes;
pub mod order;
