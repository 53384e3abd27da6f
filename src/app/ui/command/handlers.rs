//! What those commands do that need more than a line.

use super::conditions::play;
use crate::app::state::{Action, Copied, EditorInput, LevelAction, State, Tab};
use crate::app::ui::level_picking;
use crate::app::ui::level_table::clipboard;
use crate::app::ui::scene::Scene;

pub fn copy(scene: &mut Scene) {
    if scene.state.shows_table() {
        clipboard::copy(scene);
    } else {
        scene.queue(Action::Copy(Copied::Rows));
    }
}

pub fn select_all(scene: &mut Scene) {
    if scene.state.shows_table() {
        level_picking::select_all(scene);
    } else {
        scene.queue(Action::Editor(EditorInput::SelectAll));
    }
}

/// The first and the last level that are selected.
pub fn outermost_selected(state: &State) -> [usize; 2] {
    let selected = state.selected_levels();
    [selected.first(), selected.last()].map(|index| index.copied().unwrap_or_default())
}

pub fn move_levels(from: usize, by: isize) -> Action {
    let to = from.saturating_add_signed(by);
    Action::Level(LevelAction::Move { from, to })
}

/// In a game that is under way, it goes on from the position that is showing.
pub fn solve(state: &State) -> Action {
    match play(state) {
        Some(play) if !play.is_at_origin() => Action::SolveFromHere,
        _ => Action::Show(Tab::Solution),
    }
}

pub fn focus_size(scene: &mut Scene) {
    scene.ui_state.wants_size_focus = true;
    scene.ui_state.folds.side = false;
}

pub fn focus_answer(scene: &mut Scene) {
    scene.ui_state.shows_answer_field = true;
    scene.ui_state.wants_answer_focus = true;
    scene.ui_state.folds.side = false;
    if scene.state.session().tab() != Tab::Solution {
        scene.queue(Action::Show(Tab::Solution));
    }
}

pub fn focus_filter(scene: &mut Scene) {
    scene.ui_state.table.wants_filter_focus = true;
    if !scene.state.shows_table() {
        scene.queue(Action::Level(LevelAction::ToggleTable));
    }
}
