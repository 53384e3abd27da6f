//! The rectangle of cells, and places on it.

use std::fmt::{self, Write as _};
use std::ops::{Index, IndexMut};

use super::bitmap;
use super::cell::{Cell, Kind};

/// The most rows, and the most columns, that a board can have.
pub const MAX_SIDE: usize = 256;
/// The most rows, and the most columns, that the judge takes.
pub const MAX_JUDGE_SIDE: usize = 100;

/// A place, counted from 0. The outside lane is at -1 and at the row or column count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    pub row: i16,
    pub col: i16,
}

/// The two tiles of a move.
pub type Pair = [Pos; 2];

impl Pos {
    /// Right, down, left and up, as steps in rows and columns.
    pub const DIRECTIONS: [(i16, i16); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

    pub fn new(row: usize, col: usize) -> Self {
        Self {
            row: row as i16,
            col: col as i16,
        }
    }

    pub fn offset(self, (rows, cols): (i16, i16)) -> Self {
        Self {
            row: self.row + rows,
            col: self.col + cols,
        }
    }

    pub fn transposed(self) -> Self {
        Self {
            row: self.col,
            col: self.row,
        }
    }

    /// The top left and bottom right of the smallest rectangle round some places.
    pub fn bounds(places: impl IntoIterator<Item = Self>) -> Option<[Self; 2]> {
        let mut places = places.into_iter();
        let mut first = places.next()?;
        let mut last = first;
        for pos in places {
            first.row = first.row.min(pos.row);
            first.col = first.col.min(pos.col);
            last.row = last.row.max(pos.row);
            last.col = last.col.max(pos.col);
        }
        Some([first, last])
    }

    /// The number of steps along rows and columns.
    pub fn distance(self, other: Self) -> usize {
        usize::from(self.row.abs_diff(other.row) + self.col.abs_diff(other.col))
    }
}

/// For people, so counted from 1.
impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row + 1, self.col + 1)
    }
}

/// From 1 to [`MAX_SIDE`] rows and columns of cells.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    rows: usize,
    cols: usize,
    cells: Vec<Cell>,
}

/// What one pass over the cells finds, in reading order.
pub(super) struct Scan {
    pub tiles: Vec<(Pos, Kind)>,
    pub first_slot: Option<Pos>,
}

impl Board {
    /// An empty board. Sizes outside the limits are clamped.
    pub fn new(rows: usize, cols: usize) -> Self {
        let rows = rows.clamp(1, MAX_SIDE);
        let cols = cols.clamp(1, MAX_SIDE);
        Self {
            rows,
            cols,
            cells: vec![Cell::EMPTY; rows * cols],
        }
    }

    pub fn from_fn(rows: usize, cols: usize, mut cell_at: impl FnMut(Pos) -> Cell) -> Self {
        let mut board = Self::new(rows, cols);
        for pos in board.positions() {
            board[pos] = cell_at(pos);
        }
        board
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Every cell, row after row.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn row(&self, row: usize) -> &[Cell] {
        &self.cells[row * self.cols..][..self.cols]
    }

    pub fn contains(&self, pos: Pos) -> bool {
        (pos.row as usize) < self.rows && (pos.col as usize) < self.cols
    }

    pub fn get(&self, pos: Pos) -> Option<Cell> {
        self.contains(pos).then(|| self[pos])
    }

    pub fn kind_at(&self, pos: Pos) -> Option<Kind> {
        self.get(pos)?.kind()
    }

    /// Where `pos` is in [`Board::cells`].
    pub fn index_of(&self, pos: Pos) -> usize {
        pos.row as usize * self.cols + pos.col as usize
    }

    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> Vec<(Pos, Kind)> {
        self.scan().tiles
    }

    pub(super) fn scan(&self) -> Scan {
        // Enough for the largest board of the judge's puzzle, with its 26 pairs.
        const USUAL_TILES: usize = 64;
        let mut tiles = Vec::with_capacity(USUAL_TILES);
        let mut first_slot = None;
        for (n, mut word) in bitmap::falling(&self.cells).into_iter().enumerate() {
            while word != 0 {
                let index = 64 * n + word.trailing_zeros() as usize;
                // This clears the lowest bit.
                word &= word - 1;
                let pos = Pos::new(index / self.cols, index % self.cols);
                match self.cells[index].kind() {
                    Some(kind) => tiles.push((pos, kind)),
                    None => _ = first_slot.get_or_insert(pos),
                }
            }
        }
        Scan { tiles, first_slot }
    }

    /// Whether some cell is a slot, so that the board has odds in place of a verdict.
    pub fn is_shape(&self) -> bool {
        self.cells.contains(&Cell::SLOT)
    }

    /// Every slot, in reading order.
    pub fn slots(&self) -> impl Iterator<Item = Pos> {
        self.positions().filter(|&pos| self[pos] == Cell::SLOT)
    }

    /// This board with the tiles of the other kinds taken off.
    pub fn with_kinds(&self, is_kept: impl Fn(Kind) -> bool) -> Self {
        let cells = self.cells.iter().map(|&cell| {
            if cell.kind().is_none_or(&is_kept) {
                cell
            } else {
                Cell::EMPTY
            }
        });
        Self {
            cells: cells.collect(),
            ..*self
        }
    }

    pub fn swap(&mut self, a: Pos, b: Pos) {
        let was_at_a = self[a];
        self[a] = self[b];
        self[b] = was_at_a;
    }

    pub fn has_two_letter_label(&self) -> bool {
        self.cells
            .iter()
            .any(|cell| cell.kind().is_some_and(Kind::has_two_letters))
    }

    /// Each row as text, with spaces between the cells if any label on the board has two letters.
    pub fn row_texts(&self) -> impl Iterator<Item = String> {
        let spaced = self.has_two_letter_label();
        self.cells.chunks(self.cols).map(move |row| {
            let mut text = String::with_capacity(row.len());
            for cell in row {
                let gap = if spaced && !text.is_empty() { " " } else { "" };
                _ = write!(text, "{gap}{cell}");
            }
            text
        })
    }
}

impl Index<Pos> for Board {
    type Output = Cell;

    fn index(&self, pos: Pos) -> &Cell {
        debug_assert!(self.contains(pos));
        &self.cells[self.index_of(pos)]
    }
}

impl IndexMut<Pos> for Board {
    fn index_mut(&mut self, pos: Pos) -> &mut Cell {
        debug_assert!(self.contains(pos));
        let index = self.index_of(pos);
        &mut self.cells[index]
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.row_texts().try_for_each(|row| write!(f, "\n{row}"))
    }
}
