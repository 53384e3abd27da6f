//! Which cells are blocked, as a bit mask for each row and column, and the path test on them.

use super::line::Line;
use super::{Board, Cell, Path, Pos, Rules};

/// The number of words that holds any board's line with the lane at both ends.
pub const WIDE: usize = 5;

/// The blocked cells of a board. Line and bit numbers are a [`Pos`]'s plus one, which leaves room for the lane;
/// where the rules have no lane, it is blocked.
#[derive(Debug)]
pub struct Grid<const W: usize> {
    rows: Vec<Line<W>>,
    cols: Vec<Line<W>>,
    max_turns: u8,
}

/// A place as a line number and a bit in that line. Swapping the two turns rows into columns.
pub(super) type Spot = (usize, usize);

#[inline]
pub(super) fn by_row(pos: Pos) -> Spot {
    ((pos.row + 1) as u16 as usize, (pos.col + 1) as u16 as usize)
}

#[inline]
pub(super) fn flip((line, bit): Spot) -> Spot {
    (bit, line)
}

pub(super) fn pos_of((row, col): Spot) -> Pos {
    Pos::new(row, col).offset((-1, -1))
}

impl<const W: usize> Grid<W> {
    /// Whether `board` and its lane fit lines of `W` words.
    pub fn fits(board: &Board) -> bool {
        board.rows().max(board.cols()) + 2 <= 64 * W
    }

    pub fn new(board: &Board, rules: Rules) -> Self {
        let margin = usize::from(!rules.outside);
        let lane = if rules.outside { Line::NONE } else { Line::ALL };
        let mut rows = Vec::with_capacity(board.rows() + 2);
        let ends = !Line::span(margin, board.cols() + 2 - margin);
        rows.push(lane | ends);
        rows.extend((0..board.rows()).map(|row| occupancy(board.row(row)) | ends));
        rows.push(lane | ends);
        let cols = transposed(&rows, board.cols() + 2);
        Self {
            rows,
            cols,
            max_turns: rules.max_turns,
        }
    }

    /// The rows for axis 0, and the columns for axis 1.
    pub(super) fn lines(&self, axis: usize) -> &[Line<W>] {
        if axis == 0 { &self.rows } else { &self.cols }
    }

    pub(super) fn max_turns(&self) -> u8 {
        self.max_turns
    }

    #[inline]
    pub fn is_blocked(&self, pos: Pos) -> bool {
        let (row, col) = by_row(pos);
        self.rows[row].has(col)
    }

    #[inline]
    pub fn block(&mut self, pos: Pos) {
        let (row, col) = by_row(pos);
        self.rows[row].insert(col);
        self.cols[col].insert(row);
    }

    #[inline]
    pub fn free(&mut self, pos: Pos) {
        let (row, col) = by_row(pos);
        self.rows[row].remove(col);
        self.cols[col].remove(row);
    }

    /// The nearest blocked cell in each direction that has one. It may lie off the board.
    pub fn in_sight(&self, pos: Pos) -> impl Iterator<Item = Pos> + use<W> {
        let (row, col) = by_row(pos);
        let across =
            [self.rows[row].previous(col), self.rows[row].next(col)].map(|end| Some((row, end?)));
        let along =
            [self.cols[col].previous(row), self.cols[col].next(row)].map(|end| Some((end?, col)));
        across.into_iter().chain(along).flatten().map(pos_of)
    }

