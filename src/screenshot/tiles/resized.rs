//! A tile as it would look if it were larger or smaller, or a little out of place.

use super::patch::Patch;
use super::square::{SIDE, inside};
use crate::screenshot::planes::difference;

/// A game may swell or shrink a tile to mark it. Any such change is near to one of these.
const SIZES: [f32; 10] = [0.8, 0.83, 0.87, 0.9, 0.93, 1.07, 1.11, 1.15, 1.2, 1.25];
/// In samples, along each axis. A game may lift a tile, and a grid may be a little off.
const SHIFTS: [f32; 5] = [-2.0, -1.0, 0.0, 1.0, 2.0];
/// This many samples at each side are left out, so that every size has its source within the cell.
const MARGIN: usize = 4;
/// The right change leaves no more than this share of the difference between two twins.
const MAX_SHARE_LEFT: f32 = 0.52;

pub struct Resized {
    original: Vec<[u8; 3]>,
    changed: Vec<Vec<[u8; 3]>>,
}

impl Resized {
    pub fn of(patch: &Patch) -> Self {
        let sized = SIZES.into_iter().map(|size| redrawn(patch, size, [0.0; 2]));
        let shifts = SHIFTS.into_iter().flat_map(|x| SHIFTS.map(|y| [x, y]));
        let shifted = shifts.map(|shift| redrawn(patch, 1.0, shift));
        Self {
            original: redrawn(patch, 1.0, [0.0; 2]),
            changed: sized.chain(shifted).collect(),
        }
    }

    /// Whether the other tile is this one in another size or place.
    pub fn fits(&self, other: &Patch) -> bool {
        let wanted: Vec<[u8; 3]> = inside(MARGIN).map(|index| other.samples[index]).collect();
        let distance = |samples: &[[u8; 3]]| {
            let pairs = samples.iter().zip(&wanted);
            pairs.map(|(&a, &b)| difference(a, b)).sum::<u32>() as f32
        };
        let limit = MAX_SHARE_LEFT * distance(&self.original);
        self.changed.iter().any(|samples| distance(samples) < limit)
    }
}

fn redrawn(patch: &Patch, size: f32, [x, y]: [f32; 2]) -> Vec<[u8; 3]> {
    const CENTRE: f32 = (SIDE - 1) as f32 / 2.0;
    let source = |at: usize| CENTRE + (at as f32 - CENTRE) / size;
    inside(MARGIN)
        .map(|index| colour_at(patch, source(index % SIDE) + x, source(index / SIDE) + y))
        .collect()
}

/// At a point between samples.
fn colour_at(patch: &Patch, x: f32, y: f32) -> [u8; 3] {
    let mix = |[a, b]: [[f32; 3]; 2], share: f32| [0, 1, 2].map(|n| a[n] + (b[n] - a[n]) * share);
    let (left, top) = (x as usize, y as usize);
    let along = |row: usize| {
        let ends = [left, left + 1].map(|col| patch.samples[row * SIDE + col].map(f32::from));
        mix(ends, x - left as f32)
    };
    mix([top, top + 1].map(along), y - top as f32).map(|value| (value + 0.5) as u8)
}
