//! The moves that a position offers.

use super::budget::{Budget, Stopped};
use crate::puzzle::{Census, Pair, Position, Reach};

/// Up to this many tiles of a kind, testing every pair is quicker than following every path.
pub const FEW: usize = 16;

/// The pairs that are open now, kind by kind, but no more than `max_pairs`.
pub fn open_pairs(
    position: &Position,
    max_pairs: usize,
    budget: &mut Budget,
) -> Result<Vec<Pair>, Stopped> {
    let board = position.board();
    let grid = position.grid();
    let mut reach = Reach::new(grid);
    let mut pairs = Vec::new();
    let mut partners = Vec::new();
    for (kind, places) in Census::of(board).groups() {
        for (index, &a) in places.iter().enumerate() {
            if places.len() <= FEW {
                partners.extend(places[index + 1..].iter().filter(|&&b| grid.connects(a, b)));
                budget.spend(places.len())?;
            } else {
                reach.find(grid, a, |b| {
                    if b > a && board.kind_at(b) == Some(kind) {
                        partners.push(b);
                    }
                    false
                });
                budget.spend(reach.cost())?;
                partners.sort_unstable();
                partners.dedup();
            }
            pairs.extend(partners.drain(..).map(|b| [a, b]));
            if pairs.len() >= max_pairs {
                pairs.truncate(max_pairs);
                return Ok(pairs);
            }
        }
    }
    Ok(pairs)
}
