//! New boards, and deals into a shape.

pub mod blank_game;
pub mod difficulty;
pub mod error;
pub mod generator;
pub mod impossible;
pub mod recipe;
pub mod series;
pub mod solvable;
pub mod spare_pairs;
pub mod spell;
pub mod tightness;
