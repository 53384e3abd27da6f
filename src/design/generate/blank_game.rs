//! Plays a game with blank tiles. Giving each pair that it removed a kind makes a board that this
//! game solves.
//!
//! For each move it looks at a few tiles, finds the partners that each can reach, and takes
//! the pair that best suits its [`Tightness`]. It avoids partners that are drawn side by side,
//! because a player sees those at once.

use super::spare_pairs::Spares;
use super::tightness::Tightness;
use crate::puzzle::{Board, Kind, Pair, Pos, Position, Reach, Rules, Tracker, WIDE};
use crate::random::Random;
use crate::solver::{Budget, Stopped};

/// How many of the tiles that one can reach are listed as its partners. On an open board it can
/// reach hundreds, and only a few will be looked at.
const MAX_PARTNERS: usize = 24;
/// How many of those are drawn and compared. Each costs a path.
const PARTNERS_COMPARED: usize = 3;
/// What comparing them costs, beyond finding them.
const COMPARING_STEPS: usize = 8;

/// One move of the game: where its tiles stood then, and where they are drawn.
#[derive(Clone, Copy, Debug)]
pub struct BlankMove {
    pub played: Pair,
    pub drawn: Pair,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub tightness: Tightness,
    /// Whether a blank may take any given tile as its partner, and not only one of an odd kind.
    pub adds_to_kinds: bool,
}

pub struct BlankGame<'a> {
    /// The tiles that already have a kind.
    given: &'a Board,
    tracker: Tracker,
    reach: Reach<WIDE>,
    /// For each cell, after how many moves it was last freed.
    freed_at: Vec<usize>,
    /// The cells that may still hold a tile.
    occupied: Vec<Pos>,
    /// For each kind, whether an odd number of its given tiles is left.
    is_odd: Vec<bool>,
    spares: Spares,
    pub moves: Vec<BlankMove>,
}

impl<'a> BlankGame<'a> {
    pub fn new(given: &'a Board, blanks: &[Pos], spares: Spares, rules: Rules) -> Self {
        let mut is_odd = vec![false; Kind::COUNT];
        let mut occupied = Vec::new();
        for (pos, kind) in given.tiles() {
            is_odd[kind.index()] ^= true;
            occupied.push(pos);
        }
        occupied.extend(blanks);
        // All tiles are of one kind here, so that the rules let any two of them go.
        let mut board = given.clone();
        for &pos in &occupied {
            board[pos] = Kind::default().into();
        }
        let position = Position::new(board, rules);
        Self {
            given,
            reach: Reach::new(position.grid()),
            tracker: Tracker::new(position),
            freed_at: vec![0; given.cells().len()],
            occupied,
            is_odd,
            spares,
            moves: Vec::new(),
        }
    }

    pub fn play(&mut self, played: Pair) {
        let now = self.moves.len() + 1;
        let drawn = played.map(|pos| self.tracker.drawn(pos));
        for pos in played {
            self.freed_at[self.given.index_of(pos)] = now;
        }
        match drawn.map(|pos| self.given[pos].kind()) {
            [None, None] => self.spares.take(None),
            // This leaves the kind odd, so a second blank will follow.
            [Some(kind), None] | [None, Some(kind)] if !self.is_odd[kind.index()] => {
                self.spares.take(Some(kind));
            }
            _ => {}
        }
        for pos in drawn {
            if let Some(kind) = self.given[pos].kind() {
                self.is_odd[kind.index()] ^= true;
            }
        }
        self.tracker.play(played, |fall| {
            self.freed_at[self.given.index_of(fall.from)] = now;
        });
        // Floating tiles fall at the first move, into cells that held none.
        if self.moves.is_empty() {
            let tiles = self.tracker.position().board().tiles();
            self.occupied = tiles.into_iter().map(|(pos, _)| pos).collect();
        }
        self.moves.push(BlankMove { played, drawn });
    }

