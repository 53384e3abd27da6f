//! The ways in which a game may draw two tiles of one kind differently.

use super::patch::Patch;
use super::shape::{Shape, WIDEST_BORDER, dot};
use super::square::{SIDE, depth, inside};
use crate::screenshot::percentile::percentile;

/// A tint keeps the shading to within this.
const MAX_SHADING_DISTANCE: f32 = 0.07;
/// Kinds often differ in the colour of their drawings alone, so a tint of that must keep it better.
const MAX_SHADING_DISTANCE_OF_DRAWING: f32 = 0.05;
/// This many samples at each side may show a neighbour.
const RIM: usize = 2;
/// The ground and a highlighted border show within this many samples of the sides.
const BORDER: usize = 5;
/// A sample may be off by this much through compression alone.
const NOISE: f32 = 2.0;
/// Tiles that are a little out of step differ by this share of the slopes in them.
const SHARE_OF_SLOPE: f32 = 0.1;
/// A sample that differs by more than this has visibly changed.
const VISIBLE: f32 = 15.0;
/// A pointer or an eyelid changes no more than this share of the samples.
const MAX_SHARE_OF_DETAIL: f32 = 0.2;
/// It also makes no more than this share of the difference between most two tiles.
const MAX_SIZE_OF_DETAIL: f32 = 0.5;
/// A border changes at least this share of the samples at some depth.
const MIN_SHARE_OF_BORDER: f32 = 0.6;
/// Another ground must explain all but this share of the difference.
const MAX_UNEXPLAINED: f32 = 0.3;
/// What it leaves must also be below this share of the difference between most two tiles.
const MAX_LEFT_OF_TYPICAL: f32 = 0.15;
/// A drawing hides the ground in at least this share of the middle. A plain tile has none to do so.
const MIN_SHARE_OF_DRAWING: f32 = 0.1;
/// Where less than this share of the ground's change shows, the drawing hides it.
const HIDDEN: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variation {
    /// The same drawing on another colour, or in another border.
    Ground,
    /// A small part differs, as under a pointer or when a figure blinks.
    Detail,
    /// The same drawing in other colours.
    Tint,
    /// The same drawing, larger or smaller.
    Size,
}

/// How one tile's samples differ from another's.
pub struct Change {
    samples: Vec<SampleChange>,
    shading_distance: f32,
}

struct SampleChange {
    depth: usize,
    by: [f32; 3],
    /// How much of that, in each channel, could be noise.
    slack: [f32; 3],
}

impl SampleChange {
    /// What is left of the change once `expected` and the noise are taken from it.
    fn beyond(&self, expected: [f32; 3]) -> f32 {
        length([0, 1, 2].map(|n| ((self.by[n] - expected[n]).abs() - self.slack[n]).max(0.0)))
    }

    fn size(&self) -> f32 {
        self.beyond([0.0; 3])
    }

    /// How much of a change of the ground shows here, from 0 to 1.
    fn share_of(&self, ground: [f32; 3]) -> f32 {
        (dot(&self.by, &ground) / dot(&ground, &ground).max(1.0)).clamp(0.0, 1.0)
    }
}

impl Change {
    pub fn between(patches: [&Patch; 2], shapes: [&Shape; 2]) -> Self {
        let sample = |index: usize| {
            let [a, b] = patches.map(|patch| patch.samples[index].map(f32::from));
            let slopes = |n: usize| {
                patches
                    .map(|patch| slope(patch, index, n))
                    .iter()
                    .sum::<f32>()
            };
            SampleChange {
                depth: depth(index),
                by: [0, 1, 2].map(|n| a[n] - b[n]),
                slack: [0, 1, 2].map(|n| NOISE + SHARE_OF_SLOPE * slopes(n)),
            }
        };
        Self {
            samples: inside(RIM).map(sample).collect(),
            shading_distance: shapes[0].shading_distance(shapes[1]),
        }
    }

