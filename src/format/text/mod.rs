//! Boards as people write them. The text is made plain, the boards are found in it as lists or as bare rows, and
//! what surrounds each becomes its title, its size check or its expected answer, or is named in a notice.

mod brackets;
mod layout;
mod lists;
pub mod margin;
mod rows;

use super::{Notices, ReadError, Reading, decode, fail, json};

/// Far more than any text of boards has. Past it, a pack should be JSON.
const MAX_LINES: usize = 200_000;
const COMMENT_MARKS: [&str; 5] = ["//", "-- ", "> ", "% ", "# "];

/// Each board with the line on which it starts.
pub type Boards = Vec<(usize, Result<Reading, ReadError>)>;

/// A line that is not blank.
#[derive(Clone, Debug)]
pub struct Line<'a> {
    number: usize,
    /// As it was written, for a title.
    original: &'a str,
    /// With look-alike characters made plain.
    text: String,
    is_comment: bool,
}

pub fn read(text: &str, mut notices: Notices) -> Result<Boards, ReadError> {
    let mut lines = lines(text, &mut notices)?;
    mark_comments(&mut lines, &mut notices);
    if lines.is_empty() {
        return fail("the input is empty");
    }
    if let Some(boards) = embedded_json(&lines, &notices) {
        return Ok(boards);
    }
    let mut boards = lists::read(&lines)?;
    if boards.is_empty() {
        boards = rows::read(&lines)?;
    }
    for reading in boards
        .iter_mut()
        .filter_map(|(_, reading)| reading.as_mut().ok())
    {
        reading.notices.splice(..0, notices.0.iter().cloned());
    }
    Ok(boards)
}

fn lines<'a>(text: &'a str, notices: &mut Notices) -> Result<Vec<Line<'a>>, ReadError> {
    let mut lines = Vec::new();
    for (number, original) in
        (1..).zip(text.split(['\n', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}']))
    {
        let text: String = original
            .chars()
            .filter_map(decode::plain)
            .collect::<String>()
            .replace('…', "...");
        // A spreadsheet quotes a whole list, and doubles the quotes inside it.
        let text = if text.contains("\"[\"\"") {
            text.replace("\"[", "[")
                .replace("]\"", "]")
                .replace("\"\"", "\"")
        } else {
            text
        };
        // A line of tabs is a spreadsheet's empty row.
        if text.bytes().all(|byte| byte == b' ') || text.trim_start().starts_with("```") {
            continue;
        }
        if lines.len() == MAX_LINES {
            return fail(format!("the text has more than {MAX_LINES} lines"));
        }
        if original
            .chars()
            .any(|c| decode::plain(c) != Some(c) || c == '…')
            && !margin::is_wordy(original)
        {
            notices.add("full-width and typographic characters were read as plain ones");
        }
        lines.push(Line {
            number,
            original,
            text,
            is_comment: false,
        });
    }
    Ok(lines)
}

fn uncommented(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let rest = COMMENT_MARKS
        .iter()
        .find_map(|mark| text.strip_prefix(mark))?
        .trim_start_matches('/');
    // A row of spaced cells may begin with a wall.
    (!(text.starts_with('#') && rest.split_whitespace().all(super::cells::is_cell))).then_some(rest)
}

/// Comments are asides, unless the board itself is written in them.
fn mark_comments(lines: &mut Vec<Line>, notices: &mut Notices) {
    let could_hold_board = |text: &str| {
        text.contains(['[', '{']) && text.contains(',') || layout::looks_like_cells(text)
    };
    let mut remarks = Vec::new();
    for line in lines.iter_mut() {
        if let Some((row, remark)) = line
            .text
            .split_once(" //")
            .filter(|(row, _)| !row.trim().is_empty() && layout::looks_like_cells(row))
        {
            remarks.push(remark.to_owned());
            line.text.truncate(row.len());
        }
    }
    notices.skip(remarks.iter().map(String::as_str));
    let has_bare_board = lines
        .iter()
        .any(|line| uncommented(&line.text).is_none() && could_hold_board(&line.text));
    for line in lines.iter_mut() {
        if let Some(rest) = uncommented(&line.text) {
            line.original = uncommented(line.original).unwrap_or(line.original);
            (line.text, line.is_comment) = (rest.to_owned(), has_bare_board);
            if !has_bare_board {
                notices.add("the comment marks at the start of the lines were removed");
            }
        }
    }
    lines.retain(|line| !line.text.bytes().all(|byte| byte == b' '));
}

/// A puzzle file quoted inside other text, or a JSON array of them.
fn embedded_json(lines: &[Line], notices: &Notices) -> Option<Boards> {
    let opens = |line: &Line| !line.is_comment && line.text.trim_start().starts_with(['{', '[']);
    let (before, rest) = lines.split_at(lines.iter().position(opens)?);
    // Titles inside the JSON must keep their own characters, so the plain text is the second choice.
    let joined = |pick: for<'a> fn(&'a Line) -> &'a str| {
        rest.iter()
            .filter(|line| !line.is_comment)
            .map(pick)
            .collect::<Vec<_>>()
            .join("\n")
    };
    let text = Some(joined(|line| line.original))
        .filter(|text| json::is_valid(text))
        .unwrap_or_else(|| joined(|line| &line.text));
    let mut notices = notices.clone();
    notices.skip(
        before
            .iter()
            .chain(rest.iter().filter(|line| line.is_comment))
            .map(|line| line.original),
    );
    let objects = json::objects(&text)?;
    let (mut line, mut counted) = (rest[0].number, 0);
    let boards = objects.into_iter().map(|object| {
        let offset = object.as_ptr().addr() - text.as_ptr().addr();
        line += text[std::mem::replace(&mut counted, offset)..offset]
            .matches('\n')
            .count();
        (
            line,
            json::read(object, line, notices.clone()).map(|reading| Reading {
                is_native: false,
                ..reading
            }),
        )
    });
    Some(boards.collect())
}
