//! The levels that a game should not get unawares.

use std::collections::BTreeMap;

use super::game::GameFormat;
use crate::app::state::State;
use crate::app::state::job::JobKind;
use crate::app::state::session::Status;
use crate::puzzle::Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    Impossible,
    Undecided,
    Draft,
    /// A shape of which no deal is known to be solvable.
    NoSolvableDeal,
    NotAsExpected,
    Unreadable,
}

#[derive(Debug, Default)]
pub struct ExportCheck {
    /// The indices of the levels that have each flaw.
    pub flaws: BTreeMap<Flaw, Vec<usize>>,
    /// How many levels are still being checked.
    pub unchecked: usize,
}

impl ExportCheck {
    pub fn is_passed(&self) -> bool {
        self.flaws.is_empty() && self.unchecked == 0
    }
}

/// What is known of one level.
struct LevelFacts {
    status: Status,
    has_solvable_deal: bool,
    is_failing: bool,
}

impl LevelFacts {
    fn flaw(&self) -> Option<Flaw> {
        match self.status {
            Status::Decided(Verdict::Impossible) => Some(Flaw::Impossible),
            Status::Decided(Verdict::Unknown) | Status::Searching => Some(Flaw::Undecided),
            Status::Decided(Verdict::Solvable) => self.is_failing.then_some(Flaw::NotAsExpected),
            Status::Draft(_) => Some(Flaw::Draft),
            Status::Shape => (!self.has_solvable_deal).then_some(Flaw::NoSolvableDeal),
        }
    }
}

impl State {
    /// Of the levels that an export in this format holds.
    pub fn export_check(&self, format: GameFormat) -> ExportCheck {
        let mut check = ExportCheck::default();
        for (index, level) in self.document.levels().iter().enumerate() {
            let is_current = index == self.document.current();
            let facts = match (is_current, format) {
                (false, GameFormat::Csv) => continue,
                (true, _) => self.facts_of_session(),
                (false, GameFormat::Grid) => {
                    self.level_results.summary(level).map(|summary| LevelFacts {
                        status: summary.status.clone(),
                        has_solvable_deal: summary.odds.is_some_and(|odds| odds.least > 0),
                        is_failing: summary.is_failing,
                    })
                }
            };
            let flaw = match facts {
                _ if level.error().is_some() => Some(Flaw::Unreadable),
                Some(facts) => facts.flaw(),
                None => {
                    check.unchecked += 1;
                    None
                }
            };
            if let Some(flaw) = flaw {
                check.flaws.entry(flaw).or_default().push(index);
            }
        }
        check
    }

    /// The current level gets a longer search than the list gives each. `None` while it goes on.
    fn facts_of_session(&self) -> Option<LevelFacts> {
        let odds = self.session.analysis().shape().odds();
        let has_solvable_deal = odds.is_some_and(|odds| odds.solvable > 0);
        let status = self.status();
        let is_pending = match status {
            Status::Searching => true,
            Status::Shape => !has_solvable_deal && self.is_running(JobKind::Analysis),
            Status::Draft(_) | Status::Decided(_) => false,
        };
        let expected = self.document.puzzle().expect.as_ref();
        let is_failing = (self.session.answer().zip(expected))
            .is_some_and(|(answer, expected)| answer.contradicts(expected));
        (!is_pending).then_some(LevelFacts {
            status,
            has_solvable_deal,
            is_failing,
        })
    }
}
