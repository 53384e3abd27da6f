//! Puts cells on the board, and on their mirror images.

use super::Editor;
use crate::app::state::document::{Document, EditName};
use crate::puzzle::{Board, Cell, Pos, Symmetry};

impl Editor {
    pub fn is_mirrored(cell: Cell) -> bool {
        cell == Cell::WALL || cell == Cell::SLOT
    }

    /// The other places that a wall or slot drawn at `pos` goes.
    pub fn mirror_images(&self, board: &Board, pos: Pos) -> impl Iterator<Item = Pos> + use<> {
        let flips = [(false, true), (true, false), (true, true)];
        let images = flips.map(|(rows, cols)| {
            let is_on = (self.mirrors_rows || !rows) && (self.mirrors_columns || !cols);
            is_on.then(|| Symmetry::flip(rows, cols).place(board, pos))
        });
        images.into_iter().flatten()
    }

    pub(super) fn paint(
        &self,
        document: &mut Document,
        places: impl IntoIterator<Item = Pos>,
        cell: Cell,
    ) {
        let name = if cell.is_empty() {
            EditName::Erasing
        } else {
            EditName::Drawing
        };
        document.stroke(name, |puzzle| {
            self.paint_on(&mut puzzle.board, places, cell);
        });
    }

    pub fn paint_on(&self, board: &mut Board, places: impl IntoIterator<Item = Pos>, cell: Cell) {
        for pos in places {
            self.paint_cell(board, pos, cell);
        }
    }

    fn paint_cell(&self, board: &mut Board, pos: Pos, cell: Cell) {
        let Some(old) = board.get(pos) else { return };
        board[pos] = cell;
        // A mirror only adds and removes walls and slots: it never destroys a tile that the user is
        // not looking at.
        if Self::is_mirrored(cell) || (cell.is_empty() && Self::is_mirrored(old)) {
            for image in self.mirror_images(board, pos) {
                if !board[image].is_tile() {
                    board[image] = cell;
                }
            }
        }
    }
}
