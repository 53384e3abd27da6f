//! What shows round a drawing that has no tile behind it.
//!
//! The backdrop is whatever can be reached from a cell's sides without crossing an edge.

use super::square::{SIDE, is_on_side};
use crate::screenshot::planes::difference;

/// Neighbouring samples that differ by more than this have an edge between them.
const MAX_STEP: u32 = 9;
/// The backdrop tints the samples this near to it, since the outline of a drawing is blurred.
const REACH: usize = 2;

pub struct Backdrop {
    /// For each sample, whether it is part of the backdrop.
    pub covers: Vec<bool>,
}

impl Backdrop {
    pub fn of(samples: &[[u8; 3]]) -> Self {
        let mut covers: Vec<bool> = (0..SIDE * SIDE).map(is_on_side).collect();
        let mut pending: Vec<usize> = (0..SIDE * SIDE).filter(|&index| covers[index]).collect();
        while let Some(own) = pending.pop() {
            for other in [
                own.wrapping_sub(SIDE),
                own.wrapping_sub(1),
                own + 1,
                own + SIDE,
            ] {
                let is_new = covers.get(other) == Some(&false);
                if is_new && difference(samples[own], samples[other]) <= MAX_STEP {
                    covers[other] = true;
                    pending.push(other);
                }
            }
        }
        Self { covers }
    }

    /// Whether a sample is something other than the backdrop, or a blend of its colours.
    pub fn stands_out(&self, samples: &[[u8; 3]], index: usize) -> bool {
        let own = samples[index];
        !self.covers[index]
            && self.range_near(samples, index).is_none_or(|[least, most]| {
                difference(own, [0, 1, 2].map(|n| own[n].clamp(least[n], most[n]))) > MAX_STEP
            })
    }

    /// The least and the most of each channel in the backdrop near a sample, if there is any.
    pub fn range_near(&self, samples: &[[u8; 3]], index: usize) -> Option<[[u8; 3]; 2]> {
        let near = |at: usize| at.saturating_sub(REACH)..SIDE.min(at + REACH + 1);
        near(index / SIDE)
            .flat_map(|row| near(index % SIDE).map(move |col| row * SIDE + col))
            .filter(|&other| self.covers[other])
            .map(|other| [samples[other]; 2])
            .reduce(|[least, most], [own, _]| {
                [
                    [0, 1, 2].map(|n| least[n].min(own[n])),
                    [0, 1, 2].map(|n| most[n].max(own[n])),
                ]
            })
    }
}
