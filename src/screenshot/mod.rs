//! Reads a board from a picture of a game, knowing nothing of any game's art.
//!
//! It relies on one fact: every tile has a twin. `repeats` finds details that occur twice, and the
//! distances between those give `spacing` and `phase` the grid. `patch` samples each cell,
//! `occupancy` tells tiles from gaps, `align` brings twins into step, and `kinds` groups them.
//! Whatever is a close call, or is not `plausible`, is marked as doubtful.
//!
//! Every stage that grows with the number of cells or repeats spends from a budget, which can stop it.

mod decode;
mod error;
mod grid;
mod planes;
mod plausible;
#[cfg(test)]
mod tests;
mod tiles;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use image::RgbImage;

use crate::puzzle::{Board, Census, Kind, Pos};
use crate::solver::{Budget, Stopped};
pub use decode::{MAX_FILE_BYTES, MAX_PIXELS, SIGNATURE_BYTES, check_size, decode, is_picture};
pub use error::ScreenshotError;
pub use grid::lattice::{Lattice, MAX_LINES};
use grid::repeats;
use grid::repeats::PicturePoint;
use grid::spacing;
use planes::Planes;
use tiles::align;
use tiles::distances::Distances;
use tiles::kinds;
use tiles::occupancy::Occupancy;
use tiles::patch::{Alignment, ComparedPart, PATCH_STEPS, Patch};

/// A few details repeat in any picture. With fewer tiles than this, it is no board.
const MIN_TILES: usize = 4;
/// Fewer tiles than this often keep to every second line by chance.
const MIN_TILES_FOR_PATTERN: usize = 8;

/// What a picture was taken to show.
#[derive(Clone, Debug, PartialEq)]
pub struct FoundBoard {
    pub lattice: Lattice,
    pub board: Board,
    /// The cells that someone should look at before the board is used.
    pub doubtful: BTreeSet<Pos>,
}

/// The board in a picture, if nothing about it is in doubt.
pub fn read(bytes: &[u8], budget: &mut Budget) -> Result<Board, ScreenshotError> {
    let found = find(&decode(bytes)?, budget)?.ok_or(ScreenshotError::NoGrid)?;
    if found.doubtful.is_empty() {
        return Ok(found.board);
    }
    Err(ScreenshotError::Doubtful {
        rows: found.board.rows(),
        cols: found.board.cols(),
        cells: found.doubtful.into_iter().collect(),
    })
}

/// Finds the grid, and reads it without its empty outer rows and columns.
pub fn find(picture: &RgbImage, budget: &mut Budget) -> Result<Option<FoundBoard>, Stopped> {
    budget.check()?;
    let planes = Planes::of(picture);
    let repeats = repeats::find(&planes, budget)?;
    let mut candidates = Vec::new();
    for lattice in spacing::lattices(&planes, &repeats, budget)? {
        candidates.extend(as_board(look(&planes, lattice, budget)?, &repeats));
    }
    // Doubt does not count against a board, or the one that overlooked a difference would win.
    let best = candidates
        .into_iter()
        .min_by_key(|found| Reverse(found.paired_tiles()));
    Ok(best.map(|best| FoundBoard {
        lattice: best.lattice.scaled(planes.scale),
        ..best
    }))
}

/// What a grid shows, if that could be a board.
fn as_board(mut found: FoundBoard, repeats: &[[PicturePoint; 2]]) -> Option<FoundBoard> {
    let missed = plausible::missed_tiles(&found.board, found.lattice, repeats);
    found.doubtful.extend(missed);
    let mut found = found.trimmed()?;
    let has_enough_tiles = found.sure_tiles() >= MIN_TILES.max(found.doubtful.len() / 2);
    found.doubtful.extend(plausible::icons(&found.board));
    let is_misplaced =
        plausible::is_cut_too_fine(&found.board) || plausible::is_mostly_one_kind(&found.board);
    (has_enough_tiles && !is_misplaced).then_some(found)
}

/// Reads the cells of a grid that someone has placed, with 1 to [`MAX_LINES`] lines each way.
pub fn read_in(
    picture: &RgbImage,
    lattice: Lattice,
    budget: &mut Budget,
) -> Result<FoundBoard, Stopped> {
    budget.check()?;
    let lattice = Lattice {
        rows: lattice.rows.clamp(1, MAX_LINES),
        cols: lattice.cols.clamp(1, MAX_LINES),
        ..lattice
    };
    let planes = Planes::of(picture);
    Ok(FoundBoard {
        lattice,
        ..look(&planes, lattice.scaled(1.0 / planes.scale), budget)?
    })
}

