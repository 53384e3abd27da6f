//! The panels beside and under the board in Solution and Play.

mod answer;
mod move_list;
mod own_move;
mod play_test;
pub mod playing;
pub mod solution;
pub mod transport;
