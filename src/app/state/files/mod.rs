//! Opening and saving, and the questions that come before either.

mod choose_path;
pub mod contents;
mod import;
mod load;
mod open;
mod reload;
mod replace;
pub mod request;
mod restore;
mod save;
mod set_file;
pub mod unconfirmed;
pub mod watch;
