//! Which cells hold a tile.
//!
//! A cell with a drawing in its middle and a twin somewhere is surely a tile. What those have in
//! common is the frame of a tile: the samples in which they agree, and the edges that nearly all of
//! them have. The frame then finds the tiles that are blank or have no twin, and throws doubt on
//! things that repeat but are not plain tiles, such as obstacles and tiles that are lit up.
//! Where drawings have no frame, one without a twin is doubtful.

use super::frame::TileFrame;
use super::guess::{Clues, Guess};
use super::patch::{ComparedPart, PATCH_STEPS, Patch, pick};
use super::shape::{MAX_SHAPE_DISTANCE, Shape};
use super::twins::{MIN_DETAIL, Twins};
use crate::puzzle::Pos;
use crate::screenshot::grid::lattice::MAX_LINES;
use crate::screenshot::percentile::percentile;
use crate::solver::{Budget, Stopped};

/// How sure it is that a cell holds a tile.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// Nothing speaks for it but a likeness to some drawing.
    Remote,
    Unlikely,
    Perhaps,
    Sure,
}

#[derive(Default)]
pub struct Occupancy {
    /// Indices of cells, in reading order. The doubtful ones are among them.
    pub tiles: Vec<usize>,
    /// For each of those.
    pub certainties: Vec<Certainty>,
    /// What should be compared to tell these tiles apart.
    pub part: ComparedPart,
}

impl Occupancy {
    pub fn of(patches: &[Patch], places: &[Pos], budget: &mut Budget) -> Result<Self, Stopped> {
        let Twins {
            cells: twins, part, ..
        } = Twins::find(patches, budget)?;
        let frame = TileFrame::of(&pick(patches, &twins));
        let plainest_detail = percentile(twins.iter().map(|&cell| patches[cell].detail), 10);
        let mut clues = Vec::with_capacity(patches.len());
        for (cell, patch) in patches.iter().enumerate() {
            budget.spend(PATCH_STEPS)?;
            let has_twin = twins.binary_search(&cell).is_ok();
            clues.push(Clues::of(patch, &frame, has_twin, plainest_detail));
        }

        // The board lies where the twins that look like plain tiles do.
        let is_frameless = part != ComparedPart::Face;
        let plain = twins
            .iter()
            .filter(|&&cell| is_frameless || clues[cell].has_frame());
        let Some(board) = Pos::bounds(plain.map(|&cell| places[cell])) else {
            return Ok(Self::default());
        };
        // Twins without an outline may be a row of icons beside it.
        let faint = twins.iter().filter(|&&cell| !clues[cell].has_outline());
        let may_be_icons = are_in_one_line(faint.map(|&cell| places[cell]));

        let shapes: Vec<Shape> = pick(patches, &twins).into_iter().map(Shape::of).collect();
        let mut occupancy = Self {
            part,
            ..Self::default()
        };
        for (cell, clues) in clues.iter().enumerate() {
            budget.spend(shapes.len())?;
            let outside = cells_outside(board, places[cell]);
            let lit_up = || {
                let is_lit = outside <= 1 && has_drawing_of_any(&patches[cell], &shapes);
                is_lit.then_some(Certainty::Remote)
            };
            if let Some(certainty) = decide(clues.guess(), outside, may_be_icons).or_else(lit_up) {
                occupancy.tiles.push(cell);
                occupancy.certainties.push(certainty);
            }
        }
        occupancy.tiles.truncate(MAX_LINES * MAX_LINES);
        occupancy.certainties.truncate(MAX_LINES * MAX_LINES);
        Ok(occupancy)
    }
}

/// The further a cell is from the board, the more it must look like a tile. `None` is a gap.
fn decide(guess: Guess, cells_outside: i16, may_be_icons: bool) -> Option<Certainty> {
    let is_on_board = cells_outside == 0;
    let is_near_board = cells_outside <= 1;
    match guess {
        Guess::Tile => Some(Certainty::Sure),
        Guess::Faint if is_on_board => Some(Certainty::Sure),
        Guess::Faint if is_near_board || !may_be_icons => Some(Certainty::Perhaps),
        Guess::Perhaps if is_near_board => Some(Certainty::Perhaps),
        Guess::Unlikely if is_on_board => Some(Certainty::Unlikely),
        _ => None,
    }
}

/// A tile that is lit up may lose all of its frame, but it keeps its drawing.
fn has_drawing_of_any(patch: &Patch, shapes: &[Shape]) -> bool {
    if patch.detail < MIN_DETAIL {
        return false;
    }
    let own = Shape::of(patch);
    shapes
        .iter()
        .any(|shape| own.distance(shape) <= MAX_SHAPE_DISTANCE)
}

fn cells_outside([first, last]: [Pos; 2], pos: Pos) -> i16 {
    let rows = (first.row - pos.row).max(pos.row - last.row);
    let cols = (first.col - pos.col).max(pos.col - last.col);
    rows.max(cols).max(0)
}

fn are_in_one_line(places: impl Iterator<Item = Pos>) -> bool {
    Pos::bounds(places).is_some_and(|[first, last]| first.row == last.row || first.col == last.col)
}
