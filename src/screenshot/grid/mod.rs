//! Finds the grid: the distances between `repeats` give its `spacing`, and then its `phase`.

pub mod lattice;
mod phase;
pub mod repeats;
pub mod spacing;
