//! Plays a game with blank tiles. Giving each pair that it removed a kind makes a board that this game solves.

use crate::puzzle::{Board, Kind, Pair, Pos, Position, Reach, Rules, Tracker, WIDE};
use crate::random::Random;
use crate::solver::{Budget, Stopped};

/// How many of the tiles that one can reach are considered as its partner.
const MAX_PARTNERS: usize = 24;

/// One move of the game: where its tiles stood then, and where they are drawn.
#[derive(Clone, Copy, Debug)]
pub struct Dealt {
    pub played: Pair,
    pub drawn: Pair,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// Above 0, each pair tends to need the last ones gone; below, to have been open all along.
    pub tightness: i32,
    /// Whether a blank may take any given tile as its partner, and not only one of an odd kind.
    pub adds_to_kinds: bool,
}

pub struct Dealer<'a> {
    /// The tiles that already have a kind.
    given: &'a Board,
    tracker: Tracker,
    reach: Reach<WIDE>,
    /// For each cell, after how many moves it was last freed.
    freed_at: Vec<usize>,
    /// The cells that may still hold a tile.
    occupied: Vec<Pos>,
    is_odd: Vec<bool>,
    pub moves: Vec<Dealt>,
}

impl<'a> Dealer<'a> {
    pub fn new(given: &'a Board, blanks: &[Pos], rules: Rules) -> Self {
        let (mut board, mut is_odd) = (given.clone(), vec![false; Kind::COUNT]);
        let tiles = given.tiles();
        for (_, kind) in &tiles {
            is_odd[kind.index()] ^= true;
        }
        let occupied: Vec<Pos> = tiles
            .iter()
            .map(|tile| tile.0)
            .chain(blanks.iter().copied())
            .collect();
        for &pos in &occupied {
            board[pos] = Kind::default().into();
        }
        let position = Position::new(board, rules);
        let (reach, tracker) = (Reach::new(position.grid()), Tracker::new(position));
        Self {
            given,
            reach,
            tracker,
            freed_at: vec![0; given.cells().len()],
            occupied,
            is_odd,
            moves: Vec::new(),
        }
    }

    pub fn play(&mut self, played: Pair) {
        let (given, now) = (self.given, self.moves.len() + 1);
        let drawn = played.map(|pos| self.tracker.drawn(pos));
        for (pos, origin) in played.into_iter().zip(drawn) {
            self.freed_at[given.index_of(pos)] = now;
            if let Some(kind) = given[origin].kind() {
                self.is_odd[kind.index()] ^= true;
            }
        }
        let was_first = self.moves.is_empty();
        self.tracker.play(played, |fall| {
            self.freed_at[given.index_of(fall.from)] = now
        });
        if was_first {
            self.occupied = self
                .tracker
                .position()
                .board()
                .tiles()
                .into_iter()
                .map(|tile| tile.0)
                .collect();
        }
        self.moves.push(Dealt { played, drawn });
    }

    /// Plays on until no pair is left, or `most` moves are made.
    pub fn finish(
        &mut self,
        style: Style,
        most: usize,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        while self.moves.len() < most
            && let Some(pair) = self.choose(style, random, budget)?
        {
            self.play(pair);
        }
        Ok(())
    }

    /// The best of a few pairs that do not touch or, failing those, one that does.
    fn choose(
        &mut self,
        style: Style,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<Pair>, Stopped> {
        let last = self
            .moves
            .last()
            .filter(|_| style.tightness > 1)
            .into_iter()
            .flat_map(|dealt| dealt.played);
        let mut nearby: Vec<Pos> = last
            .flat_map(|pos| self.tracker.position().grid().in_sight(pos))
            .collect();
        random.shuffle(&mut nearby);
        // Some touching pairs give an easy board several places to start.
        let takes_touching =
            style.tightness < 0 && random.below(100) < 4 * style.tightness.unsigned_abs() as usize;
        let (mut found, mut touching, mut tried) = (Vec::new(), None, 0);
        while found.len() <= style.tightness.unsigned_abs() as usize
            && (tried < self.occupied.len() || !nearby.is_empty())
        {
            let pos = nearby.pop().or_else(|| {
                let drawn = tried + random.below(self.occupied.len() - tried);
                if self.tracker.position().board()[self.occupied[drawn]].is_empty() {
                    self.occupied.swap_remove(drawn);
                    return None;
                }
                self.occupied.swap(tried, drawn);
                tried += 1;
                Some(self.occupied[tried - 1])
            });
            let Some(pos) =
                pos.filter(|&pos| self.tracker.position().board().kind_at(pos).is_some())
            else {
                continue;
            };
            let (near, far): (Vec<Pos>, Vec<Pos>) =
                self.partners(pos, style).into_iter().partition(|&other| {
                    self.tracker.drawn(other).distance(self.tracker.drawn(pos)) == 1
                });
            budget.spend(self.reach.cost() + 8)?;
            touching = touching.or(random.pick(&near).map(|&other| [pos, other]));
            if takes_touching && touching.is_some() {
                return Ok(touching);
            }
            let sample = (0..3).filter_map(|_| random.pick(&far).map(|&other| [pos, other]));
            found.extend(sample.max_by_key(|&pair| self.merit(pair, style)));
        }
        Ok(found
            .into_iter()
            .max_by_key(|&pair| self.merit(pair, style))
            .or(touching))
    }

    fn merit(&self, [a, b]: Pair, style: Style) -> isize {
        let cells = self
            .tracker
            .position()
            .grid()
            .path(a, b)
            .into_iter()
            .flat_map(|path| path.cells().collect::<Vec<_>>());
        let newest = cells
            .filter(|&pos| self.given.contains(pos))
            .map(|pos| self.freed_at[self.given.index_of(pos)])
            .max();
        newest.unwrap_or(0) as isize * style.tightness.signum() as isize
    }

    fn partners(&mut self, pos: Pos, style: Style) -> Vec<Pos> {
        let kind_at = |pos: Pos| self.given[self.tracker.drawn(pos)].kind();
        let fits = |other: Pos| match (kind_at(pos), kind_at(other)) {
            (Some(a), Some(b)) => a == b,
            (Some(kind), None) | (None, Some(kind)) => {
                style.adds_to_kinds || self.is_odd[kind.index()]
            }
            (None, None) => true,
        };
        let mut partners = Vec::new();
        self.reach
            .find(self.tracker.position().grid(), pos, |other| {
                partners.extend(
                    (other != pos
                        && self.tracker.position().board().kind_at(other).is_some()
                        && fits(other))
                    .then_some(other),
                );
                partners.len() == MAX_PARTNERS
            });
        partners
    }
}
