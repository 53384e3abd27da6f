//! Which cells hold a tile.
//!
//! A cell with a drawing in its middle and a twin somewhere is surely a tile. What those have in
//! common is the frame of a tile: the samples in which they agree, and the edges that nearly all of
//! them have. The frame then finds the tiles that are blank or have no twin, and throws doubt on
//! things that repeat but are not plain tiles, such as obstacles and tiles that are lit up.

use super::patch::{Distances, Patch, SIDE, Scope};
use super::planes::difference;
use super::{MAX_LINES, bounds, percentile};
use crate::puzzle::Pos;

/// A flat colour has no more detail than this, even in a JPEG.
const MIN_DETAIL: f32 = 1.5;
/// A soft shape has little detail, but its colour is this far from what lies round it.
const MIN_CONTRAST: f32 = 14.0;
/// The grain of a background repeats too, but has far less detail than the richest drawings.
const MIN_SHARE_OF_RICHEST: f32 = 0.15;
/// A twin is nearer than this share of the distance to a typical other cell.
const TWIN_SHARE: f32 = 0.25;
/// The frame's colours are taken from this share of the samples, in percent.
const STEADY_PERCENT: usize = 20;
/// Shares of those samples, in percent.
const MOST: usize = 50;
const SOME: usize = 12;
/// Tiles whose common edges are fainter than this, on average, have no frame.
const MIN_FRAME_EDGE: f32 = 8.0;
/// With this share of the frame's edges along every side, a cell has some outline.
const SOME_OUTLINE: f32 = 0.55;
/// With this share, it has the whole outline.
const WHOLE_OUTLINE: f32 = 0.85;
/// Tiles that need a wider tolerance than this have a colour for each kind.
const MAX_TOLERANCE_OF_ONE_COLOUR: f32 = 50.0;
/// How deep the band along each side is, in samples.
const BAND: usize = 5;

/// How far a sample is from each side.
const DEPTHS: [fn(usize) -> usize; 4] = [
            |index| index % SIDE,
            |index| index / SIDE,
            |index| SIDE - 1 - index % SIDE,
            |index| SIDE - 1 - index / SIDE,
        ];

#[derive(Default)]
pub struct Occupancy {
    /// Indices of cells, in reading order.
    pub tiles: Vec<usize>,
    pub doubtful: Vec<usize>,
    /// What should be compared to tell these tiles apart.
    pub scope: Scope,
}

impl Occupancy {
    pub fn of(patches: &[Patch], places: &[Pos]) -> Self {
        let drawn: Vec<usize> = (0..patches.len()).filter(|&cell| patches[cell].detail >= MIN_DETAIL).collect();
        let mut twinned = twinned_among(&drawn, patches, Scope::Drawing);
        let frame_of = |cells: &[usize]| Frame::of(&Vec::from_iter(cells.iter().map(|&cell| &patches[cell])));
        let is_framed = frame_of(&twinned).has_outline();
        if is_framed {
            twinned = twinned_among(&twinned, patches, Scope::Face);
        }
        let frame = frame_of(&twinned);
        let looks: Vec<Look> = patches.iter().map(|patch| frame.look_at(patch)).collect();
        
        let plain = twinned.iter().filter(|&&cell| !is_framed || (looks[cell].has_colours && looks[cell].outline != Some(Outline::Missing)));
        let Some([first, last]) = bounds(plain.map(|&cell| places[cell])) else {
            return Self::default();
        };
        let cells_outside = |pos: Pos| {
            let rows = (first.row - pos.row).max(pos.row - last.row);
            let cols = (first.col - pos.col).max(pos.col - last.col);
            rows.max(cols).max(0)
        };
        let faint = twinned.iter().filter(|&&cell| looks[cell].outline == Some(Outline::Missing));
        let are_in_one_line = bounds(faint.map(|&cell| places[cell])).is_some_and(|[first, last]| first.row == last.row || first.col == last.col);
        let least_detail = percentile(twinned.iter().map(|&cell| patches[cell].detail), 10) / 3.0;

        let scope = if is_framed { Scope::Face } else { Scope::Drawing };
let mut occupancy = Self { scope, ..Self::default() };
        for (cell, look) in looks.iter().enumerate() {
            let outside = cells_outside(places[cell]);
            let has_twin = twinned.binary_search(&cell).is_ok();
            let has_drawing = patches[cell].detail >= least_detail || patches[cell].contrast >= MIN_CONTRAST;
            if std::env::var("DBG").is_ok() && outside <= 1 { eprintln!("{} twin {has_twin} shape {} det {:.1} {:?} {:?}", places[cell], patches[cell].contrast, patches[cell].detail, look.dbg, (look.has_colours, look.outline)); }
            let mut guess = look.judge(has_twin, has_drawing, frame.has_one_colour());
if guess == Guess::Faint && outside == 0 { guess = Guess::Tile; }
            let is_doubtful = match guess {
                Guess::Perhaps => outside <= 1,
                Guess::Unlikely => outside == 0,
Guess::Faint => outside <= 1 || !are_in_one_line,
                Guess::Tile | Guess::Gap => false,
            };
            if is_doubtful {
                occupancy.doubtful.push(cell);
            }
            if is_doubtful || guess == Guess::Tile {
                occupancy.tiles.push(cell);
            }
        }
        occupancy.tiles.truncate(MAX_LINES * MAX_LINES);
        occupancy
    }
}

