//! How a board looks: the colours and shapes that the canvas, tile art and exported pictures share.

mod colour;
pub mod figure;
pub mod flow;

pub use colour::{Colour, Scheme, TileColours};
