//! Which slots of a shape hold a stuck tile more often than chance would have it.
//!
//! A lost game leaves the tiles that are to blame, and also their partners, which may have been
//! dealt anywhere. Over many deals the partners spread evenly, while the others pile up where the
//! shape is at fault. So a slot is named if its count is well above the mean, too far above it to
//! be luck, and near that of the worst slot.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::puzzle::Pos;

/// More marks than this would not tell a designer where to look.
const MAX_SLOTS_NAMED: usize = 12;
/// A slot must be stuck this many times as often as the mean. The middle of any shape is stuck a
/// little more often than its edge, and that is no fault.
const MIN_TIMES_MEAN: f64 = 1.5;
/// A slot must be stuck at least this share as often as the worst one, so that the way into a
/// pocket does not hide the pocket.
const MIN_SHARE_OF_WORST: f64 = 0.6;
/// The most that the chance may be of naming any slot of a shape whose slots are all alike.
const MAX_CHANCE_OF_LUCK: f64 = 0.05;

/// How many games each slot was stuck in.
pub struct StuckCounts {
    slots: usize,
    counts: BTreeMap<Pos, usize>,
}

impl StuckCounts {
    pub fn new(slots: usize) -> Self {
        Self {
            slots,
            counts: BTreeMap::new(),
        }
    }

    /// Counts the end of one game.
    pub fn add(&mut self, stuck: &[Pos]) {
        for &slot in stuck {
            *self.counts.entry(slot).or_default() += 1;
        }
    }

    /// The slots that stand out, in reading order.
    pub fn worst_slots(&self) -> Vec<Pos> {
        let Some(&worst) = self.counts.values().max() else {
            return Vec::new();
        };
        let mean = self.counts.values().sum::<usize>() as f64 / self.slots as f64;
        let least = f64::max(MIN_TIMES_MEAN * mean, MIN_SHARE_OF_WORST * worst as f64);
        let stands_out = |count: f64| {
            count >= least && self.slots as f64 * chance_of(count, mean) <= MAX_CHANCE_OF_LUCK
        };
        let mut slots: Vec<Pos> = self.counts.keys().copied().collect();
        slots.retain(|slot| stands_out(self.counts[slot] as f64));
        slots.sort_by_key(|slot| Reverse(self.counts[slot]));
        slots.truncate(MAX_SLOTS_NAMED);
        slots.sort_unstable();
        slots
    }
}

/// Chernoff's upper bound on the chance that luck brings a count with this mean up to `count`.
fn chance_of(count: f64, mean: f64) -> f64 {
    (count - mean - count * (count / mean).ln()).exp()
}
