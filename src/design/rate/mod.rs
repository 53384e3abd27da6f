//! How hard a solvable board is.

pub mod hardness;
pub mod orders;
pub mod random_games;
pub mod rating;
pub mod score;
