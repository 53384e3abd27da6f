//! Work off the UI thread.

mod analyse_board;
mod check_levels;
mod draw_picture;
mod load;
pub mod runner;
pub mod tasks;
mod test_program;
