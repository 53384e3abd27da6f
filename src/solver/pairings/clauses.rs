//! A small conflict-driven clause learner over "exactly one of these" groups.
//!
//! A clause says that one of its literals is true. The trail lists the literals that are true, in
//! order, and each decision starts a new level of it. After a decision, propagation adds what
//! follows: the rivals of a true variable are false, and a clause with one literal left makes that
//! literal true. A clause is visited only when one of two literals that it watches becomes false.
//!
//! A clause whose literals are all false is a conflict. The learner walks back along the trail and
//! replaces each literal of the conflict by the reason that it was assigned, until only one is left
//! from the latest level. The result holds in every solution, so it is kept. The learner then takes
//! back decisions until that one literal is the clause's only free one, and makes it true. A
//! conflict that depends on no decision proves that there is no solution.
//!
//! The caller makes the decisions and finds most of the conflicts. That is why this is not a SAT
//! crate: those keep the decisions to themselves, and deciding by what can be played next is most
//! of the speed.

use std::cmp::Reverse;
use std::ops::Range;

use super::activity::Activity;
use super::literal::{Literal, Var, is_positive, negated, positive, var_of};

/// Learned clauses are thinned when they hold more literals than this, which is 2 MiB of them.
const MAX_LITERALS: usize = 1 << 19;
/// Most watches are passed over at a glance, so it takes several to cost one step of a budget.
const WATCHES_PER_STEP: usize = 4;

#[derive(Clone, Copy, Debug)]
enum Reason {
    /// A decision, or something that is always true.
    Given,
    /// This other literal of the same group is true.
    Rival(Literal),
    /// The clause that starts here in the arena.
    Clause(u32),
}

#[derive(Clone, Copy, Debug)]
struct Assignment {
    level: u32,
    /// Its place in the trail.
    order: u32,
    reason: Reason,
}

#[derive(Clone, Copy, Debug)]
struct Watch {
    /// Where the clause starts in the arena.
    start: u32,
    /// Another of its literals. While that is true, the clause needs no visit.
    other: Literal,
}

/// No assignment satisfies the clauses.
#[derive(Debug)]
pub struct Unsatisfiable;

#[derive(Debug, Default)]
pub struct Clauses {
    /// Each clause as its length and then its literals, the two watched ones first. The groups come
    /// before the learned clauses.
    arena: Vec<u32>,
    first_learned: usize,
    /// For each variable, where its groups start in the arena.
    groups: Vec<[Option<u32>; 2]>,
    /// For each literal, the clauses that watch it.
    watches: Vec<Vec<Watch>>,
    /// By literal.
    values: Vec<Option<bool>>,
    /// By variable.
    assignments: Vec<Assignment>,
    trail: Vec<Literal>,
    /// How much of the trail has been propagated.
    propagated: usize,
    level_starts: Vec<usize>,
    activity: Activity,
    /// By variable: whether the conflict has met it. All false between conflicts.
    seen: Vec<bool>,
    conflict: Vec<Literal>,
    /// The clause that is being built.
    learned: Vec<Literal>,
}

impl Clauses {
    pub fn new(vars: usize) -> Self {
        let unassigned = Assignment {
            level: 0,
            order: 0,
            reason: Reason::Given,
        };
        Self {
            groups: vec![[None; 2]; vars],
            watches: vec![Vec::new(); 2 * vars],
            values: vec![None; 2 * vars],
            assignments: vec![unassigned; vars],
            activity: Activity::new(vars),
            seen: vec![false; vars],
            ..Self::default()
        }
    }

    /// Requires exactly one of `vars`. A variable can be in two groups, and all come before the
    /// first decision.
    pub fn add_group(&mut self, vars: impl Iterator<Item = Var>) {
        self.learned.clear();
        self.learned.extend(vars.map(positive));
        if let [only] = self.learned[..] {
            return self.assign(only, Reason::Given);
        }
        let start = self.store();
        for &member in &self.learned {
            let groups = &mut self.groups[var_of(member)];
            groups[usize::from(groups[0].is_some())] = Some(start);
        }
        self.first_learned = self.arena.len();
    }

    #[inline]
    pub fn value(&self, var: Var) -> Option<bool> {
        self.values[2 * var]
    }

    /// How recently `var` was assigned, or `None` if that was before any decision.
    #[inline]
    pub fn recency(&self, var: Var) -> Option<u32> {
        let assignment = self.assignments[var];
        (assignment.level > 0).then_some(assignment.order)
    }

    /// Higher for the variables of recent conflicts.
    #[inline]
    pub fn activity(&self, var: Var) -> f32 {
        self.activity.of(var)
    }

    pub fn level(&self) -> usize {
        self.level_starts.len()
    }

