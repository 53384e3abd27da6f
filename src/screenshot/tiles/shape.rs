//! A tile's drawing, apart from its colours.

use super::patch::Patch;
use super::square::{SIDE, inside};

/// Shapes that are further apart than this are not one drawing, even with a pointer over it.
pub const MAX_SHAPE_DISTANCE: f32 = 0.25;
/// This many samples at each side are left out: all tiles share their frame.
const FRAME: usize = 4;
/// A border that marks a tile stays within this many samples of the sides.
pub const WIDEST_BORDER: usize = 6;

/// A game may swell or shrink a tile to mark it. Any such change is near to one of these.
const SIZES: [f32; 6] = [0.8, 0.87, 0.93, 1.07, 1.14, 1.22];

/// All are centred on 0 and have a length of 1, so that a tint changes neither.
pub struct Shape {
    brightness: Vec<f32>,
    edges: Vec<f32>,
    /// The brightness within any border.
    middle: Vec<f32>,
}

impl Shape {
    pub fn of(patch: &Patch) -> Self {
        let edges = patch.edges();
        let brightness = |index: usize| f32::from(patch.samples[index][0]);
        Self {
            brightness: normalised(inside(FRAME).map(brightness)),
            middle: normalised(inside(WIDEST_BORDER).map(brightness)),
            edges: normalised(inside(FRAME).map(|index| edges[index])),
        }
    }

    /// 0 if the two are light and dark in the same places, and about 1 if they are unrelated.
    pub fn shading_distance(&self, other: &Self) -> f32 {
        1.0 - dot(&self.brightness, &other.brightness)
    }

    /// The same, by whatever agrees best. The edges stay when the ground turns from light to dark.
    pub fn distance(&self, other: &Self) -> f32 {
        let by_edges = 1.0 - dot(&self.edges, &other.edges);
        let by_middle = 1.0 - dot(&self.middle, &other.middle);
        by_edges.min(by_middle).min(self.shading_distance(other))
    }
}

/// The brightness that a tile would have in each of the [`SIZES`].
pub struct Resized([Vec<f32>; SIZES.len()]);

impl Resized {
    pub fn of(patch: &Patch) -> Self {
        const CENTRE: f32 = (SIDE - 1) as f32 / 2.0;
        Self(SIZES.map(|size| {
            let source = |at: usize| CENTRE + (at as f32 - CENTRE) / size;
            let brightness =
                |index: usize| brightness_at(patch, source(index % SIDE), source(index / SIDE));
            normalised(inside(FRAME).map(brightness))
        }))
    }

    /// The least [`Shape::shading_distance`] at any size.
    pub fn distance(&self, other: &Shape) -> f32 {
        let distances = self.0.iter().map(|own| 1.0 - dot(own, &other.brightness));
        distances.fold(f32::MAX, f32::min)
    }
}

/// At a point between samples that are not on the square's sides.
fn brightness_at(patch: &Patch, x: f32, y: f32) -> f32 {
    let mix = |[a, b]: [f32; 2], share: f32| a + (b - a) * share;
    let along = |row: usize| {
        let first = row * SIDE + x as usize;
        let ends = [first, first + 1].map(|index| f32::from(patch.samples[index][0]));
        mix(ends, x.fract())
    };
    mix([y as usize, y as usize + 1].map(along), y.fract())
}

fn normalised(values: impl Iterator<Item = f32>) -> Vec<f32> {
    let values: Vec<f32> = values.collect();
    let mean = values.iter().sum::<f32>() / values.len() as f32;
    let centred: Vec<f32> = values.iter().map(|value| value - mean).collect();
    let length = dot(&centred, &centred).sqrt().max(1.0);
    centred.iter().map(|value| value / length).collect()
}

pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
