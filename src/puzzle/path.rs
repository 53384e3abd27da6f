//! The line that joins two tiles.

use super::{MAX_TURNS, Pair, Pos};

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
            .windows(2)
            .map(|leg| leg[0].distance(leg[1]))
            .sum()
    }

    pub fn reversed(mut self) -> Self {
        self.points[..usize::from(self.count)].reverse();
        self
    }

    /// The cells crossed on the way, without the two ends.
    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        let legs = self.points().windows(2).flat_map(|leg| {
            let step = (
                (leg[1].row - leg[0].row).signum(),
                (leg[1].col - leg[0].col).signum(),
            );
            (1..=leg[0].distance(leg[1]) as i16)
                .map(move |n| leg[0].offset((step.0 * n, step.1 * n)))
        });
        legs.take(self.length().saturating_sub(1))
    }
}
