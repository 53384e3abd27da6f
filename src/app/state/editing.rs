//! Edits of the puzzle, the clipboard, and deals.

use super::State;
use super::action::Edit;
use super::dialog::{Dialog, Question};
use super::document::{Area, EditName, Origin, reshape};
use super::effect::Effect;
use super::file::Contents;
use super::job::JobKind;
use super::notice::{Copied, Notice};
use super::session::{EditorInput, Tab};
use crate::design::{GenerateError, Recipe, Source};
use crate::format::{self, Reading};
use crate::puzzle::{Board, Puzzle};
use crate::solver::{Answer, Budget};

impl State {
    pub(super) fn edit(&mut self, edit: Edit) {
        let board = self.document.board();
        let cursor = self.session.editor().cursor();
        let (name, board) = match edit {
            Edit::Resize { rows, cols } => (EditName::Resize, reshape::resized(board, rows, cols)),
            Edit::InsertBeforeCursor(axis) => (
                EditName::Insert,
                reshape::with_line(board, axis, axis.of(cursor)),
            ),
            Edit::InsertAfterCursor(axis) => (
                EditName::Insert,
                reshape::with_line(board, axis, axis.of(cursor) + 1),
            ),
            Edit::DeleteAtCursor(axis) => (
                EditName::Delete,
                reshape::without_line(board, axis, axis.of(cursor)),
            ),
            Edit::Flip(axis) => (EditName::Flip, reshape::flipped(board, axis)),
            Edit::Rotate { clockwise } => (EditName::Rotate, reshape::rotated(board, clockwise)),
            Edit::Settle => (
                EditName::Settle,
                reshape::settled(board, self.document.puzzle().rules),
            ),
            Edit::Clear => (EditName::Clear, Board::new(board.rows(), board.cols())),
            Edit::Relabel(a, b) => (EditName::Rename, reshape::relabelled(board, a, b)),
            Edit::ApplyFix(index) => match self.session.analysis().fix(index) {
                Some(fix) => (EditName::Fix, fix.board.clone()),
                None => return,
            },
            Edit::Cut => return self.cut(),
            Edit::Rules(rules) => {
                return self
                    .document
                    .edit(EditName::Rules, |puzzle| puzzle.rules = rules);
            }
            Edit::Details {
                title,
                author,
                notes,
            } => {
                return self.document.edit(EditName::Details, |puzzle| {
                    puzzle.title = title;
                    puzzle.author = author;
                    puzzle.notes = notes;
                });
            }
            Edit::ExpectThisAnswer => return self.expect_this_answer(),
            Edit::ExpectNothing => {
                return self
                    .document
                    .edit(EditName::Expected, |puzzle| puzzle.expect = None);
            }
        };
        self.replace_board(name, board);
    }

    fn replace_board(&mut self, name: EditName, board: Board) {
        self.session
            .work_editor(&mut self.document, EditorInput::Deselect);
        self.document.edit(name, |puzzle| puzzle.board = board);
    }

    fn expect_this_answer(&mut self) {
        if let Some(expect) = self.session.answer().map(Answer::to_expect) {
            self.document
                .edit(EditName::Expected, |puzzle| puzzle.expect = Some(expect));
        }
    }

    fn cut(&mut self) {
        if let Some(area) = self.session.editor().selection() {
            let text = format::to_rows(&area.copy_from(self.document.board()));
            self.outbox.send(Effect::Copy(text));
            self.document
                .edit(EditName::Cut, |puzzle| area.erase(&mut puzzle.board));
        }
    }

    pub(super) fn copy(&mut self, what: Copied) -> Option<Notice> {
        let board = self.shown_board();
        let selection = self.session.editor().selection();
        let piece = selection.unwrap_or(Area::whole(board)).copy_from(board);
        let text = match what {
            Copied::Rows => format::to_rows(&piece),
            Copied::List => format::to_list(&piece),
            Copied::Order => self.session.answer()?.order()?,
        };
        self.outbox.send(Effect::Copy(text));
        Some(Notice::Copied {
            what,
            is_selection: selection.is_some(),
        })
    }

    pub(super) fn paste(&mut self, text: &str) -> Option<Notice> {
        let mut contents = Contents::read(text.as_bytes(), &mut Budget::unlimited());
        if contents.puzzles.len() > 1 {
            self.list_pack(contents, Origin::Nowhere);
            return None;
        }
        match contents.puzzles.pop()? {
            Err(error) => Some(Notice::NotABoard(error)),
            Ok(reading) if self.session.editor().selection().is_some() => self.paste_piece(reading),
            Ok(reading) => {
                self.dialogs.ask(Question::Paste(Box::new(reading)));
                None
            }
        }
    }

    /// Lays the piece down from the selection's corner, or else the cursor.
    pub(super) fn paste_piece(&mut self, reading: Reading) -> Option<Notice> {
        let editor = self.session.editor();
        let corner = editor.selection().map_or(editor.cursor(), |area| area.min);
        let Some((board, area)) =
            reshape::with_piece(self.document.board(), &reading.puzzle.board, corner)
        else {
            return Some(Notice::PasteTooLarge(corner));
        };
        let has_grown = board.cells().len() > self.document.board().cells().len();
        self.session.show(Tab::Edit, &self.document);
        self.replace_board(EditName::Paste, board);
        self.session
            .work_editor(&mut self.document, EditorInput::Select(area));
        if has_grown {
            return Some(Notice::BoardGrew(reading.notices));
        }
        Notice::of_reading(reading.notices)
    }

    pub(super) fn forget_deal(&mut self) {
        self.outbox.cancel(JobKind::Deal);
        self.show_deal_refusal(None);
    }

    fn show_deal_refusal(&mut self, error: Option<GenerateError>) {
        if let Some(Dialog::Generate { refusal, .. }) = self.dialogs.owner_of(JobKind::Deal) {
            *refusal = error;
        }
    }

    pub(super) fn finish_deal(
        &mut self,
        recipe: &Recipe,
        result: Result<Box<Puzzle>, GenerateError>,
    ) {
        let dealt = match result {
            Ok(dealt) => *dealt,
            Err(error) => return self.show_deal_refusal(Some(error)),
        };
        self.dialogs
            .close_if(|dialog| dialog.job() == Some(JobKind::Deal));
        self.session.show(Tab::Edit, &self.document);
        self.session
            .work_editor(&mut self.document, EditorInput::Deselect);
        // A new board is not the example that it replaces, nor what was expected of the old one.
        let is_new = matches!(recipe.source, Source::New { .. });
        let was_example = self.document.path().is_none() && !self.document.is_modified();
        self.document.edit(EditName::Deal, |puzzle| {
            if is_new && was_example {
                *puzzle = dealt;
                return;
            }
            puzzle.expect.take_if(|_| is_new);
            puzzle.board = dealt.board;
            puzzle.rules = dealt.rules;
            puzzle.solution = dealt.solution;
        });
    }
}
