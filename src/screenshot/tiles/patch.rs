//! One cell's pixels on a small square of samples, and how unlike two cells are.

use std::cmp::Reverse;
use std::sync::LazyLock;

use super::backdrop::Backdrop;
use super::square::{SIDE, depth, depths, inside, is_on_side};
use crate::screenshot::percentile::percentile;
use crate::screenshot::planes::{Planes, difference};

/// This many samples at each side may show a neighbour's shadow, so twins may differ there.
const RIM: usize = 2;
/// This many more are cut from each corner, since a round one shows what lies behind the tile.
const CORNER: usize = 3;
/// A drawing's outline is looked for this far from the sides, clear of the tile's own.
const FRAME: usize = 4;
/// A tile's sides and shadow reach no further than this into an empty cell.
const SHADOW: usize = 7;
/// A drawing with no frame may leave this many samples at each side uncovered.
pub const SURROUND: usize = 8;
/// Twins may be drawn this many pixels out of step, by rounding or by scaling. Small tiles get the
/// first, since more would hide their details, and large ones the second.
const JITTER: [f32; 2] = [0.4, 1.1];
/// Between those, it is this share of the way from one sample to the next.
const JITTER_SHARE: f32 = 0.35;
/// What is left once twins have been brought into step.
const CLOSE_JITTER: f32 = 0.25;
/// Points this many pixels apart miss nothing in a blurred picture.
const POINT_SPACING: f32 = 1.5;
/// A sample is the mean of at most this many points along each side.
const MAX_POINTS: f32 = 4.0;
/// A cell in which fewer samples stand out from the backdrop has no drawing.
const MIN_DRAWN_SAMPLES: usize = 6;
/// A sample may be off by this much through compression alone.
const NOISE: f32 = 2.0;
/// A soft shape has little detail, but its colour is this far from what lies round it.
const MIN_CONTRAST: f32 = 14.0;
/// What it costs to go over a patch, in steps of a budget.
pub const PATCH_STEPS: usize = SIDE * SIDE;

pub struct Patch {
    /// Row after row.
    pub samples: Vec<[u8; 3]>,
    /// How much of a drawing the cell holds.
    pub detail: f32,
    /// How far the middle is in colour from anything along the sides.
    contrast: f32,
    /// The channels of the samples within the rim, from the middle outwards.
    face: Vec<u8>,
    /// What a twin could have there.
    allowed: Ranges,
    /// What the backdrop near there has. Far from it, the least is above the most.
    backdrop: Ranges,
}

#[derive(Default)]
struct Ranges {
    least: Vec<u8>,
    most: Vec<u8>,
}

/// How well twins are known to be in step.
#[derive(Clone, Copy)]
pub enum Alignment {
    Loose,
    Close,
}

impl Alignment {
    /// In pixels, where samples are `step` pixels apart.
    fn jitter(self, step: f32) -> f32 {
        match self {
            Self::Loose => (JITTER_SHARE * step).clamp(JITTER[0], JITTER[1]),
            Self::Close => CLOSE_JITTER,
        }
    }
}

/// What is compared.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum ComparedPart {
    #[default]
    Face,
    /// Twins may lie on different backdrops.
    Drawing,
    /// The backdrop is too busy to be told from the drawing, which hides it only here.
    Middle,
}

impl Patch {
    pub fn of(planes: &Planes, corner: [f32; 2], size: [f32; 2], alignment: Alignment) -> Self {
        let steps = size.map(|pitch| pitch / SIDE as f32);
        let samples = samples(planes, corner, steps);
        let backdrop = Backdrop::of(&samples);
        let enclosed = inside(SHADOW).filter(|&index| !backdrop.covers[index]);
        let has_shape = 2 * enclosed.count() > inside(SHADOW).count();
        // A plain shape has all its detail in its outline.
        let outline = if has_shape {
            detail(&samples, FRAME)
        } else {
            0.0
        };
        let mut backdrop_ranges = Ranges::default();
        for index in face() {
            let [least, most] = backdrop
                .range_near(&samples, index)
                .unwrap_or([[u8::MAX; 3], [0; 3]]);
            backdrop_ranges.least.extend(least);
            backdrop_ranges.most.extend(most);
        }
        let standing_out = inside(FRAME).filter(|&index| backdrop.stands_out(&samples, index));
        let is_backdrop = standing_out.count() < MIN_DRAWN_SAMPLES;
        Self {
            detail: if is_backdrop {
                0.0
            } else {
                detail(&samples, SHADOW).max(outline)
            },
            contrast: contrast(&samples),
            face: face().flat_map(|index| samples[index]).collect(),
            allowed: allowed(&samples, steps, alignment),
            backdrop: backdrop_ranges,
            samples,
        }
    }

    /// Whether something in the middle stands out from all that lies round it.
    pub fn has_figure(&self) -> bool {
        self.contrast >= MIN_CONTRAST
    }

    /// The root mean square of what neither jitter nor noise explains.
    pub fn distance(&self, other: &Self, part: ComparedPart) -> f32 {
        let channels = match part {
            ComparedPart::Face | ComparedPart::Drawing => self.face.len(),
            ComparedPart::Middle => 3 * (SIDE - 2 * SURROUND).pow(2),
        };
        let excess_of = |a: &Self, b: &Self| -> u32 {
            let square = |excess: u8| u32::from(u16::from(excess) * u16::from(excess));
            let excesses = a.excesses_over(b, channels);
            match part {
                ComparedPart::Face | ComparedPart::Middle => excesses.map(square).sum(),
                ComparedPart::Drawing => excesses
                    .zip(a.backdrop.gaps_to(&b.backdrop))
                    .map(|(excess, gap)| square(excess.saturating_sub(gap)))
                    .sum(),
            }
        };
        let squares = excess_of(self, other) + excess_of(other, self);
        (squares as f32 / (2 * channels / 3) as f32).sqrt()
    }

