//! What can be asked of the levels of a set.

use crate::app::state::document::{Entry, SettingsChange};
use crate::puzzle::{Gravity, Rules};

/// Each index is counted from 0, and one past the end means the last level. Whatever names no level
/// acts on those that are selected.
#[derive(Clone, Debug)]
pub enum LevelAction {
    GoTo(usize),
    Select {
        current: usize,
        others: Vec<usize>,
    },
    /// These levels have come into sight.
    LookAt(Vec<usize>),
    ToggleTable,
    /// An empty board with the current one's size and rules.
    Add,
    Duplicate,
    Delete,
    /// If that level is selected, the others that are go with it.
    Move {
        from: usize,
        to: usize,
    },
    SortByEffort,
    /// Gives the rules of the current level to those that are selected with it, or else to all.
    ShareRules,
    ChangeRules(RuleChange),
    /// Deals each board's tiles again, at about its score.
    DealAgain,
    Enter(Vec<Entry>),
    ChangeSettings(Box<SettingsChange>),
    /// Puts the time of the game that has been won into this field, which is made if there is none.
    KeepTime(String),
}

/// The rules that it does not name stay as each level has them.
#[derive(Clone, Copy, Debug)]
pub struct RuleChange {
    max_turns: Option<u8>,
    outside: Option<bool>,
    gravity: Option<Gravity>,
}

impl RuleChange {
    pub fn to(
        Rules {
            max_turns,
            outside,
            gravity,
        }: Rules,
    ) -> Self {
        Self {
            max_turns: Some(max_turns),
            outside: Some(outside),
            gravity: Some(gravity),
        }
    }

    pub fn between(old: Rules, new: Rules) -> Self {
        Self {
            max_turns: (new.max_turns != old.max_turns).then_some(new.max_turns),
            outside: (new.outside != old.outside).then_some(new.outside),
            gravity: (new.gravity != old.gravity).then_some(new.gravity),
        }
    }

    pub(super) fn without_gravity(self) -> Self {
        Self {
            gravity: None,
            ..self
        }
    }

    pub(super) fn applied_to(self, own: Rules) -> Rules {
        Rules {
            max_turns: self.max_turns.unwrap_or(own.max_turns),
            outside: self.outside.unwrap_or(own.outside),
            gravity: self.gravity.unwrap_or(own.gravity),
        }
    }
}
