//! The cells that have a drawing and a twin.

use super::distances::Distances;
use super::frame::TileFrame;
use super::patch::{ComparedPart, Patch, pick};
use crate::screenshot::grid::lattice::MAX_LINES;
use crate::screenshot::percentile::percentile;
use crate::solver::{Budget, Stopped};

/// A flat colour has no more detail than this, even in a JPEG.
pub const MIN_DETAIL: f32 = 1.5;
/// The grain of a background repeats too, but has far less detail than the richest drawings.
const MIN_SHARE_OF_RICHEST: f32 = 0.15;
/// A twin is nearer than this share of the distance to a typical other cell.
const TWIN_SHARE: f32 = 0.25;
/// The middle of a cell is small, so fewer twins than this by their middles may be chance.
const MIN_TWINS_BY_MIDDLE: usize = 12;
/// Middles show less of a drawing, so they must give this many times the twins, or twins this much nearer.
const MIN_GAIN_BY_MIDDLE: f32 = 2.0;

#[derive(Default)]
pub struct Twins {
    /// In reading order.
    pub cells: Vec<usize>,
    pub part: ComparedPart,
    noise: f32,
}

impl Twins {
    /// Compares whole faces where tiles have a frame, and otherwise only their drawings or middles.
    pub fn find(patches: &[Patch], budget: &mut Budget) -> Result<Self, Stopped> {
        let drawn: Vec<usize> = (0..patches.len())
            .filter(|&cell| patches[cell].detail >= MIN_DETAIL)
            .collect();
        let by_drawing = Self::among(&drawn, patches, ComparedPart::Drawing, budget)?;
        if TileFrame::of(&pick(patches, &by_drawing.cells)).has_outline() {
            return Self::among(&by_drawing.cells, patches, ComparedPart::Face, budget);
        }
        let by_middle = Self::among(&drawn, patches, ComparedPart::Middle, budget)?;
        let is_better =
            by_middle.cells.len() >= MIN_TWINS_BY_MIDDLE && by_middle.far_outdoes(&by_drawing);
        Ok(if is_better { by_middle } else { by_drawing })
    }

    fn far_outdoes(&self, other: &Self) -> bool {
        let gain = self.cells.len() as f32 / other.cells.len() as f32;
        let is_far_clearer = other.noise >= MIN_GAIN_BY_MIDDLE * self.noise;
        gain >= MIN_GAIN_BY_MIDDLE || (gain > 1.0 && is_far_clearer)
    }

    fn among(
        drawn: &[usize],
        patches: &[Patch],
        part: ComparedPart,
        budget: &mut Budget,
    ) -> Result<Self, Stopped> {
        if !(2..=MAX_LINES * MAX_LINES).contains(&drawn.len()) {
            return Ok(Self {
                part,
                ..Self::default()
            });
        }
        let distances = Distances::among(&pick(patches, drawn), part, budget)?;
        let has_twin = |&own: &usize| {
            let others = (0..drawn.len()).filter(|&other| other != own);
            let typical = percentile(others.map(|other| distances.between(own, other)), 70);
            distances.to_nearest(own)
                <= (TWIN_SHARE * typical).min(patches[drawn[own]].detail / 2.0)
        };
        let twinned: Vec<usize> = (0..drawn.len()).filter(has_twin).collect();
        let mut cells: Vec<usize> = twinned.iter().map(|&own| drawn[own]).collect();
        let rich = percentile(cells.iter().map(|&cell| patches[cell].detail), 90);
        let is_soft_shape = |patch: &Patch| part != ComparedPart::Face && patch.has_figure();
        cells.retain(|&cell| {
            patches[cell].detail >= MIN_SHARE_OF_RICHEST * rich || is_soft_shape(&patches[cell])
        });
        Ok(Self {
            cells,
            part,
            noise: distances.noise(&twinned),
        })
    }
}
