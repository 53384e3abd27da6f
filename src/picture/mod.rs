//! How a board looks: the colours and shapes that the canvas and the exported pictures share.
//!
//! An export is laid out as a `sheet` of `panel`s, each a board with `figure`s drawn over it. `svg`
//! writes those as text, `raster` turns that text into pixels, and `film` joins pixels into a GIF.

mod colour;
mod error;
mod export;
pub mod figure;
mod film;
mod flow;
mod fonts;
mod panel;
mod raster;
mod sheet;
mod svg;
#[cfg(test)]
mod tests;

pub use colour::{Colour, Scheme, TileColours};
pub use error::ExportError;
pub use export::{Export, ExportNotice, Format};
pub use svg::HALF_CAP_HEIGHT;
