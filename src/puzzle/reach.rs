//! Everything that one tile can reach, for kinds with too many tiles to test pair by pair.
//!
//! This is a breadth-first search whose nodes are straight legs, not cells. A leg is a run of free
//! cells along one row or column, as far as the nearest blocked cell at each end. The first two
//! legs are the row and the column through the start. A path can turn at any cell of a leg, so each
//! cell gives a leg across it, with one more turn, unless an earlier leg already covers that. Legs
//! are taken in the order found, so each is reached with the fewest turns. The blocked cells at the
//! ends of the legs are all that a path from the start can run into.

use std::ops::Range;

use super::board::Pos;
use super::grid::{Axis, Grid, Spot};
use super::line::Line;

/// Looking at a cell is a bit test, so it takes several to cost one step of a budget.
const CELLS_PER_STEP: usize = 4;

#[derive(Clone, Copy, Debug)]
struct Leg {
    axis: Axis,
    /// The row or column that it runs along.
    line: usize,
    /// The bit of that line at which a path enters it.
    entry: usize,
    /// The turns before it.
    turns: u8,
}

impl Leg {
    fn pos_at(self, bit: usize) -> Pos {
        let along_row = Spot {
            row: self.line,
            col: bit,
        };
        match self.axis {
            Axis::Rows => along_row.pos(),
            Axis::Cols => along_row.transposed().pos(),
        }
    }
}

/// Which cells a walk offers to its caller.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Offer {
    BlockedEnds,
    EveryCell,
}

/// Buffers for [`Reach::find`], kept so that it allocates nothing.
#[derive(Debug)]
pub struct Reach<const W: usize> {
    /// For each [`Axis`], the cells that a leg along it covers. All clear between calls.
    covered: [Vec<Line<W>>; 2],
    legs: Vec<Leg>,
    cost: usize,
}

impl<const W: usize> Reach<W> {
    pub fn new(grid: &Grid<W>) -> Self {
        Self {
            covered: [Axis::Rows, Axis::Cols].map(|axis| vec![Line::NONE; grid.lines(axis).len()]),
            legs: Vec::new(),
            cost: 0,
        }
    }

    /// Offers `accept` each blocked cell that a path from `start` runs into, fewest turns first,
    /// until it takes one. A cell may be offered more than once, and a closed lane counts as
    /// blocked cells.
    pub fn find(
        &mut self,
        grid: &Grid<W>,
        start: Pos,
        accept: impl FnMut(Pos) -> bool,
    ) -> Option<Pos> {
        self.walk(grid, start, Offer::BlockedEnds, accept)
    }

    /// Like [`Reach::find`], but also offers the cells on the way, `start` among them.
    pub fn find_any(
        &mut self,
        grid: &Grid<W>,
        start: Pos,
        accept: impl FnMut(Pos) -> bool,
    ) -> Option<Pos> {
        self.walk(grid, start, Offer::EveryCell, accept)
    }

    /// How much work the last call was, in steps of a budget.
    pub fn cost(&self) -> usize {
        self.cost
    }

    fn walk(
        &mut self,
        grid: &Grid<W>,
        start: Pos,
        offer: Offer,
        mut accept: impl FnMut(Pos) -> bool,
    ) -> Option<Pos> {
        self.cost = 0;
        self.legs.clear();
        let start = Spot::of(start);
        self.add_leg(grid, Axis::Rows, start.row, start.col, 0);
        self.add_leg(grid, Axis::Cols, start.col, start.row, 0);

        let mut next = 0;
        let mut found = None;
        while found.is_none()
            && let Some(&leg) = self.legs.get(next)
        {
            next += 1;
            let blocked = &grid.lines(leg.axis)[leg.line];
            let line_length = grid.lines(leg.axis.across()).len();
            let low_end = blocked.previous(leg.entry);
            let high_end = blocked.next(leg.entry).filter(|&end| end < line_length);
            let cells = low_end.map_or(0, |end| end + 1)..high_end.unwrap_or(line_length);

            let on_the_way = match offer {
                Offer::BlockedEnds => 0..0,
                Offer::EveryCell => cells.clone(),
            };
            let offered = low_end.into_iter().chain(high_end).chain(on_the_way);
            found = offered.map(|bit| leg.pos_at(bit)).find(|&pos| accept(pos));

            let can_turn = leg.turns < grid.max_turns();
            self.cost += W;
            if can_turn || offer == Offer::EveryCell {
                self.cost += cells.len() / CELLS_PER_STEP;
            }
            if can_turn && found.is_none() {
                self.add_legs_across(grid, leg, cells);
            }
        }
        for leg in &self.legs {
            self.covered[leg.axis as usize][leg.line] = Line::NONE;
        }
        found
    }

    #[inline]
    fn add_legs_across(&mut self, grid: &Grid<W>, leg: Leg, corners: Range<usize>) {
        let across = leg.axis.across();
        for corner in corners {
            if !self.covered[across as usize][corner].has(leg.line) {
                self.add_leg(grid, across, corner, leg.line, leg.turns + 1);
            }
        }
    }

    #[inline]
    fn add_leg(&mut self, grid: &Grid<W>, axis: Axis, line: usize, entry: usize, turns: u8) {
        let covered = &mut self.covered[axis as usize][line];
        *covered = *covered | grid.lines(axis)[line].run(entry);
        self.legs.push(Leg {
            axis,
            line,
            entry,
            turns,
        });
    }
}
