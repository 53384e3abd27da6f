//! A cheap test that rules out most pairs before the path test sees them.

use crate::puzzle::{Board, Pos, Rules};

/// One bit for each of [`Pos::DIRECTIONS`].
const SIDES: u8 = 0b1111;
/// A fifth side, which every cell has free and which only a neighbour needs.
const TOUCH: u8 = 1 << 4;

/// A cell's number in a [`Sieve`]. The difference of two numbers says how the cells lie to each other.
pub type Slot = u32;

/// Knows which sides of each cell are free. A path must leave one tile and enter the other by sides that fit:
/// the same side of both, or one that faces the other tile on each.
pub struct Sieve {
    stride: usize,
    free_sides: Vec<u8>,
    /// By the difference of two slots: the sides of the first cell that face the second, and the reverse.
    facing: Vec<[u8; 2]>,
    /// The sides that a path can leave by and come back to. That takes two turns.
    looping: u8,
}

impl Sieve {
    /// Not a cell, and passes with nothing.
    pub const NOWHERE: Slot = 0;

    pub fn new(board: &Board, rules: Rules) -> Self {
        let (stride, looping) = (
            2 * board.cols() + 2,
            if rules.max_turns >= 2 { SIDES } else { 0 },
        );
        let slots = (board.rows() + 2) * stride;
        let facing = |index: usize| {
            let shifted = index as isize - slots as isize + stride as isize / 2;
            let (rows, cols) = (
                shifted.div_euclid(stride as isize),
                shifted.rem_euclid(stride as isize) - stride as isize / 2,
            );
            let towards = [cols > 0, rows > 0, cols < 0, rows < 0]
                .iter()
                .rfold(0, |bits, &faces| bits << 1 | u8::from(faces));
            let towards = if rules.max_turns > 2 { SIDES } else { towards };
            let touch = if rows.abs() + cols.abs() == 1 {
                TOUCH
            } else {
                0
            };
            [
                towards | touch,
                (towards << 2 | towards >> 2) & SIDES | touch,
            ]
        };
        let mut sieve = Self {
            stride,
            free_sides: vec![0; slots],
            facing: (0..2 * slots).map(facing).collect(),
            looping,
        };
        for pos in board.positions() {
            let is_free = |step| {
                board
                    .get(pos.offset(step))
                    .map_or(rules.outside, crate::puzzle::Cell::is_empty)
            };
            let slot = sieve.slot(pos) as usize;
            sieve.free_sides[slot] = Pos::DIRECTIONS
                .iter()
                .rfold(1, |bits, &step| bits << 1 | u8::from(is_free(step)));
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
        for (side, neighbour) in [slot - 1, slot - self.stride, slot + 1, slot + self.stride]
            .into_iter()
            .enumerate()
        {
            self.free_sides[neighbour] ^= 1 << side;
        }
    }

    /// False only if no path joins the two. It has no branch, because none could be predicted.
    #[inline]
    #[expect(clippy::needless_bitwise_bool, reason = "a lazy operator would branch")]
    pub fn passes(&self, a: Slot, b: Slot) -> bool {
        let (from, to) = (self.free_sides[a as usize], self.free_sides[b as usize]);
        let [towards, back] = self.facing[self.free_sides.len() + b as usize - a as usize];
        (from & to & self.looping != 0) | ((from & towards != 0) & (to & back != 0))
    }
}
