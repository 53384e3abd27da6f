//! One file for each command.

pub mod check;
pub mod check_shape;
pub mod convert;
mod game_level;
pub mod generate;
pub mod manual;
pub mod render;
pub mod solve;
pub mod test;
