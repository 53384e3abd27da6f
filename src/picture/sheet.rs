//! The layout of an exported picture: a heading above a grid of boards.

use super::content::{Game, Heading};
use super::label::{self, Label};
use crate::art::TileSet;
use crate::drawing::figure::{self, Figure};
use crate::drawing::{self, Scheme};
use crate::puzzle::Pos;

/// The space round each board, in cells.
const PADDING: f32 = 0.4;
/// The room for a caption above each board of several, in cells.
const CAPTION_HEIGHT: f32 = 0.9;
/// The size of a caption that has room, in cells.
const CAPTION_SIZE: f32 = 0.6;
/// This keeps a tiny board from becoming a poster.
const MAX_CELL_SIDE: f32 = 72.0;

/// The least size of a title, in pixels. The picture widens before its title shrinks below this.
const MIN_TITLE_SIZE: f32 = 14.0;
/// The size of a title that has room, in pixels.
const USUAL_TITLE_SIZE: f32 = 26.0;
/// A wide picture is seen scaled down, so its title grows until the width is this many ems.
const MAX_WIDTH_IN_EMS: f32 = 40.0;
/// The size of a sentence, beside that of a title that has room.
const SENTENCE_SCALE: f32 = 0.7;
/// A picture with a sentence is at least this wide, in pixels, so that its lines hold several words.
const MIN_WIDTH_WITH_SENTENCE: u32 = 520;
/// The height of a line of the heading, in ems.
const LINE_HEIGHT: f32 = 1.45;
/// The space above the heading, in ems of a title that has room.
const TOP_SPACE: f32 = 0.5;

/// Across, then down, in pixels.
pub type PixelPos = [u32; 2];

/// Where and how one board is drawn.
pub struct BoardPlace {
    /// The top left of its first cell.
    pub corner: PixelPos,
    pub cell_side: u32,
    /// What lies under its cells.
    pub surface: Vec<Figure>,
    pub art: Option<TileSet>,
}

impl BoardPlace {
    pub fn cell_corner(&self, pos: Pos) -> PixelPos {
        let [left, top] = self.corner;
        [
            left + pos.col as u32 * self.cell_side,
            top + pos.row as u32 * self.cell_side,
        ]
    }
}

/// How large to draw a game's boards, in pixels.
#[derive(Clone, Copy)]
pub struct Scale {
    /// The picture keeps within this as long as its cells stay legible.
    pub longest_side: f32,
    pub min_cell_side: f32,
}

/// Every length is in pixels.
pub struct Sheet {
    pub scheme: Scheme,
    pub width: u32,
    pub height: u32,
    pub labels: Vec<Label>,
    pub places: Vec<BoardPlace>,
}

impl Sheet {
    /// A board under each caption, or with no captions one board.
    pub fn of_game(game: &Game, captions: &[String], scale: Scale, scheme: Scheme) -> Self {
        let board = game.start.board();
        let rules = game.start.rules();
        let boards = captions.len().max(1);

        // One board, in cells.
        let margin = figure::margin(rules.outside) + PADDING;
        let caption_height = if captions.is_empty() {
            0.0
        } else {
            CAPTION_HEIGHT
        };
        let cells_across = board.cols() as f32 + 2.0 * margin;
        let cells_down = board.rows() as f32 + 2.0 * margin + caption_height;

        let across = boards_across(boards, cells_across, cells_down);
        let down = boards.div_ceil(across);
        let longest_in_cells = (cells_across * across as f32).max(cells_down * down as f32);
        let cell_side = (scale.longest_side / longest_in_cells)
            .clamp(scale.min_cell_side, MAX_CELL_SIDE)
            .floor();
        let width = (cells_across * cell_side).ceil() as u32;
        let height = (cells_down * cell_side).ceil() as u32;
        let top_left = |index: usize| {
            [
                (index % across) as u32 * width,
                (index / across) as u32 * height,
            ]
        };

        let surface = drawing::surface(board, rules, &scheme);
        let place = |[left, top]: PixelPos| BoardPlace {
            corner: [
                left + (margin * cell_side) as u32,
                top + ((margin + caption_height) * cell_side) as u32,
            ],
            cell_side: cell_side as u32,
            surface: surface.clone(),
            art: game.art.clone(),
        };
        let caption = |([left, top], text): (PixelPos, &String)| Label {
            centre: [
                left as f32 + width as f32 / 2.0,
                top as f32 + (PADDING + CAPTION_HEIGHT / 2.5) * cell_side,
            ],
            size: CAPTION_SIZE.min(cells_across / label::width_in_ems(text)) * cell_side,
            text: text.clone(),
            colour: scheme.text,
        };
        let corners = (0..boards).map(top_left);
        Self {
            scheme,
            width: width * across as u32,
            height: height * down as u32,
            labels: corners.clone().zip(captions).map(caption).collect(),
            places: corners.map(place).collect(),
        }
    }

    /// Moves what is there down, and widens the sheet if the heading needs it.
    pub fn under(mut self, heading: &Heading) -> Self {
        let title = label::on_one_line(&heading.title);
        let title_ems = label::width_in_ems(&title);
        let mut width = self.width.max((title_ems * MIN_TITLE_SIZE) as u32);
        if !heading.warning.is_empty() || !heading.sentence.is_empty() {
            width = width.max(MIN_WIDTH_WITH_SENTENCE);
        }
        let full_size = (width as f32 / MAX_WIDTH_IN_EMS).max(USUAL_TITLE_SIZE);
        let sentence_size = full_size * SENTENCE_SCALE;

        let mut lines = Vec::new();
        if !title.is_empty() {
            let size = (width as f32 / title_ems).min(full_size);
            lines.push((title, size, self.scheme.text));
        }
        for (text, colour) in [
            (&heading.warning, label::warning_colour(&self.scheme)),
            (&heading.sentence, self.scheme.text),
        ] {
            for line in label::wrapped(text, width as f32 / sentence_size) {
                lines.push((line, sentence_size, colour));
            }
        }
        if lines.is_empty() {
            return self;
        }

        let mut bottom = TOP_SPACE * full_size;
        let mut labels = Vec::new();
        for (text, size, colour) in lines {
            labels.push(Label {
                centre: [width as f32 / 2.0, bottom + size * LINE_HEIGHT / 2.0],
                size,
                text,
                colour,
            });
            bottom += size * LINE_HEIGHT;
        }
        self.shift([(width - self.width) / 2, bottom as u32]);
        self.labels.splice(..0, labels);
        self.width = width;
        self.height += bottom as u32;
        self
    }

    pub fn pixels(&self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }

    fn shift(&mut self, by: PixelPos) {
        for place in &mut self.places {
            place.corner = [0, 1].map(|axis| place.corner[axis] + by[axis]);
        }
        for label in &mut self.labels {
            label.centre = [0, 1].map(|axis| label.centre[axis] + by[axis] as f32);
        }
    }
}

/// So many boards of this size in a row make a grid that is about square.
pub fn boards_across(boards: usize, width: f32, height: f32) -> usize {
    let if_square = (boards as f32 * height / width).sqrt();
    (if_square.ceil() as usize).min(boards).max(1)
}
