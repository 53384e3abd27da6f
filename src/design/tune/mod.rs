//! Small edits that make a board harder or easier.

pub mod tuning_edit;
pub mod tunings;
