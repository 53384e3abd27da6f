//! What a player has corrected in one screenshot, so that it holds for the next of the same game.
//!
//! Tiles move between two screenshots, so a correction goes by a cell's look and not by its place.

use std::collections::{BTreeMap, BTreeSet};

use image::{RgbImage, imageops};

use super::found_board::FoundBoard;
use super::grid::lattice::Lattice;
use crate::puzzle::{Board, Cell, Kind, Pos};
use crate::solver::{Budget, Stopped};

/// Few enough pixels that half a pixel of the picture makes no difference.
const LOOK_SIDE: u32 = 10;
/// Of a cell's side, at each edge. A neighbour's shadow falls there.
const RIM: f32 = 0.12;
/// The mean difference of a colour channel, of 255, up to which two cells show the same thing.
const SAME_LOOK: u32 = 10;

#[derive(Debug)]
struct Look(RgbImage);

impl Look {
    fn of(picture: &RgbImage, lattice: Lattice, pos: Pos) -> Self {
        let [corner, pitch] = [lattice.corner(pos), lattice.pitch()];
        let [left, top] = [0, 1].map(|axis| (corner[axis] + RIM * pitch[axis]).round() as u32);
        let [width, height] = pitch.map(|side| ((1.0 - 2.0 * RIM) * side).round() as u32);
        let part = imageops::crop_imm(picture, left, top, width, height);
        Self(imageops::thumbnail(&*part, LOOK_SIDE, LOOK_SIDE))
    }

    fn difference(&self, other: &Self) -> u32 {
        let channels = self.0.iter().zip(other.0.iter());
        channels
            .map(|(own, other)| u32::from(own.abs_diff(*other)))
            .sum()
    }
}

#[derive(Debug)]
struct Sample {
    look: Look,
    cell: Cell,
    /// Whether the player has had a word on this cell, or on any tile of its kind.
    is_corrected: bool,
}

/// The cells that needed no correction are kept too, so that they are not taken for one that did.
#[derive(Debug, Default)]
pub struct Corrections(Vec<Sample>);

impl Corrections {
    /// `board` is as the player has accepted it, after a word on each of the `corrected` cells.
    pub fn learn(
        picture: &RgbImage,
        lattice: Lattice,
        board: &Board,
        corrected: &BTreeSet<Pos>,
    ) -> Self {
        if corrected.is_empty() {
            return Self::default();
        }
        let kinds: BTreeSet<Kind> = corrected
            .iter()
            .filter_map(|&pos| board.kind_at(pos))
            .collect();
        let sample_of = |pos| Sample {
            look: Look::of(picture, lattice, pos),
            cell: board[pos],
            is_corrected: corrected.contains(&pos)
                || board.kind_at(pos).is_some_and(|kind| kinds.contains(&kind)),
        };
        Self(board.positions().map(sample_of).collect())
    }

    /// Corrects the cells that look like a corrected one, and gives their places.
    pub fn apply(
        &self,
        picture: &RgbImage,
        found: &mut FoundBoard,
        budget: &mut Budget,
    ) -> Result<BTreeSet<Pos>, Stopped> {
        let mut corrected = BTreeMap::new();
        for pos in found.board.positions().filter(|_| !self.0.is_empty()) {
            budget.check()?;
            let sample = self.sample_like(&Look::of(picture, found.lattice, pos));
            corrected.extend(
                sample
                    .filter(|sample| sample.is_corrected)
                    .map(|sample| (pos, sample.cell)),
            );
        }
        // The labels of two readings have nothing to do with each other.
        let taken: BTreeSet<Kind> = found
            .board
            .cells()
            .iter()
            .filter_map(|cell| cell.kind())
            .collect();
        let old_kinds: BTreeSet<Kind> = corrected.values().filter_map(|cell| cell.kind()).collect();
        let free = Kind::all().filter(|kind| !taken.contains(kind));
        let new_kinds: BTreeMap<Kind, Kind> = old_kinds.into_iter().zip(free).collect();
        corrected.retain(|&pos, cell| {
            let renamed = cell
                .kind()
                .map_or(Some(*cell), |kind| Some((*new_kinds.get(&kind)?).into()));
            if let Some(cell) = renamed {
                found.board[pos] = cell;
                found.doubtful.remove(&pos);
            }
            renamed.is_some()
        });
        Ok(corrected.into_keys().collect())
    }

    fn sample_like(&self, look: &Look) -> Option<&Sample> {
        let nearest = self
            .0
            .iter()
            .min_by_key(|sample| sample.look.difference(look))?;
        (nearest.look.difference(look) <= SAME_LOOK * look.0.len() as u32).then_some(nearest)
    }
}
