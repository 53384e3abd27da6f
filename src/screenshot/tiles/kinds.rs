//! Groups tiles into kinds.
//!
//! How far a tile is from its nearest twin shows how noisy the picture is. Tiles within a small
//! multiple of that are alike. Somewhat further apart is a close call, which evenness may settle:
//! two groups that each lack a tile belong together. Any other close call is doubtful, and so is a
//! group that stays odd.

use super::distances::Distances;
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
/// Up to here, two odd groups are one kind.
const ALIKE_IF_ODD: f32 = 4.0;
/// Two tiles of one kind are never further apart than this.
const MAX_SPREAD: f32 = 10.0;

pub struct Grouping {
    /// For each tile. Kinds are numbered as they are met.
    pub kinds: Vec<usize>,
    pub doubtful: Vec<usize>,
}

pub fn group(distances: &Distances, budget: &mut Budget) -> Result<Grouping, Stopped> {
    let tiles = 0..distances.count;
    let noise = distances.noise();
    let pairs = tiles
        .clone()
        .flat_map(|a| (0..a).map(move |b| (distances.between(a, b) / noise, a, b)));
    let mut close: Vec<_> = pairs
        .filter(|&(distance, ..)| distance <= ALIKE_IF_ODD)
        .collect();
    close.sort_by(|a, b| a.0.total_cmp(&b.0));

    // Each tile has the number of its group's first tile.
    let mut groups: Vec<usize> = tiles.clone().collect();
    let size = |groups: &[usize], tile: usize| {
        groups
            .iter()
            .filter(|&&group| group == groups[tile])
            .count()
    };
    let mut close_calls = Vec::new();
    for (distance, a, b) in close {
        if groups[a] == groups[b] {
            continue;
        }
        budget.spend(groups.len())?;
        let limit = match [a, b].map(|tile| size(&groups, tile) % 2) {
            [1, 1] => ALIKE_IF_ODD,
            [0, 0] => (NEGLIGIBLE / noise).clamp(ALIKE_IF_EVEN, ALIKE),
            _ => ALIKE,
        };
        if distance <= limit {
            let (kept, dropped) = (groups[a].min(groups[b]), groups[a].max(groups[b]));
            groups
                .iter_mut()
                .filter(|group| **group == dropped)
                .for_each(|group| *group = kept);
        } else if distance < UNLIKE {
            close_calls.push([a, b]);
        }
    }

    close_calls.retain(|&[a, b]| groups[a] != groups[b]);
    let mut doubtful = close_calls.concat();
    // A chain of near tiles can join two that are nothing alike.
    let is_far_from_first = |&tile: &usize| {
        groups[tile] != tile && distances.between(tile, groups[tile]) > MAX_SPREAD * noise
    };
    doubtful.extend(tiles.clone().filter(is_far_from_first));
    if noise > MAX_NOISE {
        doubtful.extend(tiles.clone());
    }
    doubtful.extend(tiles.clone().filter(|&tile| size(&groups, tile) % 2 == 1));
    let firsts: Vec<usize> = tiles.filter(|&tile| groups[tile] == tile).collect();
    let kinds = groups
        .iter()
        .map(|group| firsts.partition_point(|first| first < group))
        .collect();
    Ok(Grouping { kinds, doubtful })
}
