//! The board that a picture was taken to show, with where it lies and what is in doubt.

use std::collections::BTreeSet;

use super::grid::lattice::{Lattice, MAX_LINES};
use crate::puzzle::{Board, Census, Pos};

#[derive(Clone, Debug, PartialEq)]
pub struct FoundBoard {
    pub lattice: Lattice,
    pub board: Board,
    /// The cells that someone should look at before the board is used.
    pub doubtful: BTreeSet<Pos>,
}

impl FoundBoard {
    pub(super) fn sure_tiles(&self) -> usize {
        let census = Census::of(&self.board);
        census
            .places()
            .iter()
            .filter(|pos| !self.doubtful.contains(pos))
            .count()
    }

    /// The tiles of the kinds that have an even count.
    pub(super) fn paired_tiles(&self) -> usize {
        let census = Census::of(&self.board);
        let counts = census.groups().map(|(_, places)| places.len());
        counts.filter(|count| count % 2 == 0).sum()
    }

    pub(super) fn all_in_doubt(mut self) -> Self {
        self.doubtful.extend(Census::of(&self.board).places());
        self
    }

    /// Without its empty outer rows and columns. `None` if nothing is left, or too much.
    pub(super) fn trimmed(self) -> Option<Self> {
        let tiles = self.board.tiles().into_iter().map(|(pos, _)| pos);
        let [first, last] = Pos::bounds(tiles.chain(self.doubtful.iter().copied()))?;
        let lattice = self.lattice.part(first, last);
        let board = Board::from_fn(lattice.rows, lattice.cols, |pos| {
            self.board[pos.offset((first.row, first.col))]
        });
        let doubtful = self
            .doubtful
            .iter()
            .map(|pos| pos.offset((-first.row, -first.col)))
            .collect();
        (lattice.rows.max(lattice.cols) <= MAX_LINES).then_some(Self {
            lattice,
            board,
            doubtful,
        })
    }
}
