//! What the cells of a grid hold.
//!
//! Each cell is sampled as a `patch`. Then `occupancy` tells tiles from gaps, `align` brings twins
//! into step, and `kinds` groups them.

mod align;
mod backdrop;
mod distances;
mod frame;
mod guess;
mod kinds;
mod occupancy;
mod patch;
mod square;

use std::collections::BTreeSet;

use super::found_board::FoundBoard;
use super::grid::lattice::Lattice;
use super::planes::Planes;
use super::plausible;
use crate::puzzle::{Board, Kind, Pos};
use crate::solver::{Budget, Stopped};
use distances::Distances;
use occupancy::Occupancy;
use patch::{Alignment, ComparedPart, PATCH_STEPS, Patch, pick};

/// Fewer tiles than this often keep to every second line by chance.
const MIN_TILES_FOR_PATTERN: usize = 8;

pub fn read(planes: &Planes, lattice: Lattice, budget: &mut Budget) -> Result<FoundBoard, Stopped> {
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