    pub fn decide(&mut self, var: Var) {
        self.level_starts.push(self.trail.len());
        self.assign(positive(var), Reason::Given);
    }

    /// Makes `var` true for good. Only before any decision.
    pub fn fix(&mut self, var: Var) {
        self.assign(positive(var), Reason::Given);
    }

    /// Learns that one of `vars`, which are all false, must be true, and takes back decisions to
    /// allow it.
    pub fn require_one_of(&mut self, vars: &[Var]) -> Result<(), Unsatisfiable> {
        self.conflict.clear();
        self.conflict.extend(vars.iter().copied().map(positive));
        self.learn()
    }

    /// Assigns whatever is implied, and learns from conflicts until none is left. Gives the steps
    /// that it took.
    pub fn propagate(&mut self) -> Result<usize, Unsatisfiable> {
        let mut steps = 0;
        while let Some(&made_true) = self.trail.get(self.propagated) {
            self.propagated += 1;
            let made_false = negated(made_true);
            steps += 1 + self.watches[made_false as usize].len() / WATCHES_PER_STEP;
            let is_consistent = self.exclude_rivals(made_true) && self.visit_watches(made_false);
            if !is_consistent {
                self.learn()?;
            }
        }
        Ok(steps)
    }

    /// Takes back every decision, and forgets the longer clauses if there are too many.
    pub fn restart(&mut self) {
        self.backtrack(0);
        if self.arena.len() - self.first_learned > MAX_LITERALS {
            self.forget_long_clauses(MAX_LITERALS / 2);
        }
    }

    fn assign(&mut self, literal: Literal, reason: Reason) {
        self.values[literal as usize] = Some(true);
        self.values[negated(literal) as usize] = Some(false);
        self.assignments[var_of(literal)] = Assignment {
            level: self.level() as u32,
            order: self.trail.len() as u32,
            reason,
        };
        self.trail.push(literal);
    }

    fn level_of(&self, literal: Literal) -> usize {
        self.assignments[var_of(literal)].level as usize
    }

    /// Where the literals of the clause at `start` are in the arena.
    fn clause(&self, start: u32) -> Range<usize> {
        let first = start as usize + 1;
        first..first + self.arena[start as usize] as usize
    }

    /// Copies the clause in `learned` to the arena.
    fn store(&mut self) -> u32 {
        let start = self.arena.len() as u32;
        self.arena.push(self.learned.len() as u32);
        self.arena.extend(&self.learned);
        let first = self.learned[0];
        let second = self.learned[1];
        for (watched, other) in [(first, second), (second, first)] {
            self.watches[watched as usize].push(Watch { start, other });
        }
        start
    }

    /// False, with `conflict` set, if a rival is true already.
    fn exclude_rivals(&mut self, chosen: Literal) -> bool {
        if !is_positive(chosen) {
            return true;
        }
        for group in self.groups[var_of(chosen)].into_iter().flatten() {
            for index in self.clause(group) {
                let rival = self.arena[index];
                match self.values[rival as usize] {
                    None => self.assign(negated(rival), Reason::Rival(chosen)),
                    Some(true) if rival != chosen => {
                        self.conflict.clear();
                        self.conflict.extend([negated(rival), negated(chosen)]);
                        return false;
                    }
                    Some(_) => {}
                }
            }
        }
        true
    }

    /// False, with `conflict` set, if a clause that watches `falsified` has nothing left.
    fn visit_watches(&mut self, falsified: Literal) -> bool {
        let mut watches = std::mem::take(&mut self.watches[falsified as usize]);
        let mut is_consistent = true;
        watches.retain_mut(|Watch { start, other }| {
            if !is_consistent || self.values[*other as usize] == Some(true) {
                return true;
            }
            let range = self.clause(*start);
            let clause = &mut self.arena[range];
            // One of the first two is `falsified`, so this leaves the other without a branch.
            *other = clause[0] ^ clause[1] ^ falsified;
            clause[0] = *other;
            clause[1] = falsified;
            if self.values[*other as usize] == Some(true) {
                return true;
            }
            let can_be_watched =
                |&index: &usize| self.values[clause[index] as usize] != Some(false);
            if let Some(next) = (2..clause.len()).find(can_be_watched) {
                clause.swap(1, next);
                self.watches[clause[1] as usize].push(Watch {
                    start: *start,
                    other: *other,
                });
                return false;
            }
            if self.values[*other as usize].is_none() {
                self.assign(*other, Reason::Clause(*start));
            } else {
                self.conflict.clear();
                self.conflict.extend_from_slice(clause);
                is_consistent = false;
            }
            true
        });
        self.watches[falsified as usize] = watches;
        is_consistent
    }

