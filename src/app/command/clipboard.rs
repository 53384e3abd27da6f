//! Cut, copy and paste, all as text.

use crate::app::App;
use crate::app::document::{Area, reshape};
use crate::app::modes::Mode;
use crate::format;
use crate::puzzle::{Board, MAX_SIDE};

impl App {
    pub(super) fn copy_text(&mut self, text: String, what: &str) {
        self.ctx.copy_text(text);
        self.inform(format!("Copied {what}."));
    }

    pub(super) fn copy(&mut self) {
        let board = self.shown_board();
        let what = if self.editor.selection().is_some() { "the selection" } else { "the board as rows" };
        let area = self.editor.selection().unwrap_or(Area::whole(board));
        self.copy_text(format::to_rows(&area.copy_from(board)), what);
    }

    pub(super) fn cut(&mut self) {
        if let Some(area) = self.editor.selection() {
            self.ctx.copy_text(format::to_rows(&area.copy_from(self.document.board())));
            self.document.edit("cut", |puzzle| area.erase(&mut puzzle.board));
        }
    }

    pub fn paste(&mut self, text: &str) {
        match format::read_one(text.as_bytes()) {
            Ok(reading) => self.paste_piece(&reading.puzzle.board),
            Err(error) => self.warn(format!("The pasted text is not a board: {error}.")),
        }
    }

    /// Lays `piece` down from the selection's corner, or else the cursor.
    fn paste_piece(&mut self, piece: &Board) {
        let corner = self.editor.selection().map_or(self.editor.cursor, |area| area.min);
        let Some((board, area)) = reshape::with_piece(self.document.board(), piece, corner) else {
            return self.warn(format!("Nothing was pasted: at {corner} it would pass {MAX_SIDE} rows or columns."));
        };
        let grows = board.cells().len() > self.document.board().cells().len();
        self.mode = Mode::Edit;
        self.document.replace_board("paste", |_| board);
        self.editor.select(area);
        self.follow_document();
        if grows {
            self.inform("The board grew to hold what you pasted.");
        }
    }
}