    /// `typical` is the size of the change between most two tiles.
    pub fn variation(&self, typical: f32) -> Option<Variation> {
        let is_small = self.size() <= MAX_SIZE_OF_DETAIL * typical;
        let tolerance = (MAX_UNEXPLAINED * self.size()).min(MAX_LEFT_OF_TYPICAL * typical);
        if self.is_of_ground(tolerance) || self.is_of_border(tolerance) {
            Some(Variation::Ground)
        } else if is_small && visible_share(self.within(RIM + 1)) <= MAX_SHARE_OF_DETAIL {
            Some(Variation::Detail)
        } else {
            self.keeps_shading().then_some(Variation::Tint)
        }
    }

    pub fn size(&self) -> f32 {
        root_mean_square(self.within(RIM + 1).map(SampleChange::size))
    }

    /// How far the colour behind the drawing has changed.
    pub fn size_of_ground(&self) -> f32 {
        length(self.ground())
    }

    /// Whether the tile has changed right out to its sides, and not only its drawing.
    pub fn reaches_sides(&self) -> bool {
        self.goes_all_round(RIM)
    }

    fn keeps_shading(&self) -> bool {
        let limit = if self.reaches_sides() {
            MAX_SHADING_DISTANCE
        } else {
            MAX_SHADING_DISTANCE_OF_DRAWING
        };
        self.shading_distance <= limit
    }

    fn goes_all_round(&self, depth: usize) -> bool {
        let ring = self.samples.iter().filter(|sample| sample.depth == depth);
        visible_share(ring) >= MIN_SHARE_OF_BORDER
    }

    fn within(&self, margin: usize) -> impl Iterator<Item = &SampleChange> {
        let samples = self.samples.iter();
        samples.filter(move |sample| sample.depth >= margin)
    }

    /// It is taken from the half of the border that changes most, since a drawing may hide the rest.
    fn ground(&self) -> [f32; 3] {
        let border = || self.within(RIM + 1).filter(|sample| sample.depth < BORDER);
        let middling = percentile(border().map(|sample| length(sample.by)), 50);
        let changed = || border().filter(|sample| length(sample.by) >= middling);
        [0, 1, 2].map(|n| percentile(changed().map(|sample| sample.by[n]), 50))
    }

    /// Each sample blends the drawing with the ground, so it shows a share of the ground's change.
    fn is_of_ground(&self, tolerance: f32) -> bool {
        let ground = self.ground();
        let unexplained = self.within(RIM + 1).map(|sample| {
            let share = sample.share_of(ground);
            sample.beyond(ground.map(|change| share * change))
        });
        let hidden = self
            .within(BORDER)
            .map(|sample| sample.share_of(ground) < HIDDEN);
        root_mean_square(unexplained) < tolerance && share(hidden) >= MIN_SHARE_OF_DRAWING
    }

    fn is_of_border(&self, tolerance: f32) -> bool {
        let inner = self.within(WIDEST_BORDER).map(SampleChange::size);
        (RIM..BORDER).any(|depth| self.goes_all_round(depth)) && root_mean_square(inner) < tolerance
    }
}

/// How much a channel changes round a sample, across and down together.
fn slope(patch: &Patch, index: usize, channel: usize) -> f32 {
    let value = |index: usize| f32::from(patch.samples[index][channel]);
    let along = |stride: usize| (value(index + stride) - value(index - stride)).abs();
    along(1) + along(SIDE)
}

fn length(colour: [f32; 3]) -> f32 {
    dot(&colour, &colour).sqrt()
}

fn visible_share<'a>(samples: impl Iterator<Item = &'a SampleChange>) -> f32 {
    share(samples.map(|sample| sample.size() > VISIBLE))
}

fn share(answers: impl Iterator<Item = bool>) -> f32 {
    mean(answers.map(f32::from))
}

fn root_mean_square(values: impl Iterator<Item = f32>) -> f32 {
    mean(values.map(|value| value * value)).sqrt()
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}
