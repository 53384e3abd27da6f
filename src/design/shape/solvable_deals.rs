//! How many of a shape's deals can be cleared, as far as that is known.

use super::odds::Odds;

/// The bounds meet only where every deal has been decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SolvableDeals {
    /// Those for which a solution was found.
    pub least: usize,
    /// Those that were not proved impossible.
    pub most: usize,
    pub deals: usize,
}

impl Odds {
    /// Among the first `deals` deals, or all that were tried if those are more. One that was not
    /// tried is undecided, so more time narrows the range and never moves out of it.
    pub fn solvable_among(&self, deals: usize) -> SolvableDeals {
        let deals = deals.max(self.deals);
        SolvableDeals {
            least: self.solvable,
            most: deals - self.impossible,
            deals,
        }
    }
}

impl SolvableDeals {
    pub fn undecided(self) -> usize {
        self.most - self.least
    }

    /// The least and the most. A range is rounded outwards, so it stays a range. A single figure is
    /// 0 only for no deal, and 100 only for every deal.
    pub fn percent(self) -> [usize; 2] {
        let deals = self.deals.max(1);
        let least = 100 * self.least / deals;
        if self.undecided() > 0 {
            [least, (100 * self.most).div_ceil(deals)]
        } else if self.least > 0 {
            [least.max(1); 2]
        } else {
            [0; 2]
        }
    }
}
