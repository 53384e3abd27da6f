//! The cells that a stroke, a line, a rectangle or a fill covers.

use crate::app::state::document::Area;
use crate::puzzle::{Board, Cell, Pos};

/// How a tool that paints covers the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Freehand,
    Line,
    Rectangle,
    Fill,
}

/// A line, a rectangle or a fill that is shown, but is not on the board yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sketch {
    pub brush: Brush,
    pub cell: Cell,
    pub from: Pos,
    pub to: Pos,
}

impl Sketch {
    /// In reading order.
    pub fn places(self, board: &Board) -> Vec<Pos> {
        let mut places = match self.brush {
            Brush::Freehand => stroke(self.from, self.to).collect(),
            Brush::Line => line(self.from, self.to),
            Brush::Rectangle => Area::between(self.from, self.to).positions().collect(),
            Brush::Fill => region(board, self.to),
        };
        places.sort_unstable();
        places
    }
}

/// The cells from `from` to `to`, each sharing a side with the one before.
pub fn stroke(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let off_course = move |pos: &Pos| {
        let delta = |a: i16, b: i16| i32::from(b) - i32::from(a);
        (delta(from.row, pos.row) * delta(from.col, to.col)
            - delta(from.col, pos.col) * delta(from.row, to.row))
        .abs()
    };
    std::iter::successors(Some(from), move |&pos| {
        let steps = [
            ((to.row - pos.row).signum(), 0),
            (0, (to.col - pos.col).signum()),
        ];
        steps
            .into_iter()
            .filter(|&step| step != (0, 0))
            .map(|step| pos.offset(step))
            .min_by_key(off_course)
    })
}

/// One cell for each step along the longer side, so that a diagonal is thin.
fn line(from: Pos, to: Pos) -> Vec<Pos> {
    let rows = to.row - from.row;
    let cols = to.col - from.col;
    let steps = rows.abs().max(cols.abs());
    let place = |step: i16| {
        let share = f32::from(step) / f32::from(steps.max(1));
        let part_of = |side: i16| (f32::from(side) * share).round() as i16;
        from.offset((part_of(rows), part_of(cols)))
    };
    (0..=steps).map(place).collect()
}

/// The cells that are like the one at `start`, and are joined to it by their sides.
fn region(board: &Board, start: Pos) -> Vec<Pos> {
    let mut is_seen = vec![false; board.cells().len()];
    let mut region = Vec::new();
    let mut waiting = vec![start];
    while let Some(pos) = waiting.pop() {
        if board.get(pos) == Some(board[start]) && !is_seen[board.index_of(pos)] {
            is_seen[board.index_of(pos)] = true;
            region.push(pos);
            waiting.extend(Pos::DIRECTIONS.map(|step| pos.offset(step)));
        }
    }
    region
}
