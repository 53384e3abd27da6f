//! Finds the grid. The distances between `repeats` give its `spacing`, and then its `phase`. The
//! cells that are `twins` show whether it is a board's, and how far it reaches. The `search` tries
//! that on many parts of a picture.

pub mod lattice;
mod phase;
pub mod repeats;
pub mod search;
pub mod spacing;
mod twins;
