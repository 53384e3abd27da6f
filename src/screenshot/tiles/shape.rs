//! A tile's drawing, apart from its colours.

use super::patch::Patch;
use super::square::inside;

/// Shapes that are further apart than this are not one drawing, even with a pointer over it.
pub const MAX_SHAPE_DISTANCE: f32 = 0.25;
/// This many samples at each side are left out: all tiles share their frame.
const FRAME: usize = 4;
/// A border that marks a tile stays within this many samples of the sides.
pub const WIDEST_BORDER: usize = 6;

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
