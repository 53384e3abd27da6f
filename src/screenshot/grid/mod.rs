//! Where a board's cells lie in a picture.

pub mod lattice;
pub mod phase;
pub mod repeats;
pub mod spacing;
