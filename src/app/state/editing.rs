//! Edits of the puzzle.

use super::State;
use super::action::Edit;
use super::document::{Area, EditName, fields, reshape};
use super::notice::Notice;
use super::session::EditorInput;
use crate::design;
use crate::puzzle::Board;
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
            Edit::ApplyFix(index) => self.apply_fix(index),
            Edit::FillWithSlots => self.change_selection(EditName::Slots, reshape::with_slots),
            Edit::ToShape => self.turn_into_shape(),
            Edit::Kinds(kinds) => self
                .document
                .edit(EditName::Kinds, |puzzle| puzzle.kinds = Some(kinds)),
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

    fn apply_fix(&mut self, index: usize) {
        let analysis = self.session.analysis();
        if let Some(tuning) = analysis.tuning(index).cloned() {
            self.document.edit(EditName::Tuning, |puzzle| {
                puzzle.board = tuning.fix.board;
                puzzle.solution = tuning.solution.into();
            });
        } else if let Some(fix) = analysis.fix(index) {
            self.replace_board(EditName::Fix, fix.board.clone());
        }
    }

    /// A whole board's shape keeps its number of kinds. What was claimed of the board goes.
    fn turn_into_shape(&mut self) {
        let whole = Area::whole(self.document.board());
        let area = self.session.editor().selection().unwrap_or(whole);
        let part = design::shape_of(&area.copy_from(self.document.board()));
        let keeps_kinds = area == whole && !self.document.is_shape();
        let kinds = self.document.census().groups().len();
        self.document.edit(EditName::Slots, |puzzle| {
            area.fill_from(&part, &mut puzzle.board);
            if puzzle.board.is_shape() {
                puzzle.expect = None;
                puzzle.solution = [].into();
                if keeps_kinds {
                    puzzle.kinds = Some(kinds.min(design::most_kinds(&puzzle.board)));
                }
            }
        });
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
}