    /// Plays on until no pair is left, or `max_moves` are made.
    pub fn finish(
        &mut self,
        style: Style,
        max_moves: usize,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        while self.moves.len() < max_moves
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
        let tightness = style.tightness;
        let mut try_first = Vec::new();
        if tightness.follows_last_move() {
            try_first = self.in_sight_of_last_move();
            random.shuffle(&mut try_first);
        }
        let takes_touching = tightness.takes_touching_pair(random);

        let mut candidates = Vec::new();
        let mut touching = None;
        let mut tried = 0;
        while candidates.len() < tightness.pairs_compared()
            && let Some(pos) = try_first
                .pop()
                .or_else(|| self.draw_tile(&mut tried, random))
        {
            if !self.has_tile(pos) {
                continue;
            }
            let (beside, apart): (Vec<Pos>, Vec<Pos>) = self
                .partners(pos, style)
                .into_iter()
                .partition(|&other| self.are_drawn_side_by_side(pos, other));
            budget.spend(self.reach.cost() + COMPARING_STEPS)?;
            if let Some(&other) = random.pick(&beside) {
                touching.get_or_insert([pos, other]);
            }
            if takes_touching && touching.is_some() {
                return Ok(touching);
            }
            let sample = (0..PARTNERS_COMPARED).filter_map(|_| random.pick(&apart));
            candidates.extend(self.best_of(sample.map(|&other| [pos, other]), tightness));
        }
        Ok(self.best_of(candidates.into_iter(), tightness).or(touching))
    }

    fn in_sight_of_last_move(&self) -> Vec<Pos> {
        let grid = self.tracker.position().grid();
        let gaps = self.moves.last().into_iter().flat_map(|last| last.played);
        gaps.flat_map(|gap| grid.in_sight(gap)).collect()
    }

    /// A random tile that is not among the first `tried` of `occupied`, which it then joins.
    fn draw_tile(&mut self, tried: &mut usize, random: &mut Random) -> Option<Pos> {
        while *tried < self.occupied.len() {
            let index = *tried + random.below(self.occupied.len() - *tried);
            let pos = self.occupied[index];
            if self.has_tile(pos) {
                self.occupied.swap(*tried, index);
                *tried += 1;
                return Some(pos);
            }
            self.occupied.swap_remove(index);
        }
        None
    }

    fn has_tile(&self, pos: Pos) -> bool {
        self.tracker.position().board().kind_at(pos).is_some()
    }

    fn are_drawn_side_by_side(&self, a: Pos, b: Pos) -> bool {
        self.tracker.drawn(a).distance(self.tracker.drawn(b)) == 1
    }

    fn best_of(&self, pairs: impl Iterator<Item = Pair>, tightness: Tightness) -> Option<Pair> {
        pairs.max_by_key(|&pair| tightness.merit(self.opened_at(pair)))
    }

    /// After how many moves the last cell on the pair's path was freed.
    fn opened_at(&self, [a, b]: Pair) -> usize {
        let Some(path) = self.tracker.position().grid().path(a, b) else {
            return 0;
        };
        path.cells()
            .filter(|&pos| self.given.contains(pos))
            .map(|pos| self.freed_at[self.given.index_of(pos)])
            .max()
            .unwrap_or(0)
    }

    /// Tiles that the one at `pos` can reach, and may share a kind with.
    fn partners(&mut self, pos: Pos, style: Style) -> Vec<Pos> {
        let given_kind = |pos: Pos| self.given[self.tracker.drawn(pos)].kind();
        let may_match = |other: Pos| match (given_kind(pos), given_kind(other)) {
            (Some(a), Some(b)) => a == b,
            (Some(kind), None) | (None, Some(kind)) => {
                self.is_odd[kind.index()] || (style.adds_to_kinds && self.spares.has(Some(kind)))
            }
            (None, None) => self.spares.has(None),
        };
        let position = self.tracker.position();
        let mut partners = Vec::new();
        self.reach.find(position.grid(), pos, |other| {
            if other != pos && position.board().kind_at(other).is_some() && may_match(other) {
                partners.push(other);
            }
            partners.len() == MAX_PARTNERS
        });
        partners
    }
}
