//! Random edits that are likely to make a board harder or easier, and are proved to leave it
//! solvable.
//!
//! To make a board harder, a tile that is open early, by a short path, is sent somewhere else. To
//! make it easier, a tile is brought beside another of its kind. A short search then looks for a
//! solution. If it finds none, the partners that the two tiles have in the known solution are
//! swapped too: the same game then clears the board, with two of its moves' kinds exchanged.

use crate::design::edit::{Candidate, quick_solution};
use crate::puzzle::{Board, Cell, Census, Pair, Path, Pos, Position, Rules, Tracker, drawn_pairs};
use crate::random::Random;
use crate::solver::{self, Budget, Stopped};

/// How many edits are drawn, at most, for one that can be proved.
const MAX_DRAWS: usize = 12;
/// How many open pairs are listed, to draw from.
const MAX_OPEN_PAIRS: usize = 200;
/// Where walls may change, one edit in this many changes one.
const EDITS_PER_WALL: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Harder,
    Easier,
}

/// What may be edited.
pub struct EditScope {
    /// In reading order.
    pub cells: Vec<Pos>,
    /// Whether tiles may move to empty cells, and walls come and go.
    pub may_reshape: bool,
}

impl EditScope {
    fn allows(&self, candidate: Candidate, board: &Board) -> bool {
        let is_free = |pos: Pos| {
            self.cells.binary_search(&pos).is_ok() && (self.may_reshape || board[pos].is_tile())
        };
        let is_in_scope = match candidate {
            Candidate::Swap(a, b) => is_free(a) && is_free(b),
            Candidate::RemoveWall(pos) | Candidate::AddWall(pos) => is_free(pos),
        };
        is_in_scope && candidate.makes_sense_on(board)
    }
}

/// A solvable board, with the edits that led to it.
#[derive(Clone)]
pub struct Variant {
    pub board: Board,
    pub solution: Vec<Pair>,
    pub edits: Vec<Candidate>,
}

/// Makes the edits.
pub struct Tuner {
    pub rules: Rules,
    pub scope: EditScope,
    pub random: Random,
}

impl Tuner {
    /// `start` after up to `count` more edits. `None` if not even one could be proved.
    pub fn edited(
        &mut self,
        start: &Variant,
        direction: Direction,
        count: usize,
        budget: &mut Budget,
    ) -> Result<Option<Variant>, Stopped> {
        let mut last = None;
        for _ in 0..count {
            match self.edited_once(last.as_ref().unwrap_or(start), direction, budget)? {
                Some(next) => last = Some(next),
                None => break,
            }
        }
        Ok(last)
    }

    fn edited_once(
        &mut self,
        start: &Variant,
        direction: Direction,
        budget: &mut Budget,
    ) -> Result<Option<Variant>, Stopped> {
        for _ in 0..MAX_DRAWS {
            budget.spend(start.board.cells().len())?;
            let drawn = match direction {
                Direction::Harder => self.draw_harder(start, budget)?,
                Direction::Easier => self.draw_easier(&start.board),
            };
            let Some(edit) = drawn.filter(|&edit| self.scope.allows(edit, &start.board)) else {
                continue;
            };
            if let Some(variant) = self.proved(start, edit, budget)? {
                return Ok(Some(variant));
            }
        }
        Ok(None)
    }

    fn changes_a_wall(&mut self) -> bool {
        self.scope.may_reshape && self.random.below(EDITS_PER_WALL) == 0
    }

