//! Which of the grids in a picture is the game's board.

use std::cmp::Reverse;

use super::found_board::FoundBoard;
use super::grid::lattice::Region;
use super::grid::repeats::Repeat;
use super::grid::search::LikelyGrid;
use super::planes::Planes;
use super::{extent, own_window, plausible};
use crate::solver::{Budget, Stopped};

/// With fewer sure tiles than this, a second board is more likely a few icons.
const MIN_RIVAL_TILES: usize = 8;

/// What the best placing of a grid shows within `room`.
pub fn best_reading(
    planes: &Planes,
    repeats: &[Repeat],
    grid: &LikelyGrid,
    room: Region,
    budget: &mut Budget,
) -> Result<Option<FoundBoard>, Stopped> {
    let mut readings = Vec::new();
    for &crossing in &grid.crossings {
        let Some(mut found) = extent::read(planes, repeats, grid, crossing, room, budget)? else {
            continue;
        };
        found.doubtful.extend(plausible::icons(&found.board));
        found.doubtful.extend(plausible::strangers(&found.board));
        if found.doubtful.is_empty() && plausible::is_board(&found) {
            return Ok(Some(found));
        }
        readings.push(found);
    }
    // Doubt does not count against a board, or the one that overlooked a difference would win.
    let merit = |found: &FoundBoard| (plausible::is_board(found), found.paired_tiles());
    Ok(readings
        .into_iter()
        .min_by_key(|found| Reverse(merit(found))))
}

/// The largest of the boards that are not in our own window, if there are any. It is all in doubt if
/// another could as well be the one that is meant.
pub fn games_board(planes: &Planes, mut boards: Vec<FoundBoard>) -> Option<FoundBoard> {
    let is_ours = |found: &FoundBoard| own_window::surrounds(planes, found.lattice);
    if !boards.iter().all(is_ours) {
        boards.retain(|found| !is_ours(found));
    }
    boards.sort_by_key(|found| Reverse(found.paired_tiles()));
    let mut boards = boards.into_iter();
    let best = boards.next()?;
    let is_rival = |other: FoundBoard| {
        other.board != best.board && other.sure_tiles() >= MIN_RIVAL_TILES.min(best.sure_tiles())
    };
    Some(if boards.any(is_rival) {
        best.all_in_doubt()
    } else {
        best
    })
}
