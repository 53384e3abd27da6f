//! A tile's drawing, apart from its colours.

use super::patch::Patch;
use super::square::inside;

/// This many samples at each side are left out: all tiles share their frame.
const FRAME: usize = 4;

/// Both are centred on 0 and have a length of 1, so that a tint changes neither.
pub struct Shape {
    brightness: Vec<f32>,
    edges: Vec<f32>,
}

impl Shape {
    pub fn of(patch: &Patch) -> Self {
        let edges = patch.edges();
        Self {
            brightness: normalised(inside(FRAME).map(|index| patch.samples[index][0].into())),
            edges: normalised(inside(FRAME).map(|index| edges[index])),
        }
    }

    /// 0 if the two are light and dark in the same places, and about 1 if they are unrelated.
    pub fn shading_distance(&self, other: &Self) -> f32 {
        1.0 - dot(&self.brightness, &other.brightness)
    }

    /// The same, but it may go by the edges, which stay when the ground turns from light to dark.
    pub fn distance(&self, other: &Self) -> f32 {
        let by_edges = 1.0 - dot(&self.edges, &other.edges);
        by_edges.min(self.shading_distance(other))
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
