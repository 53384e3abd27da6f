//! JSON objects inside other text: one, a pack, or a JSON array of them.

use super::game;
use super::text::line::Line;
use crate::format::file::{self, syntax};
use crate::format::notice::Notices;
use crate::format::options::ReadOptions;
use crate::format::reading::Found;

/// `None` if the first bracket that starts a line opens neither an object nor an array of objects.
pub fn read(lines: &[Line], notices: &Notices, options: &ReadOptions) -> Option<Vec<Found>> {
    let opens = |line: &Line| !line.is_comment && line.text.trim_start().starts_with(['{', '[']);
    let (before, mut rest) = lines.split_at(lines.iter().position(opens)?);
    let mut skipped: Vec<&str> = before.iter().map(|line| line.original).collect();
    let mut values = Vec::new();
    while let Some(first) = rest.first() {
        // A line with a piece of JSON may be a damaged puzzle, which is refused and not skipped.
        let is_json = first.text.contains(['{', '[']) || first.text.contains("\":");
        if first.is_comment || !is_json {
            skipped.push(first.original);
            rest = &rest[1..];
            continue;
        }
        let (value, after) = rest.split_at(lines_of_value(rest));
        let text = json_text(value);
        if values.is_empty() {
            syntax::objects(&text)?;
        }
        let comments = value.iter().filter(|line| line.is_comment);
        skipped.extend(comments.map(|line| line.original));
        values.push((first.number, text));
        rest = after;
    }

    let mut notices = notices.clone();
    notices.skip(skipped.into_iter());
    let boards = values
        .iter()
        .flat_map(|(line, text)| read_value(text, *line, &notices, options));
    Some(boards.collect())
}

/// How many lines it takes until the brackets balance, or a line plainly starts another puzzle.
fn lines_of_value(lines: &[Line]) -> usize {
    let mut depth = 0;
    let mut previous: &[u8] = &[];
    for (index, line) in lines.iter().enumerate() {
        if line.is_comment {
            continue;
        }
        let text = line.text.as_bytes();
        let is_object = lines[0].text.trim_start().starts_with('{');
        if index > 0 && is_object && syntax::starts_next_puzzle(previous, text, index == 1) {
            return index;
        }
        match syntax::depth_after(depth, text) {
            Ok(0) => return index + 1,
            Ok(open) => depth = open,
            Err(_) => break,
        }
        previous = text;
    }
    lines.len()
}

/// The puzzles of one object or array, which starts on `line`.
pub fn read_value(
    text: &str,
    mut line: usize,
    notices: &Notices,
    options: &ReadOptions,
) -> Vec<Found> {
    let mut boards = Vec::new();
    let mut previous_offset = 0;
    for object in syntax::objects(text).unwrap_or_else(|| vec![text]) {
        let offset = object.as_ptr().addr() - text.as_ptr().addr();
        line += text[previous_offset..offset].matches('\n').count();
        previous_offset = offset;
        if let Some(levels) = game::read_object(object, line, notices, options) {
            boards.extend(levels);
            continue;
        }
        let mut reading = file::read(object, line, notices.clone(), options.numbers);
        if let Ok(reading) = &mut reading {
            reading.is_native = false;
        }
        boards.push(Found { line, reading });
    }
    boards
}

/// Titles inside the JSON must keep their own characters, so the plain text is the second choice.
fn json_text(lines: &[Line]) -> String {
    let original = join(lines, |line| line.original);
    if syntax::is_valid(&original) {
        return original;
    }
    join(lines, |line| &line.text)
}

/// Comments and blank lines stay as empty lines, so that an error has the right line number.
fn join<'a>(lines: &'a [Line<'a>], text_of: impl Fn(&'a Line<'a>) -> &'a str) -> String {
    let mut text = String::new();
    let mut number = lines[0].number;
    for line in lines.iter().filter(|line| !line.is_comment) {
        text.push_str(&"\n".repeat(line.number - number));
        text.push_str(text_of(line));
        number = line.number;
    }
    text
}
