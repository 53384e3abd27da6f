//! Boards of pairs without gravity: how long each pair waits, and how many orders there are.
//!
//! The count tries each open pair as the next move, and remembers the answer for each set of pairs
//! that are left. Once all that are left are open, they can be removed in any order.

use std::collections::HashMap;

use crate::puzzle::{Grid, Pair, WIDE};
use crate::solver::{Budget, Stopped};

/// What an exact count may cost. The sets to remember grow exponentially, so more would add little.
const COUNT_STEPS: u64 = 3_000_000;

/// A set of pairs, with a bit for each.
type PairSet = u128;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Orders {
    Exactly(u128),
    /// The logarithm to base 10 of a lower bound.
    AtLeast(f64),
}

/// For each pair, how many rounds it waits when each round removes every pair that is open.
pub fn rounds(
    mut grid: Grid<WIDE>,
    pairs: &[Pair],
    budget: &mut Budget,
) -> Result<Vec<usize>, Stopped> {
    let mut waits = vec![0; pairs.len()];
    let mut waiting: Vec<usize> = (0..pairs.len()).collect();
    for round in 0..pairs.len() {
        budget.spend(WIDE * waiting.len())?;
        let is_open = |index: &mut usize| {
            let [a, b] = pairs[*index];
            grid.connects(a, b)
        };
        let open: Vec<usize> = waiting.extract_if(.., is_open).collect();
        for index in open {
            waits[index] = round;
            for pos in pairs[index] {
                grid.free(pos);
            }
        }
    }
    Ok(waits)
}

/// The exact number of orders or, where counting is too slow, a lower bound.
pub fn count(
    grid: &Grid<WIDE>,
    pairs: &[Pair],
    waits: &[usize],
    budget: &mut Budget,
) -> Result<Orders, Stopped> {
    if pairs.len() < PairSet::BITS as usize {
        let mut counter = Counter {
            grid: grid.clone(),
            pairs,
            known: HashMap::new(),
        };
        let all = (1 << pairs.len()) - 1;
        if let Some(count) =
            budget.within(COUNT_STEPS, |budget| counter.orders_of(all, 0, budget))?
        {
            return Ok(Orders::Exactly(count));
        }
    }
    Ok(lower_bound(waits))
}

/// The pairs of one round can be removed in any order, so the factorials of the rounds' sizes multiply.
fn lower_bound(waits: &[usize]) -> Orders {
    let mut round_sizes = vec![0_u32; waits.len()];
    let mut digits = 0.0;
    for &round in waits {
        round_sizes[round] += 1;
        digits += f64::from(round_sizes[round]).log10();
    }
    Orders::AtLeast(digits)
}

fn members(set: PairSet) -> impl Iterator<Item = usize> {
    (0..PairSet::BITS as usize).filter(move |index| (set >> index) & 1 == 1)
}

struct Counter<'a> {
    grid: Grid<WIDE>,
    pairs: &'a [Pair],
    /// The number of orders of each set that has been counted.
    known: HashMap<PairSet, u128>,
}

impl Counter<'_> {
    /// The orders of the pairs in `left`, of which those in `open` are known to be open. A count
    /// too large for its type stops it, like a spent budget.
    fn orders_of(
        &mut self,
        left: PairSet,
        mut open: PairSet,
        budget: &mut Budget,
    ) -> Result<u128, Stopped> {
        budget.spend(self.pairs.len())?;
        if let Some(&count) = self.known.get(&left) {
            return Ok(count);
        }
        for index in members(left & !open) {
            let [a, b] = self.pairs[index];
            if self.grid.connects(a, b) {
                open |= 1 << index;
            }
        }
        if open == left {
            let factorial = (1..=u128::from(left.count_ones())).try_fold(1, u128::checked_mul);
            return factorial.ok_or(Stopped);
        }
        let mut count = 0_u128;
        for index in members(open) {
            let [a, b] = self.pairs[index];
            let others = !(1 << index);
            self.grid.free(a);
            self.grid.free(b);
            let after = self.orders_of(left & others, open & others, budget)?;
            count = count.checked_add(after).ok_or(Stopped)?;
            self.grid.block(a);
            self.grid.block(b);
        }
        self.known.insert(left, count);
        Ok(count)
    }
}
