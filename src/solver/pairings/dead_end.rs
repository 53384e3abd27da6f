//! Turns a stuck game into a short clause.
//!
//! Take any set of remaining tiles. In every solution one of them goes first, along a link that is
//! open with all of them in place. So "one of the links that are open here is chosen" holds for
//! every set, and a game is stuck exactly when all of those are forbidden. The set of a stuck game
//! gives a long clause. A better set comes from cheating: allow a forbidden link, let any allowed
//! link take a tile even if its other end has gone, and keep the result whenever play gets stuck
//! again.

use super::clauses::Clauses;
use super::link_set::{LinkSet, members};
use super::literal::Var;
use super::table::{Link, Needs, Table};
use crate::solver::budget::{Budget, Stopped};

/// Cheating that frees more tiles than this mostly clears the board, so it is not played
/// out.
const MAX_TILES_FREED: usize = 2;
/// Checking an exit needs no sieve, so it takes more of them than of links to cost one step.
const EXITS_PER_STEP: usize = 4;

/// Buffers, kept so that no dead end allocates.
pub struct DeadEnd {
    /// The closed links that may take tiles.
    allowed: LinkSet,
    /// A copy of those, for a trial to use up.
    trial: LinkSet,
    /// The forbidden links not yet known to be open.
    forbidden: LinkSet,
    /// The forbidden links that are open, and still to be tried.
    candidates: Vec<Link>,
    /// The forbidden links that break out.
    exits: Vec<Link>,
    /// The variables of the exits.
    vars: Vec<Var>,
}

impl DeadEnd {
    pub fn new(links: usize) -> Self {
        Self {
            allowed: LinkSet::empty(links),
            trial: LinkSet::empty(links),
            forbidden: LinkSet::empty(links),
            candidates: Vec::new(),
            exits: Vec::new(),
            vars: Vec::new(),
        }
    }

    /// Variables, all false now, of which one is true in every solution. `closed` holds the links
    /// that are still possible. The table ends as it began.
    pub fn exits<const W: usize>(
        &mut self,
        table: &mut Table<W>,
        closed: &LinkSet,
        clauses: &Clauses,
        budget: &mut Budget,
    ) -> Result<&[Var], Stopped> {
        for index in 0..closed.words.len() {
            let mut are_false = 0;
            let mut are_decided = 0;
            let live = table.having(Needs::EitherTile, index);
            for number in members(index, live) {
                let var = table.links[number].var();
                are_false |= u64::from(clauses.value(var) == Some(false)) << (number % 64);
                are_decided |= u64::from(clauses.recency(var).is_some()) << (number % 64);
            }
            self.forbidden.words[index] = are_false & are_decided;
            self.allowed.words[index] = closed.words[index] & live & !are_false;
        }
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
                let keep = |_: &mut Table<W>, link: &Link| self.candidates.push(*link);
                budget.spend(table.sweep(
                    &mut self.forbidden,
                    Needs::EitherTile,
                    |_| true,
                    keep,
                ))?;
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
        self.trial.copy_from(&self.allowed);
        loop {
            let before = table.taken();
            if before - mark > MAX_TILES_FREED
                || table.is_clear()
                || self.exits.iter().any(|exit| !table.has_either(exit))
            {
                return Ok(true);
            }
            let steps = table.sweep(&mut self.trial, Needs::EitherTile, |_| true, Table::take);
            budget.spend(steps + self.exits.len() / EXITS_PER_STEP)?;
            if table.taken() == before {
                return Ok(false);
            }
        }
    }
}
