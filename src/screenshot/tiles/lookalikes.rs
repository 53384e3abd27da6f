//! Finds the groups of tiles that have the same drawing, though they do not look the same.

use super::distances::Distances;
use super::patch::{PATCH_STEPS, Patch};
use super::shape::{MAX_SHAPE_DISTANCE, Shape};
use super::variation::{Change, Variation};
use crate::solver::{Budget, Stopped};

/// Beyond this, two shapes have no more in common than any two drawings in one style.
const MAX_RESEMBLANCE: f32 = 0.5;
/// Each group is compared closely with this many of those most like it, which bounds the work.
const COMPARED: usize = 3;

pub struct Lookalikes {
    /// The nearest tiles of the two groups.
    pub tiles: [usize; 2],
    pub shape_distance: f32,
    /// `None` if they only resemble each other.
    pub variation: Option<Variation>,
    /// How much they differ, as a share of how much most tiles do.
    pub difference: f32,
    /// How far the colour behind the drawing differs.
    pub ground_change: f32,
}

/// Those with the most alike shapes come first.
pub fn find(
    groups: &[Vec<usize>],
    patches: &[Patch],
    distances: &Distances,
    budget: &mut Budget,
) -> Result<Vec<Lookalikes>, Stopped> {
    let shapes: Vec<Shape> = patches.iter().map(Shape::of).collect();
    let mut candidates = Vec::new();
    for own in groups {
        budget.spend(patches.len())?;
        let mut others: Vec<(f32, [usize; 2])> = groups
            .iter()
            .filter(|&other| other != own)
            .filter_map(|other| distances.nearest_of(own, other))
            .map(|[a, b]| (shapes[a].distance(&shapes[b]), [a.min(b), a.max(b)]))
            .filter(|&(distance, _)| distance <= MAX_RESEMBLANCE)
            .collect();
        others.sort_by(|a, b| a.0.total_cmp(&b.0));
        candidates.extend(others.into_iter().take(COMPARED));
    }
    candidates.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    candidates.dedup();

    let typical = distances.typical();
    let compare = |(shape_distance, tiles): (f32, [usize; 2])| {
        budget.spend(PATCH_STEPS)?;
        let change = Change::between(
            tiles.map(|tile| &patches[tile]),
            tiles.map(|tile| &shapes[tile]),
        );
        let is_one_drawing = shape_distance <= MAX_SHAPE_DISTANCE;
        Ok(Lookalikes {
            tiles,
            shape_distance,
            variation: change.variation().filter(|_| is_one_drawing),
            difference: change.size() / typical,
            ground_change: change.size_of_ground(),
        })
    };
    candidates.into_iter().map(compare).collect()
}
