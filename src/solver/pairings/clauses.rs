//! A small conflict-driven clause learner over "exactly one of these" groups.
//!
//! The caller makes the decisions and finds most of the conflicts. That is why this is not a SAT crate: those keep
//! the decisions to themselves, and deciding by what can be played next is most of the speed.

/// Learned clauses are thinned when they hold more literals than this.
const MAX_LITERALS: usize = 1 << 19;
const ACTIVITY_GROWTH: f32 = 1.05;

pub type Var = usize;

/// A variable times two, plus one if it is negated.
type Literal = u32;

fn literal(var: Var, value: bool) -> Literal {
    2 * var as u32 + u32::from(!value)
}

fn var_of(literal: Literal) -> Var {
    literal as usize / 2
}

#[derive(Clone, Copy, Debug)]
enum Reason {
    Given,
    /// This other variable of the same group is true.
    Rival(u32),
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

/// No assignment satisfies the clauses.
#[derive(Debug)]
pub struct Unsatisfiable;

#[derive(Debug, Default)]
pub struct Clauses {
    /// Each clause as its length and then its literals, the two watched ones first. The groups come first.
    arena: Vec<u32>,
    first_learned: usize,
    /// For each variable, where its groups start in the arena.
    groups: Vec<[Option<u32>; 2]>,
    /// For each literal, the clauses that watch it, each with another of its literals that may spare a visit.
    watches: Vec<Vec<(u32, Literal)>>,
    /// By literal.
    values: Vec<Option<bool>>,
    assignments: Vec<Assignment>,
    trail: Vec<Literal>,
    propagated: usize,
    level_starts: Vec<usize>,
    activity: Vec<f32>,
    bump: f32,
    seen: Vec<bool>,
    conflict: Vec<Literal>,
    learned: Vec<Literal>,
}

impl Clauses {
    pub fn new(vars: usize) -> Self {
        Self {
            groups: vec![[None; 2]; vars],
            watches: vec![Vec::new(); 2 * vars],
            values: vec![None; 2 * vars],
            assignments: vec![
                Assignment {
                    level: 0,
                    order: 0,
                    reason: Reason::Given
                };
                vars
            ],
            activity: vec![0.0; vars],
            bump: 1.0,
            seen: vec![false; vars],
            ..Self::default()
        }
    }

    /// Requires exactly one of `vars`. A variable can be in two groups, and all come before the first decision.
    pub fn add_group(&mut self, vars: impl Iterator<Item = Var>) {
        self.learned.clear();
        self.learned.extend(vars.map(|var| literal(var, true)));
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
        Some(self.assignments[var])
            .filter(|assignment| assignment.level > 0)
            .map(|assignment| assignment.order)
    }

    /// Higher for the variables of recent conflicts.
    #[inline]
    pub fn activity(&self, var: Var) -> f32 {
        self.activity[var]
    }

    pub fn level(&self) -> usize {
        self.level_starts.len()
    }

    pub fn decide(&mut self, var: Var) {
        self.level_starts.push(self.trail.len());
        self.assign(literal(var, true), Reason::Given);
    }

    /// Makes `var` true for good. Only before any decision.
    pub fn fix(&mut self, var: Var) {
        self.assign(literal(var, true), Reason::Given);
    }

    /// Learns that one of `vars`, which are all false, must be true, and takes back decisions to allow it.
    pub fn require_one_of(&mut self, vars: &[Var]) -> Result<(), Unsatisfiable> {
        self.conflict.clear();
        self.conflict
            .extend(vars.iter().map(|&var| literal(var, true)));
        self.learn()
    }

    /// Assigns whatever is implied, and learns from conflicts until none is left. Gives a measure of the work.
    pub fn propagate(&mut self) -> Result<usize, Unsatisfiable> {
        let mut work = 0;
        while let Some(&made_true) = self.trail.get(self.propagated) {
            self.propagated += 1;
            work += 1 + self.watches[made_true as usize ^ 1].len() / 4;
            if !(self.exclude_rivals(made_true) && self.visit_watches(made_true ^ 1)) {
                self.learn()?;
            }
        }
        Ok(work)
    }

    /// Takes back every decision, and forgets the longer clauses if there are too many.
    pub fn restart(&mut self) {
        self.backtrack(0);
        if self.arena.len() - self.first_learned > MAX_LITERALS {
            self.forget_long_clauses(MAX_LITERALS / 2);
        }
    }

    fn assign(&mut self, literal: Literal, reason: Reason) {
        (
            self.values[literal as usize],
            self.values[literal as usize ^ 1],
        ) = (Some(true), Some(false));
        self.assignments[var_of(literal)] = Assignment {
            level: self.level() as u32,
            order: self.trail.len() as u32,
            reason,
        };
        self.trail.push(literal);
    }

    fn clause(&self, start: u32) -> std::ops::Range<usize> {
        start as usize + 1..start as usize + 1 + self.arena[start as usize] as usize
    }

    /// Moves the clause in `learned` to the arena.
    fn store(&mut self) -> u32 {
        let start = self.arena.len() as u32;
        self.arena.push(self.learned.len() as u32);
        self.arena.extend(&self.learned);
        self.watches[self.learned[0] as usize].push((start, self.learned[1]));
        self.watches[self.learned[1] as usize].push((start, self.learned[0]));
        start
    }

