//! What each group of like cells is: a kind of tile, walls, or only the background.

use super::occupancy::Certainty;
use super::patch::Patch;
use super::walls::{self, MIN_WALLS};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Tiles,
    DoubtfulTiles,
    /// No picture proves that something cannot be removed, so these are always doubtful.
    Walls,
    DoubtfulGap,
    Gap,
}

/// For each group. The other two are for each cell that a group can name.
pub fn of(groups: &[Vec<usize>], certainties: &[Certainty], patches: &[Patch]) -> Vec<Content> {
    // What looks just like a sure tile is one too.
    let certainty = |group: &[usize]| group.iter().map(|&cell| certainties[cell]).max();
    let is_stray = |group: &[usize]| group.len() == 1 && certainty(group) != Some(Certainty::Sure);
    let strays = groups.iter().filter(|group| is_stray(group)).count();
    let odd_kinds = groups.iter().filter(|group| group.len() % 2 == 1).count() - strays;
    let unlike = [walls::faceless(groups, patches), walls::crowd(groups)];

    let content = |group: &Vec<usize>| {
        let is_sure = certainty(group) == Some(Certainty::Sure) && !unlike.contains(&Some(group));
        if is_stray(group) && strays > odd_kinds {
            // Too few tiles lack a twin for these to be tiles, but one may still be in the way.
            let may_matter = odd_kinds > 0 || is_object(&patches[group[0]], certainties[group[0]]);
            if may_matter {
                Content::DoubtfulGap
            } else {
                Content::Gap
            }
        } else if is_sure && group.len().is_multiple_of(2) {
            Content::Tiles
        } else if !is_sure && group.len() >= MIN_WALLS {
            Content::Walls
        } else {
            Content::DoubtfulTiles
        }
    };
    groups.iter().map(content).collect()
}

/// Whether a cell without a twin shows more than a piece of the background.
fn is_object(patch: &Patch, certainty: Certainty) -> bool {
    match certainty {
        Certainty::Remote => false,
        Certainty::Unlikely => patch.detail > 0.0 && patch.has_figure(),
        Certainty::Perhaps | Certainty::Sure => patch.detail > 0.0,
    }
}