    fn excesses_over(&self, other: &Self, channels: usize) -> impl Iterator<Item = u8> {
        let bounded = self.face[..channels].iter().zip(other.allowed.iter());
        bounded.map(|(own, (least, most))| own.saturating_sub(*most) | least.saturating_sub(*own))
    }

    /// How far the colours clear of the tile's frame are from one another, whatever their pattern.
    pub fn variety(&self) -> f32 {
        let range = |channel: usize| {
            let values = || inside(FRAME).map(|index| f32::from(self.samples[index][channel]));
            percentile(values(), 90) - percentile(values(), 10)
        };
        (0..3).map(range).sum()
    }

    /// How much each sample differs from its neighbours.
    pub fn edges(&self) -> Vec<f32> {
        let edge = |index: usize| self.slopes(index).iter().sum();
        (0..SIDE * SIDE).map(edge).collect()
    }

    /// How much the colour changes round a sample, across and down.
    pub fn slopes(&self, index: usize) -> [f32; 2] {
        let (row, col) = (index / SIDE, index % SIDE);
        let at =
            |row: usize, col: usize| self.samples[row.min(SIDE - 1) * SIDE + col.min(SIDE - 1)];
        let across = difference(at(row, col.saturating_sub(1)), at(row, col + 1));
        let down = difference(at(row.saturating_sub(1), col), at(row + 1, col));
        [across as f32, down as f32]
    }
}

impl Ranges {
    fn iter(&self) -> impl Iterator<Item = (&u8, &u8)> {
        self.least.iter().zip(&self.most)
    }

    /// How far apart a value in each could be, or 0 where either is empty.
    fn gaps_to(&self, other: &Self) -> impl Iterator<Item = u8> {
        self.iter()
            .zip(other.iter())
            .map(|((own_least, own_most), (least, most))| {
                let gap = own_most
                    .saturating_sub(*least)
                    .max(most.saturating_sub(*own_least));
                let is_near_both = own_least <= own_most && least <= most;
                gap * u8::from(is_near_both)
            })
    }
}

/// Each is the mean of its part of the cell, to miss no thin line.
fn samples(planes: &Planes, [left, top]: [f32; 2], steps: [f32; 2]) -> Vec<[u8; 3]> {
    let [across, down] =
        steps.map(|step| (step / POINT_SPACING).ceil().clamp(1.0, MAX_POINTS) as usize);
    let sample = |index: usize| {
        let mut sum = [0.0; 3];
        for row in 0..down {
            let y = top + steps[1] * ((index / SIDE) as f32 + (row as f32 + 0.5) / down as f32);
            for col in 0..across {
                let x =
                    left + steps[0] * ((index % SIDE) as f32 + (col as f32 + 0.5) / across as f32);
                let colour = planes.between(x, y);
                sum = [0, 1, 2].map(|n| sum[n] + colour[n]);
            }
        }
        sum.map(|sum| (sum / (across * down) as f32 + 0.5) as u8)
    };
    (0..SIDE * SIDE).map(sample).collect()
}

fn allowed(samples: &[[u8; 3]], steps: [f32; 2], alignment: Alignment) -> Ranges {
    let shares = steps.map(|step| (alignment.jitter(step) / step).min(1.0));
    let mut allowed = Ranges::default();
    for index in face() {
        for channel in [0, 1, 2] {
            let value = |index: usize| f32::from(samples[index][channel]);
            let own = value(index);
            let mut least = own - NOISE;
            let mut most = own + NOISE + 1.0;
            for (stride, share) in [1, SIDE].into_iter().zip(shares) {
                let [before, after] =
                    [index - stride, index + stride].map(|other| share * (value(other) - own));
                least += before.min(after).min(0.0);
                most += before.max(after).max(0.0);
            }
            allowed.least.push(least as u8);
            allowed.most.push(most as u8);
        }
    }
    allowed
}

/// How much the samples within `margin` change from one to the next, along the axis where that is
/// less. A window's edge or a shadow changes along one alone.
fn detail(samples: &[[u8; 3]], margin: usize) -> f32 {
    let change = |step: usize| -> u32 {
        inside(margin)
            .map(|index| difference(samples[index], samples[index - step]))
            .sum()
    };
    change(1).min(change(SIDE)) as f32 / inside(margin).count() as f32
}

fn contrast(samples: &[[u8; 3]]) -> f32 {
    let sides: Vec<usize> = (0..SIDE * SIDE)
        .filter(|&index| is_on_side(index))
        .step_by(3)
        .collect();
    let from_sides = |index: usize| {
        sides
            .iter()
            .map(|&side| difference(samples[index], samples[side]))
            .min()
            .unwrap_or(0)
    };
    percentile(inside(SHADOW).map(|index| from_sides(index) as f32), 70)
}

/// The indices of the samples that twins are compared in, from the middle outwards.
fn face() -> impl Iterator<Item = usize> {
    static FACE: LazyLock<Vec<usize>> = LazyLock::new(|| {
        let is_clear_of_corners =
            |&index: &usize| depths(index).iter().sum::<usize>() >= 2 * RIM + CORNER;
        let mut face: Vec<usize> = inside(RIM).filter(is_clear_of_corners).collect();
        face.sort_by_key(|&index| Reverse(depth(index)));
        face
    });
    FACE.iter().copied()
}

pub fn pick<'a>(patches: &'a [Patch], cells: &[usize]) -> Vec<&'a Patch> {
    cells.iter().map(|&cell| &patches[cell]).collect()
}
