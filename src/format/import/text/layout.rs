//! How bare rows separate their cells.
//!
//! Nothing in the text says whether it is packed, spaced or comma-separated, so every layout is
//! tried on every line that is not a phrase. The one that makes the most whole rows wins: rows in
//! which every piece is a cell. Where they tie, as on a damaged board, the share of good pieces
//! decides, so that the error names the cell that the author got wrong.

use super::prose;
use crate::format::cells::respell;
use crate::format::cells::{self, Row};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Separated(char),
    Spaced,
    /// A character a cell.
    Packed,
    /// The whole line is one cell.
    Single,
}

const SEPARATORS: [char; 5] = ['\t', ',', ';', '|', '/'];
/// What may stand between the rows of a board on one line, the likeliest first.
const ROW_SEPARATORS: [char; 6] = ['/', ';', '|', ',', '\t', ' '];
/// Well past the tallest board, so that one too tall is still refused and a huge line costs little.
const MAX_ROWS_ON_ONE_LINE: usize = 1000;

/// The points for a row whose pieces are all good. Shares are whole numbers, so that they compare.
const FULL_ROW_POINTS: usize = 1000;
/// A separator that every line has is no stray character. It is worth half a good row on each.
const SEPARATOR_EVERYWHERE_POINTS: usize = FULL_ROW_POINTS / 2;

/// How well a layout fits. The fields are compared in order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    whole_rows: usize,
    points: usize,
}

/// A layout, and the number of cells that most rows have under it.
#[derive(Clone, Copy)]
pub struct Choice {
    pub layout: Layout,
    /// 0 if no line is a row.
    pub width: usize,
}

impl Layout {
    pub fn split(self, text: &str) -> Row<'_> {
        // A row copied out of code keeps its quotes and its comma.
        let bare = || unquoted(text.trim().trim_end_matches([',', ';']));
        match self {
            Self::Separated(separator) => {
                cells::row(fields(unframed(text), separator).map(unquoted))
            }
            Self::Spaced => cells::row(bare().split_whitespace()),
            Self::Packed => cells::characters(bare()),
            Self::Single => vec![bare()],
        }
    }

    /// The layout that fits best. Of equals, the later one wins.
    pub fn choose(lines: &[&str]) -> Choice {
        let layouts = [Self::Packed, Self::Spaced]
            .into_iter()
            .chain(SEPARATORS.map(Self::Separated));
        let mut best_fit = Fit::default();
        let mut best = Choice {
            layout: Self::Packed,
            width: 0,
        };
        for layout in layouts {
            let rows = layout.rows(lines);
            let fit = layout.fit(&rows, lines.len());
            if fit >= best_fit {
                best_fit = fit;
                best.layout = layout;
                best.width = cells::usual_width(&rows);
            }
        }
        if best.width == 0 {
            best.layout = Self::Packed;
        }
        best
    }

    /// Whether a line with words in it is still a row of this layout, as `A,wall,A` is.
    pub fn is_mostly_cells(self, text: &str) -> bool {
        let row = self.split(text);
        if self == Self::Packed || row.len() < 2 || is_caption(&row) {
            return false;
        }
        let meant = row.iter().filter(|piece| is_meant_as_cell(piece)).count();
        // As in `Level 3`.
        let opens_like_title = row[0].starts_with(char::is_uppercase) || !row[0].is_ascii();
        if opens_like_title && !is_meant_as_cell(row[0]) {
            return 2 * meant > row.len();
        }
        2 * meant >= row.len()
    }

    /// The lines that could be rows under this layout.
    fn rows<'a>(self, lines: &[&'a str]) -> Vec<Row<'a>> {
        // A separator that does not occur leaves one piece, which says nothing for it.
        let min_pieces = if self == Self::Packed { 1 } else { 2 };
        lines
            .iter()
            .filter(|line| !prose::is_phrase(line) || self.is_mostly_cells(line))
            .map(|line| self.split(line))
            .filter(|row| row.len() >= min_pieces)
            .collect()
    }

    fn fit(self, rows: &[Row], line_count: usize) -> Fit {
        let mut fit = Fit::default();
        if matches!(self, Self::Separated(_)) {
            if is_one_column_of_packed_rows(rows) {
                return fit;
            }
            if rows.len() == line_count {
                fit.points += SEPARATOR_EVERYWHERE_POINTS * rows.len();
            }
        }
        for row in rows {
            let good = good_pieces(row);
            fit.whole_rows += usize::from(good == row.len());
            fit.points += FULL_ROW_POINTS * good / row.len();
        }
        fit
    }
}

