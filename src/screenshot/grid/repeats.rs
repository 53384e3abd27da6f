//! Details that occur twice in a picture.
//!
//! A corner is a place where brightness changes in two directions, so that it can be pinned down.
//! The strongest corners of each part of the picture are described by the pixels round them, and each
//! is paired with the few that look most like it.

use std::collections::BTreeMap;

use crate::screenshot::planes::Planes;
use crate::solver::{Budget, Stopped};

/// Enough for several on each tile of a large board, and few enough to compare all with all.
const MAX_CORNERS: usize = 5000;
/// Squares of this many pixels a side take turns to give a corner. Text has the strongest corners,
/// and would leave none for the tiles.
const BLOCK: usize = 48;
/// A corner is the strongest place within this many pixels.
const SPACING: usize = 4;
/// Weaker corners than this are the noise of a flat area.
const MIN_STRENGTH: f32 = 60.0;
/// Along a smooth curve, less than this share of the change is in the second direction.
const MIN_SHARE_OF_CHANGE: f32 = 0.06;
/// A description is a square of this many samples a side.
const SIDE: usize = 8;
/// They are this many pixels apart, so it spans about a small tile.
const STEP: isize = 4;
/// Two descriptions match if they differ by less than one part in this many of their contrast.
const LIKENESS: u32 = 3;
/// A tile mostly has three twins.
const MATCHES_EACH: usize = 3;

/// Across and then down, in pixels.
pub type PicturePoint = [usize; 2];
/// The two places of a detail.
pub type Repeat = [PicturePoint; 2];

pub fn find(planes: &Planes, budget: &mut Budget) -> Result<Vec<Repeat>, Stopped> {
    let corners = corners(planes, budget)?;
    let descriptions: Vec<_> = corners
        .iter()
        .map(|&corner| description(planes, corner))
        .collect();
    let mut repeats = Vec::new();
    let mut matches = Vec::new();
    for (index, own) in descriptions.iter().enumerate() {
        budget.spend(descriptions.len())?;
        let mut limit = contrast(own) / LIKENESS;
        matches.clear();
        for (other, theirs) in descriptions.iter().enumerate() {
            let distance = distance(own, theirs);
            if distance < limit && other != index {
                matches.push((distance, other));
                matches.sort_unstable();
                matches.truncate(MATCHES_EACH);
                if let Some(&(furthest, _)) = matches.get(MATCHES_EACH - 1) {
                    limit = furthest;
                }
            }
        }
        repeats.extend(
            matches
                .iter()
                .map(|&(_, other)| [corners[index], corners[other]]),
        );
    }
    Ok(repeats)
}

type Description = [u8; SIDE * SIDE];

fn description(planes: &Planes, [x, y]: PicturePoint) -> Description {
    let offset = |n: usize| STEP * n as isize - STEP * (SIDE as isize - 1) / 2;
    std::array::from_fn(|n| {
        planes.at(x as isize + offset(n % SIDE), y as isize + offset(n / SIDE))[0]
    })
}

#[inline]
fn distance(a: &Description, b: &Description) -> u32 {
    a.iter()
        .zip(b)
        .map(|(a, b)| u32::from(a.abs_diff(*b)))
        .sum()
}

fn contrast(description: &Description) -> u32 {
    let sum: usize = description.iter().copied().map(usize::from).sum();
    distance(description, &[(sum / description.len()) as u8; SIDE * SIDE])
}

/// The strongest of each block first.
fn corners(planes: &Planes, budget: &mut Budget) -> Result<Vec<PicturePoint>, Stopped> {
    let strengths = strengths(planes);
    let width = planes.width;
    let mut corners = Vec::new();
    for y in SPACING..planes.height.saturating_sub(SPACING) {
        budget.spend(width)?;
        for x in SPACING..width.saturating_sub(SPACING) {
            let own = y * width + x;
            let strength = strengths[own];
            let beats = |other: usize| {
                strengths[other] < strength || (strengths[other] <= strength && other >= own)
            };
            let beats_row =
                |row: usize| (x - SPACING..=x + SPACING).all(|col| beats(row * width + col));
            if strength > MIN_STRENGTH && beats_row(y) && (y - SPACING..=y + SPACING).all(beats_row)
            {
                corners.push((strength, [x, y]));
            }
        }
    }
    corners.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    let mut counts: BTreeMap<PicturePoint, usize> = BTreeMap::new();
    corners.sort_by_cached_key(|(_, place)| {
        let rank_in_block = counts.entry(place.map(|at| at / BLOCK)).or_default();
        *rank_in_block += 1;
        *rank_in_block
    });
    corners.truncate(MAX_CORNERS);
    Ok(corners.into_iter().map(|(_, place)| place).collect())
}

/// For each pixel, how much brightness changes near it in the direction in which it changes least.
fn strengths(planes: &Planes) -> Vec<f32> {
    let width = planes.width;
    let count = planes.pixels.len();
    let mut strengths = vec![0.0; count];
    let border = 3 * width + 3;
    if count <= 2 * border {
        return strengths;
    }
    let brightness = |index: usize| f32::from(planes.pixels[index][0]);
    let mut slopes = vec![[0.0_f32; 2]; count];
    for (index, slope) in slopes
        .iter_mut()
        .enumerate()
        .take(count - width)
        .skip(width)
    {
        *slope = [1, width].map(|step| brightness(index + step) - brightness(index - step));
    }
    for (index, strength) in strengths
        .iter_mut()
        .enumerate()
        .take(count - border)
        .skip(border)
    {
        let (mut across, mut down, mut both) = (0.0, 0.0, 0.0);
        for middle in [index - 2 * width, index, index + 2 * width] {
            for [x, y] in [slopes[middle - 2], slopes[middle], slopes[middle + 2]] {
                across += x * x;
                down += y * y;
                both += x * y;
            }
        }
        let total = across + down + 1.0;
        let least = (across * down - both * both) / total;
        if least > MIN_SHARE_OF_CHANGE * total {
            *strength = least;
        }
    }
    strengths
}
