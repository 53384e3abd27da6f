//! What the tiles of a picture have in common, and how much of that a cell has.

use super::patch::Patch;
use super::square::{SIDE, depths};
use crate::screenshot::percentile::percentile;
use crate::screenshot::planes::difference;

/// The frame's colours are taken from this share of the samples, in percent.
const STEADY_PERCENT: usize = 20;
/// Shares of those samples, in percent.
const MOST: usize = 50;
const SOME: usize = 12;
/// Tiles with no common edge this strong all along a side have no frame.
const MIN_FRAME_EDGE: f32 = 8.0;
/// A straight edge is everywhere at least this share of its strongest.
const MIN_EVENNESS: f32 = 0.33;
/// The colour changes this many times faster over a straight edge than along it.
const MIN_STRAIGHTNESS: f32 = 3.0;
/// With this share of the frame's edges along every side, a cell has some outline.
const SOME_OUTLINE: f32 = 0.55;
/// A small blank tile in a JPEG may keep as little as this.
const TRACE_OF_OUTLINE: f32 = 0.42;
/// With this share, it has the whole outline.
const WHOLE_OUTLINE: f32 = 0.85;
/// Tiles that need a wider tolerance than this have a colour for each kind.
const MAX_TOLERANCE_OF_ONE_COLOUR: f32 = 50.0;
/// How deep the band along each side is, in samples.
const BAND: usize = 5;

/// How far a sample is from each side. The sides are met across and down in turn.
const DEPTHS: [fn(usize) -> usize; 4] = [
    |index| index % SIDE,
    |index| index / SIDE,
    |index| SIDE - 1 - index % SIDE,
    |index| SIDE - 1 - index / SIDE,
];

/// What tiles have in common.
pub struct TileFrame {
    /// The samples in which they agree best, each with its usual colour.
    steady: Vec<(usize, [u8; 3])>,
    /// How far from those colours a tile may be.
    tolerance: f32,
    /// For each sample, the edge that most tiles have there.
    edges: Vec<f32>,
    /// The sides along which they share a straight edge, as indices into [`DEPTHS`].
    sides: Vec<usize>,
}

/// How a cell compares with the frame.
pub struct FrameMatch {
    pub has_colours: bool,
    /// A drawing that fills its tile still leaves a little of them.
    pub has_some_colours: bool,
    /// `None` where tiles have none.
    pub outline: Option<Outline>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    Missing,
    Trace,
    Partial,
    Whole,
}

impl TileFrame {
    pub fn of(tiles: &[&Patch]) -> Self {
        let usual_colour = |index: usize| {
            [0, 1, 2].map(|channel| {
                percentile(
                    tiles.iter().map(|tile| tile.samples[index][channel].into()),
                    50,
                ) as u8
            })
        };
        let mut steady: Vec<(usize, [u8; 3])> = (0..SIDE * SIDE)
            .filter(|&index| !is_in_corner(index))
            .map(|index| (index, usual_colour(index)))
            .collect();
        steady.sort_by_cached_key(|&(index, colour)| {
            let differences = tiles
                .iter()
                .map(|tile| difference(tile.samples[index], colour));
            differences.sum::<u32>()
        });
        steady.truncate(SIDE * SIDE * STEADY_PERCENT / 100);
        let edges: Vec<Vec<f32>> = tiles.iter().map(|tile| tile.edges()).collect();
        let common_edge = |index: usize| percentile(edges.iter().map(|edges| edges[index]), 15);
        let edges: Vec<f32> = (0..SIDE * SIDE).map(common_edge).collect();
        let sides = (0..DEPTHS.len()).filter(|&side| has_straight_edge(tiles, &edges, side));
        let mut frame = Self {
            steady,
            tolerance: 0.0,
            sides: sides.collect(),
            edges,
        };
        let usual = percentile(
            tiles.iter().map(|tile| frame.colour_distance(tile, MOST)),
            75,
        );
        frame.tolerance = 3.0 * usual + 8.0;
        frame
    }

    pub fn has_outline(&self) -> bool {
        !self.sides.is_empty()
    }

    pub fn has_one_colour(&self) -> bool {
        self.tolerance <= MAX_TOLERANCE_OF_ONE_COLOUR
    }

    /// How near to their usual colours `percent` of the steady samples are.
    fn colour_distance(&self, patch: &Patch, percent: usize) -> f32 {
        let differences = self
            .steady
            .iter()
            .map(|&(index, colour)| difference(patch.samples[index], colour) as f32);
        percentile(differences, percent)
    }

    pub fn compare(&self, patch: &Patch) -> FrameMatch {
        let own = patch.edges();
        let shares = self.sides.iter().map(|&side| {
            let band = || (0..SIDE * SIDE).filter(|&index| DEPTHS[side](index) < BAND);
            let wanted: f32 = band().map(|index| self.edges[index]).sum();
            let found: f32 = band().map(|index| self.edges[index].min(own[index])).sum();
            found / wanted
        });
        let least = shares.reduce(f32::min);
        FrameMatch {
            has_colours: self.colour_distance(patch, MOST) <= self.tolerance,
            has_some_colours: self.colour_distance(patch, SOME) <= self.tolerance,
            outline: least.map(|share| match share {
                WHOLE_OUTLINE.. => Outline::Whole,
                SOME_OUTLINE.. => Outline::Partial,
                TRACE_OF_OUTLINE.. => Outline::Trace,
                _ => Outline::Missing,
            }),
        }
    }
}

/// Whether tiles share an edge that runs all along a side. Round drawings share one only in the
/// middle, and the edges of drawings that fill their cells run every way.
fn has_straight_edge(tiles: &[&Patch], common_edges: &[f32], side: usize) -> bool {
    let axis = side % 2;
    (0..BAND - 1).any(|line| {
        let along = || {
            (0..SIDE * SIDE).filter(|&index| DEPTHS[side](index) == line && !is_in_corner(index))
        };
        let [weakest, strongest] =
            [0, 100].map(|percent| percentile(along().map(|index| common_edges[index]), percent));
        let slope = |axis: usize| {
            let slopes = along().flat_map(|index| tiles.iter().map(move |tile| tile.slopes(index)));
            percentile(slopes.map(|slopes| slopes[axis]), 50)
        };
        weakest >= MIN_FRAME_EDGE.max(MIN_EVENNESS * strongest)
            && slope(axis) >= MIN_STRAIGHTNESS * slope(1 - axis)
    })
}

/// A round corner shows whatever lies behind the tile.
fn is_in_corner(index: usize) -> bool {
    depths(index).iter().all(|&depth| depth < BAND)
}