/// The cells that have a drawing and a twin, in reading order.
fn twinned_among(drawn: &[usize], patches: &[Patch], scope: Scope) -> Vec<usize> {
    if !(2..=MAX_LINES * MAX_LINES).contains(&drawn.len()) {
        return Vec::new();
    }
    let distances = Distances::among(&Vec::from_iter(drawn.iter().map(|&cell| &patches[cell])), scope);
    let has_twin = |own: usize| {
        let others = (0..drawn.len()).filter(|&other| other != own);
        let typical = percentile(others.map(|other| distances.between(own, other)), 70);
        distances.to_nearest(own) <= (TWIN_SHARE * typical).min(patches[drawn[own]].detail / 2.0)
    };
    let mut twinned: Vec<usize> = (0..drawn.len()).filter(|&own| has_twin(own)).map(|own| drawn[own]).collect();
    let rich = percentile(twinned.iter().map(|&cell| patches[cell].detail), 90);
    let is_soft_shape = |patch: &Patch| scope == Scope::Drawing && patch.contrast >= MIN_CONTRAST;
twinned.retain(|&cell| patches[cell].detail >= MIN_SHARE_OF_RICHEST * rich || is_soft_shape(&patches[cell]));
    twinned
}

/// What tiles have in common.
struct Frame {
    /// The samples in which they agree best, each with its usual colour.
    steady: Vec<(usize, [u8; 3])>,
    /// How far from those colours a tile may be.
    tolerance: f32,
    /// For each sample, the edge that most tiles have there.
    edges: Vec<f32>,
}

