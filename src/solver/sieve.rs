//! A cheap test that rules out most pairs before the path test sees them.
//!
//! A path must leave one tile by a free side and enter the other by a free side, and only some
//! sides fit together. A path with up to one turn, or one shaped like a Z, uses a side of each tile
//! that faces the other tile. One shaped like a U uses the same side of both. On a crowded board
//! most tiles have no free side at all, so few pairs pass. With three turns any free sides may fit.
//!
//! So the sieve keeps each cell's free sides as bits, and a table of which sides face each other.
//! Cells are numbered row by row, with rows twice as long as the board's. The difference of two
//! numbers then says how many rows and columns apart the cells are, wherever they lie, and that
//! difference indexes the table. A test is three loads and a few ANDs.

use crate::puzzle::{Board, Cell, Pos, Rules};

/// A set of the bits below.
type Sides = u8;

// In the order of `Pos::DIRECTIONS`.
const RIGHT: Sides = 1;
const DOWN: Sides = 1 << 1;
const LEFT: Sides = 1 << 2;
const UP: Sides = 1 << 3;
const ALL_FOUR: Sides = RIGHT | DOWN | LEFT | UP;
/// Tiles that touch need no free side. So every cell has this fifth side free, and it faces only
/// the cell's neighbours.
const TOUCH: Sides = 1 << 4;

/// A cell's number in a [`Sieve`].
pub type Slot = u32;

/// The sides of two cells that face each other.
#[derive(Clone, Copy)]
struct Facing {
    of_first: Sides,
    of_second: Sides,
}

pub struct Sieve {
    /// The slots in a row.
    stride: usize,
    /// By slot.
    free_sides: Vec<Sides>,
    /// By the second slot less the first, plus the number of slots so that it is never negative.
    facing: Vec<Facing>,
    /// The sides that a U can use: all four, or none where the rules allow fewer than two turns.
    u_sides: Sides,
}

impl Sieve {
    /// Not a cell, and passes with nothing.
    pub const NOWHERE: Slot = 0;

    pub fn new(board: &Board, rules: Rules) -> Self {
        // There is a border of spare slots, so that every cell has four neighbours to tell.
        let stride = 2 * board.cols() + 2;
        let slots = (board.rows() + 2) * stride;
        let differences = -(slots as isize)..slots as isize;
        let mut sieve = Self {
            stride,
            free_sides: vec![0; slots],
            facing: differences
                .map(|difference| facing(difference, stride as isize, rules))
                .collect(),
            u_sides: if rules.max_turns >= 2 { ALL_FOUR } else { 0 },
        };
        for pos in board.positions() {
            let slot = sieve.slot(pos) as usize;
            sieve.free_sides[slot] = free_sides(board, rules, pos);
        }
        sieve
    }

    pub fn slot(&self, pos: Pos) -> Slot {
        ((pos.row as usize + 1) * self.stride + pos.col as usize + 1) as Slot
    }

    /// Notes that a cell has gone from blocked to free, or back.
    #[inline]
    pub fn toggle(&mut self, slot: Slot) {
        let slot = slot as usize;
        let stride = self.stride;
        let free_sides = &mut self.free_sides[..];
        free_sides[slot - 1] ^= RIGHT;
        free_sides[slot - stride] ^= DOWN;
        free_sides[slot + 1] ^= LEFT;
        free_sides[slot + stride] ^= UP;
    }

    /// False only if no path joins the two. It has no branch, because none could be predicted.
    #[inline]
    #[expect(clippy::needless_bitwise_bool, reason = "a lazy operator would branch")]
    pub fn passes(&self, first: Slot, second: Slot) -> bool {
        let first_free = self.free_sides[first as usize];
        let second_free = self.free_sides[second as usize];
        let facing = self.facing[self.free_sides.len() + second as usize - first as usize];
        let share_a_side = first_free & second_free & self.u_sides != 0;
        let first_faces = first_free & facing.of_first != 0;
        let second_faces = second_free & facing.of_second != 0;
        share_a_side | (first_faces & second_faces)
    }
}

fn side_if(side: Sides, is_included: bool) -> Sides {
    side * Sides::from(is_included)
}

fn free_sides(board: &Board, rules: Rules, pos: Pos) -> Sides {
    let mut sides = TOUCH;
    for (side, step) in [RIGHT, DOWN, LEFT, UP].into_iter().zip(Pos::DIRECTIONS) {
        let neighbour = board.get(pos.offset(step));
        sides |= side_if(side, neighbour.map_or(rules.outside, Cell::is_empty));
    }
    sides
}

/// For two cells whose slots are `difference` apart.
#[inline]
fn facing(difference: isize, stride: isize, rules: Rules) -> Facing {
    // Two cells are less than half a stride of columns apart, so the nearest whole row is theirs.
    let rows = (difference + stride / 2).div_euclid(stride);
    let cols = difference - rows * stride;
    let touch = side_if(TOUCH, rows.abs() + cols.abs() == 1);
    let towards = |rows: isize, cols: isize| {
        if rules.max_turns > 2 {
            return ALL_FOUR;
        }
        side_if(RIGHT, cols > 0)
            | side_if(DOWN, rows > 0)
            | side_if(LEFT, cols < 0)
            | side_if(UP, rows < 0)
    };
    Facing {
        of_first: towards(rows, cols) | touch,
        of_second: towards(-rows, -cols) | touch,
    }
}
