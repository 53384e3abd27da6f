//! The panels beside the board in Edit.

pub mod expectation;
pub mod fix_card;
pub mod inspector;
pub mod odds;
pub mod palette;
pub mod rating;
pub mod search;
pub mod settings;
pub mod tools;
pub mod welcome;
pub mod why_impossible;
