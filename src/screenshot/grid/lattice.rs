//! Where a board's cells lie in a picture.

use crate::puzzle::Pos;

/// The most rows, and the most columns, that are read from a picture.
pub const MAX_LINES: usize = 48;

/// A box in a picture. Places are in pixels, across and then down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    pub min: [f32; 2],
    pub max: [f32; 2],
}

/// Places are in pixels, across and then down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lattice {
    pub min: [f32; 2],
    pub max: [f32; 2],
    pub rows: usize,
    pub cols: usize,
}

impl Lattice {
    /// The width and the height of a cell.
    pub fn pitch(self) -> [f32; 2] {
        [
            (self.max[0] - self.min[0]) / self.cols as f32,
            (self.max[1] - self.min[1]) / self.rows as f32,
        ]
    }

    /// The top left of a cell.
    pub fn corner(self, pos: Pos) -> [f32; 2] {
        let [width, height] = self.pitch();
        [
            self.min[0] + width * f32::from(pos.col),
            self.min[1] + height * f32::from(pos.row),
        ]
    }

    pub fn cell_at(self, place: [f32; 2]) -> Option<Pos> {
        let [col, row] = [0, 1].map(|axis| (place[axis] - self.min[axis]) / self.pitch()[axis]);
        let is_inside =
            (0.0..self.rows as f32).contains(&row) && (0.0..self.cols as f32).contains(&col);
        is_inside.then(|| Pos::new(row as usize, col as usize))
    }

    /// The cells from `first` to `last`.
    pub fn part(self, first: Pos, last: Pos) -> Self {
        Self {
            min: self.corner(first),
            max: self.corner(last.offset((1, 1))),
            rows: (last.row - first.row) as usize + 1,
            cols: (last.col - first.col) as usize + 1,
        }
    }

    pub fn moved(self, by: [f32; 2]) -> Self {
        Self {
            min: [0, 1].map(|axis| self.min[axis] + by[axis]),
            max: [0, 1].map(|axis| self.max[axis] + by[axis]),
            ..self
        }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self {
            min: self.min.map(|side| side * factor),
            max: self.max.map(|side| side * factor),
            ..self
        }
    }
}
