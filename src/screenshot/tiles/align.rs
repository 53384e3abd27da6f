//! Brings tiles that look alike into step.
//!
//! A game rounds each tile's place to whole pixels, so twins lie a little differently in their
//! cells. Each tile is moved until it best fits the first tile that looks anything like it.

use super::distances::Distances;
use super::patch::{Alignment, ComparedPart, PATCH_STEPS, Patch, SURROUND};
use super::square::{SIDE, inside};
use crate::puzzle::Pos;
use crate::screenshot::grid::lattice::Lattice;
use crate::screenshot::planes::Planes;
use crate::solver::{Budget, Stopped};

/// Tiles within this many times the noise are brought into step with each other.
const NEAR: f32 = 6.0;
/// In pixels, along each axis.
const MAX_SHIFT: f32 = 2.0;
/// This many samples at each side are left out, since they may show neighbours.
const MARGIN: usize = 3;
/// Holds still a drawing that gives no hold along some direction, such as stripes.
const DAMPING: f32 = 200.0;

/// The same tiles, each sampled again in step with its model.
pub fn aligned(
    planes: &Planes,
    lattice: Lattice,
    tiles: &[(Pos, &Patch)],
    models: &[usize],
    part: ComparedPart,
    budget: &mut Budget,
) -> Result<Vec<Patch>, Stopped> {
    let steps = lattice.pitch().map(|pitch| pitch / SIDE as f32);
    let margin = if part == ComparedPart::Middle {
        SURROUND
    } else {
        MARGIN
    };
    let moved = |(&(pos, patch), &model): (&(Pos, &Patch), &usize)| {
        budget.spend(PATCH_STEPS)?;
        let shift = shift(patch, tiles[model].1, margin);
        let corner = lattice.corner(pos);
        let corner = [0, 1]
            .map(|axis| corner[axis] + (shift[axis] * steps[axis]).clamp(-MAX_SHIFT, MAX_SHIFT));
        Ok(Patch::of(planes, corner, lattice.pitch(), Alignment::Close))
    };
    tiles.iter().zip(models).map(moved).collect()
}

/// For each tile, the first one that a chain of near tiles leads to.
pub fn models(distances: &Distances, noise: f32) -> Vec<usize> {
    let limit = NEAR * noise;
    let mut models: Vec<usize> = (0..distances.count).collect();
    for first in 0..distances.count {
        let mut pending = if models[first] == first {
            vec![first]
        } else {
            Vec::new()
        };
        while let Some(own) = pending.pop() {
            for (other, model) in models.iter_mut().enumerate().skip(first + 1) {
                if *model == other && distances.between(own, other) <= limit {
                    *model = first;
                    pending.push(other);
                }
            }
        }
    }
    models
}

/// How many samples further on `patch` looks most like `model`, by least squares on brightness.
fn shift(patch: &Patch, model: &Patch, margin: usize) -> [f32; 2] {
    let brightness = |index: usize| [patch, model].map(|patch| f32::from(patch.samples[index][0]));
    let mut squares = [DAMPING; 2];
    let mut both = 0.0;
    let mut pulls = [0.0; 2];
    for index in inside(margin) {
        let sum = |index: usize| brightness(index).iter().sum::<f32>();
        let slopes = [1, SIDE].map(|stride| (sum(index + stride) - sum(index - stride)) / 4.0);
        let [own, wanted] = brightness(index);
        both += slopes[0] * slopes[1];
        for axis in [0, 1] {
            squares[axis] += slopes[axis] * slopes[axis];
            pulls[axis] += slopes[axis] * (wanted - own);
        }
    }
    let determinant = squares[0] * squares[1] - both * both;
    [0, 1].map(|axis| (pulls[axis] * squares[1 - axis] - pulls[1 - axis] * both) / determinant)
}
