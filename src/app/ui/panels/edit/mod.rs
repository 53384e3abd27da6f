//! The panels beside the board in Edit.

pub mod expectation;
pub mod findings;
pub mod inspector;
pub mod odds;
pub mod offer;
pub mod palette;
pub mod rating;
pub mod search;
pub mod settings;
pub mod tools;
pub mod welcome;
