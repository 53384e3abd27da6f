//! Moves the corners of a grid that was placed by hand to the lines between the tiles.

use image::RgbImage;

use super::closeup::Closeup;
use super::grid::lattice::Lattice;
use super::grid::search;
use crate::solver::{Budget, Stopped};

/// A side that is further from every line than this share of a cell could be meant for either of two.
const MAX_MOVE: f32 = 0.45;
/// Two looks at one grid differ by up to this share of a cell, so a smaller move gains nothing.
const MIN_MOVE: f32 = 0.04;

/// The placings of the tiles' own grid that have the same rows and columns, the likelier first. One
/// that is as good as where it lies already is given as it is.
pub fn placings(
    picture: &RgbImage,
    lattice: Lattice,
    budget: &mut Budget,
) -> Result<Vec<Lattice>, Stopped> {
    let around = lattice
        .region()
        .grown(lattice.pitch().map(|side| MAX_MOVE * side));
    let Some(closeup) = Closeup::of(picture, around, budget)? else {
        return Ok(Vec::new());
    };
    let mut placings = Vec::new();
    for grid in search::grids(&closeup.planes, &closeup.repeats, budget)? {
        for &crossing in &grid.crossings {
            let lines = closeup.in_picture(grid.core.starting_at(crossing));
            placings.extend(snapped(lattice, lines));
        }
    }
    Ok(placings)
}

/// With each side on the nearest line of the endless grid that `lines` is a part of.
fn snapped(lattice: Lattice, lines: Lattice) -> Option<Lattice> {
    let pitch = lines.pitch();
    let mut longest_move: f32 = 0.0;
    let [first, last] = [lattice.min, lattice.max].map(|corner| {
        [0, 1].map(|axis| {
            let line = (corner[axis] - lines.min[axis]) / pitch[axis];
            longest_move = longest_move.max((line - line.round()).abs());
            line.round()
        })
    });
    let counts = [0, 1].map(|axis| (last[axis] - first[axis]) as usize);
    if counts != [lattice.cols, lattice.rows] || longest_move > MAX_MOVE {
        return None;
    }
    if longest_move < MIN_MOVE {
        return Some(lattice);
    }
    let [min, max] =
        [first, last].map(|line| [0, 1].map(|axis| lines.min[axis] + line[axis] * pitch[axis]));
    Some(Lattice {
        min,
        max,
        ..lattice
    })
}
