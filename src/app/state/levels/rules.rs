//! Gives rules to several levels at once.

use super::rule_change::RuleChange;
use crate::app::state::State;
use crate::app::state::document::EditName;
use crate::app::state::question::Question;
use crate::puzzle::{Gravity, Puzzle};

impl State {
    fn levels_to_share_with(&self) -> Vec<usize> {
        match self.selected_levels() {
            [_] => (0..self.document.levels().len()).collect(),
            several => several.to_vec(),
        }
    }

    /// A game often changes its gravity from level to level, so that is replaced only on request.
    pub(super) fn ask_to_share_rules(&mut self) {
        let own = self.document.puzzle().rules.gravity;
        let levels = self
            .levels_to_share_with()
            .into_iter()
            .map(|index| &self.document.levels()[index]);
        let readable = levels.filter(|level| level.error().is_none());
        let gravities = readable.map(|level| level.puzzle().rules.gravity);
        let others: Vec<Gravity> = gravities.filter(|&gravity| gravity != own).collect();
        if others.iter().all(|&gravity| gravity == Gravity::None) {
            self.share_rules(true);
        } else {
            self.dialogs.ask(Question::ShareGravity(others.len()));
        }
    }

    pub fn share_rules(&mut self, shares_gravity: bool) {
        if self.document.level().error().is_none() {
            let whole = RuleChange::to(self.document.puzzle().rules);
            let change = if shares_gravity {
                whole
            } else {
                whole.without_gravity()
            };
            self.change_rules(self.levels_to_share_with(), change);
        }
    }

    pub(super) fn change_rules(&mut self, levels: Vec<usize>, change: RuleChange) {
        self.document
            .edit_each(EditName::Rules, levels, |_, puzzle| {
                let rules = change.applied_to(puzzle.rules);
                (rules != puzzle.rules).then(|| Puzzle {
                    rules,
                    ..puzzle.clone()
                })
            });
    }
}
