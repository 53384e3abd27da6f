//! Changes of rule that make an impossible board solvable as it is.

use crate::puzzle::{Board, MAX_TURNS, Rules};
use crate::solver::{self, Budget, Outcome};

/// What the proof of one remedy may cost. There are only two, so each gets a long search.
const REMEDY_STEPS: u64 = 30_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    OneMoreTurn,
    OutsideLane,
}

impl Remedy {
    const ALL: [Self; 2] = [Self::OneMoreTurn, Self::OutsideLane];

    fn applied_to(self, mut rules: Rules) -> Rules {
        match self {
            Self::OneMoreTurn => rules.max_turns = MAX_TURNS.min(rules.max_turns + 1),
            Self::OutsideLane => rules.outside = true,
        }
        rules
    }
}

/// The remedies that the solver has proved enough, each with the rules that it gives.
pub fn rule_remedies(board: &Board, rules: Rules, budget: &mut Budget) -> Vec<(Remedy, Rules)> {
    let mut remedies = Vec::new();
    for remedy in Remedy::ALL {
        let eased = remedy.applied_to(rules);
        if eased == rules {
            continue;
        }
        let outcome = budget.within(REMEDY_STEPS, |budget| solver::decide(board, eased, budget));
        if matches!(outcome, Ok(Some(Outcome::Solved(_)))) {
            remedies.push((remedy, eased));
        }
    }
    remedies
}
