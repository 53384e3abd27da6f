//! How a board looks: the colours and shapes that the canvas and the exported pictures share.

mod colour;
pub mod figure;

pub use colour::{Colour, Scheme, TileColours};
