//! What can be asked of the levels of a set.

use super::rule_change::RuleChange;
use crate::app::state::document::{Entry, SettingsChange};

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
