//! The levels of a set: their order, which are selected, and what is known of each.

pub mod action;
mod list;
mod play_test;
pub mod results;
pub mod rule_change;
mod rules;
pub mod selection;
pub mod summary;
