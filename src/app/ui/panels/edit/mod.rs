//! The panels beside the board in Edit.

mod expected_answer;
mod fields;
mod fix_card;
pub mod inspector;
mod odds;
mod palette;
mod rating;
pub mod search;
mod settings;
pub mod tools;
pub mod welcome;
pub mod why_impossible;
