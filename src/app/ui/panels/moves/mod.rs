//! The panels beside and under the board in Solution and Play.

pub mod answer;
pub mod move_list;
pub mod playing;
pub mod solution;
pub mod transport;
