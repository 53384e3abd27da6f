//! Boards written as bare rows, each perhaps under a title and a size line.

use super::super::cells::{self, Row};
use super::super::{ReadError, Reading, fail};
use super::layout::{self, Layout};
use super::margin::{self, Margin};
use super::{Boards, Line};
use crate::puzzle::MAX_SIDE;
use crate::words;

/// Room for the tallest board and some text round it.
const MAX_LINES: usize = 4 * MAX_SIDE;

pub fn read(lines: &[Line]) -> Result<Boards, ReadError> {
    let starts = size_lines(lines)?;
    let Some(&first) = starts.first() else {
        return Ok(vec![(lines[0].number, board(&[], None, lines))]);
    };
    if let Some(stray) = lines[..first].iter().find(|line| is_surely_cells(line)) {
        let (size, row) = (lines[first].number, stray.number);
        return fail(format!(
            "line {size} looks like a size, but the rows from line {row} have no size line above them"
        ));
    }
    let (mut boards, mut headings) = (Boards::new(), &lines[..first]);
    for (index, &start) in starts.iter().enumerate() {
        let section = &lines[start + 1..starts.get(index + 1).map_or(lines.len(), |&next| next)];
        // Words just above the next size line head the next board.
        let next_headings = section
            .iter()
            .rev()
            .take_while(|line| line.is_comment || layout::is_phrase(&line.text));
        let (own, rest) = section.split_at(
            section.len()
                - if index + 1 < starts.len() {
                    next_headings.count()
                } else {
                    0
                },
        );
        boards.push((
            lines[start].number,
            board(headings, margin::size(&lines[start].text), own),
        ));
        headings = rest;
    }
    Ok(boards)
}

/// A lone number is a count of boards, and a word in capitals above a size line can only be a title.
fn is_surely_cells(line: &Line) -> bool {
    let text = line.text.trim();
    let is_heading = text.parse::<usize>().is_ok()
        || text.starts_with(char::is_alphabetic) && !text.contains(['.', '*']);
    !line.is_comment && !is_heading && layout::looks_like_cells(text)
}

/// Which lines are sizes. A board of numbers that is two wide has rows that look just the same.
fn size_lines(lines: &[Line]) -> Result<Vec<usize>, ReadError> {
    let sizes: Vec<usize> = (0..lines.len())
        .filter(|&index| !lines[index].is_comment && margin::size(&lines[index].text).is_some())
        .collect();
    let is_two_numbers = |line: &&Line| {
        let fields = cells::row(
            line.text
                .split([' ', '\t', ',', ';', '|'])
                .filter(|field| !field.is_empty()),
        );
        fields.len() == 2 && fields.iter().all(|field| field.parse::<i32>().is_ok())
    };
    let cell_lines: Vec<&Line> = lines
        .iter()
        .filter(|line| !line.is_comment && !layout::is_phrase(&line.text))
        .collect();
    match cell_lines.split_first() {
        Some((first, rest)) if cell_lines.iter().all(is_two_numbers) => {
            match margin::size(&first.text) {
                Some((rows, 2)) if rows == rest.len() => fail(format!(
                    "line {} could be a size or the first row; write a size as {rows}x2, or the rows with letters",
                    first.number
                )),
                _ => Ok(Vec::new()),
            }
        }
        Some((first, rest))
            if !rest.is_empty()
                && rest.iter().all(is_two_numbers)
                && margin::size(&first.text).is_some() =>
        {
            Ok(sizes[..1].to_vec())
        }
        _ => Ok(sizes),
    }
}

fn board(
    headings: &[Line],
    size: Option<margin::Size>,
    lines: &[Line],
) -> Result<Reading, ReadError> {
    if lines.len() > MAX_LINES {
        return Err(ReadError::too_many_rows());
    }
    let is_table_rule = |line: &Line| {
        (line.text.contains("--") || line.text.contains("|-|"))
            && line.text.chars().all(|c| "|-+: ".contains(c))
    };
    let (asides, lines): (Vec<&Line>, Vec<&Line>) = lines
        .iter()
        .partition(|line| line.is_comment || is_table_rule(line));
    let shape = Shape::of(&lines, size);
    let start = lines
        .iter()
        .position(|line| shape.could_be_row(&line.text))
        .unwrap_or(lines.len());
    let end = lines
        .iter()
        .rposition(|line| shape.could_be_row(&line.text))
        .map_or(start, |last| last + 1);
    let Some(first_row) = lines.get(start) else {
        let first = lines.first().map(|line| {
            format!(
                ": line {} reads {}",
                line.number,
                words::quote(line.original)
            )
        });
        return fail(format!(
            "there are no rows of a board{}",
            first.unwrap_or_default()
        ));
    };
    if shape.is_lower_case
        && first_row.text.contains(char::is_uppercase)
        && margin::is_wordy(&first_row.text)
        && end > start + 1
    {
        return fail(format!(
            "line {} could be a title or a row; write the rows in capitals, or remove it",
            first_row.number
        ));
    }

    let mut margin = Margin::default();
    margin.size = size;
    let (above, below): (Vec<&Line>, Vec<&Line>) = asides
        .into_iter()
        .partition(|line| line.number < first_row.number);
    for line in headings
        .iter()
        .chain(lines[..start].iter().copied())
        .chain(above)
    {
        margin.add_heading(line);
    }
    margin.skipped.extend(
        below
            .iter()
            .chain(&lines[end..])
            .map(|line| line.original.to_owned()),
    );
    let texts: Vec<&str> = lines[start..end]
        .iter()
        .map(|line| line.text.as_str())
        .collect();
    let rows: Vec<Row> = match layout::rows_of_one_line(texts[0]).filter(|_| texts.len() == 1) {
        Some(pieces) => pieces.into_iter().map(cells::split).collect(),
        None => texts.iter().map(|text| shape.layout.split(text)).collect(),
    };
    if shape.layout == Layout::Spaced && texts.iter().any(|text| text.trim().contains("  ")) {
        margin
            .notices
            .add("a run of spaces was read as one separator, not as empty cells");
    }
    margin.finish(&rows)
}

