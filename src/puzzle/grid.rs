//! Which cells are blocked, as a bit mask for each row and column, and the path test on them.
//!
//! The test never walks cell by cell. It tries each shape of path, and a bit mask lets it try every
//! place for a leg at once.
//!
//! - No turn or one: each leg is one question, whether a line is clear between two bits.
//! - Two turns: the path runs along one tile's row, down a column, and along the other tile's row.
//!   The columns that both tiles can reach are the AND of their free runs. Each row in between
//!   strikes out the columns that it blocks, and any column that is left is a path. The first or
//!   last leg may have no length, so this finds the paths with fewer turns too. The same is then
//!   done with rows and columns swapped.
//! - Three turns: the path leaves one tile along its row and reaches the other along its column.
//!   A sweep up and down from the first tile keeps the columns that are still open, and asks at
//!   each row whether one of them can cross to the second tile's column.

use super::board::{Board, Pos};
use super::line::Line;
use super::path::Path;
use super::rules::Rules;

/// The number of words that holds any board's line with the lane at both ends.
pub const WIDE: usize = 5;

/// The blocked cells of a board and its lane. Where the rules have no lane, it is blocked.
#[derive(Debug)]
pub struct Grid<const W: usize> {
    rows: Vec<Line<W>>,
    cols: Vec<Line<W>>,
    max_turns: u8,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Axis {
    Rows,
    Cols,
}

impl Axis {
    #[inline]
    pub(super) fn across(self) -> Self {
        match self {
            Self::Rows => Self::Cols,
            Self::Cols => Self::Rows,
        }
    }
}

/// A place on a [`Grid`]. Its numbers are a [`Pos`]'s plus one, which leaves room for the lane.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub row: usize,
    pub col: usize,
}

impl Spot {
    #[inline]
    pub(super) fn of(pos: Pos) -> Self {
        Self {
            row: (pos.row + 1) as u16 as usize,
            col: (pos.col + 1) as u16 as usize,
        }
    }

    #[inline]
    pub(super) fn pos(self) -> Pos {
        Pos::new(self.row, self.col).offset((-1, -1))
    }

    /// Code that is written for rows works on the columns too, when it is given these.
    #[inline]
    pub(super) fn transposed(self) -> Self {
        Self {
            row: self.col,
            col: self.row,
        }
    }

    #[inline]
    fn in_row(self, row: usize) -> Self {
        Self { row, ..self }
    }

    #[inline]
    fn in_col(self, col: usize) -> Self {
        Self { col, ..self }
    }
}

impl<const W: usize> Grid<W> {
    /// Whether `board` and its lane fit lines of `W` words.
    pub fn fits(board: &Board) -> bool {
        board.rows().max(board.cols()) + 2 <= 64 * W
    }

    pub fn new(board: &Board, rules: Rules) -> Self {
        let Rules {
            max_turns,
            outside,
            gravity: _,
        } = rules;
        let margin = usize::from(!outside);
        let lane = if outside { Line::NONE } else { Line::ALL };
        let mut rows = Vec::with_capacity(board.rows() + 2);
        let ends = !Line::span(margin, board.cols() + 2 - margin);
        rows.push(lane | ends);
        rows.extend(Line::rows_of(board).map(|row| row | ends));
        rows.push(lane | ends);
        let cols = Line::columns_of(&rows, board.cols() + 2);
        Self {
            rows,
            cols,
            max_turns,
        }
    }

    pub(super) fn lines(&self, axis: Axis) -> &[Line<W>] {
        match axis {
            Axis::Rows => &self.rows,
            Axis::Cols => &self.cols,
        }
    }

    pub(super) fn max_turns(&self) -> u8 {
        self.max_turns
    }

    #[inline]
    pub fn is_blocked(&self, pos: Pos) -> bool {
        let Spot { row, col } = Spot::of(pos);
        self.rows[row].has(col)
    }

    #[inline]
    pub fn block(&mut self, pos: Pos) {
        let Spot { row, col } = Spot::of(pos);
        self.rows[row].insert(col);
        self.cols[col].insert(row);
    }

    #[inline]
    pub fn free(&mut self, pos: Pos) {
        let Spot { row, col } = Spot::of(pos);
        self.rows[row].remove(col);
        self.cols[col].remove(row);
    }

