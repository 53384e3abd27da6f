//! A closer look at the part of a picture that someone has pointed out.

use image::{RgbImage, imageops};

use super::grid::lattice::{Lattice, Region};
use super::grid::repeats::{self, Repeat};
use super::grid::search;
use super::planes::Planes;
use crate::solver::{Budget, Stopped};

/// A box may cut through its outer tiles, so this share of its longer side is added all round. That
/// is a cell of a small board.
const MARGIN: f32 = 0.2;

pub struct Closeup {
    pub planes: Planes,
    /// The box, on the planes.
    pub region: Region,
    /// Those in the box.
    pub repeats: Vec<Repeat>,
    /// Where the planes begin in the picture.
    origin: [f32; 2],
}

impl Closeup {
    /// `None` if none of the box is on the picture.
    pub fn of(
        picture: &RgbImage,
        region: Region,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Stopped> {
        budget.check()?;
        let whole = Region {
            min: [0.0; 2],
            max: [picture.width() as f32, picture.height() as f32],
        };
        let region = region.within(whole);
        if region.area() < 1.0 {
            return Ok(None);
        }
        let [width, height] = region.size();
        let cut = region.grown([MARGIN * width.max(height); 2]).within(whole);
        let [left, top] = cut.min.map(|side| side as u32);
        let [right, bottom] = cut.max.map(|side| side as u32);
        let part = imageops::crop_imm(picture, left, top, right - left, bottom - top);
        let planes = Planes::of(&part.to_image());
        let origin = [left as f32, top as f32];
        let [min, max] = [region.min, region.max]
            .map(|corner| [0, 1].map(|axis| (corner[axis] - origin[axis]) / planes.scale));
        let region = Region { min, max };
        let repeats = search::lying_in(region, &repeats::find(&planes, budget)?);
        Ok(Some(Self {
            planes,
            region,
            repeats,
            origin,
        }))
    }

    /// Where a lattice on the planes lies in the picture.
    pub fn in_picture(&self, lattice: Lattice) -> Lattice {
        lattice.scaled(self.planes.scale).moved(self.origin)
    }
}
