//! A quick look at which cells of a grid have a twin, without reading them.
//!
//! Much repeats on a screen: words, buttons, wallpaper. What marks a board is that it is shuffled.
//! Its twins lie in any rows and columns, and their neighbours are not twins too.

use std::collections::{BTreeMap, BTreeSet};

use super::lattice::Lattice;
use super::repeats::Repeat;
use super::spacing::is_on_grid;
use crate::puzzle::{Pair, Pos};
use crate::screenshot::planes::{Planes, difference};
use crate::solver::{Budget, Stopped};

/// A cell is sampled at this many points a side.
const SIDE: usize = 10;
/// They cover this share of each side, which leaves out the frame that all tiles have.
const MIDDLE: f32 = 0.66;
/// Twins differ by less than one part in this many of their contrast.
const LIKENESS: u32 = 2;
/// A cell with less contrast than this, five levels a sample, has no drawing.
const MIN_CONTRAST: u32 = 5 * (SIDE * SIDE) as u32;
/// Twins with more cells than this between them and the rest belong to something else.
const MAX_GAP: u16 = 3;
/// At least one in this many of a tile's repeats lie on the grid. A word's lie anywhere.
const ON_GRID_ONE_IN: usize = 4;
/// At least one in this many of a board's drawn cells is seen to have a twin.
const TWIN_ONE_IN: usize = 4;
/// This many drawn cells may be a photograph behind a few tiles, and take little time to read.
const FEW_CELLS: usize = 200;

type Samples = [[u8; 3]; SIDE * SIDE];

/// The largest group of cells that lie together and have a twin as on a shuffled board.
pub fn largest_group(
    planes: &Planes,
    lattice: Lattice,
    repeats: &[Repeat],
    budget: &mut Budget,
) -> Result<BTreeSet<Pos>, Stopped> {
    let mut twins = Vec::new();
    let mut seen = BTreeSet::new();
    for (cells, offset) in linked_cells(lattice, repeats) {
        budget.spend(SIDE * SIDE)?;
        let is_new = cells.iter().any(|cell| !seen.contains(cell));
        if is_new && are_shuffled_twins(planes, lattice, cells[0], offset) {
            seen.extend(cells);
            twins.push(cells);
        }
    }
    let mut largest = BTreeSet::new();
    while !twins.is_empty() {
        budget.spend(twins.len())?;
        let group = take_group(&mut twins);
        if group.len() > largest.len() {
            largest = group;
        }
    }
    Ok(largest)
}

/// Whether a board with this many twins could fill `core`. In a page of text, few cells have one.
pub fn are_enough(planes: &Planes, core: Lattice, twins: usize) -> bool {
    let cells = (0..core.rows).flat_map(|row| (0..core.cols).map(move |col| Pos::new(row, col)));
    let is_drawn =
        |pos: &Pos| contrast(&samples(planes, core.corner(*pos), core.pitch())) >= MIN_CONTRAST;
    cells.filter(is_drawn).count() <= FEW_CELLS.max(TWIN_ONE_IN * twins)
}

/// The cells in different rows and columns that share a repeat, and how far apart it is in pixels.
fn linked_cells(lattice: Lattice, repeats: &[Repeat]) -> BTreeMap<Pair, [f32; 2]> {
    let mut sums: BTreeMap<Pair, ([f32; 2], f32)> = BTreeMap::new();
    let mut on_grid: BTreeMap<Pos, Vec<bool>> = BTreeMap::new();
    for &[a, b] in repeats {
        let [from, to] = [a.min(b), a.max(b)].map(|place| place.map(|at| at as f32));
        let [Some(first), Some(second)] = [from, to].map(|place| lattice.cell_at(place)) else {
            continue;
        };
        if first.row == second.row || first.col == second.col {
            continue;
        }
        let fits = is_on_grid(&[a, b], lattice.pitch());
        for cell in [first, second] {
            on_grid.entry(cell).or_default().push(fits);
        }
        if fits {
            let (sum, count) = sums.entry([first, second]).or_default();
            *sum = [0, 1].map(|axis| sum[axis] + to[axis] - from[axis]);
            *count += 1.0;
        }
    }
    on_grid
        .retain(|_, fits| ON_GRID_ONE_IN * fits.iter().filter(|&&fits| fits).count() >= fits.len());
    sums.into_iter()
        .filter(|(cells, _)| cells.iter().all(|cell| on_grid.contains_key(cell)))
        .map(|(cells, (sum, count))| (cells, sum.map(|sum| sum / count)))
        .collect()
}

/// Whether a cell's drawing is found again `offset` pixels away, and none of its neighbours' is.
fn are_shuffled_twins(planes: &Planes, lattice: Lattice, cell: Pos, offset: [f32; 2]) -> bool {
    let contrast_if_repeated = |pos: Pos| {
        let here = lattice.corner(pos);
        let there = [0, 1].map(|axis| here[axis] + offset[axis].round());
        let [own, other] = [here, there].map(|corner| samples(planes, corner, lattice.pitch()));
        let contrast = contrast(&own);
        (LIKENESS * distance(&own, &other) < contrast).then_some(contrast)
    };
    let Some(own) = contrast_if_repeated(cell) else {
        return false;
    };
    // Empty cells repeat too, but with little contrast.
    let is_repeated_too =
        |step| contrast_if_repeated(cell.offset(step)).is_some_and(|contrast| 2 * contrast > own);
    own >= MIN_CONTRAST && !Pos::DIRECTIONS.into_iter().any(is_repeated_too)
}

fn samples(planes: &Planes, corner: [f32; 2], pitch: [f32; 2]) -> Samples {
    let [across, down]: [[isize; SIDE]; 2] = [0, 1].map(|axis| {
        std::array::from_fn(|n| {
            let share = 0.5 + MIDDLE * (n as f32 / (SIDE - 1) as f32 - 0.5);
            (corner[axis] + share * pitch[axis]) as isize
        })
    });
    std::array::from_fn(|n| planes.at(across[n % SIDE], down[n / SIDE]))
}

fn distance(a: &Samples, b: &Samples) -> u32 {
    a.iter().zip(b).map(|(&a, &b)| difference(a, b)).sum()
}

fn contrast(samples: &Samples) -> u32 {
    let mean = [0, 1, 2].map(|channel| {
        let sum: usize = samples
            .iter()
            .map(|sample| usize::from(sample[channel]))
            .sum();
        (sum / samples.len()) as u8
    });
    distance(samples, &[mean; SIDE * SIDE])
}

/// Takes out the last pair, and every pair that a chain of near ones leads to.
fn take_group(twins: &mut Vec<Pair>) -> BTreeSet<Pos> {
    let mut group = BTreeSet::new();
    let mut pending: Vec<Pos> = twins.pop().into_iter().flatten().collect();
    while let Some(own) = pending.pop() {
        let is_near =
            |other: &Pos| own.row.abs_diff(other.row).max(own.col.abs_diff(other.col)) <= MAX_GAP;
        if group.insert(own) {
            pending.extend(
                twins
                    .extract_if(.., |pair| pair.iter().any(is_near))
                    .flatten(),
            );
        }
    }
    group
}
