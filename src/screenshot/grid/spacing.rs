//! The grid that a picture's repeats lie on.
//!
//! Twins are a whole number of cells apart. So along each axis, the pitch is a length that most
//! distances between repeats are a multiple of.

use std::f32::consts::TAU;

use super::lattice::Lattice;
use super::phase::GridAxis;
use super::repeats::PicturePoint;
use crate::puzzle::MAX_SIDE;
use crate::screenshot::percentile::percentile;
use crate::screenshot::planes::{Planes, difference};
use crate::solver::{Budget, Stopped};

/// A smaller tile has too few pixels to be told from another.
const MIN_PITCH: f32 = 14.0;
/// A pitch is tried if it fits at least this share as well as the best.
const MIN_SHARE_OF_BEST: f32 = 0.35;
/// The distances in a picture with no grid fit some pitch about this well by chance.
const MIN_FIT: f32 = 0.12;
const PITCHES_TRIED: usize = 24;
/// No game's tiles are this much longer than they are wide.
const MAX_ASPECT: f32 = 1.9;
/// How far, in pixels, two repeats may be from a whole number of cells apart.
const SLACK: f32 = 2.0;
/// How much of a cell may lie off the picture.
const MAX_OVERHANG: f32 = 0.2;
/// How many cells the grid reaches past the outermost repeats.
const SPARE_CELLS: f32 = 3.0;
/// Placings less than this share of a cell apart read the same.
const SAME_PLACING: f32 = 0.05;
/// A coarser grid is preferred if it has at least this share of the best one's repeats.
const NEARLY_AS_GOOD: f32 = 0.75;
/// With fewer of the repeats on it than this, it is no grid.
const MIN_SHARE_ON_GRID: f32 = 0.15;

/// The grid that the most repeats lie on, in one or two placings with the likelier first. It covers
/// those repeats, with room to spare.
pub fn lattices(
    planes: &Planes,
    repeats: &[[PicturePoint; 2]],
    budget: &mut Budget,
) -> Result<Vec<Lattice>, Stopped> {
    let pitch = pitch(repeats, budget)?;
    Ok(pitch.map_or_else(Vec::new, |pitch| placed(planes, repeats, pitch)))
}

fn pitch(repeats: &[[PicturePoint; 2]], budget: &mut Budget) -> Result<Option<[f32; 2]>, Stopped> {
    let votes = thinned(repeats);
    let widths = pitches(&votes, 0, budget)?;
    let heights = pitches(&votes, 1, budget)?;
    let scored: Vec<([f32; 2], f32)> = widths
        .iter()
        .flat_map(|&width| heights.iter().map(move |&height| [width, height]))
        .filter(|[width, height]| width.max(*height) < MAX_ASPECT * width.min(*height))
        .map(|pitch| (pitch, share_on_grid(&votes, pitch)))
        .collect();
    let best = scored.iter().map(|&(_, share)| share).fold(0.0, f32::max);
    // Whatever lies on a grid also lies on one of half its pitch.
    let good = scored
        .iter()
        .filter(|&&(_, share)| share >= MIN_SHARE_ON_GRID.max(NEARLY_AS_GOOD * best));
    let coarsest = good.max_by(|(a, _), (b, _)| (a[0] * a[1]).total_cmp(&(b[0] * b[1])));
    Ok(coarsest.map(|&(pitch, _)| pitch))
}

/// The repeats that vote. So that a row of icons cannot outvote the tiles, those within one row or
/// column are left out, and so are most of any that are the same way apart.
fn thinned(repeats: &[[PicturePoint; 2]]) -> Vec<[PicturePoint; 2]> {
    let apart = |[a, b]: &[PicturePoint; 2]| [0, 1].map(|axis| a[axis].abs_diff(b[axis]));
    let mut sorted = repeats.to_vec();
    let is_slanted = |pair: &[PicturePoint; 2]| {
        apart(pair)
            .iter()
            .all(|&distance| distance as f32 >= MIN_PITCH)
    };
    if sorted.iter().any(is_slanted) {
        sorted.retain(is_slanted);
    }
    sorted.sort_by_key(apart);
    let groups = sorted.chunk_by(|a, b| apart(a) == apart(b));
    groups
        .flat_map(|same| &same[..same.len().isqrt()])
        .copied()
        .collect()
}

/// The share of the repeats that are a whole number of cells apart, beyond what chance would give.
fn share_on_grid(repeats: &[[PicturePoint; 2]], pitch: [f32; 2]) -> f32 {
    let count = repeats
        .iter()
        .filter(|pair| is_on_grid(pair, pitch))
        .count();
    let share = count as f32 / repeats.len() as f32;
    let chance = 2.0 * SLACK / pitch[0].min(pitch[1]);
    (share - chance) / (1.0 - chance)
}

pub fn is_on_grid([a, b]: &[PicturePoint; 2], pitch: [f32; 2]) -> bool {
    (0..2).all(|axis| {
        let distance = a[axis].abs_diff(b[axis]) as f32;
        (distance - (distance / pitch[axis]).round() * pitch[axis]).abs() <= SLACK
    })
}

