//! Every sentence, in every language.
//!
//! The core gives its reasons as types. This module maps each to a [`Message`], which names a whole sentence in
//! the Fluent files under `assets/`. `Display` is always English, because programs read it.

mod art;
pub(crate) mod captions;
mod catalog;
mod common;
mod design;
mod difficulty;
mod message;
mod picture;
mod program;
mod reading;
mod screenshot;
mod sets;
mod shapes;
mod steps;
#[cfg(test)]
mod tests;

pub use catalog::Language;
pub(crate) use message::message;
pub use message::{Argument, Message, Worded};
pub use program::board_index;
pub use steps::{partner_sentence, step_sentence};
