//! A tile as it would look if it were larger or smaller.

use super::patch::Patch;
use super::square::{SIDE, inside};
use crate::screenshot::planes::difference;

/// A game may swell or shrink a tile to mark it. Any such change is near to one of these.
const SIZES: [f32; 10] = [0.8, 0.83, 0.87, 0.9, 0.93, 1.07, 1.11, 1.15, 1.2, 1.25];
/// This many samples at each side are left out, so that every size has its source within the cell.
const MARGIN: usize = 4;
/// The right size leaves no more than this share of the difference between two twins.
const MAX_SHARE_LEFT: f32 = 0.52;

pub struct Resized {
    original: Vec<[u8; 3]>,
    sizes: [Vec<[u8; 3]>; SIZES.len()],
}

impl Resized {
    pub fn of(patch: &Patch) -> Self {
        Self {
            original: at_size(patch, 1.0),
            sizes: SIZES.map(|size| at_size(patch, size)),
        }
    }

    /// Whether the other tile is this one in another size.
    pub fn fits(&self, other: &Patch) -> bool {
        let wanted: Vec<[u8; 3]> = inside(MARGIN).map(|index| other.samples[index]).collect();
        let distance = |samples: &[[u8; 3]]| {
            let pairs = samples.iter().zip(&wanted);
            pairs.map(|(&a, &b)| difference(a, b)).sum::<u32>() as f32
        };
        let limit = MAX_SHARE_LEFT * distance(&self.original);
        self.sizes.iter().any(|samples| distance(samples) < limit)
    }
}

fn at_size(patch: &Patch, size: f32) -> Vec<[u8; 3]> {
    const CENTRE: f32 = (SIDE - 1) as f32 / 2.0;
    let source = |at: usize| CENTRE + (at as f32 - CENTRE) / size;
    inside(MARGIN)
        .map(|index| colour_at(patch, source(index % SIDE), source(index / SIDE)))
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
