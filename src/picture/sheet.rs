//! The layout of an exported picture: a title above a grid of panels.

use super::colour::Scheme;
use super::figure::{self, Figure};
use crate::puzzle::{Pos, Puzzle};
use crate::quoting;

/// The space round each board, in cells.
const PADDING: f32 = 0.4;
/// The room for a caption above each board of several, in cells.
pub const CAPTION_HEIGHT: f32 = 0.8;

/// The least side of a cell, in pixels, at which its label is legible.
const MIN_CELL_SIDE: f32 = 16.0;
/// The same among several boards, where the captions and paths must be legible too.
const MIN_CELL_SIDE_OF_SEVERAL: f32 = 22.0;
/// This keeps a tiny board from becoming a poster.
const MAX_CELL_SIDE: f32 = 72.0;

/// A longer title would make the picture far wider than its board.
const MAX_TITLE_CHARS: usize = 120;
/// The least size of a title, in pixels. The picture widens before its title shrinks below this.
const MIN_TITLE_SIZE: f32 = 14.0;
/// The size of a title that has room, in pixels.
const USUAL_TITLE_SIZE: f32 = 26.0;
/// A wide picture is seen scaled down, so its title grows until the width is this many ems.
const MAX_WIDTH_IN_EMS: f32 = 40.0;
/// The height of the title with the space round it, in ems.
const TITLE_LINE_HEIGHT: f32 = 1.9;

/// Across, then down, in pixels.
pub type PixelPos = [u32; 2];

/// XML cannot hold these, even escaped.
pub fn is_unwritable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}')
}

/// Every length is in pixels.
pub struct Sheet {
    pub scheme: Scheme,
    /// On one line, and cut short.
    pub title: String,
    pub title_size: f32,
    pub cell_side: u32,
    pub width: u32,
    pub height: u32,
    /// What lies under the cells of each panel.
    pub surface: Vec<Figure>,
    pub panels: usize,
    panels_across: usize,
    panel_width: u32,
    panel_height: u32,
    first_corner: PixelPos,
}

impl Sheet {
    /// The picture keeps within `longest_side` as long as its labels stay legible.
    pub fn new(puzzle: &Puzzle, scheme: Scheme, panels: usize, longest_side: f32) -> Self {
        let board = &puzzle.board;
        let has_several = panels > 1;

        // One panel, in cells.
        let margin = figure::margin(puzzle.rules.outside) + PADDING;
        let caption = if has_several { CAPTION_HEIGHT } else { 0.0 };
        let cells_across = board.cols() as f32 + 2.0 * margin;
        let cells_down = board.rows() as f32 + 2.0 * margin + caption;

        // The grid of panels is about square.
        let across_if_square = (panels as f32 * cells_down / cells_across).sqrt();
        let panels_across = (across_if_square.ceil() as usize).clamp(1, panels);
        let panels_down = panels.div_ceil(panels_across);
        let longest_in_cells =
            (cells_across * panels_across as f32).max(cells_down * panels_down as f32);
        let min_cell_side = if has_several {
            MIN_CELL_SIDE_OF_SEVERAL
        } else {
            MIN_CELL_SIDE
        };
        let cell_side = (longest_side / longest_in_cells)
            .clamp(min_cell_side, MAX_CELL_SIDE)
            .floor();
        let panel_width = (cells_across * cell_side).ceil() as u32;
        let panel_height = (cells_down * cell_side).ceil() as u32;
        let grid_width = panel_width.saturating_mul(panels_across as u32);
        let grid_height = panel_height.saturating_mul(panels_down as u32);

        let title = on_one_line(&puzzle.title);
        let title_ems = width_in_ems(&title);
        let max_title_size = (grid_width as f32 / MAX_WIDTH_IN_EMS).max(USUAL_TITLE_SIZE);
        let title_size = (grid_width as f32 / title_ems).clamp(MIN_TITLE_SIZE, max_title_size);
        let title_height = if title.is_empty() {
            0
        } else {
            (title_size * TITLE_LINE_HEIGHT) as u32
        };

        let width = grid_width.max((title_ems * title_size) as u32);
        Self {
            scheme,
            title,
            title_size,
            cell_side: cell_side as u32,
            width,
            height: grid_height.saturating_add(title_height),
            surface: figure::surface(board, puzzle.rules, &scheme),
            panels,
            panels_across,
            panel_width,
            panel_height,
            first_corner: [
                (width - grid_width) / 2 + (margin * cell_side) as u32,
                title_height + ((margin + caption) * cell_side) as u32,
            ],
        }
    }

    /// The top left of a panel's first cell.
    pub fn corner(&self, panel: usize) -> PixelPos {
        let [left, top] = self.first_corner;
        let col = (panel % self.panels_across) as u32;
        let row = (panel / self.panels_across) as u32;
        [left + col * self.panel_width, top + row * self.panel_height]
    }

    /// The top left of the cell at `pos`, in the panel with this corner.
    pub fn cell_corner(&self, [left, top]: PixelPos, pos: Pos) -> PixelPos {
        [
            left + pos.col as u32 * self.cell_side,
            top + pos.row as u32 * self.cell_side,
        ]
    }
}

fn on_one_line(title: &str) -> String {
    let title_words: Vec<&str> = title
        .split(|c: char| c.is_whitespace() || is_unwritable(c))
        .filter(|word| !word.is_empty())
        .collect();
    quoting::shortened(&title_words.join(" "), MAX_TITLE_CHARS)
}

/// A generous guess, with an em to spare at each end, since an SVG's viewer may have other fonts.
fn width_in_ems(title: &str) -> f32 {
    const NARROW_EMS: f32 = 0.6;
    let is_narrow = |c: char| c == ' ' || (c.is_ascii_lowercase() && !matches!(c, 'm' | 'w'));
    let ems: f32 = title
        .chars()
        .map(|c| if is_narrow(c) { NARROW_EMS } else { 1.0 })
        .sum();
    ems + 2.0
}
