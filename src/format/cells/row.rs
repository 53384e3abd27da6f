//! The cells of one row, as they were written.

use super::spelling::whole_number;
use crate::puzzle::MAX_SIDE;

/// One row's cells. It stops one past the limit, so that a huge row costs nothing.
pub type Row<'a> = Vec<&'a str>;

pub fn row<'a>(cells: impl Iterator<Item = &'a str>) -> Row<'a> {
    cells.take(MAX_SIDE + 1).collect()
}

fn each_character(text: &str) -> impl Iterator<Item = &str> {
    text.char_indices()
        .map(|(start, c)| &text[start..start + c.len_utf8()])
}

/// A row with a character a cell.
pub fn characters(text: &str) -> Row<'_> {
    row(each_character(text))
}

/// A row inside a list: a character a cell, unless commas or spaces separate them.
pub fn split(text: &str) -> Row<'_> {
    match text.trim() {
        text if text.contains(',') => row(text.split(',').map(str::trim)),
        text if text.contains(' ') => row(text.split_whitespace()),
        text => characters(text),
    }
}

/// The rows of one list. A comma that has strayed into a packed row stays a character of it, so
/// that the row is refused there.
pub fn split_rows<'a>(texts: &[&'a str]) -> Vec<Row<'a>> {
    let is_packed = |text: &str| text.len() > 1 && !text.contains([',', ' ']);
    let has_packed_row = texts.iter().any(|text| is_packed(text.trim()));
    let is_packed_but_for_comma = |text: &str| {
        let rest = text.strip_suffix(',').or(text.strip_prefix(','));
        rest.is_some_and(|rest| is_packed(rest) && whole_number(rest).is_none())
    };
    let are_packed = has_packed_row
        || texts
            .iter()
            .all(|text| is_packed_but_for_comma(text.trim()));
    let split_row = |&text: &&'a str| {
        if are_packed && text.contains(',') {
            characters(text.trim())
        } else {
            split(text)
        }
    };
    texts.iter().map(split_row).collect()
}

/// The most common width, and of those the greatest: a row is more often cut short than lengthened.
pub fn usual_width(rows: &[Row]) -> usize {
    let mut widths: Vec<usize> = rows.iter().map(Vec::len).collect();
    widths.sort_unstable();
    widths
        .chunk_by(PartialEq::eq)
        .max_by_key(|same| same.len())
        .map_or(0, |same| same[0])
}
