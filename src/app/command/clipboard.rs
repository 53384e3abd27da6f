//! Cut, copy and paste, all as text.

use crate::app::App;
use crate::app::dialogs::{Pack, Question};
use crate::app::document::{Area, Origin, reshape};
use crate::app::files::{Contents, Then};
use crate::app::modes::Mode;
use crate::format::{self, Reading};
use crate::puzzle::{Board, MAX_SIDE};
use crate::solver::Budget;
use crate::words;

impl App {
    pub(super) fn copy_text(&mut self, text: String, what: &str) {
        self.ctx.copy_text(text);
        self.inform(format!("Copied {what}."));
    }

    pub(super) fn copy(&mut self, write: fn(&Board) -> String, form: &str) {
        let board = self.shown_board();
        let what = if self.editor.selection().is_some() {
            "selection"
        } else {
            "board"
        };
        let area = self.editor.selection().unwrap_or(Area::whole(board));
        self.copy_text(
            write(&area.copy_from(board)),
            &format!("the {what} as {form}"),
        );
    }

    pub(super) fn cut(&mut self) {
        if let Some(area) = self.editor.selection() {
            self.ctx
                .copy_text(format::to_rows(&area.copy_from(self.document.board())));
            self.document
                .edit("cut", |puzzle| area.erase(&mut puzzle.board));
        }
    }

    pub fn paste(&mut self, text: &str) {
        let contents = Contents::read(text.as_bytes(), &mut Budget::unlimited());
        match &contents.puzzles[..] {
            [Err(error)] => self.warn(format!("The pasted text is not a board: {error}.")),
            [Ok(reading)] if self.editor.selection().is_some() => self.paste_piece(reading),
            [Ok(reading)] => {
                let (whole, piece, board) =
                    (reading.clone(), reading.clone(), &reading.puzzle.board);
                let text = format!("It has {}.", words::size(board.rows(), board.cols()));
                let question = Question::new("Open the pasted board as a new puzzle?", text)
                    .choice("New puzzle", |app| {
                        app.guard_unsaved(Then::read(whole, Origin::Nowhere))
                    })
                    .choice("Paste at the cursor", move |app| app.paste_piece(&piece));
                self.open_dialog(question.or_cancel());
            }
            _ => self.open_dialog(Pack::new(
                &self.ctx,
                "the pasted text".to_owned(),
                contents,
                Origin::Nowhere,
            )),
        }
    }

    /// Lays `piece` down from the selection's corner, or else the cursor.
    fn paste_piece(&mut self, reading: &Reading) {
        let piece = &reading.puzzle.board;
        let mut notices: Vec<_> = reading.notices.iter().map(ToString::to_string).collect();
        let corner = self
            .editor
            .selection()
            .map_or(self.editor.cursor, |area| area.min);
        let Some((board, area)) = reshape::with_piece(self.document.board(), piece, corner) else {
            return self.warn(format!(
                "Nothing was pasted: at {corner} it would pass {MAX_SIDE} rows or columns."
            ));
        };
        let grows = board.cells().len() > self.document.board().cells().len();
        self.mode = Mode::Edit;
        self.document.replace_board("paste", |_| board);
        self.editor.select(area);
        self.follow_document();
        if grows {
            notices.push("the board grew to hold what you pasted".to_owned());
        }
        self.pass_on(&notices);
    }
}
