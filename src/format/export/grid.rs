//! Writes levels for a game: as a JSON array of grids of numbers, or one board as CSV.
//!
//! A level's own fields stand beside its cells, where a game looks for them. One that is named like
//! a member of the level itself stays inside `meta`, from where the reader takes it back.
//! A level with `kinds` or `art` says `"version": 2`, which tells those from fields of that name.

use std::borrow::Borrow;

use crate::format::cells::numbers::{Numbers, NumbersError};
use crate::format::file::syntax::quoted;
use crate::format::file::version::NEW_KEYS;
use crate::format::file::write;
use crate::format::meta;
use crate::puzzle::{Board, Puzzle};

/// The names that mean something to the reader, and so cannot be those of a level's own fields.
const LEVEL_MEMBERS: [&str; 10] = [
    "title", "author", "notes", "rows", "cols", "rules", "cells", "expect", "meta", "board",
];

/// Whether a field of this name could not always stand beside the cells.
pub fn is_taken_in_export(name: &str) -> bool {
    LEVEL_MEMBERS.contains(&name) || NEW_KEYS.contains(&name) || name == "version"
}

pub fn to_grid(
    levels: impl IntoIterator<Item = impl Borrow<Puzzle>>,
    numbers: Numbers,
) -> Result<String, NumbersError> {
    let items = levels
        .into_iter()
        .map(|level| to_grid_item(level.borrow(), numbers));
    let items: Vec<String> = items.collect::<Result<_, _>>()?;
    Ok(format!("[\n{}\n]\n", items.join(",\n")))
}

/// One level of the array, indented, and without a comma or a line end.
pub fn to_grid_item(level: &Puzzle, numbers: Numbers) -> Result<String, NumbersError> {
    let board = &level.board;
    let rows = number_rows(board, numbers, ", ")?;
    let rows: Vec<String> = rows.iter().map(|row| format!("[{row}]")).collect();

    let mut members = vec![("title", quoted(&level.title))];
    for (key, text) in [("author", &level.author), ("notes", &level.notes)] {
        if !text.is_empty() {
            members.push((key, quoted(text)));
        }
    }
    members.push(("rows", board.rows().to_string()));
    members.push(("cols", board.cols().to_string()));
    members.push(("rules", write::rules(level.rules)));
    let new_members = write::new_members(level);
    let is_version_2 = !new_members.is_empty();
    if is_version_2 {
        members.insert(0, ("version", "2".to_owned()));
        members.extend(new_members);
    }
    members.push(("cells", write::list_in_lines(&rows)));
    if let Some(expect) = &level.expect {
        members.push(("expect", write::expect(expect)));
    }
    let fields = own_fields(level, is_version_2);
    for (key, json) in &fields {
        members.push((key, json.clone()));
    }
    let object = write::object(&members);
    Ok(format!("  {}", object.replace('\n', "\n  ")))
}

pub fn to_csv(board: &Board, numbers: Numbers) -> Result<String, NumbersError> {
    Ok(number_rows(board, numbers, ",")?.join("\n") + "\n")
}

fn number_rows(
    board: &Board,
    numbers: Numbers,
    separator: &str,
) -> Result<Vec<String>, NumbersError> {
    numbers.check()?;
    let mut rows = Vec::new();
    for row in 0..board.rows() {
        let mut texts = Vec::new();
        for &cell in board.row(row) {
            texts.push(numbers.number_of(cell)?.to_string());
        }
        rows.push(texts.join(separator));
    }
    Ok(rows)
}

/// The keys and JSON values to write after the level's own members.
fn own_fields(level: &Puzzle, is_version_2: bool) -> Vec<(String, String)> {
    // A `meta` that is a list or a single value has no members to set out.
    if let [(key, json)] = &level.extras[..]
        && key == meta::KEY
        && !json.starts_with("{\"")
    {
        return level.extras.to_vec();
    }
    let mut fields = meta::flattened(&level.extras);
    let has_new_key = fields.iter().any(|(key, _)| NEW_KEYS.contains(&&key[..]));
    let has_own_version_2 = fields
        .iter()
        .any(|(key, json)| key == "version" && json == "2");
    let reserves_version = is_version_2 || (has_new_key && has_own_version_2);
    let is_reserved = |key: &str| {
        LEVEL_MEMBERS.contains(&key)
            || (reserves_version && key == "version")
            || (is_version_2 && NEW_KEYS.contains(&key))
    };
    if let Some(index) = fields.iter().position(|(key, _)| is_reserved(key)) {
        let reserved: Vec<_> = fields.extract_if(.., |(key, _)| is_reserved(key)).collect();
        fields.insert(index, meta::to_extra(&reserved));
    }
    fields
}
