//! From raw events to commands and edits.

mod composition;
pub mod keyboard;
pub mod keyboard_layouts;
pub mod queue;