/// Whether a row is words in one cell and nothing else: a spreadsheet's title or footer.
pub fn is_caption(row: &Row) -> bool {
    let mut filled = row.iter().filter(|piece| !piece.is_empty());
    let is_text = |piece: &&str| piece.contains(char::is_alphabetic) && !is_meant_as_cell(piece);
    filled.next().is_some_and(is_text) && filled.next().is_none()
}

/// A cell, a number, or a word for a cell. Short words such as `of` and `My` do not count.
fn is_meant_as_cell(piece: &str) -> bool {
    let is_short_word = piece.len() > 1 && piece.contains(char::is_lowercase);
    (cells::is_cell(piece) && !is_short_word)
        || piece.parse::<i64>().is_ok()
        || prose::names_a_cell(piece)
}

/// Whether the line is a phrase, and no separator makes a row of it.
pub fn is_words(text: &str) -> bool {
    let makes_row = |separator| Layout::Separated(separator).is_mostly_cells(text);
    prose::is_phrase(text) && !SEPARATORS.into_iter().any(makes_row)
}

/// How many of a row's pieces were surely meant as cells.
fn good_pieces(row: &Row) -> usize {
    row.iter()
        .filter(|piece| cells::could_be_cell(piece))
        .count()
}

/// Whether the separators only stand round packed rows, as indenting tabs and trailing commas do.
fn is_one_column_of_packed_rows(rows: &[Row]) -> bool {
    let mut filled = rows
        .iter()
        .flat_map(|row| row.iter().enumerate())
        .filter(|(_, piece)| !piece.is_empty());
    let Some((first_column, first_piece)) = filled.next() else {
        return false;
    };
    first_piece.len() > 1 && filled.all(|(column, _)| column == first_column)
}

/// A spreadsheet quotes a field that has the separator in it.
fn fields(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let are_quotes_paired = text.matches('"').count().is_multiple_of(2);
    let mut is_in_quotes = false;
    text.split(move |c| {
        is_in_quotes ^= c == '"' && are_quotes_paired;
        c == separator && !is_in_quotes
    })
}

fn unquoted(text: &str) -> &str {
    let text = text.trim();
    ['"', '\'', '`']
        .into_iter()
        .find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote))
        .map_or(text, str::trim)
}

/// Without the outer bars of a Markdown table's row.
fn unframed(text: &str) -> &str {
    text.trim()
        .strip_prefix('|')
        .and_then(|rest| rest.strip_suffix('|'))
        .unwrap_or(text)
}

/// Whether the line has only cells and what may stand between them.
pub fn looks_like_cells(text: &str) -> bool {
    let belongs_in_row =
        |c: char| c.is_ascii_alphanumeric() || " .*#?-\"'".contains(c) || SEPARATORS.contains(&c);
    text.chars().all(belongs_in_row) && !prose::is_phrase(text)
}

/// The rows of a board that is written on one line, if this is one.
pub fn rows_of_one_line(text: &str) -> Option<Vec<&str>> {
    for separator in ROW_SEPARATORS {
        if separator == ' ' && text.contains(SEPARATORS) {
            continue;
        }
        let pieces: Vec<&str> = text
            .split(separator)
            .map(unquoted)
            .filter(|piece| !piece.is_empty())
            .take(MAX_ROWS_ON_ONE_LINE)
            .collect();
        // A slash always ends a row. The others do so only where the pieces cannot be cells.
        let cannot_be_cells = pieces.iter().all(|piece| piece.len() > 1)
            && !pieces
                .iter()
                .all(|piece| cells::is_cell(piece) || respell::is_suit_and_rank(piece));
        if pieces.len() > 1 && (separator == '/' || cannot_be_cells) {
            return Some(pieces);
        }
    }
    None
}
