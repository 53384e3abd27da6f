//! The levels that a game should not get unawares.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::game::GameFormat;
use crate::app::state::State;
use crate::app::state::document::Level;
use crate::app::state::job::JobKind;
use crate::app::state::levels::summary::is_failing;
use crate::app::state::session::Status;
use crate::flaw::Flaw;

#[derive(Debug, Default)]
pub struct ExportCheck {
    /// The indices of the levels that have each flaw.
    pub flaws: BTreeMap<Flaw, BTreeSet<usize>>,
    /// How many levels are still being checked.
    pub unchecked: usize,
}

impl ExportCheck {
    pub fn is_passed(&self) -> bool {
        self.flaws.is_empty() && self.unchecked == 0
    }

    fn add(&mut self, index: usize, flaw: Option<Flaw>) {
        if let Some(flaw) = flaw {
            self.flaws.entry(flaw).or_default().insert(index);
        }
    }
}

/// What is known of one level.
struct LevelFacts {
    status: Status,
    has_solvable_deal: bool,
    is_failing: bool,
}

impl LevelFacts {
    fn flaw(&self, level: &Level) -> Option<Flaw> {
        match self.status {
            Status::Decided(verdict) => Flaw::of_verdict(verdict, !self.is_failing),
            Status::Searching => Some(Flaw::Undecided),
            Status::Draft(_) => Some(Flaw::Draft),
            Status::Shape => Flaw::of_shape(level.puzzle(), self.has_solvable_deal),
        }
    }
}

impl State {
    /// Of the levels that an export in this format holds.
    pub fn export_check(&self, format: GameFormat) -> ExportCheck {
        let mut check = ExportCheck::default();
        if format == GameFormat::Csv {
            self.check_board(self.document.current(), self.document.level(), &mut check);
            return check;
        }
        let fields = &self.document.settings().fields;
        let mut id_owners = HashMap::new();
        for (index, level) in self.document.levels().iter().enumerate() {
            self.check_board(index, level, &mut check);
            let pictures = self.art.pictures(level.puzzle());
            let lacks_pictures = pictures.is_some_and(|count| count < level.pictures_needed());
            check.add(index, lacks_pictures.then_some(Flaw::TooFewPictures));
            for (place, field) in fields
                .iter()
                .enumerate()
                .filter(|_| level.error().is_none())
            {
                check.add(index, Flaw::of_value(level.values(), field));
                let id = level.values().id(field).filter(|_| field.is_id());
                if let Some(other) = id.and_then(|id| id_owners.insert((place, id), index)) {
                    check.add(other, Some(Flaw::RepeatedId));
                    check.add(index, Some(Flaw::RepeatedId));
                }
            }
        }
        check
    }

    fn check_board(&self, index: usize, level: &Level, check: &mut ExportCheck) {
        if level.error().is_some() {
            return check.add(index, Some(Flaw::Unreadable));
        }
        let facts = if index == self.document.current() {
            self.facts_of_session()
        } else {
            self.level_results.summary(level).map(|summary| LevelFacts {
                status: summary.status.clone(),
                has_solvable_deal: summary.grade.is_some()
                    || summary.odds.is_some_and(|odds| odds.least > 0),
                is_failing: summary.is_failing,
            })
        };
        let awaits_art = self.is_running(JobKind::Art) && level.puzzle().art.is_some();
        match facts.filter(|_| !awaits_art) {
            Some(facts) => check.add(index, facts.flaw(level)),
            None => check.unchecked += 1,
        }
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
        let is_failing = self
            .session
            .answer()
            .is_some_and(|answer| is_failing(self.document.puzzle(), answer));
        (!is_pending).then_some(LevelFacts {
            status,
            has_solvable_deal,
            is_failing,
        })
    }
}
