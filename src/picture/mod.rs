//! How a board looks: the colours and shapes that the canvas and the exported pictures share.

mod colour;
mod export;
pub mod figure;
mod film;
mod raster;
mod sheet;
mod svg;

pub use colour::{Colour, Scheme, TileColours};
pub use export::{Export, Failure, Format};
pub use svg::HALF_CAP_HEIGHT;
