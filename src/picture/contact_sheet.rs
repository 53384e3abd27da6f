//! The layout of a contact sheet: every level of a set, fitted into a box of the same size.

use super::content::Card;
use super::label::{self, Label};
use super::sheet::{self, BoardPlace, Sheet};
use crate::drawing::figure;
use crate::drawing::{self, Scheme};

/// The sides of the box, in pixels, from the one that is best to read to the one that saves most.
pub const BOX_SIDES: [f32; 3] = [480.0, 280.0, 170.0];
/// A column is at least this share of the box wide, which leaves room for a title.
const MIN_COLUMN_SHARE: f32 = 0.7;
/// A box holds at least this many cells a side, so that a tiny board does not dwarf the others.
const MIN_CELLS_IN_BOX: f32 = 9.0;
/// The width of a column, in ems of its captions.
const COLUMN_EMS: f32 = 20.0;
/// A smaller caption, in pixels, cannot be read.
const MIN_CAPTION_SIZE: f32 = 11.0;
/// Where the title, the verdict and the board start under the top of a card, in ems.
const TITLE_CENTRE: f32 = 1.5;
const VERDICT_CENTRE: f32 = 2.8;
const BOARD_TOP: f32 = 3.8;
/// The space beside and under a board, in ems.
const GAP: f32 = 0.8;

/// One board in its box, in pixels.
#[derive(Default)]
struct FittedBoard {
    cell_side: f32,
    margin: f32,
    width: f32,
    height: f32,
}

impl FittedBoard {
    fn new(card: &Card, box_side: f32) -> Self {
        let Some(board) = &card.board else {
            return Self::default();
        };
        let margin = figure::margin(card.rules.outside);
        let across = board.cols() as f32 + 2.0 * margin;
        let down = board.rows() as f32 + 2.0 * margin;
        let longest = across.max(down).max(MIN_CELLS_IN_BOX);
        let cell_side = (box_side / longest).floor().max(1.0);
        Self {
            cell_side,
            margin: margin * cell_side,
            width: across * cell_side,
            height: down * cell_side,
        }
    }
}

/// It has a place for each card that has a board.
pub fn sheet(cards: &[Card], box_side: f32, scheme: Scheme) -> Sheet {
    let fits: Vec<FittedBoard> = cards
        .iter()
        .map(|card| FittedBoard::new(card, box_side))
        .collect();
    let widths = fits.iter().map(|fit| fit.width);
    let widest = widths.fold(MIN_COLUMN_SHARE * box_side, f32::max);
    let em = (widest / COLUMN_EMS).max(MIN_CAPTION_SIZE);
    let column = (widest + 2.0 * GAP * em).ceil();
    let row_height = |row: &[FittedBoard]| {
        let tallest = row.iter().map(|fit| fit.height).fold(0.0, f32::max);
        (tallest + (BOARD_TOP + GAP) * em).ceil()
    };
    let across = sheet::boards_across(cards.len(), column, row_height(&fits));

    let mut labels = Vec::new();
    let mut places = Vec::new();
    let mut top = 0.0;
    for (index, (card, fit)) in cards.iter().zip(&fits).enumerate() {
        if index > 0 && index % across == 0 {
            top += row_height(&fits[index - across..index]);
        }
        let middle = ((index % across) as f32 + 0.5) * column;
        let line = |text: &str, ems_down: f32, colour| Label {
            centre: [middle, top + ems_down * em],
            size: em,
            text: label::cut_to(text, column / em),
            colour,
        };
        let title = match card.title.trim() {
            "" => (index + 1).to_string(),
            title => format!("{}. {title}", index + 1),
        };
        let verdict_colour = if card.is_warning {
            label::warning_colour(&scheme)
        } else {
            scheme.faint_text
        };
        labels.push(line(&title, TITLE_CENTRE, scheme.text));
        labels.push(line(&card.verdict, VERDICT_CENTRE, verdict_colour));
        places.extend(card.board.as_ref().map(|board| BoardPlace {
            corner: [
                (middle - fit.width / 2.0 + fit.margin) as u32,
                (top + BOARD_TOP * em + fit.margin) as u32,
            ],
            cell_side: fit.cell_side as u32,
            surface: drawing::surface(board, card.rules, &scheme),
            art: card.art.clone(),
        }));
    }
    Sheet {
        scheme,
        width: column as u32 * across as u32,
        height: fits.chunks(across).map(row_height).sum::<f32>().max(1.0) as u32,
        labels,
        places,
    }
}
