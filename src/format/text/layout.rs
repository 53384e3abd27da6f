//! How bare rows separate their cells.

use super::super::cells::{self, Row};
use super::margin;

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

fn unquoted(text: &str) -> &str {
    let text = text.trim();
    ['"', '\'', '`']
        .into_iter()
        .find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote))
        .map_or(text, str::trim)
}

/// Whether the line has only cells and what may stand between them.
pub fn looks_like_cells(text: &str) -> bool {
    text.chars()
        .all(|c| c.is_ascii_alphanumeric() || " .*#-\"'".contains(c) || SEPARATORS.contains(&c))
        && !is_phrase(text)
}

/// Words, and not a row of small letters.
pub fn is_phrase(text: &str) -> bool {
    margin::is_wordy(text)
        && !text
            .trim()
            .chars()
            .all(|c| c.is_ascii_lowercase() || ".*#".contains(c))
}

impl Layout {
    pub fn split(self, text: &str) -> Row<'_> {
        // A row copied out of code keeps its quotes and its comma.
        let bare = || unquoted(text.trim().trim_end_matches([',', ';']));
        match self {
            Self::Separated(separator) => {
                let framed = text
                    .trim()
                    .strip_prefix('|')
                    .and_then(|rest| rest.strip_suffix('|'));
                cells::row(framed.unwrap_or(text).split(separator).map(unquoted))
            }
            Self::Spaced => cells::row(bare().split_whitespace()),
            Self::Packed => cells::characters(bare()),
            Self::Single => vec![bare()],
        }
    }

    /// The layout under which most lines are rows of one width, and that width.
    pub fn choose(lines: &[&str]) -> (Self, usize) {
        let layouts = [Self::Packed, Self::Spaced]
            .into_iter()
            .chain(SEPARATORS.map(Self::Separated));
        let scored = layouts.map(|layout| {
            let rows = lines
                .iter()
                .filter(|line| !is_phrase(line))
                .map(|line| layout.split(line));
            let rows: Vec<Row> = rows
                .filter(|row| row.len() > usize::from(layout != Self::Packed))
                .collect();
            let width = cells::usual_width(rows.iter().map(Vec::len)).unwrap_or(0);
            // Whole rows count most. Failing those, the share of good cells tells which layout was meant.
            let good = |row: &Row| {
                row.iter()
                    .filter(|cell| {
                        cells::is_cell(cell)
                            || (cell.len() < 5 && cell.parse::<i32>().is_ok() && row.len() > 1)
                    })
                    .count()
            };
            let whole = rows.iter().filter(|row| good(row) == row.len()).count();
            // A separator that every row has is no stray character, whatever stands between.
            let is_in_every_row = matches!(layout, Self::Separated(_)) && rows.len() == lines.len();
            let share: usize = rows
                .iter()
                .map(|row| 1000 * good(row) / row.len() + 500 * usize::from(is_in_every_row))
                .sum();
            (
                if layout.is_only_indentation(&rows) {
                    (0, 0)
                } else {
                    (whole, share)
                },
                layout,
                width,
            )
        });
        scored
            .max_by_key(|scored| scored.0)
            .filter(|best| best.2 > 0)
            .map_or((Self::Packed, 0), |best| (best.1, best.2))
    }

    /// Whether the separators only stand round one column of packed rows, as tabs and trailing commas do.
    fn is_only_indentation(self, rows: &[Row]) -> bool {
        let mut filled = rows
            .iter()
            .flat_map(|row| row.iter().enumerate())
            .filter(|(_, cell)| !cell.is_empty());
        let is_one_column = filled
            .next()
            .is_some_and(|first| first.1.len() > 1 && filled.all(|other| other.0 == first.0));
        is_one_column && matches!(self, Self::Separated(_))
    }
}

/// The rows of a board that is written on one line, if this is one.
pub fn rows_of_one_line(text: &str) -> Option<Vec<&str>> {
    let has_other_separator = text.contains(SEPARATORS);
    ['/', ';', '|', ',', '\t', ' ']
        .into_iter()
        .filter(|&separator| separator != ' ' || !has_other_separator)
        .find_map(|separator| {
            let pieces: Vec<&str> = text
                .split(separator)
                .map(unquoted)
                .filter(|piece| !piece.is_empty())
                .take(1000)
                .collect();
            let are_rows = separator == '/'
                || (pieces.iter().all(|piece| piece.len() > 1)
                    && !pieces.iter().all(|piece| cells::is_cell(piece)));
            (pieces.len() > 1 && are_rows).then_some(pieces)
        })
}
