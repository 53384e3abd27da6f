//! Groups the tiles that look the same.
//!
//! How far a tile is from its nearest twin shows how noisy the picture is. Tiles within a small
//! multiple of that are alike. Somewhat further apart is a close call, which evenness may settle:
//! two groups that each lack a tile belong together.

use super::distances::Distances;
use super::groups::Groups;
use crate::solver::{Budget, Stopped};

/// With more noise than this, two kinds that look much alike could pass for one.
const MAX_NOISE: f32 = 7.0;
/// In multiples of the noise: up to here tiles are alike.
const ALIKE: f32 = 1.7;
/// From here on they are surely not.
const UNLIKE: f32 = 2.4;
/// Two even groups need nothing from each other, so they must be this near to be one kind.
const ALIKE_IF_EVEN: f32 = 1.25;
/// A distance too small to see. This one is not a multiple of the noise.
const NEGLIGIBLE: f32 = 2.8;
/// Up to here, two odd groups that find no better match are one kind.
const ALIKE_IF_LEFT_OVER: f32 = 4.0;
/// Two tiles of one kind are never further apart than this.
const MAX_SPREAD: f32 = 10.0;

pub struct Looks {
    pub groups: Groups,
    /// Tiles that noise alone may have kept apart, the nearest first.
    pub near: Vec<[usize; 2]>,
    /// Those of them that are neither alike nor surely unlike.
    pub close_calls: Vec<[usize; 2]>,
    pub doubtful: Vec<usize>,
}

impl Looks {
    pub fn of(distances: &Distances, noise: f32, budget: &mut Budget) -> Result<Self, Stopped> {
        let tiles = 0..distances.count;
        let pairs = tiles
            .clone()
            .flat_map(|a| (0..a).map(move |b| (distances.between(a, b) / noise, [a, b])));
        let mut close: Vec<_> = pairs
            .filter(|&(distance, _)| distance <= ALIKE_IF_LEFT_OVER)
            .collect();
        close.sort_by(|a, b| a.0.total_cmp(&b.0));

        let mut groups = Groups::apart(distances.count);
        let mut near = Vec::new();
        let mut close_calls = Vec::new();
        for (distance, pair) in close {
            if groups.are_joined(pair) {
                continue;
            }
            budget.spend(distances.count)?;
            let limit = match pair.map(|tile| groups.is_odd(tile)) {
                [true, true] => UNLIKE,
                [false, false] => (NEGLIGIBLE / noise).clamp(ALIKE_IF_EVEN, ALIKE),
                _ => ALIKE,
            };
            if distance <= limit {
                groups.join(pair);
                continue;
            }
            near.push(pair);
            if distance < UNLIKE {
                close_calls.push(pair);
            }
        }

        // A chain of near tiles can join two that are nothing alike.
        let is_far_from_first = |tile: usize| {
            let first = groups.first(tile);
            first != tile && distances.between(tile, first) > MAX_SPREAD * noise
        };
        let doubtful = tiles
            .filter(|&tile| noise > MAX_NOISE || is_far_from_first(tile))
            .collect();
        Ok(Self {
            groups,
            near,
            close_calls,
            doubtful,
        })
    }
}
