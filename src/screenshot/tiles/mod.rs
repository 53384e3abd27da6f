//! What the cells of a grid hold.
//!
//! Each cell is sampled as a `patch`. Then `occupancy` tells tiles from gaps, `align` brings twins
//! into step, and `looks` groups those that look the same. A game may light or tint a tile, so
//! `kinds` joins some `lookalikes`. Last, `contents` tells which groups are not tiles after all.

mod align;
mod backdrop;
mod contents;
mod distances;
mod frame;
mod groups;
mod guess;
mod kinds;
mod lookalikes;
mod looks;
mod occupancy;
mod patch;
mod resized;
mod shape;
mod square;
mod twins;
mod variation;
mod walls;

use std::collections::BTreeSet;

use super::found_board::FoundBoard;
use super::grid::lattice::Lattice;
use super::planes::Planes;
use super::plausible;
use crate::puzzle::{Board, Cell, Kind, Pos};
use crate::solver::{Budget, Stopped};
use contents::Content;
use distances::Distances;
use kinds::Kinds;
use looks::Looks;
use occupancy::{Certainty, Occupancy};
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
        certainties,
        part,
    } = Occupancy::of(&patches, &positions, budget)?;
    let distances = Distances::among(&pick(&patches, &tiles), part, budget)?;
    let rough: Vec<_> = tiles
        .iter()
        .map(|&cell| (positions[cell], &patches[cell]))
        .collect();
    let sure: Vec<usize> = (0..tiles.len())
        .filter(|&tile| certainties[tile] == Certainty::Sure)
        .collect();
    let models = align::models(&distances, distances.noise(&sure));
    let aligned = align::aligned(planes, lattice, &rough, &models, part, budget)?;
    let distances = Distances::among(&Vec::from_iter(&aligned), part, budget)?;
    let looks = Looks::of(&distances, distances.noise(&sure), budget)?;
    let lookalikes = lookalikes::find(&looks.groups.all(), &aligned, &distances, budget)?;
    let kinds = Kinds::of(looks, &lookalikes);
    let groups = kinds.groups.all();

    let place = |&tile: &usize| positions[tiles[tile]];
    let mut doubtful: BTreeSet<Pos> = kinds.doubtful.iter().map(place).collect();
    let mut unused_kinds = Kind::all();
    for (group, content) in groups
        .iter()
        .zip(contents::of(&groups, &certainties, &aligned))
    {
        let cell = match content {
            Content::Tiles | Content::DoubtfulTiles => unused_kinds.next().map(Cell::from),
            Content::Walls => Some(Cell::WALL),
            Content::Gap | Content::DoubtfulGap => Some(Cell::EMPTY),
        };
        for pos in group.iter().map(place) {
            board[pos] = cell.unwrap_or(Cell::EMPTY);
        }
        if cell.is_none() || !matches!(content, Content::Tiles | Content::Gap) {
            doubtful.extend(group.iter().map(place));
        }
    }
    if part != ComparedPart::Face || tiles.len() >= MIN_TILES_FOR_PATTERN {
        doubtful.extend(plausible::spread_out(&board));
    }
    Ok(FoundBoard {
        lattice,
        board,
        doubtful,
    })
}
