//! Cut, copy and paste, all as text.

use super::last_copy::LastCopy;
use crate::app::state::State;
use crate::app::state::document::{Area, EditName, reshape};
use crate::app::state::effect::Effect;
use crate::app::state::files::contents::Contents;
use crate::app::state::files::request::Intent;
use crate::app::state::files::unconfirmed::Loaded;
use crate::app::state::notice::{Copied, Notice};
use crate::app::state::question::Question;
use crate::app::state::session::{EditorInput, Tab};
use crate::format;
use crate::puzzle::{Board, Pos};
use crate::solver::{Budget, order_of};

fn read_text(text: &str) -> Contents {
    let options = format::ReadOptions::default();
    Contents::read(&text.as_bytes().into(), &options, &mut Budget::unlimited())
}

impl State {
    pub fn cut(&mut self) {
        if let Some(area) = self.session.editor().selection() {
            self.copy_cells(&self.document.board().clone(), format::to_rows);
            self.document
                .edit(EditName::Cut, |puzzle| area.erase(&mut puzzle.board));
        }
    }

    pub fn copy(&mut self, what: Copied) -> Option<Notice> {
        match what {
            Copied::Rows => self.copy_cells(&self.shown_board().clone(), format::to_rows),
            Copied::List => self.copy_cells(&self.shown_board().clone(), format::to_list),
            Copied::TableRow => {
                let answer = self.session.answer()?.to_expect().claim()?;
                let row = format::to_table_row(self.document.board(), &answer);
                self.outbox
                    .send(Effect::Copy(format!("{}\n{row}\n", format::TABLE_HEADER)));
            }
            Copied::Order => self
                .outbox
                .send(Effect::Copy(order_of(self.session.shown_solution()?))),
        }
        let is_selection = self.session.editor().selection().is_some();
        Some(Notice::Copied { what, is_selection })
    }

    fn copy_cells(&mut self, board: &Board, write: fn(&Board) -> String) {
        let editor = self.session.editor();
        let area = editor.selection().unwrap_or(Area::whole(board));
        let piece = area.copy_from(board);
        let text = write(&piece);
        let cursor = editor.selection().map(|_| editor.cursor());
        self.outbox.send(Effect::Copy(text.clone()));
        self.last_copy = Some(LastCopy {
            text,
            piece,
            corner: area.min,
            cursor,
        });
    }

    /// As a document of its own.
    pub fn open_text(&mut self, text: &str) -> Option<Notice> {
        let contents = read_text(text);
        if self.is_in_doubt(&contents) {
            return self.ask_about_text(contents, Intent::Open);
        }
        match contents.failure() {
            Some(error) => Some(Notice::NotABoard(error.clone())),
            None => self.take_contents(None, contents, Intent::Open),
        }
    }

    fn ask_about_text(&mut self, contents: Contents, intent: Intent) -> Option<Notice> {
        let pasted = Loaded {
            path: None,
            contents,
            is_in_doubt: true,
        };
        self.ask_how_to_read(vec![pasted], intent);
        None
    }

    pub fn paste(&mut self, text: &str) -> Option<Notice> {
        if text.is_empty() {
            self.outbox.send(Effect::PastePictureFile);
            return None;
        }
        let editor = self.session.editor();
        if let Some(copy) = self.last_copy.as_ref().filter(|copy| copy.is(text)) {
            let has_moved_on = editor.selection().is_some()
                || copy.cursor.is_some_and(|cursor| cursor != editor.cursor());
            let corner = if has_moved_on {
                self.paste_corner()
            } else {
                copy.corner
            };
            return self.paste_piece(&copy.piece.clone(), corner, Vec::new());
        }
        let contents = read_text(text);
        let is_piece = editor.selection().is_some() && contents.only_reading().is_some();
        let pasted = Loaded {
            path: None,
            is_in_doubt: self.is_in_doubt(&contents),
            contents,
        };
        let pasted = self.offer_if_program(pasted, Intent::Ask)?;
        if pasted.is_in_doubt && !is_piece {
            self.ask_how_to_read(vec![pasted], Intent::Ask);
            return None;
        }
        let contents = pasted.contents;
        if let Some(error) = contents.failure() {
            return Some(Notice::NotABoard(error.clone()));
        }
        let Some(reading) = contents.only_reading() else {
            return self.take_contents(None, contents, Intent::Ask);
        };
        if is_piece {
            return self.paste_piece(&reading.puzzle.board, self.paste_corner(), reading.notices);
        }
        let other_rules =
            Some(self.document.puzzle().rules).filter(|&rules| rules != reading.puzzle.rules);
        self.dialogs
            .ask(Question::Paste(Box::new(reading), other_rules));
        None
    }

    /// The selection's corner, or else the cursor.
    pub fn paste_corner(&self) -> Pos {
        self.session.editor().target().min
    }

    pub fn paste_piece(
        &mut self,
        piece: &Board,
        corner: Pos,
        notices: Vec<format::Notice>,
    ) -> Option<Notice> {
        if self.document.level().error().is_some() {
            return None;
        }
        let Some((board, area)) = reshape::with_piece(self.document.board(), piece, corner) else {
            return Some(Notice::PasteTooLarge(corner));
        };
        let has_grown = board.cells().len() > self.document.board().cells().len();
        self.session.show(Tab::Edit, &self.document);
        self.document
            .edit(EditName::Paste, |puzzle| puzzle.board = board);
        self.session
            .work_editor(&mut self.document, EditorInput::Select(area));
        if has_grown {
            return Some(Notice::BoardGrew(notices));
        }
        Notice::of_reading(notices)
    }
}
