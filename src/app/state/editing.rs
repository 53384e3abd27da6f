//! Edits of the puzzle, and deals.

use super::State;
use super::action::Edit;
use super::dialog::Dialog;
use super::document::{Area, EditName, Level, Origin, fields, reshape};
use super::job::JobKind;
use super::notice::Notice;
use super::session::{EditorInput, Tab};
use crate::design::{GenerateError, Recipe, Source};
use crate::puzzle::{Board, Puzzle};
use crate::solver::Answer;

impl State {
    pub(super) fn edit(&mut self, edit: Edit) -> Option<Notice> {
        let board = self.document.board();
        let rules = self.document.puzzle().rules;
        let target = self.session.editor().target();
        match edit {
            Edit::Rotate { clockwise } => return self.rotate(clockwise),
            Edit::Flip(axis) => {
                self.change_selection(EditName::Flip, |part| reshape::flipped(part, axis));
            }
            Edit::Settle => {
                self.change_selection(EditName::Settle, |part| reshape::settled(part, rules));
            }
            Edit::Clear => {
                self.change_selection(EditName::Clear, |part| Board::new(part.rows(), part.cols()));
            }
            Edit::Relabel(a, b) => {
                self.change_selection(EditName::Rename, |part| reshape::relabelled(part, a, b));
            }
            Edit::Cut => self.cut(),

            Edit::Resize { rows, cols } => {
                self.replace_board(EditName::Resize, reshape::resized(board, rows, cols));
            }
            Edit::InsertBefore(axis) => {
                self.replace_board(
                    EditName::Insert,
                    reshape::with_line(board, axis, axis.of(target.min)),
                );
            }
            Edit::InsertAfter(axis) => {
                self.replace_board(
                    EditName::Insert,
                    reshape::with_line(board, axis, axis.of(target.max) + 1),
                );
            }
            Edit::DeleteLines(axis) => self.replace_board(
                EditName::Delete,
                reshape::without_lines(board, axis, target),
            ),
            Edit::ApplyFix(index) => self.replace_board(
                EditName::Fix,
                self.session.analysis().fix(index)?.board.clone(),
            ),

            Edit::Rules(rules) => self
                .document
                .edit(EditName::Rules, |puzzle| puzzle.rules = rules),
            Edit::Details {
                title,
                author,
                notes,
                fields,
            } => self.document.edit(EditName::Details, |puzzle| {
                puzzle.title = title;
                puzzle.author = author;
                puzzle.notes = notes;
                fields::set(puzzle, &fields);
            }),
            Edit::ExpectThisAnswer => {
                let expect = self.session.answer().map(Answer::to_expect)?;
                self.document
                    .edit(EditName::Expected, |puzzle| puzzle.expect = Some(expect));
            }
            Edit::ExpectNothing => self
                .document
                .edit(EditName::Expected, |puzzle| puzzle.expect = None),
        }
        None
    }

    /// Changes the selection, or else the whole board, into something of the same size.
    fn change_selection(&mut self, name: EditName, change: impl FnOnce(&Board) -> Board) {
        let area = self
            .session
            .editor()
            .selection()
            .unwrap_or(Area::whole(self.document.board()));
        let part = change(&area.copy_from(self.document.board()));
        self.document
            .edit(name, |puzzle| area.fill_from(&part, &mut puzzle.board));
    }

    fn replace_board(&mut self, name: EditName, board: Board) {
        self.session
            .work_editor(&mut self.document, EditorInput::Deselect);
        self.document.edit(name, |puzzle| puzzle.board = board);
    }

    /// A part that is not square would land on cells outside it.
    fn rotate(&mut self, clockwise: bool) -> Option<Notice> {
        let board = self.document.board();
        match self
            .session
            .editor()
            .selection()
            .filter(|&area| area != Area::whole(board))
        {
            None => self.replace_board(EditName::Rotate, reshape::rotated(board, clockwise)),
            Some(area) if area.rows() != area.cols() => return Some(Notice::SelectionNotSquare),
            Some(_) => {
                self.change_selection(EditName::Rotate, |part| reshape::rotated(part, clockwise));
            }
        }
        None
    }

    pub(super) fn forget_deal(&mut self) {
        self.outbox.cancel(JobKind::Deal);
        self.show_deal_refusal(None);
        self.levels_dealt = 0;
    }

    fn show_deal_refusal(&mut self, error: Option<GenerateError>) {
        if let Some(Dialog::Generate { refusal, .. }) = self.dialogs.owner_of(JobKind::Deal) {
            *refusal = error;
        }
    }

    /// Whether so many new boards would join the document, and not replace it. Several join a lone
    /// board only if it is the user's own.
    pub fn adds_deal_of(&self, count: usize) -> bool {
        let is_own = matches!(self.document.origin(), Origin::File(..))
            || (self.document.is_modified() && !self.has_untouched_deal());
        self.document.is_set() || (count > 1 && is_own)
    }

    pub(super) fn finish_deal(
        &mut self,
        recipe: &Recipe,
        result: Result<Vec<Puzzle>, GenerateError>,
    ) -> Option<Notice> {
        let mut dealt = match result {
            Ok(dealt) => dealt,
            Err(error) => {
                self.show_deal_refusal(Some(error));
                return None;
            }
        };
        self.dialogs
            .close_if(|dialog| dialog.job() == Some(JobKind::Deal));
        if let Source::New { .. } = recipe.source {
            let is_added = self.adds_deal_of(dealt.len());
            let levels = dealt.into_iter().map(Level::new).collect();
            return if is_added {
                self.append_levels(levels)
            } else {
                self.open_deal(levels)
            };
        }
        let dealt = dealt.pop()?;
        self.session.show(Tab::Edit, &self.document);
        self.document.edit(EditName::Deal, |puzzle| {
            puzzle.board = dealt.board;
            puzzle.rules = dealt.rules;
            puzzle.solution = dealt.solution;
        });
        None
    }
}
