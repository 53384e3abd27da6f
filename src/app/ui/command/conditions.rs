//! The conditions under which commands are available.

use crate::app::state::{Axis, JobKind, Play, Playback, State, Status};
use crate::design::DEALS;
use crate::puzzle::{Gravity, MAX_SIDE, Rules, Verdict};
use crate::solver::Answer;

pub fn is_readable(state: &State) -> bool {
    state.document().level().error().is_none()
}

pub fn is_shape(state: &State) -> bool {
    state.document().is_shape()
}

pub fn is_no_shape(state: &State) -> bool {
    !is_shape(state)
}

pub fn has_tiles(state: &State) -> bool {
    !state.document().census().places().is_empty()
}

pub fn has_several_levels(state: &State) -> bool {
    state.document().levels().len() > 1
}

pub fn is_set(state: &State) -> bool {
    state.document().is_set()
}

pub fn has_gravity(state: &State) -> bool {
    state.document().puzzle().rules.gravity != Gravity::None
}

pub fn has_judges_rules(state: &State) -> bool {
    state.document().puzzle().rules == Rules::FRIENDS && !is_shape(state)
}

/// Whether the rules give a board of pairs one answer, which is its alphabetical order.
pub fn may_have_one_answer(state: &State) -> bool {
    let mut groups = state.document().census().groups();
    !has_gravity(state) && !is_shape(state) && groups.all(|(_, places)| places.len() <= 2)
}

pub fn can_undo(state: &State) -> bool {
    let has_edit = state.document().next_undo().is_some();
    state.session().has_own_move()
        || state.has_just_kept_time()
        || play(state).map_or(has_edit, Play::can_undo)
}

pub fn can_redo(state: &State) -> bool {
    let has_edit = state.document().next_redo().is_some();
    play(state).map_or(has_edit, Play::can_redo)
}

/// Even before the first move, a shape gets another deal, and a set's clock starts again.
pub fn can_restart(state: &State) -> bool {
    is_shape(state) || is_set(state) || play(state).is_some_and(|play| !play.is_at_origin())
}

pub fn shows_board(state: &State) -> bool {
    !state.shows_table()
}

pub fn can_insert(state: &State, axis: Axis) -> bool {
    axis.count(state.document().board()) < MAX_SIDE
}

/// One line must stay.
pub fn can_delete(state: &State, axis: Axis) -> bool {
    let target = state.session().editor().target();
    let count = axis.count(state.document().board());
    axis.of(target.min) > 0 || axis.of(target.max) as usize + 1 < count
}

pub fn is_searching(state: &State) -> bool {
    JobKind::SEARCHES.iter().any(|&kind| state.is_running(kind))
}

pub fn was_cut_short(state: &State) -> bool {
    if !is_shape(state) {
        return state.status() == Status::Decided(Verdict::Unknown);
    }
    let odds = state.session().analysis().shape().odds();
    odds.is_some_and(|odds| odds.deals < DEALS) && !state.is_running(JobKind::Analysis)
}

pub fn is_decided(state: &State) -> bool {
    matches!(
        state.status(),
        Status::Decided(Verdict::Solvable | Verdict::Impossible)
    )
}

pub fn has_one_answer(state: &State) -> bool {
    state
        .session()
        .answer()
        .is_some_and(Answer::is_alphabetical)
}

pub fn has_move_behind(state: &State) -> bool {
    playback(state).is_some_and(|playback| playback.step() > 0)
}

pub fn has_move_ahead(state: &State) -> bool {
    playback(state).and_then(Playback::next_move).is_some()
}

pub fn play(state: &State) -> Option<&Play> {
    state.session().mode().play()
}

pub fn playback(state: &State) -> Option<&Playback> {
    state.session().mode().playback()
}
