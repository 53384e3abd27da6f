//! The named numbers that say how many rows and columns a level has.

use super::syntax::{Group, Node};
use crate::format::error::GameFault;
use crate::format::notice::Notice;
use crate::format::quote::Quote;
use crate::format::size::{Size, names_columns, names_rows};
use crate::puzzle::{Board, MAX_SIDE};

/// More names for one side than any level has. Each is tried with each for the other side.
const MAX_SIDES: usize = 8;
/// A number under this key is both sides of a square.
const SQUARE: &str = "size";

fn length(node: &Node) -> Option<usize> {
    let length = u32::try_from(node.whole_number()?).ok()?;
    (length > 0).then_some(length as usize)
}

/// Larger sides are in pixels, unless a flat list fills them.
fn could_be_board(size: &Size) -> bool {
    size.rows.max(size.cols) <= MAX_SIDE
}

/// One height and one width, as far as they are stated.
#[derive(Clone, Copy, Default)]
pub struct Sides {
    rows: Option<usize>,
    cols: Option<usize>,
}

impl Sides {
    /// Takes the value if it is named as a side.
    pub fn note(&mut self, node: &Node) {
        match node.name().zip(length(node)) {
            // A screen's size does not outdate a board's.
            Some((_, length)) if length > MAX_SIDE && self.size().is_some() => {}
            Some((name, length)) if names_rows(name) => self.rows = Some(length),
            Some((name, length)) if names_columns(name) => self.cols = Some(length),
            _ => {}
        }
    }

    pub fn of(size: Size) -> Self {
        Self {
            rows: Some(size.rows),
            cols: Some(size.cols),
        }
    }

    pub fn or(self, other: Self) -> Self {
        Self {
            rows: self.rows.or(other.rows),
            cols: self.cols.or(other.cols),
        }
    }

    pub fn size(self) -> Option<Size> {
        Some(Size {
            rows: self.rows?,
            cols: self.cols?,
        })
    }

    /// The size, unless it is in pixels.
    pub fn board_size(self) -> Option<Size> {
        self.size().filter(could_be_board)
    }

    /// The width of a flat list, where one side alone is stated and divides it.
    pub fn width_by_one_side(self, cells: usize) -> Option<usize> {
        match (self.rows, self.cols) {
            (None, Some(cols)) => cells.is_multiple_of(cols).then_some(cols),
            (Some(rows), None) => cells.is_multiple_of(rows).then(|| cells / rows),
            _ => None,
        }
    }

    /// Why a flat list that was not cut does not fit. One of less than half the size is likelier a
    /// setting than a board.
    pub fn misfit(self, key: &str, cells: usize) -> Option<GameFault> {
        let key = Quote::new(key);
        if let Some(size) = self.size() {
            let is_near = 2 * cells > size.area();
            return is_near.then_some(GameFault::FlatListOfWrongLength { key, cells, size });
        }
        let side = self.rows.or(self.cols).filter(|&side| 2 * cells > side)?;
        Some(GameFault::FlatListNotDivided { key, cells, side })
    }

    /// A program's variables may be the size of anything, so they are no reason to refuse a board.
    pub fn doubt_about(self, board: &Board) -> Option<Notice> {
        let size = self.board_size()?;
        (!size.fits(board) && !size.is_in_pixels(board)).then_some(Notice::OtherSizeNamed(size))
    }
}

/// Every size that a table's members could mean.
#[derive(Clone, Default)]
pub struct Sizes<'t> {
    rows: Vec<(&'t str, usize)>,
    cols: Vec<(&'t str, usize)>,
}

impl<'t> Sizes<'t> {
    /// They may be members of the table, or of its `size`.
    pub fn of(table: &'t Group) -> Self {
        let inner = table.get(SQUARE).and_then(Node::table);
        Self::among(
            table
                .members()
                .chain(inner.into_iter().flat_map(Group::members)),
        )
    }

    pub fn among(members: impl Iterator<Item = (&'t str, &'t Node<'t>)>) -> Self {
        let mut sizes = Self::default();
        for (key, value) in members {
            let Some(length) = length(value) else {
                continue;
            };
            if key == SQUARE || names_rows(key) {
                sizes.rows.push((key, length));
            }
            if key == SQUARE || names_columns(key) {
                sizes.cols.push((key, length));
            }
        }
        sizes.within(&Self::default())
    }

    /// Where these make no size, the tables round them have their say.
    pub fn within(mut self, outer: &Self) -> Self {
        if self.first().is_none() {
            self.rows.extend(&outer.rows);
            self.cols.extend(&outer.cols);
        }
        self.rows.truncate(MAX_SIDES);
        self.cols.truncate(MAX_SIDES);
        self
    }

    pub fn first(&self) -> Option<Size> {
        self.all().find(could_be_board)
    }

    /// The first size, or else a side that stands alone.
    pub fn sides(&self) -> Sides {
        let alone = |sides: &[(&str, usize)]| {
            let mut lengths = sides.iter().map(|&(_, length)| length);
            lengths.find(|&length| length <= MAX_SIDE)
        };
        let first = self.first();
        Sides {
            rows: first.map(|size| size.rows).or(alone(&self.rows)),
            cols: first.map(|size| size.cols).or(alone(&self.cols)),
        }
    }

    pub fn with_area(&self, cells: usize) -> Option<Size> {
        self.all().find(|size| size.area() == cells)
    }

    /// Refuses a board that fits none of the sizes. A lone `size` could measure anything.
    pub fn check(&self, board: &Board) -> Result<(), GameFault> {
        if self.all().any(|size| size.fits(board)) {
            return Ok(());
        }
        let mut named = self.clone();
        named.rows.retain(|&(key, _)| key != SQUARE);
        let actual = Size::of(board);
        match named
            .all()
            .find(|size| could_be_board(size) && !size.is_in_pixels(board))
        {
            Some(stated) => Err(GameFault::GridOfWrongSize { stated, actual }),
            None => Ok(()),
        }
    }

    /// The members that state this size, if some do. An export's own come before a game's fields.
    pub fn keys_of(&self, size: Size) -> Option<[&'t str; 2]> {
        let key_of = |sides: &[(&'t str, usize)], usual, length| {
            let fitting = sides.iter().filter(|side| side.1 == length);
            fitting.map(|side| side.0).min_by_key(|&key| key != usual)
        };
        Some([
            key_of(&self.rows, "rows", size.rows)?,
            key_of(&self.cols, "cols", size.cols)?,
        ])
    }

    fn all(&self) -> impl Iterator<Item = Size> {
        self.rows.iter().flat_map(|&(row_key, rows)| {
            // A square's side does not pair with a width or a height.
            let partners = self.cols.iter();
            partners
                .filter(move |(key, _)| (*key == SQUARE) == (row_key == SQUARE))
                .map(move |&(_, cols)| Size { rows, cols })
        })
    }
}
