//! What drawing is given: the state to read, its own memory, and a queue for actions.

use std::time::{Duration, Instant};

use eframe::egui::{Context, LayerId, PointerButton, Pos2};

use super::level_table::view::TableView;
use super::paint::camera::{Camera, View};
use super::window_shape::Compact;
use crate::app::state::{Action, JobKind, LevelAction, Notice, State, Status, UniqueId};
use crate::design::{Mistake, PairStatus};
use crate::puzzle::{Kind, Pos};

/// A search that ends sooner than this never shows as one, so the badge does not flicker.
const SEARCH_GRACE: Duration = Duration::from_millis(150);

/// What a button that is held on the canvas is doing.
#[derive(Clone, Copy, Debug)]
pub enum Hold {
    Tool,
    Pan { last: Pos2 },
}

/// Which panels are folded away.
#[derive(Debug, Default)]
pub struct Folds {
    pub tools: bool,
    pub side: bool,
}

/// All that drawing may change. None of it is saved or undone.
#[derive(Debug, Default)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "they are about different things"
)]
pub struct UiState {
    pub camera: Camera,
    /// Where the board was drawn last, which is what the pointer is aimed at.
    pub canvas: Option<(View, LayerId)>,
    pub hovered_cell: Option<Pos>,
    /// The kind that the pointer is over in the palette.
    pub hovered_kind: Option<Kind>,
    /// The fix that the pointer or the focus is on.
    pub previewed_fix: Option<usize>,
    pub held: Option<(PointerButton, Hold)>,
    /// A click that closes a menu must not also draw.
    pub menu_was_open: bool,
    /// Whether the board was last worked by the keyboard, and not the pointer.
    pub is_using_keys: bool,
    pub wants_cursor_in_sight: bool,
    pub wants_menu_focus: bool,
    pub wants_answer_focus: bool,
    pub wants_size_focus: bool,
    /// Whether the field for an answer has been asked for, on this level.
    pub shows_answer_field: bool,
    /// Whether a solution's cursor is asking about the tile that it is on.
    pub inspects_cursor: bool,
    pub shown_mistake: Option<Mistake>,
    /// Where the pointer has lain since that mistake came on show. It asks about no tile there.
    pub resting_cell: Option<Pos>,
    pub folds: Folds,
    pub compact: Compact,
    pub table: TableView,
    levels_in_sight: Vec<usize>,
    /// Where a range of levels that is selected with Shift starts.
    pub level_anchor: Option<usize>,
    /// The visit for which the current level was last scrolled to, and whether that was in the table.
    level_in_sight: Option<(UniqueId, bool)>,
    pub dragged_level: Option<usize>,
    /// The text of the field for a two-letter label, while it is open.
    pub label_entry: Option<String>,
    /// The confirmation that is showing, and since when.
    pub passing_notice: Option<(Notice, Instant)>,
    last_status: Option<Status>,
    searching_since: Option<Instant>,
}

pub struct Scene<'a> {
    pub state: &'a State,
    pub ui_state: &'a mut UiState,
    actions: &'a mut Vec<Action>,
}

impl<'a> Scene<'a> {
    pub fn new(state: &'a State, ui_state: &'a mut UiState, actions: &'a mut Vec<Action>) -> Self {
        Self {
            state,
            ui_state,
            actions,
        }
    }

    /// The action is applied when this event has been read, or this frame drawn.
    pub fn queue(&mut self, action: Action) {
        self.actions.push(action);
    }

    /// For a field that a click elsewhere has committed, which must count before that click does.
    pub fn queue_first(&mut self, action: Action) {
        self.actions.insert(0, action);
    }

    /// Says once for each visit that the list or the table should scroll to the current level.
    pub fn should_reveal_level(&mut self) -> bool {
        let now = (self.state.document().visit(), self.state.shows_table());
        self.ui_state.level_in_sight.replace(now) != Some(now)
    }

    /// Their checks then come first.
    pub fn note_levels_in_sight(&mut self, levels: Vec<usize>) {
        if self.ui_state.levels_in_sight != levels {
            self.ui_state.levels_in_sight.clone_from(&levels);
            self.queue(Action::Level(LevelAction::LookAt(levels)));
        }
    }

    /// A dialog needs the whole window, and has it while it is open.
    pub fn is_compact(&self) -> bool {
        self.ui_state.compact.is_wanted && self.state.dialogs().is_empty()
    }

    /// The tile of a solution that the cursor or the pointer is asking about.
    pub fn pointed_tile(&self) -> Option<Pos> {
        let ui_state = &self.ui_state;
        let cursor =
            Some(self.state.session().editor().cursor()).filter(|_| ui_state.inspects_cursor);
        let hovered = ui_state
            .hovered_cell
            .filter(|&pos| Some(pos) != ui_state.resting_cell);
        let board = self.state.shown_board();
        cursor
            .or(hovered)
            .filter(|&pos| board.kind_at(pos).is_some())
    }

    /// Where the pair stands that is being asked about in a solution: the one at the cursor or the
    /// pointer or, failing those, the one that a wrong answer names at this step.
    pub fn pair_status(&mut self) -> Option<&'a PairStatus> {
        let session = self.state.session();
        let playback = session
            .mode()
            .playback()
            .filter(|playback| !playback.is_playing())?;
        let mistaken = || {
            let kind = session.mistake_at_this_step()?.kind.tile()?;
            self.state
                .document()
                .census()
                .places_of(kind)
                .first()
                .copied()
        };
        let tile = self.pointed_tile().or_else(mistaken);
        if tile != playback.asked_tile() && !self.state.is_running(JobKind::PairStatus) {
            self.queue(Action::AskAboutTile(tile));
        }
        tile.and(playback.pair_status())
    }

    /// The status, except that the last one keeps its place for the first moments of a search.
    pub fn shown_status(&mut self, ctx: &Context) -> Status {
        let status = self.state.status();
        if status != Status::Searching {
            self.ui_state.searching_since = None;
            self.ui_state.last_status = Some(status.clone());
            return status;
        }
        let since = self
            .ui_state
            .searching_since
            .get_or_insert_with(Instant::now);
        let Some(grace_left) = SEARCH_GRACE.checked_sub(since.elapsed()) else {
            return status;
        };
        ctx.request_repaint_after(grace_left);
        self.ui_state.last_status.clone().unwrap_or(status)
    }
}
