//! Groups of cells that repeat as tiles do, but are unlike the rest.

use super::kinds::USUAL_COPIES;
use super::patch::Patch;
use super::square::inside;
use crate::screenshot::percentile::percentile;
use crate::screenshot::planes::difference;

/// Two cells that are unlike the rest are more likely a hinted pair.
pub const MIN_WALLS: usize = 3;
/// This many samples at each side may show the gap between tiles, which walls have too.
const RIM: usize = 2;
/// The face is where this share of the kinds have the same colour, in percent.
const AGREEING: usize = 75;
/// With fewer samples than this, the tiles have no face in common.
const MIN_FACE: usize = 30;
/// Two shades of a face differ by no more than this.
const MAX_SHADE: u32 = 45;
/// Even a large drawing leaves more than this share of the face.
const HIDES_FACE: f32 = 0.15;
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
    let is_agreed = |&(index, colour): &(usize, [u8; 3])| {
        let differences = examples().map(|tile| difference(tile.samples[index], colour) as f32);
        percentile(differences, AGREEING) <= MAX_SHADE as f32
    };
    let face: Vec<(usize, [u8; 3])> = inside(RIM)
        .map(|index| (index, usual_colour(index)))
        .filter(is_agreed)
        .collect();
    if groups.len() < MIN_KINDS || face.len() < MIN_FACE {
        return None;
    }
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
    let first = hiding.next()?;
    (hiding.next().is_none() && first.len() >= MIN_WALLS).then_some(first)
}

/// The group that is far larger than any other.
pub fn crowd(groups: &[Vec<usize>]) -> Option<&Vec<usize>> {
    let largest = groups.iter().max_by_key(|group| group.len())?;
    let others = groups.iter().filter(|&group| group != largest);
    let second = others.map(Vec::len).max()?;
    // Late in a game, the others may all be down to a pair.
    (largest.len() >= CROWD * second.max(USUAL_COPIES)).then_some(largest)
}
