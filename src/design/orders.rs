//! Boards of pairs without gravity: how long each pair waits, and how many orders there are.

use std::collections::HashMap;

use crate::puzzle::{Grid, Pair, WIDE};
use crate::solver::{Budget, Stopped};

/// What an exact count may cost.
const COUNT_STEPS: u64 = 3_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Orders {
    Exactly(u128),
    /// The logarithm to base 10 of a lower bound.
    AtLeast(f64),
}

/// For each pair, how many rounds it waits when each round removes every pair that can go.
pub fn rounds(
    mut grid: Grid<WIDE>,
    pairs: &[Pair],
    budget: &mut Budget,
) -> Result<Vec<usize>, Stopped> {
    let (mut waits, mut waiting): (_, Vec<usize>) =
        (vec![0; pairs.len()], (0..pairs.len()).collect());
    for round in 0..pairs.len() {
        budget.spend(WIDE * waiting.len())?;
        let open: Vec<usize> = waiting
            .extract_if(.., |&mut pair| {
                grid.connects(pairs[pair][0], pairs[pair][1])
            })
            .collect();
        for pair in open {
            waits[pair] = round;
            pairs[pair].into_iter().for_each(|pos| grid.free(pos));
        }
    }
    Ok(waits)
}

/// The pairs of one round can go in any order, which gives the bound where counting is too slow.
pub fn count(
    grid: &Grid<WIDE>,
    pairs: &[Pair],
    waits: &[usize],
    budget: &mut Budget,
) -> Result<Orders, Stopped> {
    let mut counter = Counter {
        grid: grid.clone(),
        pairs,
        known: HashMap::new(),
    };
    let exact = if pairs.len() < 128 {
        budget.within(COUNT_STEPS, |budget| {
            counter.from((1 << pairs.len()) - 1, 0, budget)
        })?
    } else {
        None
    };
    let rank_in_round = |pair: usize| {
        waits[..=pair]
            .iter()
            .filter(|&&wait| wait == waits[pair])
            .count() as f64
    };
    Ok(exact.map_or_else(
        || {
            Orders::AtLeast(
                (0..pairs.len())
                    .map(|pair| rank_in_round(pair).log10())
                    .sum(),
            )
        },
        Orders::Exactly,
    ))
}

struct Counter<'a> {
    grid: Grid<WIDE>,
    pairs: &'a [Pair],
    known: HashMap<u128, u128>,
}

impl Counter<'_> {
    /// The orders of the pairs in `left`, of which those in `open` are known to be open. A count too large for its
    /// type stops it, like a spent budget.
    fn from(&mut self, left: u128, mut open: u128, budget: &mut Budget) -> Result<u128, Stopped> {
        budget.spend(self.pairs.len())?;
        if let Some(&count) = self.known.get(&left) {
            return Ok(count);
        }
        let members = |set: u128| (0..128).filter(move |pair| set >> pair & 1 == 1);
        for pair in members(left & !open) {
            open |=
                u128::from(self.grid.connects(self.pairs[pair][0], self.pairs[pair][1])) << pair;
        }
        if open == left {
            return (1..=u128::from(left.count_ones()))
                .try_fold(1, u128::checked_mul)
                .ok_or(Stopped);
        }
        let mut count = 0_u128;
        for pair in members(open) {
            self.pairs[pair]
                .into_iter()
                .for_each(|pos| self.grid.free(pos));
            count = count
                .checked_add(self.from(left ^ 1 << pair, open ^ 1 << pair, budget)?)
                .ok_or(Stopped)?;
            self.pairs[pair]
                .into_iter()
                .for_each(|pos| self.grid.block(pos));
        }
        self.known.insert(left, count);
        Ok(count)
    }
}
