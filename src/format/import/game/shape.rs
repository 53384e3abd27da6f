//! Whether a JSON value could be a level's cells.

use serde_json::value::RawValue;

use crate::format::cells;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Lists of cells. They may be uneven, so that a damaged level is refused and not passed over.
    Grid,
    /// Each row as one text.
    TextRows,
    Other,
}

impl Shape {
    pub fn of(json: &str) -> Self {
        let Some(rows) = items(json).filter(|rows| !rows.is_empty()) else {
            return Self::Other;
        };
        if let Some(rows) = rows
            .iter()
            .map(|row| items(row))
            .collect::<Option<Vec<_>>>()
        {
            let cells = rows.concat();
            if !cells.iter().any(|cell| is_group(cell)) && are_mostly_cells(&cells) {
                return Self::Grid;
            }
        } else if rows.iter().all(|row| is_text_row(row)) && rows.iter().any(|row| has_width(row)) {
            return Self::TextRows;
        }
        Self::Other
    }
}

/// The JSON of each item, if this is a list.
pub fn items(json: &str) -> Option<Vec<&str>> {
    if !json.starts_with('[') {
        return None;
    }
    let items: Vec<&RawValue> = serde_json::from_str(json).ok()?;
    Some(items.into_iter().map(RawValue::get).collect())
}

/// How many cells there are, if this is a flat list of them.
pub fn flat_length(json: &str) -> Option<usize> {
    let cells = items(json)?;
    let is_flat = !cells.iter().any(|cell| is_group(cell)) && are_mostly_cells(&cells);
    is_flat.then_some(cells.len())
}

pub fn is_group(json: &str) -> bool {
    json.starts_with(['[', '{'])
}

fn are_mostly_cells(values: &[&str]) -> bool {
    let is_cell = |json: &str| json == "null" || cells::could_be_cell(json.trim_matches('"'));
    2 * values.iter().filter(|json| is_cell(json)).count() > values.len()
}

/// Small letters that run together are taken for a word, as in a list of tags.
fn is_text_row(json: &str) -> bool {
    let is_word = json
        .as_bytes()
        .array_windows()
        .any(|[first, second]| first.is_ascii_alphabetic() && second.is_ascii_lowercase());
    let has_word = is_word && !json.contains(['*', '#']) && !json.contains("..");
    json.starts_with('"') && !has_word && are_mostly_cells(&cells::split(json.trim_matches('"')))
}

fn has_width(row: &str) -> bool {
    row.trim_matches('"').len() > 1
}
