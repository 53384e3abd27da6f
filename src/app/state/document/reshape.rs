//! Edits that make one whole board from another.

use super::area::Area;
use crate::puzzle::{Board, Cell, Kind, MAX_SIDE, Pos, Position, Rules, Symmetry};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
}

impl Axis {
    pub fn count(self, board: &Board) -> usize {
        if self == Self::Row {
            board.rows()
        } else {
            board.cols()
        }
    }

    pub fn of(self, pos: Pos) -> i16 {
        if self == Self::Row { pos.row } else { pos.col }
    }

    /// Puts its lines in the opposite order.
    pub fn flip(self) -> Symmetry {
        Symmetry::flip(self == Self::Row, self == Self::Column)
    }

    /// A board with `count` lines of this axis, each taken from the line of `board` that `source` names.
    fn rearranged(self, board: &Board, count: usize, source: impl Fn(i16) -> Option<i16>) -> Board {
        let cell = |pos: Option<Pos>| pos.map_or(Cell::EMPTY, |pos| board[pos]);
        match self {
            Self::Row => Board::from_fn(count, board.cols(), |pos| {
                cell(source(pos.row).map(|row| Pos { row, ..pos }))
            }),
            Self::Column => Board::from_fn(board.rows(), count, |pos| {
                cell(source(pos.col).map(|col| Pos { col, ..pos }))
            }),
        }
    }
}

/// Keeps the top left corner.
pub fn resized(board: &Board, rows: usize, cols: usize) -> Board {
    Board::from_fn(rows, cols, |pos| board.get(pos).unwrap_or(Cell::EMPTY))
}

/// With an empty line at `at`, unless the board is as large as it can be.
pub fn with_line(board: &Board, axis: Axis, at: i16) -> Board {
    if axis.count(board) == MAX_SIDE {
        return board.clone();
    }
    axis.rearranged(board, axis.count(board) + 1, |line| {
        (line != at).then_some(line - i16::from(line > at))
    })
}

/// Without the lines that `area` lies on, unless that is all of them.
pub fn without_lines(board: &Board, axis: Axis, area: Area) -> Board {
    let first = axis.of(area.min);
    let count = axis.of(area.max) - first + 1;
    match axis.count(board) - count as usize {
        0 => board.clone(),
        left => axis.rearranged(board, left, |line| {
            Some(if line < first { line } else { line + count })
        }),
    }
}

/// With the tiles of `area` fallen as far as they can within it.
pub fn settled(board: &Board, area: Area, rules: Rules) -> Board {
    let walled = Board::from_fn(board.rows(), board.cols(), |pos| {
        if area.contains(pos) {
            board[pos]
        } else {
            Cell::WALL
        }
    });
    let mut position = Position::new(walled, rules);
    position.settle(|_| {});
    let mut settled = board.clone();
    area.fill_from(&area.copy_from(position.board()), &mut settled);
    settled
}

/// With a slot in every empty cell.
pub fn with_slots(board: &Board) -> Board {
    Board::from_fn(board.rows(), board.cols(), |pos| {
        if board[pos].is_empty() {
            Cell::SLOT
        } else {
            board[pos]
        }
    })
}

/// With the two labels exchanged. That is a renaming when one of them is unused.
pub fn relabelled(board: &Board, a: Kind, b: Kind) -> Board {
    Board::from_fn(board.rows(), board.cols(), |pos| match board[pos].kind() {
        Some(kind) if kind == a => b.into(),
        Some(kind) if kind == b => a.into(),
        _ => board[pos],
    })
}

/// With `piece` laid on it from `corner`, and grown to hold it. `None` if it cannot grow that far.
pub fn with_piece(board: &Board, piece: &Board, corner: Pos) -> Option<(Board, Area)> {
    let area = Area::whole(piece).shifted((corner.row, corner.col));
    let rows = board.rows().max(area.max.row as usize + 1);
    let cols = board.cols().max(area.max.col as usize + 1);
    (rows.max(cols) <= MAX_SIDE).then(|| {
        let mut board = resized(board, rows, cols);
        area.fill_from(piece, &mut board);
        (board, area)
    })
}

/// With `area` moved by `by`. What it lands on goes to the cells that it leaves, so nothing is lost.
pub fn with_area_moved(board: &Board, area: Area, by: (i16, i16)) -> Board {
    let target = area.shifted(by);
    let mut moved = board.clone();
    for pos in area.positions() {
        moved[pos.offset(by)] = board[pos];
    }
    let covered = target.positions().filter(|&pos| !area.contains(pos));
    for (vacated, covered) in area
        .positions()
        .filter(|&pos| !target.contains(pos))
        .zip(covered)
    {
        moved[vacated] = board[covered];
    }
    moved
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::reference::board;

    #[test]
    fn each_reshaping_puts_every_cell_where_expected() {
        let start = board("AB*/C.D");
        let kind = |label| Kind::from_label(label).unwrap();
        for (result, expected) in [
            (resized(&start, 3, 2), "AB/C./.."),
            (with_line(&start, Axis::Row, 1), "AB*/.../C.D"),
            (with_line(&start, Axis::Column, 3), "AB*./C.D."),
            (
                without_lines(
                    &start,
                    Axis::Column,
                    Area::between(Pos::new(0, 0), Pos::new(1, 0)),
                ),
                "B*/.D",
            ),
            (
                without_lines(&board("AB"), Axis::Row, Area::whole(&board("A"))),
                "AB",
            ),
            (Axis::Row.flip().board(&start), "C.D/AB*"),
            (Axis::Column.flip().board(&start), "*BA/D.C"),
            (Symmetry::quarter_turn(true).board(&start), "CA/.B/D*"),
            (Symmetry::quarter_turn(false).board(&start), "*D/B./AC"),
            (relabelled(&start, kind("A"), kind("D")), "DB*/C.A"),
            (
                with_piece(&start, &board("XY"), Pos::new(1, 2)).unwrap().0,
                "AB*./C.XY",
            ),
            (
                with_area_moved(
                    &start,
                    Area::between(Pos::new(0, 0), Pos::new(0, 1)),
                    (0, 1),
                ),
                "*AB/C.D",
            ),
        ] {
            assert_eq!(result, board(expected));
        }
        assert!(with_piece(&start, &Board::new(1, MAX_SIDE), Pos::new(0, 1)).is_none());
    }
}
