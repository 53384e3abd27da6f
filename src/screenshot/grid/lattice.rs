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

impl Region {
    pub(crate) fn size(self) -> [f32; 2] {
        [0, 1].map(|axis| self.max[axis] - self.min[axis])
    }

    pub(crate) fn contains(self, place: [f32; 2]) -> bool {
        (0..2).all(|axis| (self.min[axis]..self.max[axis]).contains(&place[axis]))
    }

    /// With a margin at every side.
    pub(crate) fn grown(self, margin: [f32; 2]) -> Self {
        Self {
            min: [0, 1].map(|axis| self.min[axis] - margin[axis]),
            max: [0, 1].map(|axis| self.max[axis] + margin[axis]),
        }
    }

    /// The part that lies in `other` too. Where there is none, its size is not positive.
    pub(crate) fn within(self, other: Self) -> Self {
        Self {
            min: [0, 1].map(|axis| self.min[axis].max(other.min[axis])),
            max: [0, 1].map(|axis| self.max[axis].min(other.max[axis])),
        }
    }

    pub(crate) fn area(self) -> f32 {
        self.size().map(|side| side.max(0.0)).iter().product()
    }

    /// Whether most of the smaller of the two lies in the other.
    pub(crate) fn overlaps(self, other: Self) -> bool {
        2.0 * self.within(other).area() > self.area().min(other.area())
    }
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
    /// All the whole cells in `region` of the grid whose lines cross at `crossing`, if there are any.
    pub(crate) fn filling(region: Region, crossing: [f32; 2], pitch: [f32; 2]) -> Option<Self> {
        let min = [0, 1].map(|axis| {
            region.min[axis] + (crossing[axis] - region.min[axis]).rem_euclid(pitch[axis])
        });
        let counts = [0, 1].map(|axis| ((region.max[axis] - min[axis]) / pitch[axis]) as usize);
        let max = [0, 1].map(|axis| min[axis] + counts[axis] as f32 * pitch[axis]);
        let [cols, rows] = counts;
        (rows > 0 && cols > 0).then_some(Self {
            min,
            max,
            rows,
            cols,
        })
    }

    pub(crate) fn region(self) -> Region {
        Region {
            min: self.min,
            max: self.max,
        }
    }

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

    pub(crate) fn middle(self, pos: Pos) -> [f32; 2] {
        [0, 1].map(|axis| self.corner(pos)[axis] + self.pitch()[axis] / 2.0)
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

    pub(crate) fn starting_at(self, min: [f32; 2]) -> Self {
        self.moved([0, 1].map(|axis| min[axis] - self.min[axis]))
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
