//! Exports: a picture, or levels for a game.

pub mod check;
mod compose_picture;
pub mod game;
pub mod picture;
mod write_game;
mod write_picture;
