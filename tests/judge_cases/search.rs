//! Joining a pair by a breadth-first or depth-first search from its first tile.

use std::collections::VecDeque;

use crate::mistake::Mistake;
use crate::student::{EMPTY, Place, Student};

/// A change of row and of column.
type Direction = (isize, isize);

/// The order in which a search tries the four directions.
pub type Directions = [Direction; 4];

const UP: Direction = (-1, 0);
const DOWN: Direction = (1, 0);
const LEFT: Direction = (0, -1);
const RIGHT: Direction = (0, 1);

/// All 24 orders. Which boards a faulty `seen` gets wrong depends on the order.
pub fn direction_orders() -> Vec<Directions> {
    let mut orders = vec![[UP, DOWN, LEFT, RIGHT]];
    for last in 1..4 {
        for order in orders.clone() {
            for other in 0..last {
                let mut swapped = order;
                swapped.swap(other, last);
                orders.push(swapped);
            }
        }
    }
    orders
}

/// The far end of a path.
#[derive(Clone, Copy, Default)]
struct Head {
    place: Place,
    direction: Option<Direction>,
    turns: usize,
    length: isize,
}

pub struct Search<'a> {
    student: &'a Student,
    directions: Directions,
    start: Place,
    goal: Place,
    seen: Vec<Head>,
}

impl<'a> Search<'a> {
    pub const MISTAKES: &'static [Mistake] = &[
        Mistake::BfsSeenWithoutDirection,
        Mistake::DfsSeenWithoutDirection,
        Mistake::BfsSeenWithoutTurns,
        Mistake::DfsSeenWithoutTurns,
        Mistake::FewestTurnsWithoutDirection,
        Mistake::TurnsCountedAfterwards,
        Mistake::FirstTurnNotCounted,
        Mistake::LastTurnNotCounted,
        Mistake::TwoTurns,
        Mistake::TurnsNotCounted,
        Mistake::ShisenShoRules,
        Mistake::RowCheckedAgainstWidth,
        Mistake::DistanceLimited,
    ];

    pub fn new(student: &'a Student, directions: Directions, start: Place, goal: Place) -> Self {
        Self {
            student,
            directions,
            start,
            goal,
            seen: Vec::new(),
        }
    }

    pub fn finds_path(mut self) -> bool {
        let start = Head {
            place: self.start,
            ..Head::default()
        };
        match self.student.mistake {
            Some(Mistake::DfsSeenWithoutDirection | Mistake::DfsSeenWithoutTurns) => {
                self.depth_first(start)
            }
            _ => self.breadth_first(start),
        }
    }

    fn depth_first(&mut self, head: Head) -> bool {
        head.place == self.goal
            || self.directions.into_iter().any(|direction| {
                self.step(head, direction)
                    .is_some_and(|next| self.depth_first(next))
            })
    }

    fn breadth_first(&mut self, start: Head) -> bool {
        let mut queue = VecDeque::from([start]);
        while let Some(head) = queue.pop_front() {
            if head.place == self.goal {
                return head.turns <= 1 || !self.student.makes(Mistake::TurnsCountedAfterwards);
            }
            for direction in self.directions {
                queue.extend(self.step(head, direction));
            }
        }
        false
    }

    /// The path one cell longer, if it is allowed and new. It is then marked as seen.
    fn step(&mut self, head: Head, direction: Direction) -> Option<Head> {
        let has_turned = head.direction.is_some_and(|before| before != direction);
        let place = (head.place.0 + direction.0, head.place.1 + direction.1);
        let is_counted = match self.student.mistake {
            Some(Mistake::TurnsNotCounted) => false,
            Some(Mistake::LastTurnNotCounted) => place != self.goal,
            Some(Mistake::FirstTurnNotCounted) => head.length > 1,
            _ => true,
        };
        let next = Head {
            place,
            direction: Some(direction),
            turns: head.turns + usize::from(has_turned && is_counted),
            length: head.length + 1,
        };
        let is_free = next.place == self.goal || self.student.cell(next.place) == EMPTY;
        if !is_free || !self.is_in_bounds(next.place) || self.has_seen(next) {
            return None;
        }
        let is_allowed = self.is_within_limits(next);
        if is_allowed || self.sees_without_turns() {
            self.seen.push(next);
        }
        is_allowed.then_some(next)
    }

    fn is_in_bounds(&self, (row, col): Place) -> bool {
        let (height, width) = self.student.size();
        let (rows, cols) = match self.student.mistake {
            Some(Mistake::ShisenShoRules) => (-1..height + 1, -1..width + 1),
            Some(Mistake::RowCheckedAgainstWidth) => (0..width, 0..width),
            _ => (0..height, 0..width),
        };
        rows.contains(&row) && cols.contains(&col)
    }

    fn is_within_limits(&self, head: Head) -> bool {
        let (height, width) = self.student.size();
        match self.student.mistake {
            Some(Mistake::TwoTurns | Mistake::ShisenShoRules) => head.turns <= 2,
            Some(Mistake::TurnsCountedAfterwards) => true,
            Some(Mistake::DistanceLimited) if head.length > height.max(width) => false,
            _ => head.turns <= 1,
        }
    }

    fn has_seen(&self, head: Head) -> bool {
        let mut visits = self.seen.iter().filter(|seen| seen.place == head.place);
        match self.student.mistake {
            Some(
                Mistake::BfsSeenWithoutDirection
                | Mistake::DfsSeenWithoutDirection
                | Mistake::TurnsCountedAfterwards,
            ) => visits.next().is_some(),
            Some(Mistake::FewestTurnsWithoutDirection) => {
                visits.any(|seen| seen.turns <= head.turns)
            }
            _ if self.sees_without_turns() => visits.any(|seen| seen.direction == head.direction),
            _ => visits.any(|seen| seen.direction == head.direction && seen.turns == head.turns),
        }
    }

    fn sees_without_turns(&self) -> bool {
        matches!(
            self.student.mistake,
            Some(Mistake::BfsSeenWithoutTurns | Mistake::DfsSeenWithoutTurns)
        )
    }
}