/// What the rows of a board have in common, by which a title is told from a damaged row.
struct Shape {
    layout: Layout,
    width: usize,
    is_lower_case: bool,
}

impl Shape {
    fn of(lines: &[&Line], size: Option<margin::Size>) -> Self {
        let texts: Vec<&str> = lines.iter().map(|line| line.text.as_str()).collect();
        let is_one_column = size.is_some_and(|size| size.1 == 1)
            && texts.iter().all(|text| cells::is_cell(text.trim()));
        let (layout, width) = if is_one_column {
            (Layout::Single, 1)
        } else {
            Layout::choose(&texts)
        };
        let letters = |is_case: fn(&char) -> bool| {
            texts
                .iter()
                .filter(|text| !layout::is_phrase(text) && text.chars().any(|c| is_case(&c)))
                .count()
        };
        Self {
            layout,
            width,
            is_lower_case: letters(char::is_ascii_lowercase) > letters(char::is_ascii_uppercase),
        }
    }

    /// When in doubt it is a row, so that damage is reported and never dropped.
    fn could_be_row(&self, text: &str) -> bool {
        let row = self.layout.split(text);
        let bad = row.iter().filter(|cell| !cells::is_cell(cell)).count();
        let (is_whole, is_about_as_wide) = (
            bad == 0 && row.len() == self.width,
            row.len().abs_diff(self.width) <= 1,
        );
        if margin::is_wordy(text) {
            // Words can only be cells where the cells are small letters too.
            let is_small_letters = !layout::is_phrase(text);
            let is_slightly_damaged =
                is_about_as_wide && bad <= 1 && !text.contains(char::is_uppercase);
            let fits = if self.is_lower_case {
                is_whole || is_small_letters || is_slightly_damaged
            } else {
                is_whole && is_small_letters
            };
            return fits || self.holds_row(text) || self.is_board_on_one_line(text);
        }
        let is_count = text.trim().parse::<usize>().is_ok()
            && !is_whole
            && !(is_about_as_wide && self.width > 2);
        let is_all_cells = bad == 0 && !row.is_empty() && !is_count;
        let is_mostly_cells = is_about_as_wide && 2 * bad <= row.len();
        let has_signs = text.contains('.')
            || (text.contains('*') && text.contains(|c: char| c.is_ascii_alphabetic()));
        let is_damaged =
            is_mostly_cells || has_signs || Layout::Packed.split(text).len() == self.width;
        is_all_cells || (is_damaged && text.contains(|c: char| c.is_ascii_graphic()))
    }

    /// Whether there is a row among the words, as in `Input: ABBA` or `ABBA <- the last`.
    fn holds_row(&self, text: &str) -> bool {
        let is_cell = |cell: &&str| {
            !cell.is_empty() && cells::is_cell(cell) && !cell.contains(char::is_lowercase)
        };
        let words: Vec<&str> = text
            .split(|c: char| c.is_whitespace() || ",;:=|\"".contains(c))
            .filter(|word| !word.is_empty())
            .collect();
        let is_packed_row = |word: &&str| {
            word.len() == self.width
                && word.parse::<i32>().is_err()
                && cells::characters(word).iter().all(is_cell)
        };
        self.width > 1
            && if self.layout == Layout::Packed {
                words.iter().any(is_packed_row)
            } else {
                words.windows(self.width).any(|run| run.iter().all(is_cell))
            }
    }

    fn is_board_on_one_line(&self, text: &str) -> bool {
        let are_even = |rows: Vec<&str>| rows.iter().all(|row| row.len() == rows[0].len());
        (self.is_lower_case && text.contains('/'))
            || (self.width == 0 && layout::rows_of_one_line(text).is_some_and(are_even))
    }
}
