//! Boards written as bare rows, each perhaps under a title and a size line.
//!
//! Size lines cut the text into boards; without one it is a single board. The lines of a board
//! show what its rows are like (a [`RowPattern`]), and the board runs from the first line that
//! could be such a row to the last. Every line between those is read as a row, so damage is
//! reported and never dropped. The lines above may give a title, and those below are named as
//! skipped. Where a line could be read in two ways, the text is refused.

mod column_names;
mod pattern;
mod size_lines;

use super::text::layout::{self, Layout};
use super::text::line::Line;
use super::text::margin::Margin;
use super::text::prose;
use crate::format::cells::gaps;
use crate::format::cells::numbers::Numbers;
use crate::format::cells::{self, Row};
use crate::format::error::Reason;
use crate::format::notice::Notice;
use crate::format::quote::Quote;
use crate::format::reading::{Found, Reading};
use crate::format::size::Size;
use crate::puzzle::MAX_SIDE;
use pattern::RowPattern;

/// Room for the tallest board and some text round it.
const MAX_BOARD_LINES: usize = 4 * MAX_SIDE;

/// `lines` is not empty.
pub fn read(lines: &[Line], numbers: Numbers) -> Result<Vec<Found>, Reason> {
    let starts = size_lines::find(lines)?;
    let Some(&first_start) = starts.first() else {
        return Ok(vec![Found {
            line: lines[0].number,
            reading: board(&[], None, lines, numbers),
        }]);
    };
    let mut headings = &lines[..first_start];
    if let Some(row) = headings.iter().find(|line| is_surely_cells(line)) {
        return Err(Reason::RowsWithoutSize {
            size_line: lines[first_start].number,
            rows_line: row.number,
        });
    }
    let mut boards = Vec::new();
    for (index, &start) in starts.iter().enumerate() {
        let (body, next_headings) = match starts.get(index + 1) {
            Some(&next_start) => split_off_headings(&lines[start + 1..next_start]),
            None => (&lines[start + 1..], &[][..]),
        };
        let size_line = &lines[start];
        boards.push(Found {
            line: size_line.number,
            reading: board(headings, Size::parse(&size_line.text), body, numbers),
        });
        headings = next_headings;
    }
    Ok(boards)
}

/// Splits the lines between two size lines. The words at their end head the next board.
fn split_off_headings<'a, 'b>(lines: &'a [Line<'b>]) -> (&'a [Line<'b>], &'a [Line<'b>]) {
    let last_row = lines.iter().rposition(size_lines::is_not_words);
    lines.split_at(last_row.map_or(0, |index| index + 1))
}

/// Above a size line, a lone number is a count of boards and a word in capitals is a title.
fn is_surely_cells(line: &Line) -> bool {
    let text = line.text.trim();
    let is_count = text.parse::<usize>().is_ok();
    !line.is_comment
        && !is_count
        && !prose::is_question(text)
        && !size_lines::could_be_title(text)
        && layout::looks_like_cells(text)
}

