//! A board's size, as a line of text, a judge's arguments or a game's variables state it.

use crate::puzzle::{Board, Pos};

const ROW_NAMES: [&str; 7] = ["rows", "row", "height", "h", "m", "lines", "sizey"];
const COLUMN_NAMES: [&str; 8] = [
    "cols", "col", "columns", "column", "width", "w", "n", "sizex",
];
const KIND_COUNT_NAMES: [&str; 17] = [
    "kinds",
    "kindcount",
    "types",
    "typecount",
    "colors",
    "colours",
    "colorcount",
    "symbols",
    "symbolcount",
    "icons",
    "iconcount",
    "patterns",
    "patterncount",
    "pictures",
    "images",
    "faces",
    "variety",
];
/// What a name may have before or after it, as in `numRows` and `grid_width`.
const AFFIXES: [&str; 11] = [
    "", "num", "n", "count", "total", "map", "grid", "board", "level", "size", "numberof",
];
/// Hardly a game draws smaller tiles, so a side this many times the board's is in pixels.
const MIN_TILE_PIXELS: usize = 16;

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

    /// The smallest that holds all the tiles.
    fn of_tiles(board: &Board) -> Self {
        let tiles = board.tiles();
        let span = |side: fn(Pos) -> usize| {
            let places = tiles.iter().map(|&(pos, _)| side(pos));
            let ends = places.clone().min().zip(places.max());
            ends.map_or(0, |(first, last)| last - first + 1)
        };
        Self {
            rows: span(|pos| pos.row as usize),
            cols: span(|pos| pos.col as usize),
        }
    }

    /// Whether a game could mean this board by it: either way round, and perhaps without a border
    /// that has no tiles.
    pub fn fits(self, board: &Board) -> bool {
        let tiles = Self::of_tiles(board);
        [self, self.transposed()].into_iter().any(|size| {
            let border = board.rows().checked_sub(size.rows);
            border.is_some()
                && border == board.cols().checked_sub(size.cols)
                && tiles.rows <= size.rows
                && tiles.cols <= size.cols
        })
    }

    pub fn is_in_pixels(self, board: &Board) -> bool {
        let is_large = self.rows >= MIN_TILE_PIXELS * board.rows()
            || self.cols >= MIN_TILE_PIXELS * board.cols();
        is_large && !self.fits(board)
    }

    pub fn area(self) -> usize {
        self.rows.saturating_mul(self.cols)
    }

    pub fn transposed(self) -> Self {
        Self {
            rows: self.cols,
            cols: self.rows,
        }
    }
}

pub fn names_rows(name: &str) -> bool {
    is_one_of(name, &ROW_NAMES)
}

pub fn names_columns(name: &str) -> bool {
    is_one_of(name, &COLUMN_NAMES)
}

/// Whether it could name how many kinds of tile there are, as `kinds` and `numTileTypes` do.
pub fn names_kinds(name: &str) -> bool {
    is_one_of(&name.to_lowercase().replace("tile", ""), &KIND_COUNT_NAMES)
}

fn is_one_of(name: &str, known: &[&str]) -> bool {
    let name = name.to_lowercase().replace(['_', '-', ' '], "");
    // A single letter with an affix would be any word.
    let is_known = |stem: &str| known.contains(&stem) && (stem.len() > 1 || stem == name);
    AFFIXES.iter().any(|affix| {
        name.strip_prefix(affix).is_some_and(is_known)
            || name.strip_suffix(affix).is_some_and(is_known)
    })
}