/// How a cell compares with the frame.
struct Look {
    has_colours: bool,
    /// A drawing that fills its tile still leaves a little of them.
    has_some_colours: bool,
    /// `None` where tiles have none.
    outline: Option<Outline>,
    dbg: (f32, f32, f32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Outline {
    Missing,
    Partial,
    Whole,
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

impl Look {
    fn judge(&self, has_twin: bool, has_drawing: bool, tiles_have_one_colour: bool) -> Guess {
        let has_outline = matches!(self.outline, Some(Outline::Partial | Outline::Whole));
        let is_whole = self.outline == Some(Outline::Whole);
        if self.outline.is_none() {
            return match (has_twin, has_drawing) {
                (true, _) => Guess::Tile,
                (false, true) => Guess::Unlikely,
                (false, false) => Guess::Gap,
            };
        }
        match (has_twin, has_drawing, self.has_colours) {
            (true, ..) if self.has_some_colours && has_outline => Guess::Tile,
            (true, ..) if has_outline => Guess::Perhaps,
(true, ..) if !tiles_have_one_colour => Guess::Faint,
(true, ..) => Guess::Unlikely,
            (false, _, true) if has_outline && tiles_have_one_colour => Guess::Tile,
            (false, true, true) if is_whole => Guess::Tile,
            (false, true, _) if is_whole => Guess::Perhaps,
(false, true, true) if has_outline => Guess::Unlikely,
            (false, ..) => Guess::Gap,
        }
    }
}

impl Frame {
    fn of(tiles: &[&Patch]) -> Self {
        let usual_colour = |index: usize| {
            [0, 1, 2].map(|channel| percentile(tiles.iter().map(|tile| tile.samples[index][channel].into()), 50) as u8)
        };
        let mut steady: Vec<(usize, [u8; 3])> = (0..SIDE * SIDE).filter(|&index| !is_in_corner(index)).map(|index| (index, usual_colour(index))).collect();
        steady.sort_by_cached_key(|&(index, colour)| {
            let differences = tiles.iter().map(|tile| difference(tile.samples[index], colour));
            differences.sum::<u32>()
        });
        steady.truncate(SIDE * SIDE * STEADY_PERCENT / 100);
        let edges: Vec<Vec<f32>> = tiles.iter().map(|tile| tile.edges()).collect();
        let common_edge = |index: usize| percentile(edges.iter().map(|edges| edges[index]), 15);
        let mut frame = Self { steady, tolerance: 0.0, edges: (0..SIDE * SIDE).map(common_edge).collect() };
        let usual = percentile(tiles.iter().map(|tile| frame.colour_distance(tile, MOST)), 75);
        frame.tolerance = 3.0 * usual + 8.0;
        frame
    }

    fn has_outline(&self) -> bool {
        DEPTHS.into_iter().any(|depth| self.has_straight_edge(depth))
    }

    fn has_one_colour(&self) -> bool {
 self.tolerance <= MAX_TOLERANCE_OF_ONE_COLOUR
}

    /// How near to their usual colours `percent` of the steady samples are.
    fn colour_distance(&self, patch: &Patch, percent: usize) -> f32 {
        let differences = self.steady.iter().map(|&(index, colour)| difference(patch.samples[index], colour) as f32);
        percentile(differences, percent)
    }

    /// Whether tiles share an edge all along the side that `depth` is measured from. Round drawings
    /// share one only in the middle.
    fn has_straight_edge(&self, depth: fn(usize) -> usize) -> bool {
        (0..BAND - 1).any(|line| {
            let along = || (0..SIDE * SIDE).filter(|&index| depth(index) == line && !is_in_corner(index)).map(|index| self.edges[index]);
            percentile(along(), 0) >= MIN_FRAME_EDGE.max(percentile(along(), 100) / 3.0)
        })
    }

    fn look_at(&self, patch: &Patch) -> Look {
        let own = patch.edges();
        let shares = DEPTHS.into_iter().filter_map(|depth| {
            let band = || (0..SIDE * SIDE).filter(|&index| depth(index) < BAND);
            let wanted: f32 = band().map(|index| self.edges[index]).sum();
            let found: f32 = band().map(|index| self.edges[index].min(own[index])).sum();
            self.has_straight_edge(depth).then_some(found / wanted)
        });
        let least = shares.reduce(f32::min);
        Look {
            has_colours: self.colour_distance(patch, MOST) <= self.tolerance,
has_some_colours: self.colour_distance(patch, SOME) <= self.tolerance,
            outline: least.map(|share| match share { WHOLE_OUTLINE.. => Outline::Whole, SOME_OUTLINE.. => Outline::Partial, _ => Outline::Missing }),
            dbg: (self.colour_distance(patch, SOME), self.tolerance, least.unwrap_or(-1.0)),
        }
    }
}

/// A round corner shows whatever lies behind the tile.
fn is_in_corner(index: usize) -> bool {
    let is_near_side = |at: usize| at.min(SIDE - 1 - at) < BAND;
    is_near_side(index % SIDE) && is_near_side(index / SIDE)
}
