//! A screenshot, from the reading that the user checks to the game that is followed on it.

mod follow;
pub mod reading;
mod take;
pub mod taken;