    /// False, with `conflict` set, if a rival is true already.
    fn exclude_rivals(&mut self, chosen: Literal) -> bool {
        for group in self.groups[var_of(chosen)]
            .into_iter()
            .flatten()
            .filter(|_| chosen.is_multiple_of(2))
        {
            for index in self.clause(group) {
                let rival = self.arena[index];
                match self.values[rival as usize] {
                    None => self.assign(rival ^ 1, Reason::Rival(chosen)),
                    Some(true) if rival != chosen => {
                        self.conflict.clear();
                        self.conflict.extend([rival ^ 1, chosen ^ 1]);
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
        watches.retain_mut(|(start, other)| {
            if !is_consistent || self.values[*other as usize] == Some(true) {
                return true;
            }
            let range = self.clause(*start);
            let clause = &mut self.arena[range];
            *other = clause[0] ^ clause[1] ^ falsified;
            (clause[0], clause[1]) = (*other, falsified);
            if self.values[*other as usize] == Some(true) {
                return true;
            }
            if let Some(next) =
                (2..clause.len()).find(|&index| self.values[clause[index] as usize] != Some(false))
            {
                clause.swap(1, next);
                self.watches[clause[1] as usize].push((*start, *other));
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

    /// Resolves `conflict` back to the first literal that alone stands for its level, and asserts the result.
    fn learn(&mut self) -> Result<(), Unsatisfiable> {
        let level_of =
            |this: &Self, literal: Literal| this.assignments[var_of(literal)].level as usize;
        let level = self
            .conflict
            .iter()
            .map(|&literal| level_of(self, literal))
            .max()
            .filter(|&level| level > 0);
        let level = level.ok_or(Unsatisfiable)?;
        self.backtrack(level);
        self.learned.clear();
        let (mut unresolved, mut index) = (0, self.trail.len());
        let pivot = loop {
            while let Some(literal) = self.conflict.pop() {
                if level_of(self, literal) > 0
                    && !std::mem::replace(&mut self.seen[var_of(literal)], true)
                {
                    self.activity[var_of(literal)] += self.bump;
                    if level_of(self, literal) == level {
                        unresolved += 1
                    } else {
                        self.learned.push(literal)
                    }
                }
            }
            index -= 1;
            let literal = self.trail[index];
            if std::mem::take(&mut self.seen[var_of(literal)]) {
                unresolved -= 1;
                match self.assignments[var_of(literal)].reason {
                    Reason::Rival(rival) if unresolved > 0 => self.conflict.push(rival ^ 1),
                    Reason::Clause(start) if unresolved > 0 => {
                        let range = self.clause(start);
                        self.conflict
                            .extend(self.arena[range].iter().filter(|&&other| other != literal));
                    }
                    _ => break literal ^ 1,
                }
            }
        };
        for &literal in &self.learned {
            self.seen[var_of(literal)] = false;
        }
        self.assert_learned(pivot);
        Ok(())
    }

    fn assert_learned(&mut self, pivot: Literal) {
        let assignments = &self.assignments;
        self.learned
            .sort_unstable_by_key(|&literal| std::cmp::Reverse(assignments[var_of(literal)].order));
        self.backtrack(
            self.learned
                .first()
                .map_or(0, |&latest| assignments[var_of(latest)].level as usize),
        );
        self.learned.insert(0, pivot);
        let reason = if self.learned.len() == 1 {
            Reason::Given
        } else {
            Reason::Clause(self.store())
        };
        self.assign(pivot, reason);
        self.bump *= ACTIVITY_GROWTH;
        if self.bump > 1e20 {
            self.activity
                .iter_mut()
                .chain([&mut self.bump])
                .for_each(|value| *value *= 1e-20);
        }
    }

    fn backtrack(&mut self, level: usize) {
        if let Some(&start) = self.level_starts.get(level) {
            for literal in self.trail.drain(start..) {
                (
                    self.values[literal as usize],
                    self.values[literal as usize ^ 1],
                ) = (None, None);
            }
            self.level_starts.truncate(level);
            self.propagated = self.propagated.min(start);
        }
    }

    /// Keeps the shortest learned clauses. Only with no decision standing.
    fn forget_long_clauses(&mut self, kept_literals: usize) {
        let next = |&start: &usize| {
            Some(self.clause(start as u32).end).filter(|&next| next < self.arena.len())
        };
        let starts = std::iter::successors(Some(self.first_learned), next);
        let mut clauses: Vec<_> = starts.map(|start| self.clause(start as u32)).collect();
        clauses.sort_by_key(|clause| (clause.len(), std::cmp::Reverse(clause.start)));
        let old = self.arena.clone();
        self.arena.truncate(self.first_learned);
        for watches in &mut self.watches {
            watches.retain(|&(start, _)| (start as usize) < self.first_learned);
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

    /// Seven pigeons cannot have a hole each among six, so the variables must never all get a value.
    #[test]
    fn forgetting_clauses_does_not_change_the_verdict() {
        const HOLES: usize = 6;
        let mut clauses = Clauses::new(HOLES * (HOLES + 1));
        (0..=HOLES).for_each(|pigeon| clauses.add_group(pigeon * HOLES..(pigeon + 1) * HOLES));
        (0..HOLES)
            .for_each(|hole| clauses.add_group((0..=HOLES).map(|pigeon| pigeon * HOLES + hole)));
        let mut forgotten = 0;
        for step in 1.. {
            if clauses.propagate().is_err() {
                break;
            }
            if step % 50 == 0 && clauses.arena.len() > clauses.first_learned {
                clauses.restart();
                clauses.forget_long_clauses(forgotten * 200);
                forgotten += 1;
            } else {
                clauses.decide(
                    (0..HOLES * (HOLES + 1))
                        .find(|&var| clauses.value(var).is_none())
                        .unwrap(),
                );
            }
        }
        assert!(forgotten > 2);
    }
}