    /// The nearest blocked cell in each direction that has one. It may lie off the board.
    pub fn in_sight(&self, pos: Pos) -> impl Iterator<Item = Pos> + use<W> {
        let spot = Spot::of(pos);
        let row = &self.rows[spot.row];
        let col = &self.cols[spot.col];
        let in_row =
            [row.previous(spot.col), row.next(spot.col)].map(|end| Some(spot.in_col(end?)));
        let in_col =
            [col.previous(spot.row), col.next(spot.row)].map(|end| Some(spot.in_row(end?)));
        in_row.into_iter().chain(in_col).flatten().map(Spot::pos)
    }

    /// Whether a path within the rules joins two different cells. What the two cells hold does not
    /// matter.
    #[inline(always)]
    #[expect(
        clippy::inline_always,
        reason = "the searches spend most of their time here"
    )]
    pub fn connects(&self, a: Pos, b: Pos) -> bool {
        let a = Spot::of(a);
        let b = Spot::of(b);
        if self.max_turns < 2 {
            return self.is_straight(a, b) || (self.max_turns == 1 && self.corner(a, b).is_some());
        }
        let cols = departures(&self.rows, a, b);
        let rows = departures(&self.cols, a.transposed(), b.transposed());
        // Most tests fail at the first line crossed. Asking about both axes at once is one branch.
        let has_two_turn_path = (cols | rows).any()
            && (unblocked(cols, &self.rows, a.row, b.row).any()
                || unblocked(rows, &self.cols, a.col, b.col).any());
        has_two_turn_path || (self.max_turns == 3 && self.has_three_turn_path(a, b))
    }

    /// The path with the fewest turns, and the shortest of those.
    pub fn path(&self, from: Pos, to: Pos) -> Option<Path> {
        let a = Spot::of(from);
        let b = Spot::of(to);
        (0..=self.max_turns).find_map(|turns| match turns {
            0 => self.is_straight(a, b).then(|| path_through([a, b])),
            1 => self.corner(a, b).map(|corner| path_through([a, corner, b])),
            2 => self.two_turn_path(a, b),
            _ => self.three_turn_path(a, b),
        })
    }

    #[inline]
    fn is_straight(&self, a: Spot, b: Spot) -> bool {
        (a.row == b.row && self.rows[a.row].is_clear_between(a.col, b.col))
            || (a.col == b.col && self.cols[a.col].is_clear_between(a.row, b.row))
    }

    /// The corner of a path with one turn.
    #[inline]
    fn corner(&self, a: Spot, b: Spot) -> Option<Spot> {
        let row_first = |from: Spot, to: Spot| {
            let row = &self.rows[from.row];
            let is_open = !row.has(to.col)
                && row.is_clear_between(from.col, to.col)
                && self.cols[to.col].is_clear_between(from.row, to.row);
            is_open.then_some(from.in_col(to.col))
        };
        row_first(a, b).or_else(|| row_first(b, a))
    }

    fn two_turn_path(&self, a: Spot, b: Spot) -> Option<Path> {
        let by_column = crossings(&self.rows, a, b)
            .least_detour(a.col, b.col)
            .map(|col| path_through([a, a.in_col(col), b.in_col(col), b]));
        let by_row = crossings(&self.cols, a.transposed(), b.transposed())
            .least_detour(a.row, b.row)
            .map(|row| path_through([a, a.in_row(row), b.in_row(row), b]));
        by_column.into_iter().chain(by_row).min_by_key(Path::length)
    }

    #[inline(never)]
    fn has_three_turn_path(&self, a: Spot, b: Spot) -> bool {
        let mut both_ways = self.middle_legs(a, b).chain(self.middle_legs(b, a));
        both_ways.next().is_some()
    }

    fn three_turn_path(&self, a: Spot, b: Spot) -> Option<Path> {
        let paths = |from: Spot, to: Spot| {
            self.middle_legs(from, to).filter_map(move |(row, cols)| {
                let col = cols.least_detour(from.col, to.col)?;
                let middle = Spot { row, col };
                Some(path_through([
                    from,
                    from.in_col(col),
                    middle,
                    to.in_row(row),
                    to,
                ]))
            })
        };
        paths(a, b)
            .chain(paths(b, a).map(Path::reversed))
            .min_by_key(Path::length)
    }

    /// The three-turn paths that leave `a` along its row and reach `b` along its column: for each
    /// row that can be the third leg, the columns that can be the second.
    fn middle_legs(&self, a: Spot, b: Spot) -> impl Iterator<Item = (usize, Line<W>)> {
        let first_leg = self.rows[a.row].run(a.col);
        let last_leg = self.cols[b.col].run(b.row);
        let advance = |cols: &mut Line<W>, row: usize| {
            *cols = *cols & !self.rows[row];
            cols.any().then_some((row, *cols))
        };
        let down = (a.row + 1..self.rows.len()).scan(first_leg, advance);
        let up = (0..a.row).rev().scan(first_leg, advance);
        down.chain(up)
            .filter(move |&(row, _)| row != b.row && last_leg.has(row))
            .map(move |(row, cols)| (row, cols & self.rows[row].run(b.col)))
            .filter(|(_, cols)| cols.any())
    }
}

