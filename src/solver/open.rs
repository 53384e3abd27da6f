//! The moves that a position offers.

use super::{Budget, Stopped};
use crate::puzzle::{Census, Pair, Position, Reach};

/// Up to this many tiles of a kind, testing every pair is quicker than following every path.
pub const FEW: usize = 16;

/// The pairs that can go now, kind by kind, but no more than `most`.
pub fn open_pairs(
    position: &Position,
    most: usize,
    budget: &mut Budget,
) -> Result<Vec<Pair>, Stopped> {
    let (board, grid) = (position.board(), position.grid());
    let mut reach = Reach::new(grid);
    let (mut pairs, mut partners) = (Vec::new(), Vec::new());
    for (kind, places) in Census::of(board).groups() {
        for (index, &a) in places.iter().enumerate() {
            if places.len() <= FEW {
                partners.extend(places[index + 1..].iter().filter(|&&b| grid.connects(a, b)));
                budget.spend(places.len())?;
            } else {
                reach.find(grid, a, |b| {
                    partners.extend((b > a && board.kind_at(b) == Some(kind)).then_some(b));
                    false
                });
                budget.spend(reach.cost())?;
                partners.sort_unstable();
                partners.dedup();
            }
            pairs.extend(partners.drain(..).map(|b| [a, b]));
            if pairs.len() >= most {
                pairs.truncate(most);
                return Ok(pairs);
            }
        }
    }
    Ok(pairs)
}
