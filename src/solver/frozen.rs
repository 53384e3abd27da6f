//! Tiles that can never move, found without a search.
//!
//! Everything starts frozen. A tile thaws when a path past frozen tiles alone reaches a place where
//! a partner could ever be, and what rests on it thaws too. The first frozen tile to go in a real
//! game would need just such a path, so whatever stays frozen proves the board impossible.
//!
//! "Could ever be" relies on tiles falling straight down their own stacks. Where they change stacks, the test
//! finds nothing.

use std::collections::BTreeMap;

use super::budget::{Budget, Stopped};
use super::open_pairs::FEW;
use crate::puzzle::{Board, Census, Grid, Kind, Motion, Pass, Pos, Position, Reach, Rules, WIDE};

/// Asking what a cell could hold takes a binary search, which makes a walk this much dearer.
const WALK_COST_FACTOR: usize = 4;

/// The highest tile of one kind in one stack.
struct Highest {
    stack: u32,
    kind: Kind,
    pos: Pos,
}

struct Thaw<'a, const W: usize> {
    board: &'a Board,
    census: Census,
    /// `None` without gravity.
    pass: Option<Pass>,
    /// Walls and frozen tiles.
    grid: Grid<W>,
    /// For each cell, the number of its stack.
    stack_of: Vec<u32>,
    /// Sorted by stack and then kind, and empty without gravity.
    highest: Vec<Highest>,
}

/// The tiles that stay frozen, kind after kind. With gravity, no tile of `board` may float.
pub fn tiles<const W: usize>(
    board: &Board,
    rules: Rules,
    budget: &mut Budget,
) -> Result<Vec<Pos>, Stopped> {
    let pass = match rules.motion() {
        Motion::None => None,
        Motion::WithinStacks(pass) => Some(pass),
        Motion::AcrossStacks => return Ok(Vec::new()),
    };
    let mut thaw = Thaw::<W>::new(board, rules, pass);
    budget.spend(board.cells().len())?;
    let mut reach = Reach::new(&thaw.grid);
    let mut frozen = thaw.census.places().to_vec();
    let mut pending = Vec::new();
    loop {
        let before = frozen.len();
        pending.extend(frozen.iter().rev());
        while let Some(pos) = pending.pop() {
            if board.kind_at(pos).is_some()
                && thaw.grid.is_blocked(pos)
                && thaw.has_partner(pos, &mut reach, budget)?
            {
                thaw.thaw_from(pos);
                // Trying the tiles that now see the gap keeps a long chain from needing a sweep
                // for each link.
                pending.extend(thaw.grid.in_sight(pos));
            }
        }
        frozen.retain(|&pos| thaw.grid.is_blocked(pos));
        if frozen.len() == before {
            return Ok(frozen);
        }
    }
}

/// Whether frozen tiles prove the board impossible. Its tiles may float.
pub fn refutes<const W: usize>(
    board: &Board,
    rules: Rules,
    budget: &mut Budget,
) -> Result<bool, Stopped> {
    let drawn = Position::new(board.clone(), rules);
    let mut settled = drawn.clone();
    let mut drawn_at = BTreeMap::new();
    settled.settle(|fall| _ = drawn_at.insert(fall.to, fall.from));
    let frozen = tiles::<W>(settled.board(), rules, budget)?;
    if frozen.is_empty() || drawn_at.is_empty() {
        return Ok(!frozen.is_empty());
    }
    // A first move that takes none of these tiles leaves them frozen. One that does needs a test of
    // its own.
    let census = Census::of(board);
    for settled_pos in frozen {
        let pos = *drawn_at.get(&settled_pos).unwrap_or(&settled_pos);
        let partners = board[pos]
            .kind()
            .map_or(&[][..], |kind| census.places_of(kind));
        budget.spend(WIDE * partners.len())?;
        for &partner in partners {
            if partner == pos || !drawn.grid().connects(pos, partner) {
                continue;
            }
            let mut after = drawn.clone();
            after.play([pos, partner]);
            if tiles::<W>(after.board(), rules, budget)?.is_empty() {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

impl<'a, const W: usize> Thaw<'a, W> {
    fn new(board: &'a Board, rules: Rules, pass: Option<Pass>) -> Self {
        let mut stack_of = vec![0; board.cells().len()];
        let mut highest = Vec::new();
        for (stack, places) in (0..).zip(pass.iter().flat_map(|pass| pass.stacks(board))) {
            let start = highest.len();
            for &pos in places.iter().rev() {
                stack_of[board.index_of(pos)] = stack;
                highest.extend(board[pos].kind().map(|kind| Highest { stack, kind, pos }));
            }
            // The sort is stable, so each kind's highest tile stays first.
            highest[start..].sort_by_key(|tile| tile.kind);
        }
        highest.dedup_by_key(|tile| (tile.stack, tile.kind));
        Self {
            board,
            census: Census::of(board),
            pass,
            grid: Grid::new(board, rules),
            stack_of,
            highest,
        }
    }

    fn has_partner(
        &self,
        pos: Pos,
        reach: &mut Reach<W>,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        let Some(kind) = self.board[pos].kind() else {
            return Ok(false);
        };
        let partners = self.census.places_of(kind);
        if partners.len() <= FEW {
            let mut places = partners
                .iter()
                .filter(|&&other| other != pos)
                .flat_map(|&other| self.places_for(other));
            let mut steps = 0;
            let found = places.any(|place| {
                steps += W;
                self.grid.connects(pos, place)
            });
            budget.spend(steps)?;
            return Ok(found);
        }
        let found = reach.find_any(&self.grid, pos, |place| {
            place != pos && self.could_hold(place, kind)
        });
        budget.spend(WALK_COST_FACTOR * reach.cost())?;
        Ok(found.is_some())
    }

    /// Where the tile drawn at `pos` could ever be.
    fn places_for(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        let below = move |&pos: &Pos| {
            let below = self.pass?.below(self.board, pos)?;
            (!self.grid.is_blocked(below)).then_some(below)
        };
        std::iter::successors(Some(pos), below)
    }

    /// Whether a tile of `kind` is at `place`, or could fall there.
    fn could_hold(&self, place: Pos, kind: Kind) -> bool {
        let Some(cell) = self.board.get(place) else {
            return false;
        };
        if cell == kind.into() {
            return true;
        }
        if self.grid.is_blocked(place) {
            return false;
        }
        let stack = self.stack_of[self.board.index_of(place)];
        let found = self
            .highest
            .binary_search_by_key(&(stack, kind), |tile| (tile.stack, tile.kind));
        let height = |pos| self.pass.map(|pass| pass.height(self.board, pos));
        found.is_ok_and(|index| height(self.highest[index].pos) > height(place))
    }

    /// Thaws the tile at `pos` and those that rest on it.
    fn thaw_from(&mut self, pos: Pos) {
        let Some(pass) = self.pass else {
            return self.grid.free(pos);
        };
        for pos in pass.track(self.board, pos).up_from(pos) {
            if !(self.board[pos].is_tile() && self.grid.is_blocked(pos)) {
                break;
            }
            self.grid.free(pos);
        }
    }
}
