//! The next screenshot of a game whose last one has been read.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use image::RgbImage;

use super::corrections::Corrections;
use super::found_board::FoundBoard;
use super::grid::lattice::{Lattice, Region};
use super::{find, find_in, read_in};
use crate::puzzle::{Census, Pos};
use crate::solver::{Budget, Stopped};

/// The share by which the cells of one game may differ in size between two readings.
const PITCH_TOLERANCE: f32 = 0.04;
/// In cells. A game that has begun anew can be larger than what was left of the last.
const ROOM_TO_GROW: f32 = 2.0;

/// What is known of a game from its last screenshot.
#[derive(Clone, Debug)]
pub struct KnownGame {
    pub lattice: Lattice,
    pub corrections: Arc<Corrections>,
}

/// A reading, with the cells that earlier corrections have set.
#[derive(Debug)]
pub struct CorrectedBoard {
    pub found: FoundBoard,
    pub corrected: BTreeSet<Pos>,
}

impl CorrectedBoard {
    pub fn is_sure(&self) -> bool {
        self.found.doubtful.is_empty() && Census::of(&self.found.board).draft().is_none()
    }

    fn rank(&self) -> (bool, usize) {
        (self.is_sure(), self.found.paired_tiles())
    }
}

impl From<FoundBoard> for CorrectedBoard {
    fn from(found: FoundBoard) -> Self {
        Self {
            found,
            corrected: BTreeSet::new(),
        }
    }
}

impl KnownGame {
    pub fn has_cells_like(&self, lattice: Lattice) -> bool {
        let mut sides = self.lattice.pitch().into_iter().zip(lattice.pitch());
        sides.all(|(known, seen)| (seen / known - 1.0).abs() < PITCH_TOLERANCE)
    }

    /// Looks where the board was, and in the whole picture only if that leaves a doubt. The old grid
    /// wins a tie, since it keeps the outer lines that have been emptied.
    pub fn find_again(
        &self,
        picture: &RgbImage,
        budget: &mut Budget,
    ) -> Result<Option<CorrectedBoard>, Stopped> {
        let Lattice { min, max, .. } = self.lattice;
        let room = self.lattice.pitch().map(|side| ROOM_TO_GROW * side);
        let around = Region {
            min: [0, 1].map(|axis| min[axis] - room[axis]),
            max: [0, 1].map(|axis| max[axis] + room[axis]),
        };
        let mut readings = Vec::new();
        if max[0] <= picture.width() as f32 + 1.0 && max[1] <= picture.height() as f32 + 1.0 {
            let in_place = read_in(picture, self.lattice, budget)?;
            for found in [in_place]
                .into_iter()
                .chain(find_in(picture, around, budget)?)
            {
                readings.push(self.corrected(picture, found, budget)?);
            }
        }
        if !readings.iter().any(CorrectedBoard::is_sure)
            && let Some(found) = find(picture, budget)?
        {
            readings.push(self.corrected(picture, found, budget)?);
        }
        let most = readings
            .iter()
            .map(|own| own.found.paired_tiles())
            .max()
            .unwrap_or_default();
        // A part of a board can be sure of itself, and is still not the board.
        readings.retain(|own| most > 0 && 2 * own.found.paired_tiles() > most);
        Ok(readings.into_iter().min_by_key(|own| Reverse(own.rank())))
    }

    fn corrected(
        &self,
        picture: &RgbImage,
        mut found: FoundBoard,
        budget: &mut Budget,
    ) -> Result<CorrectedBoard, Stopped> {
        let corrected = self.corrections.apply(picture, &mut found, budget)?;
        Ok(CorrectedBoard { found, corrected })
    }
}
