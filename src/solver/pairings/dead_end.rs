//! Turns a stuck game into a short clause.
//!
//! Take any set of remaining tiles. In every solution one of them goes first, along a link that is open with all of
//! them in place. So "one of the links that are open here is chosen" holds for every set, and a game is stuck
//! exactly when all of those are forbidden. The set of a stuck game gives a long clause. A better set comes from
//! cheating: allow a forbidden link, let any allowed link take a tile even if its other end has gone, and keep the
//! result whenever play sticks again.

use super::clauses::{Clauses, Var};
use super::table::{Link, Table};
use crate::solver::{Budget, Stopped};

/// Cheating that frees more tiles than this nearly always clears the board, so it is not played out.
const BREAKOUT: usize = 4;

/// Buffers, kept so that no dead end allocates.
#[derive(Default)]
pub struct DeadEnd {
    /// The closed links that may take tiles, and a copy for a trial.
    allowed: Vec<Link>,
    trial: Vec<Link>,
    /// The forbidden links not yet known to be open, and those that are.
    forbidden: Vec<Link>,
    candidates: Vec<Link>,
    /// The forbidden links that break out, and their variables.
    exits: Vec<Link>,
    vars: Vec<Var>,
}

impl DeadEnd {
    /// Variables, all false now, of which one is true in every solution. `closed` holds the links that are still
    /// possible. The table ends as it began.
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
                budget.spend(W * self.forbidden.len() / 2)?;
                table.sweep(&mut self.forbidden, Table::has_either, |_, link| {
                    self.candidates.push(*link)
                });
                // Doing without the latest decisions lets the search jump further back.
                self.candidates
                    .sort_by_key(|link| clauses.recency(link.var()));
            }
            let Some(link) = self.candidates.pop() else {
                return Ok(());
            };
            let mark = table.taken();
            has_changed = table.has_either(&link);
            if has_changed && self.breaks_out(table, &link, budget)? {
                table.put_back_to(mark);
                self.exits.push(link);
                has_changed = false;
            } else if has_changed {
                std::mem::swap(&mut self.allowed, &mut self.trial);
            }
        }
    }

    /// Takes the link's tiles and plays on.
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
            if before - mark > BREAKOUT
                || table.is_clear()
                || self.exits.iter().any(|exit| !table.has_either(exit))
            {
                return Ok(true);
            }
            budget.spend(W * self.trial.len() / 2 + self.exits.len() / 4)?;
            table.sweep(&mut self.trial, Table::has_either, Table::take);
            if table.taken() == before {
                return Ok(false);
            }
        }
    }
}
