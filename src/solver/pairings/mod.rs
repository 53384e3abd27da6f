//! No gravity: a search over who pairs with whom, not over the order of moves.
//!
//! Where a move only opens paths, the order takes care of itself once the pairs are fixed. The
//! search plays a game, treating each free choice of partner as a decision. When the game gets
//! stuck it learns a clause, "one of these forbidden pairs must be allowed", and backs up just far
//! enough to obey it.

mod activity;
mod clauses;
mod dead_end;
mod link_set;
mod literal;
mod sieve;
mod table;

use clauses::Clauses;
use dead_end::DeadEnd;
use link_set::LinkSet;
use literal::Var;
use table::{Link, Needs, Table};

use super::restarts::Restarts;
use super::{Budget, Outcome, Stopped};
use crate::puzzle::{Board, Census, Rules};

/// Dead ends in the shortest run. The learned clauses outlast a restart, so it loses little.
const RESTART_UNIT: u64 = 1;

pub struct PairingSearch<const W: usize> {
    all: LinkSet,
    clauses: Clauses,
    table: Table<W>,
    /// How many tiles were gone at each decision.
    marks: Vec<usize>,
    /// The links that are still possible and known to be open. Settled ones are dropped lazily.
    open: Vec<Link>,
    /// The other links that may still be possible.
    closed: LinkSet,
    /// All false between calls of [`PairingSearch::safe_choice`].
    is_offered: Vec<bool>,
    dead_end: DeadEnd,
    restarts: Restarts,
}

impl<const W: usize> PairingSearch<W> {
    pub fn new(board: &Board, rules: Rules, census: &Census) -> Self {
        debug_assert!(rules.move_only_opens_paths());
        let (table, clauses) = Table::with_rules(board, rules, census);
        let links = table.links.len();
        let mut all = LinkSet::empty(links);
        (0..links).for_each(|link| all.insert(link));
        Self {
            marks: Vec::new(),
            open: Vec::new(),
            closed: LinkSet {
                words: all.words.clone(),
            },
            is_offered: vec![false; links],
            dead_end: DeadEnd::new(links),
            restarts: Restarts::new(RESTART_UNIT),
            all,
            clauses,
            table,
        }
    }

    /// After a stop, a further call goes on from where this one was.
    pub fn run(&mut self, budget: &mut Budget) -> Result<Outcome, Stopped> {
        loop {
            let Ok(work) = self.clauses.propagate() else {
                return Ok(Outcome::Impossible);
            };
            self.follow_backtracking();
            budget.spend(work)?;
            self.take_chosen_links();
            // A safe choice needs no comparing with the others, so they need not be looked for.
            let mut safe = self.safe_choice();
            if safe.is_none() {
                self.find_open_links(budget)?;
                safe = self.safe_choice();
            }
            if self.table.is_clear() {
                return Ok(Outcome::Solved(self.table.pairs()));
            }
            if let Some(var) = safe.filter(|_| self.marks.is_empty()) {
                self.clauses.fix(var);
                continue;
            }
            if let Some(var) = safe.or_else(|| self.most_active_choice()) {
                self.marks.push(self.table.taken());
                self.clauses.decide(var);
                continue;
            }
            let exits =
                self.dead_end
                    .exits(&mut self.table, &self.closed, &self.clauses, budget)?;
            if self.clauses.require_one_of(exits).is_err() {
                return Ok(Outcome::Impossible);
            }
            if self.restarts.is_due_after_failure() {
                self.clauses.restart();
            }
        }
    }

    fn follow_backtracking(&mut self) {
        if let Some(&mark) = self.marks.get(self.clauses.level()) {
            self.table.put_back_to(mark);
            self.marks.truncate(self.clauses.level());
            self.open.clear();
            self.closed.copy_from(&self.all);
        }
    }

    fn take_chosen_links(&mut self) {
        self.open.retain(|link| {
            let is_chosen = self.clauses.value(link.var());
            if is_chosen == Some(true) {
                self.table.take(link);
            }
            is_chosen.is_none()
        });
    }

    /// Goes on taking chosen links as they open, until none does.
    fn find_open_links(&mut self, budget: &mut Budget) -> Result<(), Stopped> {
        let Self {
            table,
            clauses,
            open,
            closed,
            ..
        } = self;
        let is_possible = |link: &Link| clauses.value(link.var()) != Some(false);
        loop {
            let before = table.taken();
            let steps =
                table.sweep(
                    closed,
                    Needs::BothTiles,
                    is_possible,
                    |table, link| match clauses.value(link.var()) {
                        Some(_) => table.take(link),
                        None => open.push(*link),
                    },
                );
            budget.spend(steps)?;
            if table.taken() == before {
                return Ok(());
            }
        }
    }

    /// A variable with two open links. It clears a whole kind of four, which can never hurt.
    fn safe_choice(&mut self) -> Option<Var> {
        let vars = || self.open.iter().map(Link::var);
        let safe = vars().find(|&var| std::mem::replace(&mut self.is_offered[var], true));
        vars().for_each(|var| self.is_offered[var] = false);
        safe
    }

    fn most_active_choice(&self) -> Option<Var> {
        self.open.iter().map(Link::var).max_by(|&a, &b| {
            self.clauses
                .activity(a)
                .total_cmp(&self.clauses.activity(b))
        })
    }
}
