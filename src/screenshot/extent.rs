//! How far a board reaches.
//!
//! The search misses some twins, so cells are read beyond those that it saw. That takes in scores,
//! buttons and scenery too. They are told from tiles by having nothing to do with the board's kinds.

use super::found_board::FoundBoard;
use super::grid::lattice::{Lattice, Region};
use super::grid::repeats::Repeat;
use super::grid::search::LikelyGrid;
use super::planes::Planes;
use super::{plausible, tiles};
use crate::puzzle::{Cell, Census, Pos};
use crate::solver::{Budget, Stopped};

/// How many cells are read beyond the twins of a full board, and of a nearly empty one, whose last
/// tiles may be far apart.
const SPARE_CELLS: [usize; 2] = [2, 6];

/// Reads a grid whose lines cross at `crossing`, as far as its board reaches within `room`.
pub fn read(
    planes: &Planes,
    repeats: &[Repeat],
    grid: &LikelyGrid,
    crossing: [f32; 2],
    room: Region,
    budget: &mut Budget,
) -> Result<Option<FoundBoard>, Stopped> {
    let pitch = grid.core.pitch();
    let cells_per_twin = grid.core.rows * grid.core.cols / grid.twins;
    let spare = (2 * cells_per_twin).clamp(SPARE_CELLS[0], SPARE_CELLS[1]);
    let margin = pitch.map(|side| (spare as f32 + 0.5) * side);
    let searched = grid.core.region().grown(margin).within(room);
    let Some(lattice) = Lattice::filling(searched, crossing, pitch) else {
        return Ok(None);
    };
    let mut read_cells = |lattice| {
        let mut found = tiles::read(planes, lattice, budget)?;
        found
            .doubtful
            .extend(plausible::missed_tiles(&found.board, lattice, repeats));
        Ok(found)
    };
    let wide = read_cells(lattice)?;
    let Some([first, last]) = board_bounds(&wide, grid.core.region()) else {
        return Ok(None);
    };
    let board = lattice.part(first, last);
    match wide.trimmed() {
        Some(found) if found.lattice == board => Ok(Some(found)),
        // What was taken for tiles has coloured the whole reading.
        _ => Ok(read_cells(board)?.trimmed()),
    }
}

/// The first and the last cell of the board, where `core` is known to be part of it.
fn board_bounds(found: &FoundBoard, core: Region) -> Option<[Pos; 2]> {
    let is_in_core = |pos: &Pos| core.contains(found.lattice.middle(*pos));
    let census = Census::of(&found.board);
    let (own_kinds, other_kinds): (Vec<_>, Vec<_>) = census
        .groups()
        .map(|(_, places)| places)
        .partition(|places| places.iter().any(is_in_core));
    let mut members = own_kinds.concat();
    let walls = found
        .board
        .positions()
        .filter(|&pos| found.board[pos] == Cell::WALL);
    members.extend(walls.filter(is_in_core));
    let bounds = Pos::bounds(members.iter().copied())?;

    let lacks_a_twin = own_kinds.iter().any(|places| places.len() % 2 == 1);
    let is_full = members.len() == cell_count(bounds);
    let is_crowded = 2 * members.len() > cell_count(bounds);
    for places in other_kinds {
        let is_beside = places.iter().all(|&pos| cells_outside(bounds, pos) <= 1);
        let is_sure = places.iter().any(|pos| !found.doubtful.contains(pos));
        let belongs = if is_beside {
            places.len() > 1 || lacks_a_twin
        } else if are_in_one_line(places) {
            // The search overlooks such twins, but no game leaves them away from a full rectangle.
            is_sure && !is_full
        } else {
            // Scattered round a crowded board and unseen by the search, they are scenery.
            is_sure && !is_crowded
        };
        if belongs {
            members.extend(places);
        }
    }
    Pos::bounds(members)
}

fn are_in_one_line(places: &[Pos]) -> bool {
    Pos::bounds(places.iter().copied())
        .is_some_and(|[first, last]| first.row == last.row || first.col == last.col)
}

fn cell_count([first, last]: [Pos; 2]) -> usize {
    (last.row - first.row + 1) as usize * (last.col - first.col + 1) as usize
}

fn cells_outside([first, last]: [Pos; 2], pos: Pos) -> i16 {
    let rows = (first.row - pos.row).max(pos.row - last.row);
    let cols = (first.col - pos.col).max(pos.col - last.col);
    rows.max(cols).max(0)
}
