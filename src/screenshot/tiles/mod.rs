//! What the cells of a grid hold.

pub mod align;
pub mod backdrop;
pub mod distances;
pub mod frame;
pub mod kinds;
pub mod occupancy;
pub mod patch;
