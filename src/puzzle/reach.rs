//! Everything that one tile can reach, for kinds with too many tiles to test pair by pair.

use super::grid::{Spot, by_row, flip, pos_of};
use super::line::Line;
use super::{Grid, Pos};

/// Buffers for [`Reach::find`], kept so that it allocates nothing.
#[derive(Debug)]
pub struct Reach<const W: usize> {
    /// The cells already walked along rows, then along columns. All clear between calls.
    seen: [Vec<Line<W>>; 2],
    /// The straight legs found: the axis, a spot on it, and the turns before it.
    legs: Vec<(usize, Spot, u8)>,
    cost: usize,
}

impl<const W: usize> Reach<W> {
    pub fn new(grid: &Grid<W>) -> Self {
        Self {
            seen: [0, 1].map(|axis| vec![Line::NONE; grid.lines(axis).len()]),
            legs: Vec::new(),
            cost: 0,
        }
    }

    /// Offers `accept` each blocked cell that a path from `start` runs into, fewest turns first, until it takes
    /// one. A cell may be offered more than once, and a closed lane counts as blocked cells.
    pub fn find(
        &mut self,
        grid: &Grid<W>,
        start: Pos,
        accept: impl FnMut(Pos) -> bool,
    ) -> Option<Pos> {
        self.walk(grid, start, false, accept)
    }

    /// Like [`Reach::find`], but also offers the cells on the way, `start` among them.
    pub fn find_any(
        &mut self,
        grid: &Grid<W>,
        start: Pos,
        accept: impl FnMut(Pos) -> bool,
    ) -> Option<Pos> {
        self.walk(grid, start, true, accept)
    }

    fn walk(
        &mut self,
        grid: &Grid<W>,
        start: Pos,
        offers_all: bool,
        mut accept: impl FnMut(Pos) -> bool,
    ) -> Option<Pos> {
        self.cost = 0;
        self.legs.clear();
        self.add_leg(grid, 0, by_row(start), 0);
        self.add_leg(grid, 1, flip(by_row(start)), 0);
        let (mut next, mut found) = (0, None);
        while let (None, Some(&(axis, (line, bit), turns))) = (found, self.legs.get(next)) {
            next += 1;
            let blocked = &grid.lines(axis)[line];
            let (before, after) = (
                blocked.previous(bit),
                blocked
                    .next(bit)
                    .filter(|&end| end < grid.lines(1 - axis).len()),
            );
            let leg = before.map_or(0, |end| end + 1)..after.unwrap_or(grid.lines(1 - axis).len());
            let offered =
                before
                    .into_iter()
                    .chain(after)
                    .chain(if offers_all { leg.clone() } else { 0..0 });
            found = offered
                .map(|bit| pos_of(if axis == 0 { (line, bit) } else { (bit, line) }))
                .find(|&pos| accept(pos));
            self.cost += W + if offers_all || turns < grid.max_turns() {
                leg.len() / 4
            } else {
                0
            };
            if found.is_none() && turns < grid.max_turns() {
                // Every cell of the leg is a corner, unless a leg across it is known already.
                for corner in leg {
                    if !self.seen[1 - axis][corner].has(line) {
                        self.add_leg(grid, 1 - axis, (corner, line), turns + 1);
                    }
                }
            }
        }
        for &(axis, (line, _), _) in &self.legs {
            self.seen[axis][line] = Line::NONE;
        }
        found
    }

    /// How much work the last call was, in steps of a budget.
    pub fn cost(&self) -> usize {
        self.cost
    }

    fn add_leg(&mut self, grid: &Grid<W>, axis: usize, (line, bit): Spot, turns: u8) {
        self.seen[axis][line] = self.seen[axis][line] | grid.lines(axis)[line].run(bit);
        self.legs.push((axis, (line, bit), turns));
    }
}
