//! Reads a board from a picture of a game, knowing nothing of any game's art.
//!
//! It relies on one fact: every tile has a twin. So details that occur twice give the `grid`, and
//! cells that look alike give the `tiles`.
//! Whatever is a close call, or is not `plausible`, is marked as doubtful.
//!
//! Every stage that grows with the number of cells or repeats spends from a budget, which can stop it.

mod corrections;
mod decode;
mod error;
mod found_board;
mod grid;
mod next_shot;
mod percentile;
mod planes;
mod plausible;
#[cfg(test)]
mod tests;
mod tiles;

use std::cmp::Reverse;

use image::{RgbImage, imageops};

use crate::puzzle::Board;
use crate::solver::{Budget, Stopped};
pub use corrections::Corrections;
pub use decode::{MAX_FILE_BYTES, MAX_PIXELS, SIGNATURE_BYTES, check_size, decode, is_picture};
pub use error::ScreenshotError;
pub use found_board::FoundBoard;
pub use grid::lattice::{Lattice, MAX_LINES, Region};
use grid::repeats::{self, PicturePoint};
use grid::spacing;
pub use next_shot::{CorrectedBoard, KnownGame};
use planes::Planes;

/// A few details repeat in any picture. With fewer tiles than this, it is no board.
const MIN_TILES: usize = 4;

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
        candidates.extend(as_board(tiles::read(&planes, lattice, budget)?, &repeats));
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

/// Looks for the board in a rough box that someone has drawn round it.
pub fn find_in(
    picture: &RgbImage,
    region: Region,
    budget: &mut Budget,
) -> Result<Option<FoundBoard>, Stopped> {
    let [left, top] = region.min.map(|side| side.max(0.0) as u32);
    let [right, bottom] = region.max.map(|side| side.max(0.0) as u32);
    let part = imageops::crop_imm(
        picture,
        left,
        top,
        right.saturating_sub(left),
        bottom.saturating_sub(top),
    );
    Ok(find(&part.to_image(), budget)?.map(|found| FoundBoard {
        lattice: found.lattice.moved([left as f32, top as f32]),
        ..found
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
        ..tiles::read(&planes, lattice.scaled(1.0 / planes.scale), budget)?
    })
}
