//! Turns a stuck game into a short clause.
//!
//! Take any set of remaining tiles. In every solution one of them goes first, along a link that is
//! open with all of them in place. So "one of the links that are open here is chosen" holds for
//! every set, and a game is stuck exactly when all of those are forbidden. The set of a stuck game
//! gives a long clause. A better set comes from cheating: allow a forbidden link, let any allowed
//! link take a tile even if its other end has gone, and keep the result whenever play gets stuck
//! again.

use super::clauses::Clauses;
use super::literal::Var;
use super::table::{LINKS_PER_STEP, Link, Table};
use crate::solver::budget::{Budget, Stopped};

/// Cheating that frees more tiles than this nearly always clears the board, so it is not played
/// out.
const MAX_TILES_FREED: usize = 4;
/// Checking an exit needs no sieve, so it takes more of them than of links to cost one step.
const EXITS_PER_STEP: usize = 4;

/// Buffers, kept so that no dead end allocates.
#[derive(Default)]
pub struct DeadEnd {
    /// The closed links that may take tiles.
    allowed: Vec<Link>,
    /// A copy of those, for a trial to use up.
    trial: Vec<Link>,
    /// The forbidden links not yet known to be open.
    forbidden: Vec<Link>,
    /// The forbidden links that are open, and still to be tried.
    candidates: Vec<Link>,
    /// The forbidden links that break out.
    exits: Vec<Link>,
    /// The variables of the exits.
    vars: Vec<Var>,
}

impl DeadEnd {
    /// Variables, all false now, of which one is true in every solution. `closed` holds the links
    /// that are still possible. The table ends as it began.
    pub fn exits<const W: usize>(
        &mut self,
        table: &mut Table<W>,
        links: &[Link],
        closed: &[Link],
        clauses: &Clauses,
        budget: &mut Budget,
    ) -> Result<&[Var], Stopped> {
        let is_forbidden = |link: &&Link| {
            (clauses.value(link.var()) == Some(false)) & clauses.recency(link.var()).is_some()
        };
        self.forbidden.clear();
        self.forbidden.extend(
            links
                .iter()
                .filter(|link| is_forbidden(link) & table.has_either(link)),
        );
        self.allowed.clear();
        self.allowed.extend(closed);
        self.candidates.clear();
        self.exits.clear();
        let stuck = table.taken();
        let result = self.try_each_forbidden_link(table, clauses, budget);
        self.vars.clear();
        self.vars.extend(
            self.exits
                .iter()
                .filter(|link| table.has_either(link))
                .map(Link::var),
        );
        table.put_back_to(stuck);
        result.map(|()| &self.vars[..])
    }

    fn try_each_forbidden_link<const W: usize>(
        &mut self,
        table: &mut Table<W>,
        clauses: &Clauses,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        let mut has_changed = true;
        loop {
            if has_changed {
                budget.spend(W * self.forbidden.len() / LINKS_PER_STEP)?;
                table.sweep(&mut self.forbidden, Table::has_either, |_, link| {
                    self.candidates.push(*link);
                });
                // Doing without the latest decisions lets the search jump further back.
                self.candidates
                    .sort_by_key(|link| clauses.recency(link.var()));
            }
            let Some(link) = self.candidates.pop() else {
                return Ok(());
            };
            has_changed = false;
            if !table.has_either(&link) {
                continue;
            }
            let mark = table.taken();
            if self.breaks_out(table, &link, budget)? {
                table.put_back_to(mark);
                self.exits.push(link);
            } else {
                // Play is stuck again with fewer tiles, so carry on from there.
                std::mem::swap(&mut self.allowed, &mut self.trial);
                has_changed = true;
            }
        }
    }

    /// Takes the link's tiles and plays on. False if play gets stuck again.
    fn breaks_out<const W: usize>(
        &mut self,
        table: &mut Table<W>,
        link: &Link,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        if self.exits.iter().any(|exit| exit.var() == link.var()) {
            return Ok(true);
        }
        let mark = table.taken();
        table.take(link);
        self.trial.clone_from(&self.allowed);
        loop {
            let before = table.taken();
            if before - mark > MAX_TILES_FREED
                || table.is_clear()
                || self.exits.iter().any(|exit| !table.has_either(exit))
            {
                return Ok(true);
            }
            let sweep_steps = W * self.trial.len() / LINKS_PER_STEP;
            budget.spend(sweep_steps + self.exits.len() / EXITS_PER_STEP)?;
            table.sweep(&mut self.trial, Table::has_either, Table::take);
            if table.taken() == before {
                return Ok(false);
            }
        }
    }
}
