//! The level list: its order, and what is known of each level.

pub mod list;
pub mod results;
pub mod summary;
