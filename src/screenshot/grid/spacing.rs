//! The size of the cells that repeats lie in.
//!
//! Twins are a whole number of cells apart. So along each axis, the pitch is a length that most
//! distances between repeats are a multiple of.

use std::f32::consts::TAU;

use super::repeats::Repeat;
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
/// A grid is likely if it has at least this share of the best one's repeats.
const NEARLY_AS_GOOD: f32 = 0.75;
/// With fewer of the repeats on it than this, it is no grid.
const MIN_SHARE_ON_GRID: f32 = 0.15;

/// The widths and heights that a cell is likely to have: the coarsest that fits the repeats well,
/// and the one that fits best.
pub fn likely_pitches(repeats: &[Repeat], budget: &mut Budget) -> Result<Vec<[f32; 2]>, Stopped> {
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
    let fittest = good.clone().max_by(|(_, a), (_, b)| a.total_cmp(b));
    let coarsest = good.max_by(|(a, _), (b, _)| (a[0] * a[1]).total_cmp(&(b[0] * b[1])));
    let mut likely: Vec<_> = coarsest
        .into_iter()
        .chain(fittest)
        .map(|&(pitch, _)| pitch)
        .collect();
    likely.dedup();
    Ok(likely)
}

/// Whether enough of the repeats lie on a grid for that not to be chance.
pub fn fits(repeats: &[Repeat], pitch: [f32; 2]) -> bool {
    share_on_grid(&thinned(repeats), pitch) >= MIN_SHARE_ON_GRID
}

/// The repeats that vote. So that a row of icons cannot outvote the tiles, those within one row or
/// column are left out, and so are most of any that are the same way apart.
fn thinned(repeats: &[Repeat]) -> Vec<Repeat> {
    let apart = |[a, b]: &Repeat| [0, 1].map(|axis| a[axis].abs_diff(b[axis]));
    let mut sorted = repeats.to_vec();
    let is_slanted = |pair: &Repeat| {
        apart(pair)
            .iter()
            .all(|&distance| distance as f32 >= MIN_PITCH)
    };
    if sorted.iter().any(is_slanted) {
        sorted.retain(is_slanted);
    }
    sorted.sort_unstable_by_key(apart);
    let groups = sorted.chunk_by(|a, b| apart(a) == apart(b));
    groups
        .flat_map(|same| &same[..same.len().isqrt()])
        .copied()
        .collect()
}

/// The share of the repeats that are a whole number of cells apart, beyond what chance would give.
fn share_on_grid(repeats: &[Repeat], pitch: [f32; 2]) -> f32 {
    let count = repeats
        .iter()
        .filter(|pair| is_on_grid(pair, pitch))
        .count();
    let share = count as f32 / repeats.len() as f32;
    let chance = 2.0 * SLACK / pitch[0].min(pitch[1]);
    (share - chance) / (1.0 - chance)
}

pub fn is_on_grid([a, b]: &Repeat, pitch: [f32; 2]) -> bool {
    (0..2).all(|axis| {
        let distance = a[axis].abs_diff(b[axis]) as f32;
        // Truncating is much quicker than `round`.
        let cells = (distance / pitch[axis] + 0.5) as u32;
        (distance - cells as f32 * pitch[axis]).abs() <= SLACK
    })
}

/// The longest first.
fn pitches(repeats: &[Repeat], axis: usize, budget: &mut Budget) -> Result<Vec<f32>, Stopped> {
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
