//! Exports: a picture, or levels for a game.

pub mod check;
pub mod game;
pub mod picture_request;
pub mod run;
