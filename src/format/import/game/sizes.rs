//! The members that say how many rows and columns a level has.

use crate::format::error::GameFault;
use crate::format::file::object::Object;
use crate::format::size::{Size, names_columns, names_rows};
use crate::puzzle::{Board, MAX_SIDE};

/// More names for one side than any level has. Each is tried with each for the other side.
const MAX_SIDES: usize = 8;

#[derive(Clone, Default)]
pub struct Sizes {
    rows: Vec<Side>,
    cols: Vec<Side>,
}

#[derive(Clone)]
struct Side {
    key: String,
    length: usize,
}

impl Sizes {
    /// They may be members of the object, or of its `size`. A number as `size` is a square's.
    pub fn of(object: &Object) -> Self {
        let mut sizes = Self::default();
        sizes.add_members(object);
        if let Some(Ok(size)) = object.get("size").map(|json| Object::parse(json, 1)) {
            sizes.add_members(&size);
        }
        sizes.rows.truncate(MAX_SIDES);
        sizes.cols.truncate(MAX_SIDES);
        sizes
    }

    fn add_members(&mut self, object: &Object) {
        for member in &object.members {
            let text = member.value.get().trim_matches('"');
            let Ok(length @ 1..=MAX_SIDE) = text.trim_end_matches(".0").parse() else {
                continue;
            };
            let side = Side {
                key: member.key.clone(),
                length,
            };
            let is_square = member.key == "size";
            if is_square || names_rows(&member.key) {
                self.rows.push(side.clone());
            }
            if is_square || names_columns(&member.key) {
                self.cols.push(side);
            }
        }
    }

    /// `outer` if these state no size.
    pub fn or(self, outer: &Self) -> Self {
        if self.first().is_some() {
            self
        } else {
            outer.clone()
        }
    }

    pub fn first(&self) -> Option<Size> {
        self.all().next()
    }

    pub fn with_area(&self, cells: usize) -> Option<Size> {
        self.all().find(|size| size.rows * size.cols == cells)
    }

    /// Refuses a board that fits none of the sizes. A lone `size` could measure anything.
    pub fn check(mut self, board: &Board) -> Result<(), GameFault> {
        if self.all().any(|size| size.fits(board)) {
            return Ok(());
        }
        self.rows.retain(|side| side.key != "size");
        let actual = Size::of(board);
        match self.all().find(|size| !size.is_in_pixels(board)) {
            Some(stated) => Err(GameFault::GridOfWrongSize { stated, actual }),
            None => Ok(()),
        }
    }

    /// The members that state this size, if some do.
    pub fn keys_of(&self, size: Size) -> Option<[&str; 2]> {
        let rows = self.rows.iter().find(|side| side.length == size.rows)?;
        let cols = self.cols.iter().find(|side| side.length == size.cols)?;
        Some([&rows.key, &cols.key])
    }

    fn all(&self) -> impl Iterator<Item = Size> {
        self.rows.iter().flat_map(|rows| {
            // A square's side does not pair with a width or a height.
            let is_square = rows.key == "size";
            let partners = self.cols.iter();
            partners
                .filter(move |cols| (cols.key == "size") == is_square)
                .map(|cols| Size {
                    rows: rows.length,
                    cols: cols.length,
                })
        })
    }
}