    /// Whether a path within the rules joins two different cells. What the two cells hold does not matter.
    #[inline(always)]
    #[expect(
        clippy::inline_always,
        reason = "the searches spend most of their time here"
    )]
    pub fn connects(&self, a: Pos, b: Pos) -> bool {
        let (a, b) = (by_row(a), by_row(b));
        if self.max_turns < 2 {
            return self.straight(a, b) || (self.max_turns == 1 && self.corner(a, b).is_some());
        }
        // Most tests fail at the first line crossed. Finding that for both axes at once costs one branch.
        let (by_rows, by_cols) = (
            departures(&self.rows, a, b),
            departures(&self.cols, flip(a), flip(b)),
        );
        ((by_rows | by_cols).any()
            && (unblocked(by_rows, &self.rows, a.0, b.0).any()
                || unblocked(by_cols, &self.cols, a.1, b.1).any()))
            || (self.max_turns == 3 && self.has_hook(a, b))
    }

    /// The path with the fewest turns, and the shortest of those.
    pub fn path(&self, from: Pos, to: Pos) -> Option<Path> {
        let (a, b) = (by_row(from), by_row(to));
        (0..=self.max_turns).find_map(|turns| match turns {
            0 => self.straight(a, b).then(|| Path::new(&[from, to])),
            1 => self
                .corner(a, b)
                .map(|corner| Path::new(&[from, pos_of(corner), to])),
            2 => self.two_turn_path(a, b),
            _ => self.three_turn_path(a, b),
        })
    }

    #[inline]
    fn straight(&self, a: Spot, b: Spot) -> bool {
        (a.0 == b.0 && self.rows[a.0].is_clear_between(a.1, b.1))
            || (a.1 == b.1 && self.cols[a.1].is_clear_between(a.0, b.0))
    }

    #[inline]
    fn corner(&self, a: Spot, b: Spot) -> Option<Spot> {
        let row_first = |a: Spot, b: Spot| {
            let row = &self.rows[a.0];
            (!row.has(b.1)
                && row.is_clear_between(a.1, b.1)
                && self.cols[b.1].is_clear_between(a.0, b.0))
            .then_some((a.0, b.1))
        };
        row_first(a, b).or_else(|| row_first(b, a))
    }

    #[inline(never)]
    fn has_hook(&self, a: Spot, b: Spot) -> bool {
        self.hooks(a, b).chain(self.hooks(b, a)).next().is_some()
    }

    fn two_turn_path(&self, a: Spot, b: Spot) -> Option<Path> {
        let by_column = crossings(&self.rows, a, b)
            .least_detour(a.1, b.1)
            .map(|col| [a, (a.0, col), (b.0, col), b]);
        let by_row = crossings(&self.cols, flip(a), flip(b)).least_detour(a.0, b.0);
        let by_row = by_row.map(|row| [a, (row, a.1), (row, b.1), b]);
        by_column
            .into_iter()
            .chain(by_row)
            .map(|spots| Path::new(&spots.map(pos_of)))
            .min_by_key(Path::length)
    }

    fn three_turn_path(&self, a: Spot, b: Spot) -> Option<Path> {
        let paths = |a: Spot, b: Spot| {
            self.hooks(a, b).filter_map(move |(row, cols)| {
                let col = cols.least_detour(a.1, b.1)?;
                Some(Path::new(
                    &[a, (a.0, col), (row, col), (row, b.1), b].map(pos_of),
                ))
            })
        };
        paths(a, b)
            .chain(paths(b, a).map(Path::reversed))
            .min_by_key(Path::length)
    }

    /// The three-turn paths that leave `a` along its row and reach `b` along its column: for each row that can
    /// be the third leg, the columns that can be the second.
    fn hooks(&self, a: Spot, b: Spot) -> impl Iterator<Item = (usize, Line<W>)> {
        let (first_leg, last_leg) = (self.rows[a.0].run(a.1), self.cols[b.1].run(b.0));
        let advance = |cols: &mut Line<W>, row: usize| {
            *cols = *cols & !self.rows[row];
            cols.any().then_some((row, *cols))
        };
        let down = (a.0 + 1..self.rows.len()).scan(first_leg, advance);
        let up = (0..a.0).rev().scan(first_leg, advance);
        down.chain(up)
            .filter(move |&(row, _)| row != b.0 && last_leg.has(row))
            .map(move |(row, cols)| (row, cols & self.rows[row].run(b.1)))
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

/// The bits at which a path can leave `a`'s line and go straight across to `b`'s.
fn crossings<const W: usize>(lines: &[Line<W>], a: Spot, b: Spot) -> Line<W> {
    unblocked(departures(lines, a, b), lines, a.0, b.0)
}

/// The bits that both ends can reach along their own lines and leave towards each other.
#[inline(always)]
#[expect(
    clippy::inline_always,
    reason = "the searches spend most of their time here"
)]
fn departures<const W: usize>(lines: &[Line<W>], a: Spot, b: Spot) -> Line<W> {
    let (low, high) = (a.0.min(b.0), a.0.max(b.0));
    let gap = high - low;
    let step = usize::from(gap > 1);
    let next_lines = (lines[low + step] | lines[high - step]).kept_if(gap > 1);
    (lines[a.0].run(a.1) & lines[b.0].run(b.1) & !next_lines).kept_if(gap > 0)
}

