//! The line that joins two tiles.

use super::board::{Pair, Pos};
use super::rules::MAX_TURNS;

const MAX_POINTS: usize = MAX_TURNS as usize + 2;

/// A start, each corner, and an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path {
    points: [Pos; MAX_POINTS],
    count: u8,
}

impl Path {
    pub fn new(points: &[Pos]) -> Self {
        let mut path = Self {
            points: [Pos::default(); MAX_POINTS],
            count: points.len() as u8,
        };
        path.points[..points.len()].copy_from_slice(points);
        path
    }

    pub fn points(&self) -> &[Pos] {
        &self.points[..usize::from(self.count)]
    }

    pub fn ends(&self) -> Pair {
        [self.points[0], self.points[usize::from(self.count) - 1]]
    }

    pub fn turns(&self) -> usize {
        usize::from(self.count) - 2
    }

    /// In steps from cell to cell.
    pub fn length(&self) -> usize {
        self.points()
            .array_windows()
            .map(|&[from, to]| from.distance(to))
            .sum()
    }

    pub fn reversed(mut self) -> Self {
        self.points[..usize::from(self.count)].reverse();
        self
    }

    /// The cells crossed on the way, without the two ends.
    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        let legs = self.points().array_windows().flat_map(|&[from, to]| {
            let row_step = (to.row - from.row).signum();
            let col_step = (to.col - from.col).signum();
            (1..=from.distance(to) as i16).map(move |n| from.offset((row_step * n, col_step * n)))
        });
        legs.take(self.length().saturating_sub(1))
    }
}
