//! New boards, and deals into a shape.
//!
//! `generator` hands a `recipe` to `solvable`, `difficulty`, `spell` or `impossible`, by its goal.

mod blank_game;
mod difficulty;
pub mod error;
pub mod generator;
mod impossible;
pub mod recipe;
pub mod series;
pub mod solvable;
mod spare_pairs;
mod spell;
pub mod tightness;
