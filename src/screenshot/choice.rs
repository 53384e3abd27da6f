//! Which of the grids in a picture is the game's board.

use std::cmp::Reverse;

use super::found_board::FoundBoard;
use super::grid::lattice::Region;
use super::grid::repeats::Repeat;
use super::grid::search::LikelyGrid;
use super::planes::Planes;
use super::{extent, own_window, plausible};
use crate::puzzle::Cell;
use crate::solver::{Budget, Stopped};

/// With fewer sure tiles than this, a second board is more likely a few icons.
const MIN_RIVAL_TILES: usize = 8;
/// Where the lines are a little off, the tiles' shadows fall into the gaps and pass for walls. Moving
/// the grid by this share of a cell is rid of those, and of no real wall.
const NUDGE: f32 = 0.1;

/// What the best placing of a grid shows within `room`.
pub fn best_reading(
    planes: &Planes,
    repeats: &[Repeat],
    grid: &LikelyGrid,
    room: Region,
    budget: &mut Budget,
) -> Result<Option<FoundBoard>, Stopped> {
    let mut read_at = |crossing| {
        let mut found = extent::read(planes, repeats, grid, crossing, room, budget)?;
        if let Some(found) = &mut found {
            found.doubtful.extend(plausible::icons(&found.board));
            found.doubtful.extend(plausible::strangers(&found.board));
        }
        Ok(found)
    };
    let mut readings = Vec::new();
    for &crossing in &grid.crossings {
        let Some(found) = read_at(crossing)? else {
            continue;
        };
        if found.doubtful.is_empty() && plausible::is_board(&found) {
            return Ok(Some(found));
        }
        readings.push(found);
    }
    // Doubt does not count against a board, or the one that overlooked a difference would win.
    let merit = |found: &FoundBoard| (plausible::is_board(found), found.paired_tiles());
    let best = readings
        .into_iter()
        .min_by_key(|found| Reverse(merit(found)));
    let Some(found) = best
        .as_ref()
        .filter(|found| has_walls(found) && plausible::is_board(found))
    else {
        return Ok(best);
    };
    for [across, down] in [[1.0, 1.0], [-1.0, 1.0], [1.0, -1.0], [-1.0, -1.0]] {
        let [left, top] = found.lattice.min;
        let [width, height] = found.lattice.pitch().map(|side| NUDGE * side);
        let nudged = read_at([left + across * width, top + down * height])?;
        if let Some(nudged) =
            nudged.filter(|it| is_rid_of_walls(it, found) && merit(it) >= merit(found))
        {
            return Ok(Some(nudged));
        }
    }
    Ok(best)
}

fn has_walls(found: &FoundBoard) -> bool {
    found.board.cells().contains(&Cell::WALL)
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

/// Walls that have become tiles were no shadows.
fn is_rid_of_walls(nudged: &FoundBoard, found: &FoundBoard) -> bool {
    !has_walls(nudged) && nudged.board.tiles().len() <= found.board.tiles().len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::reference;
    use crate::screenshot::grid::lattice::Lattice;

    #[test]
    fn a_nudge_may_turn_walls_into_gaps_and_never_into_tiles() {
        let reading = |board| FoundBoard {
            lattice: Lattice {
                min: [0.0; 2],
                max: [40.0; 2],
                rows: 2,
                cols: 2,
            },
            board: reference::board(board),
            doubtful: [].into(),
        };
        let found = reading("AA/**");
        let is_taken =
            ["AA/..", "AA/BB", "AA/.*"].map(|board| is_rid_of_walls(&reading(board), &found));
        assert_eq!(is_taken, [true, false, false]);
    }
}
