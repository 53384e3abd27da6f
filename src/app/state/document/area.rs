//! A rectangle of cells.

use crate::puzzle::{Board, Cell, Pos};

/// Both corners are inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub min: Pos,
    pub max: Pos,
}

impl Area {
    pub fn between(a: Pos, b: Pos) -> Self {
        Self {
            min: Pos {
                row: a.row.min(b.row),
                col: a.col.min(b.col),
            },
            max: Pos {
                row: a.row.max(b.row),
                col: a.col.max(b.col),
            },
        }
    }

    pub fn whole(board: &Board) -> Self {
        Self {
            min: Pos::default(),
            max: Pos::new(board.rows() - 1, board.cols() - 1),
        }
    }

    pub fn rows(self) -> usize {
        usize::from(self.max.row.abs_diff(self.min.row)) + 1
    }

    pub fn cols(self) -> usize {
        usize::from(self.max.col.abs_diff(self.min.col)) + 1
    }

    pub fn contains(self, pos: Pos) -> bool {
        self.nearest(pos) == pos
    }

    /// The cell of this area that is nearest to `pos`.
    pub fn nearest(self, pos: Pos) -> Pos {
        Pos {
            row: pos.row.clamp(self.min.row, self.max.row),
            col: pos.col.clamp(self.min.col, self.max.col),
        }
    }

    pub fn shifted(self, by: (i16, i16)) -> Self {
        Self {
            min: self.min.offset(by),
            max: self.max.offset(by),
        }
    }

    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (self.min.row..=self.max.row)
            .flat_map(move |row| (self.min.col..=self.max.col).map(move |col| Pos { row, col }))
    }

    pub fn copy_from(self, board: &Board) -> Board {
        Board::from_fn(self.rows(), self.cols(), |pos| {
            board[pos.offset((self.min.row, self.min.col))]
        })
    }

    /// Lays down a piece of this area's size.
    pub fn fill_from(self, piece: &Board, board: &mut Board) {
        for (pos, &cell) in self.positions().zip(piece.cells()) {
            board[pos] = cell;
        }
    }

    pub fn erase(self, board: &mut Board) {
        for pos in self.positions() {
            board[pos] = Cell::EMPTY;
        }
    }
}
