//! The grids in a picture that may be a board's.
//!
//! On a whole desktop, the repeats of other windows outvote those of a small game. So each of many
//! overlapping squares votes for its own grid. The grids with the most twins are then measured
//! again, from all the repeats where those twins lie.

use std::cmp::Reverse;

use super::lattice::{Lattice, MAX_LINES, Region};
use super::repeats::Repeat;
use super::{phase, spacing, twins};
use crate::puzzle::Pos;
use crate::screenshot::planes::Planes;
use crate::solver::{Budget, Stopped};

/// In pixels. A board of any size fills a good part of one of these, or of the whole picture.
const SQUARE_SIDES: [f32; 2] = [720.0, 360.0];
/// Enough for two boards and two mistakes.
const MAX_GRIDS: usize = 4;
/// One measure finds the twins beyond a square, and the next has them all to go by.
const MEASURES: usize = 2;
/// Pitches that differ by less than this share are those of one grid.
const SAME_PITCH: f32 = 0.04;
/// Placings less than this share of a cell apart read the same.
const SAME_PLACING: f32 = 0.05;
/// A pair or so is found in any picture.
const MIN_TWINS: usize = 4;
/// More cells than any game has.
const MAX_CELLS: usize = 900;
/// Lines of text are lower than this, in pixels.
const TEXT_HEIGHT: f32 = 26.0;
/// Where letters pass for twins, there are more cells than this for each.
const TEXT_CELLS_PER_TWIN: usize = 10;
/// How much of a cell may lie off the picture.
const MAX_OVERHANG: f32 = 0.2;

#[derive(Clone)]
pub struct LikelyGrid {
    /// The cells among which twins were seen. The board may reach further.
    pub core: Lattice,
    /// How many of them have a twin.
    pub twins: usize,
    /// One or two guesses at a point where its lines cross, the likelier first.
    pub crossings: Vec<[f32; 2]>,
}

impl LikelyGrid {
    /// Whether it is worth reading though nobody has pointed at it. Text and tables take long to refuse.
    pub fn is_promising(&self) -> bool {
        let cells = self.core.rows * self.core.cols;
        let is_like_text =
            self.core.pitch()[1] < TEXT_HEIGHT && cells > TEXT_CELLS_PER_TWIN * self.twins;
        self.twins >= MIN_TWINS && cells <= MAX_CELLS && !is_like_text
    }

    /// In pixels. A count of cells would favour a grid that cuts each tile into several.
    fn twinned_area(&self) -> usize {
        let [width, height] = self.core.pitch();
        (self.twins as f32 * width * height) as usize
    }

    fn is_same_as(&self, other: &Self) -> bool {
        let [own, theirs] = [self, other].map(|grid| grid.core.pitch());
        let has_same_pitch = (0..2).all(|axis| (own[axis] / theirs[axis] - 1.0).abs() < SAME_PITCH);
        has_same_pitch && self.core.region().overlaps(other.core.region())
    }
}

/// Those with the most twins come first.
pub fn grids(
    planes: &Planes,
    repeats: &[Repeat],
    budget: &mut Budget,
) -> Result<Vec<LikelyGrid>, Stopped> {
    let mut rough = Vec::new();
    for part in parts(planes.region()) {
        rough.extend(grid_from(part, planes, &lying_in(part, repeats), budget)?);
    }
    let mut grids = Vec::new();
    for mut grid in best_distinct(rough) {
        for _ in 0..MEASURES {
            let part = grid.core.region().grown(grid.core.pitch());
            let again = grid_from(part, planes, repeats, budget)?;
            // A later measure is the finer, unless it has lost the grid.
            let has_kept_twins =
                |again: &LikelyGrid| 4 * again.twinned_area() >= 3 * grid.twinned_area();
            grid = again.filter(has_kept_twins).unwrap_or(grid);
        }
        grids.push(grid);
    }
    Ok(best_distinct(grids))
}

fn best_distinct(mut grids: Vec<LikelyGrid>) -> Vec<LikelyGrid> {
    grids.sort_by_key(|grid| Reverse(grid.twinned_area()));
    let mut best: Vec<LikelyGrid> = Vec::new();
    for grid in grids {
        if best.len() < MAX_GRIDS && !best.iter().any(|better| better.is_same_as(&grid)) {
            best.push(grid);
        }
    }
    best
}

/// The whole, and squares that overlap by at least half.
fn parts(whole: Region) -> Vec<Region> {
    let mut parts = vec![whole];
    for side in SQUARE_SIDES {
        let [lefts, tops] = whole.size().map(|length| {
            let room = (length - side).max(0.0);
            let steps = (2.0 * room / side).ceil() as usize;
            (0..=steps).map(move |step| room * step as f32 / steps.max(1) as f32)
        });
        for top in tops {
            let square = |left| Region {
                min: [left, top],
                max: [left + side, top + side],
            };
            parts.extend(lefts.clone().map(|left| square(left).within(whole)));
        }
    }
    parts.dedup();
    parts
}

/// The best grid that the repeats in `part` lie on, as far as it reaches among all of them.
fn grid_from(
    part: Region,
    planes: &Planes,
    repeats: &[Repeat],
    budget: &mut Budget,
) -> Result<Option<LikelyGrid>, Stopped> {
    let mut grids = Vec::new();
    for pitch in spacing::likely_pitches(&lying_in(part, repeats), budget)? {
        budget.spend(repeats.len())?;
        let mut on_grid = repeats.to_vec();
        on_grid.retain(|repeat| spacing::is_on_grid(repeat, pitch));
        let mut crossings = phase::crossings(planes, &lying_in(part, &on_grid), pitch).to_vec();
        crossings.dedup_by(|a, b| {
            (0..2).all(|axis| (a[axis] - b[axis]).abs() < SAME_PLACING * pitch[axis])
        });
        let room = room(planes, pitch);
        for lattice in crossings
            .iter()
            .filter_map(|&at| Lattice::filling(room, at, pitch))
        {
            let twins = twins::largest_group(planes, lattice, repeats, budget)?;
            grids.extend(
                Pos::bounds(twins.iter().copied()).map(|[first, last]| LikelyGrid {
                    core: lattice.part(first, last),
                    twins: twins.len(),
                    crossings: crossings.clone(),
                }),
            );
        }
    }
    grids.retain(|grid| grid.core.rows.max(grid.core.cols) <= MAX_LINES);
    grids.retain(|grid| {
        spacing::fits(&lying_in(grid.core.region(), repeats), grid.core.pitch())
            && twins::are_enough(planes, grid.core, grid.twins)
    });
    Ok(grids
        .into_iter()
        .min_by_key(|grid| Reverse(grid.twinned_area())))
}

/// Where cells of this size may lie.
pub fn room(planes: &Planes, pitch: [f32; 2]) -> Region {
    planes.region().grown(pitch.map(|side| MAX_OVERHANG * side))
}

pub fn lying_in(region: Region, repeats: &[Repeat]) -> Vec<Repeat> {
    let is_inside = |repeat: &&Repeat| {
        repeat
            .iter()
            .all(|place| region.contains(place.map(|at| at as f32)))
    };
    repeats.iter().filter(is_inside).copied().collect()
}
