//! A reading with the user's corrections.

use std::collections::BTreeSet;

use crate::puzzle::{Board, Cell, Kind, Pos};
use crate::screenshot::{FoundBoard, Lattice};

/// What a correction can change, and its undo brings back.
#[derive(Clone)]
pub struct Cells {
    pub board: Board,
    /// The doubtful cells that the user has not settled yet.
    pub doubtful: BTreeSet<Pos>,
    pub settled: BTreeSet<Pos>,
    pub chosen: Pos,
}

pub struct CorrectedReading {
    pub lattice: Lattice,
    pub cells: Cells,
    /// Whether a correction goes for all the cells that were read as the chosen one was.
    pub is_for_all_alike: bool,
    history: Vec<Cells>,
}

impl CorrectedReading {
    pub fn of(found: &FoundBoard) -> Self {
        let mut reading = Self {
            lattice: found.lattice,
            cells: Cells {
                board: found.board.clone(),
                doubtful: found.doubtful.clone(),
                settled: BTreeSet::new(),
                chosen: Pos::default(),
            },
            is_for_all_alike: false,
            history: Vec::new(),
        };
        reading.choose(found.doubtful.first().copied().unwrap_or_default());
        reading
    }

    /// A kind that is doubtful as a whole is corrected as a whole, unless the user says otherwise.
    pub fn choose(&mut self, pos: Pos) {
        self.cells.chosen = pos;
        self.is_for_all_alike = self
            .alike()
            .iter()
            .all(|pos| self.cells.doubtful.contains(pos));
    }

    /// The chosen cell, and the others of its kind. Empty cells are alike only while they are in doubt.
    pub fn alike(&self) -> Vec<Pos> {
        let Cells {
            board,
            doubtful,
            chosen,
            ..
        } = &self.cells;
        let are_in_doubt = |pos| doubtful.contains(&pos) && doubtful.contains(chosen);
        let is_alike = |&pos: &Pos| {
            board[pos] == board[*chosen]
                && (!board[pos].is_empty() || pos == *chosen || are_in_doubt(pos))
        };
        board.positions().filter(is_alike).collect()
    }

    /// The cells that the next correction is about.
    pub fn selection(&self) -> Vec<Pos> {
        if self.is_for_all_alike {
            self.alike()
        } else {
            vec![self.cells.chosen]
        }
    }

    /// Says what the selection holds. After a doubtful cell comes the next.
    pub fn settle(&mut self, cell: Cell) {
        self.history.push(self.cells.clone());
        let was_in_doubt = self.cells.doubtful.contains(&self.cells.chosen);
        for pos in self.selection() {
            self.cells.board[pos] = cell;
            self.cells.doubtful.remove(&pos);
            self.cells.settled.insert(pos);
        }
        // To say that two kinds are the same is to speak of both.
        if self.is_for_all_alike && cell.is_tile() {
            let Cells {
                board, doubtful, ..
            } = &mut self.cells;
            doubtful.retain(|&pos| board[pos] != cell);
        }
        let next = self.cells.doubtful.first().filter(|_| was_in_doubt);
        self.choose(next.copied().unwrap_or(self.cells.chosen));
    }

    pub fn agree(&mut self) {
        self.settle(self.cells.board[self.cells.chosen]);
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(cells) = self.history.pop() {
            self.cells = cells;
            self.choose(self.cells.chosen);
        }
    }

    pub fn unused_kind(&self) -> Option<Kind> {
        Kind::all().find(|&kind| !self.cells.board.cells().contains(&kind.into()))
    }
}
