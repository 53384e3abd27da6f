//! A board, a game or a set as a picture to export.
//!
//! An export's `content` is laid out as a `sheet` of `panel`s, each a board with figures drawn
//! over it. `svg` writes those as text, `raster` turns that text into pixels, and `animation` joins
//! pixels into a GIF. Every sentence on a picture is passed in, already in its language.

mod animation;
mod contact_sheet;
mod content;
mod error;
mod export;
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

pub use content::{Card, Content, Game, Heading, MAX_CARDS, View};
pub use error::ExportError;
pub use export::{Export, ExportNotice, Format, Pixels};
pub use svg::HALF_CAP_HEIGHT;