    /// Learns a clause from `conflict`, and takes back decisions to obey it.
    fn learn(&mut self) -> Result<(), Unsatisfiable> {
        let levels = self.conflict.iter().map(|&literal| self.level_of(literal));
        let level = levels.max().unwrap_or(0);
        if level == 0 {
            return Err(Unsatisfiable);
        }
        self.backtrack(level);
        let forced = self.resolve_conflict(level);
        self.store_and_obey(forced);
        self.activity.end_conflict();
        Ok(())
    }

    /// Replaces the conflict's literals of `level` by their reasons, latest first, until one is
    /// left. Gives that one, and leaves those of earlier levels in `learned`.
    fn resolve_conflict(&mut self, level: usize) -> Literal {
        self.learned.clear();
        let mut left_in_level = 0;
        let mut index = self.trail.len();
        let last_left = loop {
            while let Some(literal) = self.conflict.pop() {
                let var = var_of(literal);
                if self.level_of(literal) == 0 || self.seen[var] {
                    continue;
                }
                self.seen[var] = true;
                self.activity.bump(var);
                if self.level_of(literal) == level {
                    left_in_level += 1;
                } else {
                    self.learned.push(literal);
                }
            }
            index -= 1;
            let latest = self.trail[index];
            if !std::mem::take(&mut self.seen[var_of(latest)]) {
                continue;
            }
            left_in_level -= 1;
            match self.assignments[var_of(latest)].reason {
                Reason::Rival(rival) if left_in_level > 0 => self.conflict.push(negated(rival)),
                Reason::Clause(start) if left_in_level > 0 => {
                    let reason = self.arena[self.clause(start)].iter();
                    self.conflict
                        .extend(reason.filter(|&&other| other != latest));
                }
                _ => break negated(latest),
            }
        };
        for &literal in &self.learned {
            self.seen[var_of(literal)] = false;
        }
        last_left
    }

    /// Goes back to the latest level of `learned`, where the new clause makes `forced` true.
    fn store_and_obey(&mut self, forced: Literal) {
        self.learned
            .sort_unstable_by_key(|&literal| Reverse(self.assignments[var_of(literal)].order));
        let latest = self.learned.first();
        self.backtrack(latest.map_or(0, |&literal| self.level_of(literal)));
        self.learned.insert(0, forced);
        let reason = if self.learned.len() == 1 {
            Reason::Given
        } else {
            Reason::Clause(self.store())
        };
        self.assign(forced, reason);
    }

    fn backtrack(&mut self, level: usize) {
        if let Some(&start) = self.level_starts.get(level) {
            for literal in self.trail.drain(start..) {
                self.values[literal as usize] = None;
                self.values[negated(literal) as usize] = None;
            }
            self.level_starts.truncate(level);
            self.propagated = self.propagated.min(start);
        }
    }

    /// Keeps the shortest learned clauses. Only with no decision standing.
    fn forget_long_clauses(&mut self, kept_literals: usize) {
        let mut clauses = Vec::new();
        let mut start = self.first_learned;
        while start < self.arena.len() {
            let clause = self.clause(start as u32);
            start = clause.end;
            clauses.push(clause);
        }
        clauses.sort_by_key(|clause| (clause.len(), Reverse(clause.start)));
        let old = self.arena.clone();
        self.arena.truncate(self.first_learned);
        for watches in &mut self.watches {
            watches.retain(|watch| (watch.start as usize) < self.first_learned);
        }
        for clause in clauses {
            if self.arena.len() - self.first_learned < kept_literals {
                self.learned.clear();
                self.learned.extend(&old[clause]);
                self.store();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Seven pigeons cannot have a hole each among six.
    #[test]
    fn forgetting_clauses_does_not_change_the_verdict() {
        const HOLES: usize = 6;
        const PIGEONS: usize = HOLES + 1;
        let mut clauses = Clauses::new(PIGEONS * HOLES);
        for pigeon in 0..PIGEONS {
            clauses.add_group((0..HOLES).map(|hole| pigeon * HOLES + hole));
        }
        for hole in 0..HOLES {
            clauses.add_group((0..PIGEONS).map(|pigeon| pigeon * HOLES + hole));
        }
        let mut times_forgotten = 0;
        for step in 1..100_000 {
            if clauses.propagate().is_err() {
                assert!(times_forgotten > 2);
                return;
            }
            if step % 50 == 0 && clauses.arena.len() > clauses.first_learned {
                clauses.restart();
                clauses.forget_long_clauses(times_forgotten * 200);
                times_forgotten += 1;
            } else {
                let free = (0..PIGEONS * HOLES).find(|&var| clauses.value(var).is_none());
                clauses.decide(free.expect("the pigeons cannot all be placed"));
            }
        }
        panic!("no proof was found");
    }
}
