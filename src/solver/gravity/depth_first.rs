//! The complete search: depth first, over moves.
//!
//! A slide can close a path, so the order of moves matters and each order must be tried. A position
//! with no move left to try is refuted, and goes into a table so that no other order of the same
//! moves explores it again. One early mistake can hide a solution for a long time, so the search
//! often starts over with its moves in a new order. The table is kept, so no work is lost, and the
//! board is impossible once every first move is refuted.

use super::pile::Pile;
use super::refuted::Refuted;
use super::start::Start;
use super::tiles::Link;
use crate::random::Random;
use crate::solver::restarts::Restarts;
use crate::solver::{Budget, Outcome, Stopped};

/// Dead ends in the shortest run. A restart replays a whole game, so it must not come after each.
const RESTART_UNIT: u64 = 16;
/// Enough chance to upset the order of two moves that look about as good.
const MAX_BIAS: usize = 14;
/// What making a move and taking it back costs a budget.
const STEPS_PER_MOVE: usize = 16;

/// A position on the search's path.
#[derive(Clone, Copy)]
struct PathNode {
    /// The move that led here.
    via: Link,
    /// Where its untried moves begin in `untried`.
    first_untried: usize,
}

pub struct DepthFirst<P> {
    pile: P,
    /// For each link, what this run adds to its promise. Keeping to one order for a whole run finds
    /// solutions in less than half the moves that a fresh random choice at each position takes.
    biases: Vec<u8>,
    /// Those that are not refuted yet, the preferred one last.
    first_moves: Vec<Link>,
    path: Vec<PathNode>,
    /// For each position on the path, its moves that are still to be tried, the preferred one last.
    untried: Vec<Link>,
    /// Scratch: the keys of the positions that one position leads to.
    keys: Vec<u64>,
    /// Scratch: moves with their preference above them, as one number that sorts quickly.
    ranked: Vec<u64>,
    refuted: Refuted,
    restarts: Restarts,
    random: Random,
    pub longest: Vec<Link>,
}

impl<P: Pile> DepthFirst<P> {
    pub fn new(pile: P, start: &Start) -> Self {
        Self {
            biases: vec![0; start.tiles.links],
            first_moves: start.first_moves.clone(),
            path: Vec::with_capacity(start.tiles.drawn.len() / 2),
            untried: Vec::new(),
            keys: Vec::new(),
            ranked: Vec::new(),
            refuted: Refuted::new(),
            restarts: Restarts::new(RESTART_UNIT),
            random: Random::new(0),
            longest: Vec::new(),
            pile,
        }
    }

    /// After a stop, a further call goes on from where this one was.
    pub fn run(&mut self, start: &Start, budget: &mut Budget) -> Result<Outcome, Stopped> {
        while !start.is_won_after(self.path.len()) {
            let next = match self.path.last() {
                Some(node) if self.untried.len() == node.first_untried => {
                    self.refute();
                    continue;
                }
                Some(_) => self.untried.pop(),
                None => self.first_moves.last().copied(),
            };
            let Some(link) = next else {
                return Ok(Outcome::Impossible);
            };
            let steps = self.advance(link, start);
            budget.spend(STEPS_PER_MOVE + steps)?;
        }
        self.note_length();
        Ok(Outcome::Solved(start.pairs_of(&self.longest)))
    }

    /// Makes a move, and lists those after it that are not refuted. Gives the steps that it took.
    fn advance(&mut self, link: Link, start: &Start) -> usize {
        self.pile.take(link);
        let first_untried = self.untried.len();
        self.path.push(PathNode {
            via: link,
            first_untried,
        });
        // If a safe move loses, every other one does.
        let steps = if let Some(safe) = self.pile.safe_link() {
            self.untried.push(safe);
            1
        } else {
            self.pile.find_open(&start.tiles, &mut self.untried)
        };

        let moves = self.untried.len() - first_untried;
        // The usual deals have keys of two words. With that length known, the loops over words unroll.
        match self.pile.key().len() {
            2 => self.drop_refuted(first_untried, 2),
            words => self.drop_refuted(first_untried, words),
        }
        self.sort_untried(first_untried, start);
        steps + P::STEPS_PER_KEY * moves
    }

    #[inline(always)]
    #[expect(clippy::inline_always, reason = "each call must know its own `words`")]
    fn drop_refuted(&mut self, first: usize, words: usize) {
        let moves = &mut self.untried[first..];
        self.keys
            .resize(self.keys.len().max(moves.len() * words), 0);
        let keys = &mut self.keys[..moves.len() * words];
        for (&link, key) in moves.iter().zip(keys.chunks_exact_mut(words)) {
            self.pile.key_after(link, key);
        }
        let mut kept = 0;
        self.refuted.look_up_each(keys, words, |index, is_refuted| {
            moves[kept] = moves[index];
            kept += usize::from(!is_refuted);
        });
        self.untried.truncate(first + kept);
    }

    fn sort_untried(&mut self, first: usize, start: &Start) {
        let moves = &mut self.untried[first..];
        if moves.len() < 2 {
            return;
        }
        let ranked = moves.iter().map(|&link| {
            let preference =
                self.pile.promise(link) + usize::from(self.biases[start.tiles.number_of(link)]);
            (preference as u64) << 32 | u64::from(link[0]) << 16 | u64::from(link[1])
        });
        self.ranked.clear();
        self.ranked.extend(ranked);
        self.ranked.sort_unstable();
        for (link, &ranked) in moves.iter_mut().zip(&self.ranked) {
            *link = [(ranked >> 16) as u16, ranked as u16];
        }
    }

    fn refute(&mut self) {
        self.note_length();
        self.refuted.add(self.pile.key());
        self.retreat();
        if self.path.is_empty() {
            self.first_moves.pop();
        }
        if self.restarts.is_due_after_failure() {
            while !self.path.is_empty() {
                self.retreat();
            }
            self.untried.clear();
            self.biases.fill_with(|| self.random.below(MAX_BIAS) as u8);
            self.random.shuffle(&mut self.first_moves);
        }
    }

    fn retreat(&mut self) {
        if let Some(node) = self.path.pop() {
            self.pile.put_back(node.via);
        }
    }

    fn note_length(&mut self) {
        if self.path.len() > self.longest.len() {
            self.longest = self.path.iter().map(|node| node.via).collect();
        }
    }
}
