//! Work off the UI thread.

pub mod analyse_board;
pub mod check_levels;
pub mod draw_picture;
pub mod load;
pub mod runner;
pub mod tasks;
