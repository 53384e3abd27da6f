//! Which cells hold a tile.
//!
//! A cell with a drawing in its middle and a twin somewhere is surely a tile. What those have in
//! common is the frame of a tile: the samples in which they agree, and the edges that nearly all of
//! them have. The frame then finds the tiles that are blank or have no twin, and throws doubt on
//! things that repeat but are not plain tiles, such as obstacles and tiles that are lit up.
//! Where drawings have no frame, one without a twin is doubtful.

use super::distances::Distances;
use super::frame::{FrameMatch, Outline, TileFrame};
use super::patch::{ComparedPart, PATCH_STEPS, Patch};
use crate::puzzle::Pos;
use crate::screenshot::{MAX_LINES, bounds, percentile, pick};
use crate::solver::{Budget, Stopped};

/// A flat colour has no more detail than this, even in a JPEG.
const MIN_DETAIL: f32 = 1.5;
/// A soft shape has little detail, but its colour is this far from what lies round it.
const MIN_CONTRAST: f32 = 14.0;
/// Stripes have no detail, but a whole outline round colours this varied is no gap.
const MIN_VARIETY: f32 = 100.0;
/// The grain of a background repeats too, but has far less detail than the richest drawings.
const MIN_SHARE_OF_RICHEST: f32 = 0.15;
/// A drawing has at least this share of the detail of the plainest tiles.
const MIN_SHARE_OF_PLAINEST: f32 = 0.33;
/// A twin is nearer than this share of the distance to a typical other cell.
const TWIN_SHARE: f32 = 0.25;
#[derive(Default)]
pub struct Occupancy {
    /// Indices of cells, in reading order.
    pub tiles: Vec<usize>,
    pub doubtful: Vec<usize>,
    /// What should be compared to tell these tiles apart.
    pub part: ComparedPart,
}

impl Occupancy {
    pub fn of(patches: &[Patch], places: &[Pos], budget: &mut Budget) -> Result<Self, Stopped> {
        let drawn: Vec<usize> = (0..patches.len())
            .filter(|&cell| patches[cell].detail >= MIN_DETAIL)
            .collect();
        let mut twinned = twinned_among(&drawn, patches, ComparedPart::Drawing, budget)?;
        let frame_of = |cells: &[usize]| TileFrame::of(&pick(patches, cells));
        let is_framed = frame_of(&twinned).has_outline();
        if is_framed {
            twinned = twinned_among(&twinned, patches, ComparedPart::Face, budget)?;
        }
        let frame = frame_of(&twinned);
        let mut looks = Vec::with_capacity(patches.len());
        for patch in patches {
            budget.spend(PATCH_STEPS)?;
            looks.push(frame.compare(patch));
        }

        let plain = twinned
            .iter()
            .filter(|&&cell| !is_framed || (looks[cell].has_colours && looks[cell].has_outline()));
        let Some([first, last]) = bounds(plain.map(|&cell| places[cell])) else {
            return Ok(Self::default());
        };
        let cells_outside = |pos: Pos| {
            let rows = (first.row - pos.row).max(pos.row - last.row);
            let cols = (first.col - pos.col).max(pos.col - last.col);
            rows.max(cols).max(0)
        };
        let faint = twinned.iter().filter(|&&cell| !looks[cell].has_outline());
        let are_in_one_line = bounds(faint.map(|&cell| places[cell]))
            .is_some_and(|[first, last]| first.row == last.row || first.col == last.col);
        let plainest = percentile(twinned.iter().map(|&cell| patches[cell].detail), 10);
        let least_detail = MIN_SHARE_OF_PLAINEST * plainest;

        let part = if is_framed {
            ComparedPart::Face
        } else {
            ComparedPart::Drawing
        };
        let mut occupancy = Self {
            part,
            ..Self::default()
        };
        for (cell, look) in looks.iter().enumerate() {
            let outside = cells_outside(places[cell]);
            let has_twin = twinned.binary_search(&cell).is_ok();
            let patch = &patches[cell];
            let is_framed_picture =
                look.outline == Some(Outline::Whole) && patch.variety() >= MIN_VARIETY;
            let has_drawing =
                patch.detail >= least_detail || patch.contrast >= MIN_CONTRAST || is_framed_picture;
            let mut guess = judge(look, has_twin, has_drawing, frame.has_one_colour());
            if guess == Guess::Faint && outside == 0 {
                guess = Guess::Tile;
            }
            let is_doubtful = match guess {
                Guess::Perhaps => outside <= 1,
                Guess::Unlikely => outside == 0,
                Guess::Faint => outside <= 1 || !are_in_one_line,
                // A tile in the background's colour shows no frame, but it does show its drawing.
                Guess::Gap => outside == 0 && !frame.has_one_colour() && patch.detail >= plainest,
                Guess::Tile => false,
            };
            if is_doubtful {
                occupancy.doubtful.push(cell);
            }
            if is_doubtful || guess == Guess::Tile {
                occupancy.tiles.push(cell);
            }
        }
        occupancy.tiles.truncate(MAX_LINES * MAX_LINES);
        Ok(occupancy)
    }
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
    let is_soft_shape =
        |patch: &Patch| part == ComparedPart::Drawing && patch.contrast >= MIN_CONTRAST;
    twinned.retain(|&cell| {
        patches[cell].detail >= MIN_SHARE_OF_RICHEST * rich || is_soft_shape(&patches[cell])
    });
    Ok(twinned)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Guess {
    Tile,
    /// Doubtful on the board or next to it.
    Perhaps,
    /// A tile in the colour of the background, or else an icon beside the board.
    Faint,
    /// Doubtful only on the board.
    Unlikely,
    Gap,
}

fn judge(
    look: &FrameMatch,
    has_twin: bool,
    has_drawing: bool,
    tiles_have_one_colour: bool,
) -> Guess {
    let has_outline = look.has_outline();
    let has_trace = look.outline == Some(Outline::Trace);
    let is_whole = look.outline == Some(Outline::Whole);
    if look.outline.is_none() {
        return match (has_twin, has_drawing) {
            (true, _) => Guess::Tile,
            (false, true) => Guess::Unlikely,
            (false, false) => Guess::Gap,
        };
    }
    match (has_twin, has_drawing, look.has_colours) {
        (true, ..) if look.has_some_colours && has_outline => Guess::Tile,
        (true, ..) if has_outline => Guess::Perhaps,
        (true, ..) if !tiles_have_one_colour => Guess::Faint,
        (true, ..) => Guess::Unlikely,
        (false, _, true) if has_outline && tiles_have_one_colour => Guess::Tile,
        (false, true, _) if is_whole && look.has_some_colours => Guess::Tile,
        (false, true, _) if is_whole => Guess::Perhaps,
        (false, true, true) if has_outline => Guess::Unlikely,
        (false, _, true) if has_trace && tiles_have_one_colour => Guess::Unlikely,
        (false, ..) => Guess::Gap,
    }
}