    /// Parts or blocks a pair that is open at some point of the solution, mostly an early one.
    fn draw_harder(
        &mut self,
        start: &Variant,
        budget: &mut Budget,
    ) -> Result<Option<Candidate>, Stopped> {
        let moves = start.solution.len();
        let step = self.random.below(moves) * self.random.below(moves) / moves;
        let mut game = Tracker::new(Position::new(start.board.clone(), self.rules));
        for &pair in &start.solution[..step] {
            game.play(pair, |_| {});
        }
        let open = solver::open_pairs(game.position(), MAX_OPEN_PAIRS, budget)?;
        let two = [self.random.pick(&open), self.random.pick(&open)];
        let Some(&pair) = two
            .into_iter()
            .flatten()
            .min_by_key(|[a, b]| a.distance(*b))
        else {
            return Ok(None);
        };
        if self.changes_a_wall() {
            let path = game.position().grid().path(pair[0], pair[1]);
            let cells: Vec<Pos> = path.iter().flat_map(Path::cells).collect();
            return Ok(self.random.pick(&cells).copied().map(Candidate::AddWall));
        }
        let tile = game.drawn(pair[self.random.below(2)]);
        let elsewhere = self.random.pick(&self.scope.cells);
        Ok(elsewhere.map(|&other| swap(tile, other)))
    }

    /// Brings a tile beside another of its kind, or takes a wall away.
    fn draw_easier(&mut self, board: &Board) -> Option<Candidate> {
        let of_scope = |is_wanted: fn(Cell) -> bool| -> Vec<Pos> {
            let cells = self.scope.cells.iter().copied();
            cells.filter(|&pos| is_wanted(board[pos])).collect()
        };
        let walls = of_scope(|cell| cell == Cell::WALL);
        let tiles = of_scope(Cell::is_tile);
        if !walls.is_empty() && self.changes_a_wall() {
            return self.random.pick(&walls).copied().map(Candidate::RemoveWall);
        }
        let tile = *self.random.pick(&tiles)?;
        let census = Census::of(board);
        let partners = census.places_of(board[tile].kind()?).iter();
        let beside: Vec<Pos> = partners
            .filter(|&&partner| partner != tile)
            .flat_map(|partner| Pos::DIRECTIONS.map(|step| partner.offset(step)))
            .filter(|&pos| self.scope.allows(swap(tile, pos), board))
            .collect();
        // A tile that can come beside no partner may still be better off somewhere else.
        let to = self.random.pick(&beside).or(self.random.pick(&tiles))?;
        Some(swap(tile, *to))
    }

    fn proved(
        &self,
        start: &Variant,
        edit: Candidate,
        budget: &mut Budget,
    ) -> Result<Option<Variant>, Stopped> {
        let mut variant = start.clone();
        variant.make(edit);
        let gravity = self.rules.gravity;
        if gravity.has_floating_tiles(&variant.board) && !gravity.has_floating_tiles(&start.board) {
            return Ok(None);
        }
        if let Some(solution) = quick_solution(&variant.board, self.rules, budget)? {
            variant.solution = solution;
            return Ok(Some(variant));
        }
        let partners = self.swap_of_partners(start, edit);
        Ok(partners.map(|partners| {
            variant.make(partners);
            variant
        }))
    }

    /// The swap that keeps the known solution after `edit`. Between two kinds of one pair each it
    /// would only exchange their labels, so there is none.
    fn swap_of_partners(&self, start: &Variant, edit: Candidate) -> Option<Candidate> {
        let Candidate::Swap(a, b) = edit else {
            return None;
        };
        let board = &start.board;
        let has_more_than_a_pair = |pos: Pos| {
            board
                .cells()
                .iter()
                .filter(|&&cell| cell == board[pos])
                .count()
                > 2
        };
        let pairs = drawn_pairs(Position::new(board.clone(), self.rules), &start.solution);
        let partner = |tile: Pos| {
            let [first, second] = *pairs.iter().find(|pair| pair.contains(&tile))?;
            Some(if first == tile { second } else { first })
        };
        let partners = swap(partner(a)?, partner(b)?);
        let changes_the_game = has_more_than_a_pair(a) || has_more_than_a_pair(b);
        (changes_the_game && self.scope.allows(partners, board)).then_some(partners)
    }
}

impl Variant {
    fn make(&mut self, edit: Candidate) {
        edit.apply(&mut self.board);
        self.edits.push(edit);
    }
}

fn swap(a: Pos, b: Pos) -> Candidate {
    Candidate::Swap(a.min(b), a.max(b))
}
