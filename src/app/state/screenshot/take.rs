//! From a screenshot's reading to the level that it becomes.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use image::RgbImage;

use super::reading::{CheckedBoard, GridHint, Screenshot};
use super::taken::{TakenScreenshot, blank_colour};
use crate::app::state::State;
use crate::app::state::dialog::Dialog;
use crate::app::state::document::{Document, Origin, Sources, UniqueId};
use crate::app::state::files::request::{Intent, PendingAction};
use crate::app::state::job::{JobKind, Task};
use crate::app::state::notice::Notice;
use crate::app::state::question::Failure;
use crate::art;
use crate::format::Reason;
use crate::puzzle::{Board, Cell, Census, Gravity, Kind, Puzzle, Rules};
use crate::screenshot::{CorrectedBoard, Corrections, FoundBoard, KnownGame, ScreenshotError};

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
        self.outbox
            .start(Task::FindGrid(Arc::new(picture), intent, self.known_game()));
    }

    pub fn refuse_screenshot(&mut self, path: PathBuf, error: ScreenshotError) -> Option<Notice> {
        self.fail(path, Failure::Read(Reason::Screenshot(error).into()))
    }

    /// The next screenshot of the same game needs no check, unless something is in doubt.
    pub fn check_screenshot(&mut self, shot: Screenshot) -> Option<Notice> {
        let reading = shot.reading.as_ref().filter(|reading| reading.is_sure());
        let Some(found) = reading
            .map(|reading| &reading.found)
            .filter(|found| self.is_of_same_game(found) && shot.intent == Intent::Open)
        else {
            self.dialogs.push(Dialog::Screenshot(Box::new(shot)));
            return None;
        };
        let checked = CheckedBoard {
            board: found.board.clone(),
            rules: self.document.puzzle().rules,
            settled: BTreeSet::new(),
        };
        self.take_screenshot(shot, &checked)
    }

    /// Whether it has the open screenshot's cells, and says nothing new about gravity.
    fn is_of_same_game(&self, found: &FoundBoard) -> bool {
        let gravity = self.document.puzzle().rules.gravity;
        self.screenshot().is_some_and(|last| {
            // The user has seen packed tiles before, and has said that they do not fall.
            let was_denied =
                gravity == Gravity::None && Gravity::suggested_by(&last.puzzle.board).is_some();
            last.game.has_cells_like(found.lattice)
                && (was_denied || self.rules_for_screenshot(&found.board).gravity == gravity)
        })
    }

    /// Those of the open puzzle, which is likely from the same game unless they are the judge's, with
    /// the gravity that the tiles show.
    pub fn rules_for_screenshot(&self, board: &Board) -> Rules {
        let open = self.document.puzzle().rules;
        let mut rules = if open == Rules::FRIENDS && self.screenshot().is_none() {
            Rules::SHISEN
        } else {
            open
        };
        if rules.gravity == Gravity::None || rules.gravity.has_floating_tiles(board) {
            rules.gravity = Gravity::suggested_by(board).unwrap_or(Gravity::None);
        }
        rules
    }

    pub fn read_grid(&mut self, hint: GridHint) {
        if let Some(Dialog::Screenshot(shot)) = self.dialogs.owner_of(JobKind::ReadGrid) {
            self.outbox
                .start(Task::ReadGrid(shot.picture.clone(), hint));
        }
    }

    pub fn take_found_board(&mut self, found: Option<Box<FoundBoard>>) {
        if let Some(Dialog::Screenshot(shot)) = self.dialogs.owner_of(JobKind::ReadGrid) {
            shot.reading = found.map(|found| CorrectedBoard::from(*found));
            shot.rereadings += 1;
        }
    }

    pub fn accept_screenshot(&mut self, checked: &CheckedBoard) -> Option<Notice> {
        let is_ready = |dialog: &Dialog| {
            let size = |board: &Board| (board.rows(), board.cols());
            matches!(dialog, Dialog::Screenshot(shot) if shot.reading.as_ref().is_some_and(|own| size(&own.found.board) == size(&checked.board)))
        };
        match self.dialogs.take_top_if(is_ready)? {
            Dialog::Screenshot(shot) => self.take_screenshot(*shot, checked),
            _ => None,
        }
    }

    fn take_screenshot(&mut self, shot: Screenshot, checked: &CheckedBoard) -> Option<Notice> {
        let CorrectedBoard { found, corrected } = shot.reading?;
        let mut puzzle = Puzzle::new(without_gaps(&checked.board), checked.rules);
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
        let origin = shot.path.map_or(Origin::Pasted, Origin::Import);
        let mut document = Document::new(puzzle.clone(), origin).with_sources(Arc::new(sources));
        // Corrections are the user's own work, which the picture would not give again.
        if checked.board != found.board {
            document.mark_unsaved();
        }

        let same_game = self
            .known_game()
            .filter(|game| game.has_cells_like(found.lattice));
        let corrections = match same_game {
            Some(game) if checked.settled.is_empty() => game.corrections,
            _ => Arc::new(Corrections::learn(
                &shot.picture,
                found.lattice,
                &puzzle.board,
                &(&corrected | &checked.settled),
            )),
        };
        let may_replace = shot.intent == Intent::Open && self.has_unedited_screenshot();
        self.taken_screenshot = Some(TakenScreenshot {
            id: UniqueId::new(),
            blank: blank_colour(&shot.picture, found.lattice, &puzzle.board),
            picture: shot.picture,
            game: KnownGame {
                lattice: found.lattice,
                corrections,
            },
            puzzle,
            has_been_shown: false,
        });
        if may_replace {
            return self.go_on(PendingAction::Open(Box::new(document), None));
        }
        self.take_document(document, None, shot.intent)
    }

    /// Its rules may have been changed, since the next screenshot takes them over.
    fn has_unedited_screenshot(&self) -> bool {
        let open = self.document.puzzle();
        let is_as_taken = |taken: &TakenScreenshot| {
            Puzzle {
                rules: open.rules,
                ..taken.puzzle.clone()
            } == *open
        };
        !self.document.is_set() && self.screenshot().is_some_and(is_as_taken)
    }
}
