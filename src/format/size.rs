//! A board's size, as a line of text or a judge's arguments state it.

use crate::puzzle::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub fn of(board: &Board) -> Self {
        Self {
            rows: board.rows(),
            cols: board.cols(),
        }
    }

    /// Two positive numbers and nothing else: `4 4`, `4x4`, `4,4,,`.
    pub fn parse(text: &str) -> Option<Self> {
        const TIMES: [char; 2] = ['x', 'X'];
        let mut parts = text
            .split(|c: char| c.is_whitespace() || ",;|\"xX×".contains(c))
            .filter(|part| !part.is_empty());
        let positive = |part: &str| part.parse::<usize>().ok().filter(|&number| number > 0);
        let rows = positive(parts.next()?)?;
        let cols = positive(parts.next()?)?;
        // Anywhere but once between the numbers, an X is a tile.
        let has_tile = text.matches(TIMES).count() > 1
            || text.trim().starts_with(TIMES)
            || text.trim().ends_with(TIMES);
        (parts.next().is_none() && !has_tile).then_some(Self { rows, cols })
    }

    pub fn transposed(self) -> Self {
        Self {
            rows: self.cols,
            cols: self.rows,
        }
    }
}
