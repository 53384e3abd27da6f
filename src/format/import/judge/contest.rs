//! A contest's input: boards under their sizes, each followed by pairs of cells to ask about.
//!
//! The number of queries stands after the size or above the queries, or a query of zeros ends
//! them. The input may start with the number of boards, and end with a size of zeros. A text is
//! read in this way only if every line of it fits.

use crate::format::cells::Row;
use crate::format::cells::numbers::Numbers;
use crate::format::import::text::layout::Layout;
use crate::format::import::text::line::Line;
use crate::format::import::text::margin::Margin;
use crate::format::notice::Notice;
use crate::format::reading::Found;

/// The row and the column of two cells.
const QUERY_LENGTH: usize = 4;

struct Case<'a> {
    line: usize,
    rows: Vec<Row<'a>>,
    queries: usize,
}

pub fn read(mut lines: &[Line], numbers: Numbers) -> Option<Vec<Found>> {
    if let [_count] = whole_numbers(lines.first()?)?[..] {
        lines = &lines[1..];
    }
    let mut cases = Vec::new();
    while !lines.is_empty() && !matches!(lines, [last] if is_zeros(last)) {
        cases.push(take_case(&mut lines)?);
    }
    if cases.iter().all(|case| case.queries == 0) {
        return None;
    }
    let boards = cases.into_iter().map(|case| {
        let mut margin = Margin::default();
        if case.queries > 0 {
            margin.notices.add(Notice::QueriesSkipped);
        }
        Found {
            line: case.line,
            reading: margin.finish(&case.rows, numbers),
        }
    });
    Some(boards.collect())
}

fn take_case<'a>(lines: &mut &'a [Line]) -> Option<Case<'a>> {
    let head = lines.split_off_first()?;
    let head_numbers = whole_numbers(head)?;
    let [height, width, ref count @ ..] = head_numbers[..] else {
        return None;
    };
    let cut = |line: &'a Line| {
        let ways = [Layout::Spaced, Layout::Packed].map(|layout| layout.split(&line.text));
        ways.into_iter().find(|row| row.len() == width)
    };
    let rows = lines
        .split_off(..height)?
        .iter()
        .map(cut)
        .collect::<Option<_>>()?;

    let queries = match (
        count,
        &lines.first().and_then(whole_numbers).unwrap_or_default()[..],
    ) {
        (&[count], _) => count,
        ([], &[count]) => {
            *lines = &lines[1..];
            count
        }
        ([], _) => lines.iter().position(is_zeros)? + 1,
        _ => return None,
    };
    let is_query = |line| whole_numbers(line).is_some_and(|query| query.len() == QUERY_LENGTH);
    // Without a count, a blank row at the foot of a board of that width would look the same.
    let could_be_rows =
        width == QUERY_LENGTH && lines.first().is_some_and(is_zeros) && queries == 1;
    (lines.split_off(..queries)?.iter().all(is_query) && !could_be_rows).then_some(Case {
        line: head.number,
        rows,
        queries,
    })
}

fn whole_numbers(line: &Line) -> Option<Vec<usize>> {
    line.text
        .split_whitespace()
        .map(|word| word.parse().ok())
        .collect()
}

fn is_zeros(line: &Line) -> bool {
    line.text.split_whitespace().all(|word| word == "0")
}
