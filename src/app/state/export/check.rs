//! The levels that a game should not get unawares.

use std::collections::BTreeMap;

use super::game::GameForm;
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
struct Findings {
    status: Status,
    has_solvable_deal: bool,
    is_failing: bool,
}

impl Findings {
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
    /// Of the levels that an export in this form holds.
    pub fn export_check(&self, form: GameForm) -> ExportCheck {
        let mut check = ExportCheck::default();
        for (index, level) in self.document.levels().iter().enumerate() {
            let is_current = index == self.document.current();
            let findings = match (is_current, form) {
                (false, GameForm::Csv) => continue,
                (true, _) => self.findings_of_session(),
                (false, GameForm::Grid) => self.survey.summary(level).map(|summary| Findings {
                    status: summary.status.clone(),
                    has_solvable_deal: summary.odds.is_some_and(|odds| odds.least > 0),
                    is_failing: summary.is_failing,
                }),
            };
            let flaw = match findings {
                _ if level.error().is_some() => Some(Flaw::Unreadable),
                Some(findings) => findings.flaw(),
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
    fn findings_of_session(&self) -> Option<Findings> {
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
        (!is_pending).then_some(Findings {
            status,
            has_solvable_deal,
            is_failing,
        })
    }
}