/// Those of `open` that none of the lines between `a` and `b` blocks, but for the two that [`departures`] saw.
#[inline]
fn unblocked<const W: usize>(mut open: Line<W>, lines: &[Line<W>], a: usize, b: usize) -> Line<W> {
    let mut between = a.min(b) + 2;
    while open.any() && between + 1 < a.max(b) {
        open = open & !lines[between];
        between += 1;
    }
    open
}

/// Sets bit `n + 1` where cell `n` is not empty.
fn occupancy<const W: usize>(cells: &[Cell]) -> Line<W> {
    let mut flags = [[0_u8; 64]; W];
    for (flag, cell) in flags.as_flattened_mut()[1..].iter_mut().zip(cells) {
        *flag = u8::from(!cell.is_empty());
    }
    let mut line = Line::NONE;
    for (n, eight) in flags
        .as_flattened()
        .as_chunks()
        .0
        .iter()
        .enumerate()
        .take(cells.len() / 8 + 1)
    {
        // The product gathers the low bit of each byte into the top byte.
        line.0[n / 8] |=
            (u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) << (n % 8 * 8);
    }
    line
}

/// The first `count` columns of `rows`, blocked past the last row.
fn transposed<const W: usize>(rows: &[Line<W>], count: usize) -> Vec<Line<W>> {
    let mut cols = vec![Line::ALL; count];
    for (row_word, rows) in rows.chunks(64).enumerate() {
        for (col_word, cols) in cols.chunks_mut(64).enumerate() {
            let mut block: [u64; 64] =
                std::array::from_fn(|n| rows.get(n).map_or(!0, |row| row.0[col_word]));
            transpose(&mut block);
            for (col, bits) in cols.iter_mut().zip(block) {
                col.0[row_word] = bits;
            }
        }
    }
    cols
}

/// Transposes a square of bits by swapping ever smaller off-diagonal blocks.
fn transpose(block: &mut [u64; 64]) {
    let mut mask = u64::MAX;
    for size in [32, 16, 8, 4, 2, 1] {
        mask ^= mask << size;
        for band in block.chunks_exact_mut(2 * size) {
            let (upper, lower) = band.split_at_mut(size);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differing = (*upper >> size ^ *lower) & mask;
                *upper ^= differing << size;
                *lower ^= differing;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::reference;
    use super::*;
    use crate::random::Random;

    fn check<const W: usize>(board: &Board, rules: Rules, random: &mut Random) {
        let grid = Grid::<W>::new(board, rules);
        let places: Vec<Pos> = board
            .positions()
            .filter(|&pos| !board[pos].is_empty())
            .collect();
        for _ in 0..places.len().min(12) {
            let (a, b) = (
                places[random.below(places.len())],
                places[random.below(places.len())],
            );
            if a != b {
                let (best, path) = (reference::best_path(board, rules, a, b), grid.path(a, b));
                let context = format!("{a} to {b} under {rules:?} on {board:?}");
                assert_eq!(grid.connects(a, b), best.is_some(), "{context}");
                assert_eq!(
                    path.map(|path| (path.turns(), path.length())),
                    best,
                    "{context}"
                );
                assert!(path.is_none_or(
                    |path| reference::is_open(board, rules, &path) && path.ends() == [a, b]
                ));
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
        for round in 0..1500 {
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
