//! How a board looks: the colours and shapes that the canvas, tile art and exported pictures share.

mod colour;
pub mod figure;
mod surface;

pub use colour::{Colour, Scheme, TileColours};
pub use surface::surface;
