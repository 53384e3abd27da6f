//! Finds the groups of tiles that have the same drawing, though they do not look the same.

use super::distances::Distances;
use super::patch::{PATCH_STEPS, Patch};
use super::resized::Resized;
use super::shape::{MAX_SHAPE_DISTANCE, Shape};
use super::variation::{Change, Variation};
use crate::solver::{Budget, Stopped};

/// Beyond this, two shapes have no more in common than any two drawings in one style.
const MAX_RESEMBLANCE: f32 = 0.5;
/// Each group is compared closely with this many of those most like it, which bounds the work.
const COMPARED: usize = 3;
/// A game marks one tile, or a pair.
const MAX_MARKED: usize = 2;

pub struct Lookalikes {
    /// The nearest tiles of the two groups.
    pub tiles: [usize; 2],
    /// `None` if they only resemble each other.
    pub variation: Option<Variation>,
    /// How much they differ, as a share of how much most tiles do.
    pub difference: f32,
    /// How far the colour behind the drawing differs.
    pub ground_change: f32,
    /// Whether they differ right out to their sides.
    pub reaches_sides: bool,
}

/// Those with the most alike shapes come first, and those of different sizes last.
pub fn find(
    groups: &[Vec<usize>],
    patches: &[Patch],
    distances: &Distances,
    budget: &mut Budget,
) -> Result<Vec<Lookalikes>, Stopped> {
    let shapes: Vec<Shape> = patches.iter().map(Shape::of).collect();
    let mut candidates = Vec::new();
    let mut resized_twins = Vec::new();
    for own in groups {
        budget.spend(patches.len())?;
        let nearest: Vec<[usize; 2]> = groups
            .iter()
            .filter(|&other| other != own)
            .filter_map(|other| distances.nearest_of(own, other))
            .collect();
        if own.len() <= MAX_MARKED {
            budget.spend(PATCH_STEPS + groups.len())?;
            resized_twins.extend(resized_twin(&patches[own[0]], &nearest, patches));
        }
        let mut others: Vec<(f32, [usize; 2])> = nearest
            .into_iter()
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
            variation: change.variation(typical).filter(|_| is_one_drawing),
            difference: change.size() / typical,
            ground_change: change.size_of_ground(),
            reaches_sides: change.reaches_sides(),
        })
    };
    let compared = candidates.into_iter().map(compare);
    compared.chain(resized_twins.into_iter().map(Ok)).collect()
}

/// The first of `pairs` whose second tile is `patch` in another size.
fn resized_twin(patch: &Patch, pairs: &[[usize; 2]], patches: &[Patch]) -> Option<Lookalikes> {
    let resized = Resized::of(patch);
    let &tiles = pairs
        .iter()
        .find(|&&[_, other]| resized.fits(&patches[other]))?;
    Some(Lookalikes {
        tiles,
        variation: Some(Variation::Size),
        difference: 1.0,
        ground_change: 0.0,
        reaches_sides: false,
    })
}
