//! A puzzle file quoted inside other text, or a JSON array of them.

use super::line::{Found, Line};
use crate::format::json::{self, syntax};
use crate::format::notice::Notices;

/// `None` if the first bracket that starts a line opens neither an object nor an array of objects.
pub fn read(lines: &[Line], notices: &Notices) -> Option<Vec<Found>> {
    let opens = |line: &Line| !line.is_comment && line.text.trim_start().starts_with(['{', '[']);
    let (before, rest) = lines.split_at(lines.iter().position(opens)?);
    let text = json_text(rest);
    let objects = syntax::objects(&text)?;

    let mut notices = notices.clone();
    let comments = rest.iter().filter(|line| line.is_comment);
    notices.skip(before.iter().chain(comments).map(|line| line.original));

    let mut boards = Vec::new();
    let mut line = rest[0].number;
    let mut previous_offset = 0;
    for object in objects {
        let offset = object.as_ptr().addr() - text.as_ptr().addr();
        line += text[previous_offset..offset].matches('\n').count();
        previous_offset = offset;
        let mut reading = json::read(object, line, notices.clone());
        if let Ok(reading) = &mut reading {
            reading.is_native = false;
        }
        boards.push(Found { line, reading });
    }
    Some(boards)
}

/// Titles inside the JSON must keep their own characters, so the plain text is the second choice.
fn json_text(lines: &[Line]) -> String {
    let code = || lines.iter().filter(|line| !line.is_comment);
    let original = code()
        .map(|line| line.original)
        .collect::<Vec<_>>()
        .join("\n");
    if syntax::is_valid(&original) {
        return original;
    }
    code()
        .map(|line| line.text.as_str())
        .collect::<Vec<_>>()
        .join("\n")
}