fn look(planes: &Planes, lattice: Lattice, budget: &mut Budget) -> Result<FoundBoard, Stopped> {
    let mut board = Board::new(lattice.rows, lattice.cols);
    let positions: Vec<Pos> = board.positions().collect();
    let mut patches = Vec::with_capacity(positions.len());
    for &pos in &positions {
        budget.spend(PATCH_STEPS)?;
        let corner = lattice.corner(pos);
        patches.push(Patch::of(planes, corner, lattice.pitch(), Alignment::Loose));
    }
    let Occupancy {
        tiles,
        mut doubtful,
        part,
    } = Occupancy::of(&patches, &positions, budget)?;
    let distances = Distances::among(&pick(&patches, &tiles), part, budget)?;
    let rough: Vec<_> = tiles
        .iter()
        .map(|&cell| (positions[cell], &patches[cell]))
        .collect();
    let aligned = align::aligned(planes, lattice, &rough, &distances, budget)?;
    let distances = Distances::among(&Vec::from_iter(&aligned), part, budget)?;
    let grouping = kinds::group(&distances, budget)?;
    for (&cell, &kind) in tiles.iter().zip(&grouping.kinds) {
        match Kind::new(kind) {
            Some(kind) => board[positions[cell]] = kind.into(),
            None => doubtful.push(cell),
        }
    }
    // What looks just like a sure tile is one too.
    let sure_tiles = tiles.iter().filter(|cell| !doubtful.contains(cell));
    let sure_kinds: BTreeSet<Kind> = sure_tiles
        .filter_map(|&cell| board[positions[cell]].kind())
        .collect();
    doubtful.retain(|&cell| {
        board[positions[cell]]
            .kind()
            .is_none_or(|kind| !sure_kinds.contains(&kind))
    });
    doubtful.extend(grouping.doubtful.iter().map(|&tile| tiles[tile]));
    let mut doubtful: BTreeSet<Pos> = doubtful.into_iter().map(|cell| positions[cell]).collect();
    if part == ComparedPart::Drawing || tiles.len() >= MIN_TILES_FOR_PATTERN {
        doubtful.extend(plausible::spread_out(&board));
    }
    Ok(FoundBoard {
        lattice,
        board,
        doubtful,
    })
}

impl FoundBoard {
    fn sure_tiles(&self) -> usize {
        let census = Census::of(&self.board);
        census
            .places()
            .iter()
            .filter(|pos| !self.doubtful.contains(pos))
            .count()
    }

    /// The tiles of the kinds that have an even count.
    fn paired_tiles(&self) -> usize {
        let mut kinds: Vec<Kind> = self
            .board
            .tiles()
            .into_iter()
            .map(|(_, kind)| kind)
            .collect();
        kinds.sort_unstable();
        kinds
            .chunk_by(PartialEq::eq)
            .map(<[Kind]>::len)
            .filter(|count| count % 2 == 0)
            .sum()
    }

    fn trimmed(self) -> Option<Self> {
        let tiles = self.board.tiles().into_iter().map(|(pos, _)| pos);
        let [first, last] = bounds(tiles.chain(self.doubtful.iter().copied()))?;
        let lattice = self.lattice.part(first, last);
        let board = Board::from_fn(lattice.rows, lattice.cols, |pos| {
            self.board[pos.offset((first.row, first.col))]
        });
        let doubtful = self
            .doubtful
            .iter()
            .map(|pos| pos.offset((-first.row, -first.col)))
            .collect();
        (lattice.rows.max(lattice.cols) <= MAX_LINES).then_some(Self {
            lattice,
            board,
            doubtful,
        })
    }
}

fn pick<'a>(patches: &'a [Patch], cells: &[usize]) -> Vec<&'a Patch> {
    cells.iter().map(|&cell| &patches[cell]).collect()
}

/// The top left and bottom right of the smallest rectangle round some places.
fn bounds(places: impl Iterator<Item = Pos>) -> Option<[Pos; 2]> {
    places
        .map(|pos| [pos; 2])
        .reduce(|[first, last], [pos, _]| {
            [
                Pos {
                    row: first.row.min(pos.row),
                    col: first.col.min(pos.col),
                },
                Pos {
                    row: last.row.max(pos.row),
                    col: last.col.max(pos.col),
                },
            ]
        })
}

/// The value that `percent` of them lie below, or 0 if there are none.
fn percentile(values: impl Iterator<Item = f32>, percent: usize) -> f32 {
    let mut values: Vec<f32> = values.collect();
    let Some(last) = values.len().checked_sub(1) else {
        return 0.0;
    };
    *values
        .select_nth_unstable_by(last * percent / 100, f32::total_cmp)
        .1
}
