//! Typing a board, as in a text editor.

use super::{Editor, Typing};
use crate::app::state::document::{Area, Document};
use crate::puzzle::{Board, Cell, Pos};

impl Editor {
    pub(super) fn fill_target(&mut self, document: &mut Document, cell: Cell) {
        document.end_stroke();
        self.paint(document, self.target().positions(), cell);
        document.end_stroke();
    }

    pub(super) fn type_cell(&mut self, document: &mut Document, cell: Cell) {
        self.fill_target(document, cell);
        self.kind = cell.kind().unwrap_or(self.kind);
        if self.anchor.is_some() {
            return;
        }
        let last = Area::whole(document.board()).max;
        self.typing = Some(if self.cursor == last {
            Typing::PastEnd
        } else if self.cursor.col == last.col {
            self.cursor = Pos {
                row: self.cursor.row + 1,
                col: 0,
            };
            Typing::Wrapped
        } else {
            self.cursor.col += 1;
            Typing::WithinRow
        });
    }

    pub(super) fn next_row(&mut self, board: &Board, typing: Option<Typing>) {
        self.anchor = None;
        let next = Pos {
            row: self.cursor.row + 1,
            col: 0,
        };
        if typing != Some(Typing::Wrapped) && board.contains(next) {
            self.cursor = next;
        }
        self.typing = typing
            .filter(|&typing| typing == Typing::PastEnd)
            .or(Some(Typing::WithinRow));
    }

    pub(super) fn backspace(&mut self, document: &mut Document, typing: Option<Typing>) {
        if self.anchor.is_none() && typing != Some(Typing::PastEnd) {
            let board = document.board();
            let index = board.index_of(self.cursor).saturating_sub(1);
            self.cursor = Pos::new(index / board.cols(), index % board.cols());
        }
        self.fill_target(document, Cell::EMPTY);
        self.typing = typing.map(|_| Typing::WithinRow);
    }
}
