//! The tile art that the levels name.

pub mod cache;
pub mod changes;
pub mod order;
