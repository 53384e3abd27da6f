//! A screenshot, from the reading that the user checks to the level that it becomes.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use image::RgbImage;

use super::request::Intent;
use crate::app::state::State;
use crate::app::state::dialog::Dialog;
use crate::app::state::document::{Document, Origin, Sources};
use crate::app::state::job::{JobKind, Task};
use crate::app::state::notice::Notice;
use crate::app::state::question::Failure;
use crate::art;
use crate::format::Reason;
use crate::puzzle::{Board, Cell, Census, Kind, Puzzle, Rules};
use crate::screenshot::{FoundBoard, Lattice, ScreenshotError};

/// The board with its kinds in the same order, but with none left out.
fn without_gaps(board: &Board) -> Board {
    let kinds: BTreeSet<Kind> = board
        .cells()
        .iter()
        .filter_map(|cell| cell.kind())
        .collect();
    let renamed = |kind| Kind::new(kinds.range(..kind).count());
    Board::from_fn(board.rows(), board.cols(), |pos| {
        board
            .kind_at(pos)
            .and_then(renamed)
            .map_or(board[pos], Cell::from)
    })
}

impl State {
    pub fn paste_picture(&mut self, picture: RgbImage) {
        let intent = if self.document.is_set() {
            Intent::Ask
        } else {
            Intent::Open
        };
        self.outbox.start(Task::FindGrid(Arc::new(picture), intent));
    }

    pub fn refuse_screenshot(&mut self, path: PathBuf, error: ScreenshotError) -> Option<Notice> {
        self.fail(path, Failure::Read(Reason::Screenshot(error).into()))
    }

    pub fn read_grid(&mut self, lattice: Lattice) {
        if let Some(Dialog::Screenshot(shot)) = self.dialogs.owner_of(JobKind::ReadGrid) {
            self.outbox
                .start(Task::ReadGrid(shot.picture.clone(), lattice));
        }
    }

    pub fn take_found_board(&mut self, found: FoundBoard) {
        if let Some(Dialog::Screenshot(shot)) = self.dialogs.owner_of(JobKind::ReadGrid) {
            shot.found = Some(found);
        }
    }

    /// `board` is the reading with the user's corrections.
    pub fn accept_screenshot(&mut self, board: &Board, rules: Rules) -> Option<Notice> {
        let Some(Dialog::Screenshot(shot)) = self.dialogs.owner_of(JobKind::ReadGrid) else {
            return None;
        };
        let found = shot.found.as_ref()?;
        let mut puzzle = Puzzle::new(without_gaps(board), rules);
        let census = Census::of(&puzzle.board);
        let cut = census.groups().map(|(_, places)| {
            let sure = places.iter().find(|pos| !found.doubtful.contains(pos));
            let pos = *sure.unwrap_or(&places[0]);
            let cell = found.lattice.part(pos, pos);
            art::cut(&shot.picture, cell.min, cell.max)
        });
        let mut sources = Sources {
            imports: Vec::from_iter(shot.path.clone()),
            ..Sources::default()
        };
        puzzle.art = Some(sources.add_screenshot_tiles(cut.collect()));
        let origin = shot.path.take().map_or(Origin::Pasted, Origin::Import);
        let mut document = Document::new(puzzle, origin).with_sources(Arc::new(sources));
        // Corrections are the user's own work, which the picture would not give again.
        if *board != found.board {
            document.mark_unsaved();
        }
        let intent = shot.intent;
        self.dialogs
            .close_if(|dialog| matches!(dialog, Dialog::Screenshot(_)));
        self.take_document(document, None, intent)
    }
}