/// `headings` are the lines above the size line, and `lines` those below it.
fn board(
    headings: &[Line],
    size: Option<Size>,
    lines: &[Line],
    numbers: Numbers,
) -> Result<Reading, Reason> {
    if lines.len() > MAX_BOARD_LINES {
        return Err(Reason::TooManyRows);
    }
    let dashed_length = length_of_dashed_row(lines);
    let is_rule = |text: &str| {
        is_table_rule(text) && !dashed_length.is_some_and(|length| is_empty_row(text, length))
    };
    let (asides, lines): (Vec<&Line>, Vec<&Line>) = lines
        .iter()
        .partition(|line| line.is_comment || is_rule(&line.text));
    let texts: Vec<&str> = lines.iter().map(|line| line.text.as_str()).collect();
    let pattern = RowPattern::of(&texts, size);
    let could_be_row = |text: &&str| pattern.could_be_row(text);
    let Some(mut first) = texts.iter().position(could_be_row) else {
        return Err(no_rows(&lines));
    };
    let last = texts.iter().rposition(could_be_row).unwrap_or(first);
    let above = first;
    let named_columns = column_names::count(&texts[first..=last], pattern.layout);
    first += usize::from(named_columns.is_some());
    let first_line = lines[first].number;
    if last > first && pattern.could_be_title_too(texts[first]) {
        return Err(Reason::TitleOrRow { line: first_line });
    }

    let (asides_above, asides_below): (Vec<&Line>, Vec<&Line>) =
        asides.iter().partition(|line| line.number < first_line);
    // Between a board and its text, a blank row may only be there to set them apart.
    let has_text_above = above > 0 || asides_above.iter().any(|line| line.is_comment);
    let has_text_below = last + 1 < lines.len();
    for (edge, has_text) in [(above, has_text_above), (last, has_text_below)] {
        if has_text && size.is_none() && pattern.is_blank_row(texts[edge]) {
            let line = lines[edge].number;
            return Err(Reason::SpacerOrRow { line });
        }
    }
    let mut margin = Margin::default();
    margin.size = size;
    margin
        .notices
        .extend(named_columns.map(|_| Notice::ColumnNamesSkipped));
    for line in headings {
        margin.add_heading(line);
    }
    for line in lines[..above].iter().chain(&asides_above) {
        margin.add_heading(line);
    }
    for line in asides_below.iter().chain(&lines[last + 1..]) {
        margin.skip(line.original);
    }

    let row_texts = &texts[first..=last];
    let has_run_of_spaces = row_texts.iter().any(|text| text.trim().contains("  "));
    if pattern.layout == Layout::Spaced && has_run_of_spaces {
        margin.notices.add(Notice::SpacesAsOneSeparator);
    }
    let later_rows = &lines[first + 1..=last];
    if later_rows.iter().any(|line| line.follows_spaces) {
        margin.notices.add(Notice::LineOfSpacesIgnored);
    }
    for edge in [first, last] {
        if size.is_none() && is_question_among_rows(row_texts, edge - first) {
            let line = lines[edge].number;
            margin.notices.add(Notice::QuestionAsRow { line });
        }
    }
    gaps::check(row_texts, &mut margin.notices)?;
    let mut rows = split_rows(row_texts, pattern.layout, numbers);
    for row in &mut rows {
        while named_columns.is_some_and(|named| row.len() > named) && row.last() == Some(&"") {
            row.pop();
        }
    }
    margin.finish(&rows, numbers)
}

/// Whether a row reads as a question, and no other row has slots, or none has letters as it does.
fn is_question_among_rows(rows: &[&str], index: usize) -> bool {
    let is_alone_with = |sign: fn(char) -> bool| {
        rows[index].contains(sign) && rows.iter().filter(|row| row.contains(sign)).count() == 1
    };
    rows.len() > 1
        && prose::is_question(rows[index])
        && (is_alone_with(|c| c == '?') || is_alone_with(char::is_alphabetic))
}

/// The line under a Markdown table's head, or a border drawn in dashes.
fn is_table_rule(text: &str) -> bool {
    (text.contains("--") || text.contains("|-|")) && text.chars().all(|c| "|-+: ".contains(c))
}

/// The length of a row that has dashes for empty cells.
fn length_of_dashed_row(lines: &[Line]) -> Option<usize> {
    let has_dash_as_cell = |text: &str| {
        let row = Layout::choose(&[text]).layout.split(text);
        row.iter().any(|cell| ["-", "--"].contains(cell))
    };
    let texts = lines
        .iter()
        .filter(|line| !line.is_comment)
        .map(|line| line.text.trim());
    texts
        .filter(|text| text.contains('-') && !is_table_rule(text) && layout::looks_like_cells(text))
        .find(|text| has_dash_as_cell(text))
        .map(str::len)
}

/// Among such rows, dashes are cells if they stand apart, or if they are about as many.
fn is_empty_row(dashes: &str, row_length: usize) -> bool {
    let dashes = dashes.trim();
    !dashes.contains(['|', '+']) && (dashes.contains(' ') || dashes.len().abs_diff(row_length) <= 1)
}

fn no_rows(lines: &[&Line]) -> Reason {
    match lines.first() {
        Some(line) => Reason::OnlyWords {
            line: line.number,
            text: Quote::new(line.original),
        },
        None => Reason::NoRows,
    }
}

fn split_rows<'a>(texts: &[&'a str], layout: Layout, numbers: Numbers) -> Vec<Row<'a>> {
    // Long numbers are packed rows, unless the user has made them cells.
    let is_given_cell = |text: &&str| {
        numbers.first.is_some()
            && text
                .parse()
                .is_ok_and(|number| numbers.cell_of(number).is_some())
    };
    if let [only] = texts
        && let Some(pieces) = layout::rows_of_one_line(only)
        && (only.contains('/') || !pieces.iter().all(is_given_cell))
    {
        return pieces.into_iter().map(cells::split).collect();
    }
    texts.iter().map(|text| layout.split(text)).collect()
}