/// The longest first.
fn pitches(
    repeats: &[[PicturePoint; 2]],
    axis: usize,
    budget: &mut Budget,
) -> Result<Vec<f32>, Stopped> {
    let mut distances: Vec<usize> = repeats
        .iter()
        .map(|[a, b]| a[axis].abs_diff(b[axis]))
        .collect();
    distances.retain(|&distance| distance as f32 >= MIN_PITCH);
    distances.sort_unstable();
    let Some(&longest) = distances.last() else {
        return Ok(Vec::new());
    };
    let counted: Vec<(f32, f32)> = distances
        .chunk_by(PartialEq::eq)
        .map(|same| (same[0] as f32, same.len() as f32))
        .collect();
    let fit = |pitch: f32| {
        let votes = counted
            .iter()
            .map(|(distance, count)| count * (TAU * distance / pitch).cos());
        votes.sum::<f32>() / distances.len() as f32
    };

    // Each step moves the furthest multiple by a tenth of a cell.
    let next = |pitch: &f32| Some(pitch + 0.1 * pitch * pitch.min(100.0) / longest.max(100) as f32);
    let tried = std::iter::successors(Some(MIN_PITCH), next)
        .take_while(|&pitch| pitch < 1.1 * longest as f32);
    let mut fits = Vec::new();
    for pitch in tried {
        budget.spend(counted.len())?;
        fits.push((pitch, fit(pitch)));
    }
    let best = fits.iter().map(|&(_, fit)| fit).fold(0.0, f32::max);
    let least = MIN_FIT.max(MIN_SHARE_OF_BEST * best);
    let peaks = fits
        .array_windows()
        .filter(|[before, own, after]| own.1 >= least && own.1 > before.1 && own.1 >= after.1);
    let longest_peaks = peaks.rev().take(PITCHES_TRIED);
    Ok(longest_peaks
        .map(|[_, (pitch, _), _]| refined(*pitch, &counted))
        .collect())
}

/// The pitch that best fits the distances which are near a multiple of `pitch`, by least squares.
fn refined(mut pitch: f32, counted: &[(f32, f32)]) -> f32 {
    for slack in [0.15 * pitch, SLACK] {
        let (mut lengths, mut squares) = (0.0, 0.0);
        for &(distance, count) in counted {
            let cells = (distance / pitch).round();
            if (distance - cells * pitch).abs() <= slack {
                lengths += count * cells * distance;
                squares += count * cells * cells;
            }
        }
        if squares > 0.0 {
            pitch = lengths / squares;
        }
    }
    pitch
}

/// The half that agree best further out. The corners of two tiles match even if their kinds do not.
fn surest(
    planes: &Planes,
    repeats: &[[PicturePoint; 2]],
    pitch: [f32; 2],
) -> Vec<[PicturePoint; 2]> {
    let steps = pitch.map(|pitch| (pitch / 10.0) as isize);
    let mut surest = repeats.to_vec();
    surest.sort_by_cached_key(|pair| {
        let offsets =
            (-3..=3).flat_map(|col| (-3..=3).map(move |row| [col * steps[0], row * steps[1]]));
        let differences = offsets.map(|[across, down]| {
            let [a, b] = pair.map(|[x, y]| planes.at(x as isize + across, y as isize + down));
            difference(a, b)
        });
        differences.sum::<u32>()
    });
    surest.truncate(repeats.len().div_ceil(2));
    surest
}

fn placed(planes: &Planes, repeats: &[[PicturePoint; 2]], pitch: [f32; 2]) -> Vec<Lattice> {
    let repeats: Vec<[PicturePoint; 2]> = repeats
        .iter()
        .filter(|pair| is_on_grid(pair, pitch))
        .copied()
        .collect();
    let surest = surest(planes, &repeats, pitch);
    let extent = |percent| {
        [0, 1].map(|axis| percentile(repeats.iter().map(|[place, _]| place[axis] as f32), percent))
    };
    let core = [extent(3), extent(97)];
    let size = [planes.width as f32, planes.height as f32];
    let [across, down] = [0, 1].map(|axis| {
        let pitch = pitch[axis];
        let from = (extent(0)[axis] - SPARE_CELLS * pitch).max(-MAX_OVERHANG * pitch);
        let to = (extent(100)[axis] + SPARE_CELLS * pitch).min(size[axis] + MAX_OVERHANG * pitch);
        GridAxis {
            planes,
            axis,
            pitch,
        }
        .phases(&surest, core)
        .map(|phase| {
            let first = phase + ((from - phase) / pitch).ceil() * pitch;
            (first, ((to - first) / pitch) as usize)
        })
    });
    let lattice = |((left, cols), (top, rows)): ((f32, usize), (f32, usize))| {
        let max = [left + cols as f32 * pitch[0], top + rows as f32 * pitch[1]];
        let fits_a_board = (1..=MAX_SIDE).contains(&rows) && (1..=MAX_SIDE).contains(&cols);
        fits_a_board.then_some(Lattice {
            min: [left, top],
            max,
            rows,
            cols,
        })
    };
    let mut lattices: Vec<Lattice> = across.into_iter().zip(down).filter_map(lattice).collect();
    lattices.dedup_by(|a, b| {
        (0..2).all(|axis| (a.min[axis] - b.min[axis]).abs() < SAME_PLACING * pitch[axis])
    });
    lattices
}
