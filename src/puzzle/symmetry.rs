//! The eight ways to flip and turn a board, and what each does to its gravity.

use super::board::{Board, Pos};
use super::gravity::{Gravity, Pass, Way};

/// The flips come first, and then rows and columns are exchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    flips_rows: bool,
    flips_cols: bool,
    pub transposes: bool,
}

/// Why a board's image is another puzzle than the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asymmetry {
    /// The halves differ in size, and change places.
    MidlineMoves,
    /// No mode is the image of this one.
    NoSuchMode,
}

impl Symmetry {
    /// Puts the rows, the columns or both in the opposite order.
    pub fn flip(rows: bool, cols: bool) -> Self {
        Self {
            flips_rows: rows,
            flips_cols: cols,
            transposes: false,
        }
    }

    pub fn quarter_turn(clockwise: bool) -> Self {
        Self {
            transposes: true,
            ..Self::flip(clockwise, !clockwise)
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            flips_rows: bits & 1 != 0,
            flips_cols: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    /// Where the cell of `board` at `pos` goes.
    pub fn place(self, board: &Board, mut pos: Pos) -> Pos {
        if self.flips_rows {
            pos.row = board.rows() as i16 - 1 - pos.row;
        }
        if self.flips_cols {
            pos.col = board.cols() as i16 - 1 - pos.col;
        }
        if self.transposes {
            pos.transposed()
        } else {
            pos
        }
    }

    pub fn board(self, board: &Board) -> Board {
        let mut image = if self.transposes {
            Board::new(board.cols(), board.rows())
        } else {
            Board::new(board.rows(), board.cols())
        };
        for pos in board.positions() {
            image[self.place(board, pos)] = board[pos];
        }
        image
    }

    /// The mode whose tiles go the ways that those of `gravity` go in the image.
    pub fn gravity(self, gravity: Gravity) -> Option<Gravity> {
        let passes: Vec<Pass> = gravity
            .passes()
            .iter()
            .map(|&pass| self.pass(pass))
            .collect();
        Gravity::ALL
            .into_iter()
            .find(|mode| mode.passes() == passes)
    }

    /// `None` if the image, with its own gravity, plays just as the board does.
    pub fn asymmetry(self, board: &Board, gravity: Gravity) -> Option<Asymmetry> {
        let moves_midline = |pass: &Pass| match pass {
            Pass::Whole(_) => false,
            Pass::TopAndBottom(..) => self.flips_rows && board.rows() % 2 == 1,
            Pass::LeftAndRight(..) => self.flips_cols && board.cols() % 2 == 1,
        };
        if self.gravity(gravity).is_none() {
            return Some(Asymmetry::NoSuchMode);
        }
        gravity
            .passes()
            .iter()
            .any(moves_midline)
            .then_some(Asymmetry::MidlineMoves)
    }

    fn way(self, (rows, cols): Way) -> Way {
        let rows = if self.flips_rows { -rows } else { rows };
        let cols = if self.flips_cols { -cols } else { cols };
        if self.transposes {
            (cols, rows)
        } else {
            (rows, cols)
        }
    }

    fn pass(self, pass: Pass) -> Pass {
        let (first, second, change_places, are_stacked) = match pass {
            Pass::Whole(way) => return Pass::Whole(self.way(way)),
            Pass::TopAndBottom(top, bottom) => (top, bottom, self.flips_rows, !self.transposes),
            Pass::LeftAndRight(left, right) => (left, right, self.flips_cols, self.transposes),
        };
        let (first, second) = if change_places {
            (second, first)
        } else {
            (first, second)
        };
        if are_stacked {
            Pass::TopAndBottom(self.way(first), self.way(second))
        } else {
            Pass::LeftAndRight(self.way(first), self.way(second))
        }
    }
}
