//! Edits of the puzzle.

use crate::app::state::State;
use crate::app::state::action::Edit;
use crate::app::state::document::{Area, EditName, meta_members, reshape};
use crate::app::state::notice::Notice;
use crate::app::state::session::EditorInput;
use crate::design;
use crate::puzzle::{Board, Census, Puzzle, Symmetry};
use crate::solver::Answer;

impl State {
    pub fn edit(&mut self, edit: Edit) -> Option<Notice> {
        let board = self.document.board();
        let rules = self.document.puzzle().rules;
        let target = self.session.editor().target();
        match edit {
            Edit::Rotate { clockwise } => {
                return self.transform(EditName::Rotate, Symmetry::quarter_turn(clockwise));
            }
            Edit::Flip(axis) => return self.transform(EditName::Flip, axis.flip()),
            Edit::Settle => {
                let settled = reshape::settled(board, self.selection_or_whole(), rules);
                self.document
                    .edit(EditName::Settle, |puzzle| puzzle.board = settled);
            }
            Edit::Clear => {
                self.change_selection(EditName::Clear, |part| Board::new(part.rows(), part.cols()));
            }
            Edit::Relabel(a, b) => {
                self.change_selection(EditName::Rename, |part| reshape::relabelled(part, a, b));
            }
            Edit::Cut => self.cut(),
            Edit::Art(name) => self.document.share_art(name.as_deref()),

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
            Edit::Details {
                title,
                author,
                notes,
                members,
            } => self.document.edit(EditName::Details, |puzzle| {
                puzzle.title = title;
                puzzle.author = author;
                puzzle.notes = notes;
                meta_members::set(puzzle, &members);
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

    fn selection_or_whole(&self) -> Area {
        let selection = self.session.editor().selection();
        selection.unwrap_or(Area::whole(self.document.board()))
    }

    /// Changes the selection, or else the whole board, into something of the same size.
    fn change_selection(&mut self, name: EditName, change: impl FnOnce(&Board) -> Board) {
        let area = self.selection_or_whole();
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
        let name = if analysis.tuning(index).is_some() {
            EditName::Tuning
        } else {
            EditName::Fix
        };
        let Some(fix) = analysis.fix(index).cloned() else {
            return;
        };
        // The edited board could otherwise be as hard to decide as the one before it.
        let needs_proof = !self.session.is_of_pairs() || name == EditName::Tuning;
        self.document.edit(name, |puzzle| {
            puzzle.board = fix.board;
            puzzle.solution = if needs_proof {
                fix.solution.into()
            } else {
                [].into()
            };
        });
    }

    /// With several levels selected, it turns the whole of each.
    fn turn_into_shape(&mut self) {
        let levels = self.selected_levels().to_vec();
        if levels.len() > 1 {
            let whole_shape =
                |_, level: &Puzzle| Some(with_slots_in(level, Area::whole(&level.board)));
            return self
                .document
                .edit_each(EditName::Slots, levels, whole_shape);
        }
        let shape = with_slots_in(self.document.puzzle(), self.selection_or_whole());
        self.document
            .edit(EditName::Slots, |puzzle| *puzzle = shape);
    }

    fn transform(&mut self, name: EditName, symmetry: Symmetry) -> Option<Notice> {
        let area = self.selection_or_whole();
        if area == Area::whole(self.document.board()) {
            return self.transform_whole(name, symmetry);
        }
        // It would land on cells outside it.
        if symmetry.transposes && area.rows() != area.cols() {
            return Some(Notice::SelectionNotSquare);
        }
        self.change_selection(name, |part| symmetry.board(part));
        None
    }

    /// Gravity and the solution turn with the board, so that it keeps its verdict where it can.
    fn transform_whole(&mut self, name: EditName, symmetry: Symmetry) -> Option<Notice> {
        let old = self.document.puzzle();
        let asymmetry = symmetry.asymmetry(&old.board, old.rules.gravity);
        let mut image = old.clone();
        image.board = symmetry.board(&old.board);
        image.rules.gravity = symmetry
            .gravity(old.rules.gravity)
            .unwrap_or(old.rules.gravity);
        if image == *old {
            return None;
        }
        if let Some(answer) = self.session.answer() {
            answer.store_in(&mut image);
        }
        let place = |pos| symmetry.place(&old.board, pos);
        let moves = image
            .solution
            .iter()
            .filter(|pair| pair.iter().all(|&pos| old.board.contains(pos)));
        image.solution = moves.map(|pair| pair.map(place)).collect();
        if symmetry.transposes {
            self.session
                .work_editor(&mut self.document, EditorInput::Deselect);
        }
        self.document.edit(name, |puzzle| *puzzle = image);
        asymmetry.map(Notice::AnotherPuzzle)
    }
}

/// A whole board's shape keeps its number of kinds. What was claimed of the board goes.
fn with_slots_in(level: &Puzzle, area: Area) -> Puzzle {
    let mut shape = level.clone();
    area.fill_from(
        &design::shape_of(&area.copy_from(&level.board)),
        &mut shape.board,
    );
    if shape.board.is_shape() {
        shape.expect = None;
        shape.solution = [].into();
        if area == Area::whole(&level.board) && !level.board.is_shape() {
            let kinds = Census::of(&level.board).groups().len();
            shape.kinds = Some(kinds.min(design::most_kinds(&shape.board)));
        }
    }
    shape
}