impl<const W: usize> Clone for Grid<W> {
    fn clone(&self) -> Self {
        Self {
            rows: self.rows.clone(),
            cols: self.cols.clone(),
            max_turns: self.max_turns,
        }
    }

    /// Reuses the buffers: the searches reset a grid in their inner loops.
    fn clone_from(&mut self, source: &Self) {
        self.rows.clone_from(&source.rows);
        self.cols.clone_from(&source.cols);
        self.max_turns = source.max_turns;
    }
}

fn path_through<const N: usize>(spots: [Spot; N]) -> Path {
    Path::new(&spots.map(Spot::pos))
}

/// The columns by which a path can leave `a`'s row and go straight to `b`'s.
fn crossings<const W: usize>(rows: &[Line<W>], a: Spot, b: Spot) -> Line<W> {
    unblocked(departures(rows, a, b), rows, a.row, b.row)
}

/// The columns that both ends can reach along their own rows, and then follow for one cell towards
/// each other. It has no branch.
#[inline(always)]
#[expect(
    clippy::inline_always,
    reason = "the searches spend most of their time here"
)]
fn departures<const W: usize>(rows: &[Line<W>], a: Spot, b: Spot) -> Line<W> {
    let top = a.row.min(b.row);
    let bottom = a.row.max(b.row);
    let gap = bottom - top;
    let has_rows_between = gap > 1;
    let inward = usize::from(has_rows_between);
    let blocked_next = (rows[top + inward] | rows[bottom - inward]).kept_if(has_rows_between);
    let reached_by_both = rows[a.row].run(a.col) & rows[b.row].run(b.col);
    (reached_by_both & !blocked_next).kept_if(gap > 0)
}

/// Those of `cols` that no row between rows `a` and `b` blocks. It skips the first and the last of
/// those rows, which [`departures`] has seen.
#[inline]
fn unblocked<const W: usize>(mut cols: Line<W>, rows: &[Line<W>], a: usize, b: usize) -> Line<W> {
    let mut row = a.min(b) + 2;
    while cols.any() && row + 1 < a.max(b) {
        cols = cols & !rows[row];
        row += 1;
    }
    cols
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Cell, reference};
    use crate::random::Random;

    fn check<const W: usize>(board: &Board, rules: Rules, random: &mut Random) {
        let grid = Grid::<W>::new(board, rules);
        let places: Vec<Pos> = board
            .positions()
            .filter(|&pos| !board[pos].is_empty())
            .collect();
        for _ in 0..places.len().min(12) {
            let a = places[random.below(places.len())];
            let b = places[random.below(places.len())];
            if a == b {
                continue;
            }
            let best = reference::best_path(board, rules, a, b);
            let path = grid.path(a, b);
            let context = format!("{a} to {b} under {rules:?} on {board:?}");
            assert_eq!(grid.connects(a, b), best.is_some(), "{context}");
            let turns_and_length = path.map(|path| (path.turns(), path.length()));
            assert_eq!(turns_and_length, best, "{context}");
            if let Some(path) = path {
                assert!(reference::is_open(board, rules, &path), "{context}");
                assert_eq!(path.ends(), [a, b]);
            }
        }
    }

    #[test]
    fn paths_have_the_fewest_turns_then_the_least_length_under_every_rule() {
        let mut random = Random::new(1);
        let sizes = [
            (1, 9),
            (6, 7),
            (9, 1),
            (8, 8),
            (3, 62),
            (62, 3),
            (63, 4),
            (5, 130),
            (256, 3),
            (2, 256),
            (70, 66),
        ];
        for round in 0..660 {
            let (rows, cols) = sizes[round % sizes.len()];
            let one_in = 2 + random.below(rows.max(cols) / 2 + 1);
            let board = Board::from_fn(rows, cols, |_| {
                if random.below(one_in) == 0 {
                    Cell::WALL
                } else {
                    Cell::EMPTY
                }
            });
            let rules = reference::any_rules(&mut random);
            check::<WIDE>(&board, rules, &mut random);
            if Grid::<1>::fits(&board) {
                check::<1>(&board, rules, &mut random);
            }
        }
    }
}
