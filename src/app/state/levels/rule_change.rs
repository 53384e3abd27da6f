//! A change of some rules, or of all.

use crate::puzzle::{Gravity, Rules};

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
