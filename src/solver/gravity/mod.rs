//! Gravity: a depth-first search over moves.
//!
//! A fall can close a path, so the order of moves matters and each order must be tried. A position
//! with no move left to try is refuted, and goes into a table so that no other order of the same
//! moves explores it again. One early mistake can hide a solution for a long time, so the search
//! often starts over with its moves in a new order. The table is kept, so no work is lost, and the
//! board is impossible once every first move is refuted.

mod refuted;
mod stacks;

use refuted::Refuted;
use stacks::{Link, Stacks};

use super::restarts::Restarts;
use super::{Budget, Outcome, Stopped};
use crate::puzzle::{Board, Grid, Pair, Rules};
use crate::random::Random;

/// Dead ends in the shortest run. A restart replays a whole game, so it must not come after each.
const RESTART_UNIT: u64 = 16;
/// Links are sieved this many at a time, into a bit mask.
const BATCH: usize = u32::BITS as usize;
/// What making a move, or taking one back, costs a budget.
const STEPS_PER_MOVE: usize = 8;
/// The sieve spares most links their path test, so it takes several to cost one step.
const LINKS_PER_STEP: usize = 8;

/// A position on the search's path.
#[derive(Clone, Copy, Default)]
struct Frame {
    /// The move that led here.
    via: Link,
    /// How many links have been sieved.
    sieved: usize,
    /// A bit for each link of the last batch that passed and is still to be tried.
    passed: u32,
}

pub struct Search<const W: usize> {
    stacks: Stacks<W>,
    /// Every pair of like tiles, in the order of preference of this run. Keeping to one order for a
    /// whole run finds solutions in less than half the moves that a fresh random choice at each
    /// position takes.
    links: Vec<Link>,
    /// The moves of the board as drawn, which may differ from those of the settled one.
    first_moves: Vec<Link>,
    path: Vec<Frame>,
    refuted: Refuted,
    restarts: Restarts,
    random: Random,
}

impl<const W: usize> Search<W> {
    pub fn new(board: &Board, rules: Rules) -> Self {
        // The table of refuted positions knows each only by the tiles that are gone.
        debug_assert!(rules.removed_tiles_fix_position());
        let stacks = Stacks::new(board, rules);
        let place = |tile: u16| stacks.drawn[usize::from(tile)];
        let mut tiles: Vec<u16> = (0..stacks.drawn.len() as u16).collect();
        tiles.sort_by_key(|&tile| board[place(tile)].code());
        let mut links = Vec::new();
        for kind in tiles.chunk_by(|&a, &b| board[place(a)] == board[place(b)]) {
            for (index, &tile) in kind.iter().enumerate() {
                links.extend(kind[..index].iter().map(|&other| [other, tile]));
            }
        }
        // The first run works from the top down, which disturbs the least.
        links.sort_by_cached_key(|&[a, b]| {
            -rules.gravity.height(place(a)) - rules.gravity.height(place(b))
        });
        let grid = Grid::<W>::new(board, rules);
        let first_moves = links
            .iter()
            .copied()
            .filter(|&[a, b]| grid.connects(place(a), place(b)))
            .collect();
        Self {
            refuted: Refuted::new(tiles.len()),
            path: Vec::with_capacity(tiles.len() / 2),
            restarts: Restarts::new(RESTART_UNIT),
            random: Random::new(0),
            stacks,
            links,
            first_moves,
        }
    }

    /// After a stop, a further call goes on from where this one was.
    pub fn run(&mut self, budget: &mut Budget) -> Result<Outcome, Stopped> {
        while 2 * self.path.len() < self.stacks.drawn.len() {
            budget.spend(STEPS_PER_MOVE + W * self.links.len() / LINKS_PER_STEP)?;
            if self.path.is_empty() {
                let Some(&first) = self.first_moves.first() else {
                    return Ok(Outcome::Impossible);
                };
                self.refuted.toggle(first);
                self.advance(first);
            } else if let Some(link) = self.next_move() {
                self.advance(link);
            } else {
                self.refuted.add_current();
                self.retreat();
                if self.path.is_empty() {
                    self.first_moves.remove(0);
                }
                if self.restarts.is_due_after_failure() {
                    self.restart();
                }
            }
        }
        Ok(Outcome::Solved(self.unwind()))
    }

    /// The next open link whose position is not refuted. The table's key has then followed it.
    fn next_move(&mut self) -> Option<Link> {
        let frame = self.path.last_mut()?;
        loop {
            while frame.passed == 0 {
                if frame.sieved >= self.links.len() {
                    return None;
                }
                let batch = self.links[frame.sieved..].iter().take(BATCH);
                frame.passed = batch.rfold(0, |passed, &link| {
                    passed << 1 | u32::from(self.stacks.may_be_open(link))
                });
                frame.sieved += BATCH;
            }
            let batch_start = frame.sieved - BATCH;
            let link = self.links[batch_start + frame.passed.trailing_zeros() as usize];
            // This clears the lowest bit.
            frame.passed &= frame.passed - 1;
            if self.stacks.is_open(link) {
                self.refuted.toggle(link);
                if !self.refuted.holds_current() {
                    return Some(link);
                }
                self.refuted.toggle(link);
            }
        }
    }

    fn advance(&mut self, link: Link) {
        self.stacks.take(link);
        self.path.push(Frame {
            via: link,
            ..Frame::default()
        });
    }

    fn retreat(&mut self) -> Option<Link> {
        let link = self.path.pop()?.via;
        self.stacks.put_back(link);
        self.refuted.toggle(link);
        Some(link)
    }

    fn restart(&mut self) {
        while self.retreat().is_some() {}
        self.random.shuffle(&mut self.links);
        self.random.shuffle(&mut self.first_moves);
    }

    /// The moves on the path, each in the places that its tiles had at the time.
    fn unwind(&mut self) -> Vec<Pair> {
        let mut pairs = Vec::with_capacity(self.path.len());
        while let Some(link) = self.retreat() {
            let as_drawn = link.map(|tile| self.stacks.drawn[usize::from(tile)]);
            pairs.push(if self.path.is_empty() {
                as_drawn
            } else {
                self.stacks.pair(link)
            });
        }
        pairs.reverse();
        pairs
    }
}
