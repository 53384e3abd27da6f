//! Opening and saving, and the questions that come before either.

pub mod choose_path;
pub mod contents;
pub mod load;
pub mod open;
pub mod replace;
pub mod request;
pub mod save;
pub mod screenshot;
