//! The two exports: a picture, and levels for a game.

pub mod check;
pub mod game;
pub mod picture;
mod picture_preview;
