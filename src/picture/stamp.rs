//! What one cell looks like at one size. Each is made once, and then copied.

use image::RgbaImage;
use image::imageops::{self, FilterType};

use super::sheet::BoardPlace;
use crate::drawing::Scheme;
use crate::drawing::figure::{self, Figure};
use crate::puzzle::Cell;

/// On a smaller cell, in pixels, the letter cannot be read and only hides the picture.
const MIN_SIDE_FOR_CORNER_LABEL: u32 = 16;

pub struct Stamp<'a> {
    cell: Cell,
    pub side: u32,
    picture: Option<&'a RgbaImage>,
}

/// Equal for stamps that look the same.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct StampKey {
    cell: Cell,
    side: u32,
    picture: Option<*const RgbaImage>,
}

impl<'a> Stamp<'a> {
    pub fn new(cell: Cell, place: &'a BoardPlace) -> Self {
        Self {
            cell,
            side: place.cell_side,
            picture: cell
                .kind()
                .and_then(|kind| place.art.as_ref()?.picture(kind)),
        }
    }

    pub fn key(&self) -> StampKey {
        StampKey {
            cell: self.cell,
            side: self.side,
            picture: self.picture.map(std::ptr::from_ref),
        }
    }

    /// The tile's picture if it has one, `side` pixels a side.
    pub fn picture(&self, side: u32) -> Option<RgbaImage> {
        let picture = self.picture?;
        Some(imageops::resize(picture, side, side, FilterType::Triangle))
    }

    /// What is drawn over the picture, or in place of one.
    pub fn figures(&self, scheme: &Scheme) -> Vec<Figure> {
        match self.picture.and(self.cell.kind()) {
            Some(_) if self.side < MIN_SIDE_FOR_CORNER_LABEL => Vec::new(),
            Some(kind) => figure::corner_label(kind),
            None => figure::cell(self.cell, scheme),
        }
    }
}
