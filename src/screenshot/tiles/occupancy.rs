//! Which cells hold a tile.
//!
//! A cell with a drawing in its middle and a twin somewhere is surely a tile. What those have in
//! common is the frame of a tile: the samples in which they agree, and the edges that nearly all of
//! them have. The frame then finds the tiles that are blank or have no twin, and throws doubt on
//! things that repeat but are not plain tiles, such as obstacles and tiles that are lit up.
//! Where drawings have no frame, one without a twin is doubtful.

use super::distances::Distances;
use super::frame::TileFrame;
use super::guess::{Clues, Guess};
use super::patch::{ComparedPart, PATCH_STEPS, Patch, pick};
use super::shape::{MAX_SHAPE_DISTANCE, Shape};
use crate::puzzle::Pos;
use crate::screenshot::grid::lattice::MAX_LINES;
use crate::screenshot::percentile::percentile;
use crate::solver::{Budget, Stopped};

/// A flat colour has no more detail than this, even in a JPEG.
const MIN_DETAIL: f32 = 1.5;
/// The grain of a background repeats too, but has far less detail than the richest drawings.
const MIN_SHARE_OF_RICHEST: f32 = 0.15;
/// A twin is nearer than this share of the distance to a typical other cell.
const TWIN_SHARE: f32 = 0.25;

/// How sure it is that a cell holds a tile.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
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
        let (twins, part) = find_twins(patches, budget)?;
        let frame = TileFrame::of(&pick(patches, &twins));
        let plainest_detail = percentile(twins.iter().map(|&cell| patches[cell].detail), 10);
        let mut clues = Vec::with_capacity(patches.len());
        for (cell, patch) in patches.iter().enumerate() {
            budget.spend(PATCH_STEPS)?;
            let has_twin = twins.binary_search(&cell).is_ok();
            clues.push(Clues::of(patch, &frame, has_twin, plainest_detail));
        }

        // The board lies where the twins that look like plain tiles do.
        let is_frameless = part == ComparedPart::Drawing;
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
                is_lit.then_some(Certainty::Unlikely)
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

/// The cells that have a twin, and what was compared: whole faces where tiles have a frame, and
/// otherwise only their drawings.
fn find_twins(
    patches: &[Patch],
    budget: &mut Budget,
) -> Result<(Vec<usize>, ComparedPart), Stopped> {
    let drawn: Vec<usize> = (0..patches.len())
        .filter(|&cell| patches[cell].detail >= MIN_DETAIL)
        .collect();
    let by_drawing = twinned_among(&drawn, patches, ComparedPart::Drawing, budget)?;
    if !TileFrame::of(&pick(patches, &by_drawing)).has_outline() {
        return Ok((by_drawing, ComparedPart::Drawing));
    }
    let by_face = twinned_among(&by_drawing, patches, ComparedPart::Face, budget)?;
    Ok((by_face, ComparedPart::Face))
}

/// The cells that have a drawing and a twin, in reading order.
fn twinned_among(
    drawn: &[usize],
    patches: &[Patch],
    part: ComparedPart,
    budget: &mut Budget,
) -> Result<Vec<usize>, Stopped> {
    if !(2..=MAX_LINES * MAX_LINES).contains(&drawn.len()) {
        return Ok(Vec::new());
    }
    let distances = Distances::among(&pick(patches, drawn), part, budget)?;
    let has_twin = |own: usize| {
        let others = (0..drawn.len()).filter(|&other| other != own);
        let typical = percentile(others.map(|other| distances.between(own, other)), 70);
        distances.to_nearest(own) <= (TWIN_SHARE * typical).min(patches[drawn[own]].detail / 2.0)
    };
    let mut twinned: Vec<usize> = (0..drawn.len())
        .filter(|&own| has_twin(own))
        .map(|own| drawn[own])
        .collect();
    let rich = percentile(twinned.iter().map(|&cell| patches[cell].detail), 90);
    let is_soft_shape = |patch: &Patch| part == ComparedPart::Drawing && patch.has_figure();
    twinned.retain(|&cell| {
        patches[cell].detail >= MIN_SHARE_OF_RICHEST * rich || is_soft_shape(&patches[cell])
    });
    Ok(twinned)
}
