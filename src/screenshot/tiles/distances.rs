//! How unlike each two of some cells are.

use super::patch::{ComparedPart, Patch};
use crate::screenshot::percentile::percentile;
use crate::solver::{Budget, Stopped};

/// Even in a lossless picture, twins that were scaled or placed by rounding are about this far apart.
const LEAST_NOISE: f32 = 1.2;

/// Noise is much the same all over a picture. Twins that are further apart than this many times
/// the usual distance are drawn differently.
const MAX_NOISE_SPREAD: f32 = 1.8;

/// Between every two of some patches.
pub struct Distances {
    pub count: usize,
    /// For each patch, its distance to each earlier one.
    earlier: Vec<Vec<f32>>,
}

impl Distances {
    pub fn among(
        patches: &[&Patch],
        part: ComparedPart,
        budget: &mut Budget,
    ) -> Result<Self, Stopped> {
        let mut earlier = Vec::with_capacity(patches.len());
        for (index, own) in patches.iter().enumerate() {
            budget.spend(index)?;
            let others = patches[..index].iter();
            earlier.push(others.map(|other| own.distance(other, part)).collect());
        }
        Ok(Self {
            count: patches.len(),
            earlier,
        })
    }

    /// For two different patches.
    pub fn between(&self, a: usize, b: usize) -> f32 {
        self.earlier[a.max(b)][a.min(b)]
    }

    /// How far apart twins are in this picture, going by the patches that are surely tiles.
    pub fn noise(&self, sure: &[usize]) -> f32 {
        let nearest: Vec<f32> = sure.iter().map(|&own| self.to_nearest(own)).collect();
        let [usual, high] =
            [50, 85].map(|percent| percentile(nearest.iter().copied(), percent).hypot(LEAST_NOISE));
        high.min(MAX_NOISE_SPREAD * usual)
    }

    /// How far apart tiles of different kinds usually are.
    pub fn typical(&self) -> f32 {
        percentile(self.earlier.iter().flatten().copied(), 60).max(LEAST_NOISE)
    }

    /// The two patches, one from each group, that are nearest to each other.
    pub fn nearest_of(&self, own: &[usize], others: &[usize]) -> Option<[usize; 2]> {
        let pairs = own
            .iter()
            .flat_map(|&a| others.iter().map(move |&b| [a, b]));
        pairs.min_by(|&[a, b], &[c, d]| self.between(a, b).total_cmp(&self.between(c, d)))
    }

    pub fn to_nearest(&self, own: usize) -> f32 {
        let others = (0..self.count).filter(|&other| other != own);
        others
            .map(|other| self.between(own, other))
            .fold(f32::MAX, f32::min)
    }
}
