//! How hard a solvable board is.

pub mod effort;
pub mod grade;
pub mod hardness;
pub mod orders;
pub mod random_games;
pub mod rating;
pub mod score;
