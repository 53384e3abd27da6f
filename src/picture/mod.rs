//! How a board looks: the colours and shapes that the canvas and the exported pictures share.
//!
//! An export's `content` is laid out as a `sheet` of `panel`s, each a board with `figure`s drawn
//! over it. `svg` writes those as text, `raster` turns that text into pixels, and `film` joins
//! pixels into a GIF. Every sentence on a picture is passed in, already in its language.

mod colour;
mod contact;
mod content;
mod error;
mod export;
pub mod figure;
mod film;
mod flow;
mod fonts;
mod grouping;
mod label;
mod panel;
mod plan;
mod raster;
mod sheet;
mod stamp;
mod svg;
#[cfg(test)]
mod tests;

pub use colour::{Colour, Scheme, TileColours};
pub use content::{Card, Content, Game, Heading, MAX_CARDS, View};
pub use error::ExportError;
pub use export::{Export, ExportNotice, Format, Pixels};
pub use svg::HALF_CAP_HEIGHT;
