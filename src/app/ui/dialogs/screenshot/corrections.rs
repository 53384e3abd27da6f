//! A reading with the user's corrections.

use std::collections::BTreeSet;

use crate::puzzle::{Board, Cell, Kind, Pos};
use crate::screenshot::{FoundBoard, Lattice};

pub struct CorrectedReading {
    pub lattice: Lattice,
    pub board: Board,
    /// The doubtful cells that the user has not settled yet.
    pub doubtful: BTreeSet<Pos>,
    pub chosen: Pos,
}

impl CorrectedReading {
    pub fn of(found: &FoundBoard) -> Self {
        Self {
            lattice: found.lattice,
            board: found.board.clone(),
            doubtful: found.doubtful.clone(),
            chosen: found.doubtful.first().copied().unwrap_or_default(),
        }
    }

    /// Says what the chosen cell holds. After a doubtful one comes the next.
    pub fn settle(&mut self, cell: Cell) {
        self.board[self.chosen] = cell;
        if self.doubtful.remove(&self.chosen) {
            self.chosen = self.doubtful.first().copied().unwrap_or(self.chosen);
        }
    }

    pub fn unused_kind(&self) -> Option<Kind> {
        Kind::all().find(|&kind| !self.board.cells().contains(&kind.into()))
    }
}
