//! Reads a board from a picture of a game, knowing nothing of any game's art.
//!
//! It relies on one fact: every tile has a twin. So details that occur twice give the `grid`, and
//! cells that look alike give the `tiles`. Their kinds give the board's `extent`, and where there
//! are several boards, `choice` takes the game's. Whatever is a close call, or is not `plausible`, is
//! marked as doubtful.
//!
//! Someone can help, with a rough box for a `closeup`, or with corners that `snap` to the tiles.
//!
//! Every stage that grows with the number of cells or repeats spends from a budget, which can stop it.

mod choice;
mod closeup;
mod decode;
mod error;
mod extent;
mod found_board;
mod grid;
mod own_window;
mod percentile;
mod planes;
mod plausible;
mod snap;
#[cfg(test)]
mod tests;
mod tiles;

use image::RgbImage;

use crate::puzzle::Board;
use crate::solver::{Budget, Stopped};
use closeup::Closeup;
pub use decode::{MAX_FILE_BYTES, MAX_PIXELS, SIGNATURE_BYTES, check_size, decode, is_picture};
pub use error::ScreenshotError;
pub use found_board::FoundBoard;
pub use grid::lattice::{Lattice, MAX_LINES, Region};
use grid::{repeats, search};
use planes::Planes;

/// A cell is in a box if no more than this share of it is outside. A rough box may cut tiles in half.
const MAX_SHARE_OUTSIDE: f32 = 0.75;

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
    let mut boards: Vec<FoundBoard> = Vec::new();
    for grid in search::grids(&planes, &repeats, budget)? {
        let is_there = |found: &FoundBoard| found.lattice.region().overlaps(grid.core.region());
        if grid.is_promising() && !boards.iter().any(is_there) {
            let room = search::room(&planes, grid.core.pitch());
            let found = choice::best_reading(&planes, &repeats, &grid, room, budget)?;
            boards.extend(found.filter(plausible::is_board));
        }
    }
    Ok(
        choice::games_board(&planes, boards).map(|found| FoundBoard {
            lattice: found.lattice.scaled(planes.scale),
            ..found
        }),
    )
}

/// Looks for the board in a rough box that someone has drawn round it. Where no grid shows a
/// plausible board, it gives the likeliest, all in doubt.
pub fn find_in(
    picture: &RgbImage,
    region: Region,
    budget: &mut Budget,
) -> Result<Option<FoundBoard>, Stopped> {
    let Some(closeup) = Closeup::of(picture, region, budget)? else {
        return Ok(None);
    };
    let Closeup {
        planes,
        repeats,
        region,
        ..
    } = &closeup;
    let mut best = None;
    for grid in search::grids(planes, repeats, budget)? {
        let pitch = grid.core.pitch();
        let room = region.grown(pitch.map(|side| MAX_SHARE_OUTSIDE * side));
        let room = room.within(search::room(planes, pitch));
        let found = choice::best_reading(planes, repeats, &grid, room, budget)?;
        if found.as_ref().is_some_and(plausible::is_board) {
            best = found;
            break;
        }
        best = best.or(found.map(FoundBoard::all_in_doubt));
    }
    Ok(best.map(|found| FoundBoard {
        lattice: closeup.in_picture(found.lattice),
        ..found
    }))
}

/// Reads the cells of a grid that someone has placed, with 1 to [`MAX_LINES`] lines each way. Its
/// corners snap to the tiles, unless it reads better as it is.
pub fn read_in(
    picture: &RgbImage,
    lattice: Lattice,
    budget: &mut Budget,
) -> Result<FoundBoard, Stopped> {
    budget.check()?;
    let by_hand = Lattice {
        rows: lattice.rows.clamp(1, MAX_LINES),
        cols: lattice.cols.clamp(1, MAX_LINES),
        ..lattice
    };
    let planes = Planes::of(picture);
    let placings = snap::placings(picture, by_hand, budget)?;
    let mut read_cells = |lattice: Lattice| {
        let found = tiles::read(&planes, lattice.scaled(1.0 / planes.scale), budget)?;
        Ok(FoundBoard { lattice, ..found })
    };
    let mut best = read_cells(by_hand)?;
    for lattice in placings.into_iter().rev() {
        let found = read_cells(lattice)?;
        if found.sure_tiles() >= best.sure_tiles() {
            best = found;
        }
    }
    Ok(best)
}
