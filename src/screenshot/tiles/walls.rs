//! Groups of cells that repeat as tiles do, but are unlike the rest.

use super::patch::Patch;
use super::square::{SIDE, depth};
use crate::screenshot::percentile::percentile;
use crate::screenshot::planes::difference;

/// Two cells that are unlike the rest are more likely a hinted pair.
pub const MIN_WALLS: usize = 3;
/// A tile's face shows at these depths: within its frame, and round most drawings.
const FACE: std::ops::Range<usize> = 3..5;
/// Two shades of a face differ by no more than this.
const MAX_SHADE: u32 = 45;
/// Shares of those samples. A kind shows the face in the first, and hides it below the second.
const SHOWS_FACE: f32 = 0.3;
const HIDES_FACE: f32 = 0.1;
/// Among fewer kinds, one drawing may well be large enough to hide its face.
const MIN_KINDS: usize = 7;
/// No shuffle gives one kind this many times the tiles of every other.
const CROWD: usize = 3;

/// The group that alone lacks the colour of the tiles' faces.
pub fn faceless<'a>(groups: &'a [Vec<usize>], patches: &[Patch]) -> Option<&'a Vec<usize>> {
    let examples = || groups.iter().map(|group| &patches[group[0]]);
    let usual_colour = |index: usize| {
        [0, 1, 2]
            .map(|n| percentile(examples().map(|tile| tile.samples[index][n].into()), 50) as u8)
    };
    let face: Vec<(usize, [u8; 3])> = (0..SIDE * SIDE)
        .filter(|&index| FACE.contains(&depth(index)))
        .map(|index| (index, usual_colour(index)))
        .collect();
    let share_in = |&tile: &usize| {
        let samples = &patches[tile].samples;
        let shown = face
            .iter()
            .filter(|&&(index, colour)| difference(samples[index], colour) <= MAX_SHADE);
        shown.count() as f32 / face.len() as f32
    };
    // One of a kind may be lit up.
    let share_of_face = |group: &[usize]| group.iter().map(share_in).fold(0.0, f32::max);
    let mut hiding = groups
        .iter()
        .filter(|group| share_of_face(group) < HIDES_FACE);
    let usual_share = percentile(groups.iter().map(|group| share_of_face(group)), 25);
    let first = hiding.next()?;
    let stands_out = hiding.next().is_none() && usual_share >= SHOWS_FACE;
    (stands_out && groups.len() >= MIN_KINDS).then_some(first)
}

/// The group that is far larger than any other.
pub fn crowd(groups: &[Vec<usize>]) -> Option<&Vec<usize>> {
    let largest = groups.iter().max_by_key(|group| group.len())?;
    let others = groups.iter().filter(|&group| group != largest);
    let second = others.map(Vec::len).max()?;
    // Late in a game, most kinds are down to a pair.
    (largest.len() >= CROWD * second.max(4)).then_some(largest)
}
