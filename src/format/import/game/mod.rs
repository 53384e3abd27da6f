//! A game's own JSON: an object, a list of objects or an object of objects, perhaps in code.
//!
//! `code` finds such values in a program, and `loose` turns their JSON5 into plain JSON. `search`
//! then finds the levels in a value, by the `shape` of each member and the `sizes` beside it, and
//! `level` makes a puzzle of each.

mod code;
mod level;
mod loose;
mod search;
mod shape;
mod sizes;

use std::ops::RangeInclusive;

use crate::format::cells::numbers::Numbers;
use crate::format::file::object::Object;
use crate::format::file::{self, syntax};
use crate::format::notice::Notices;
use crate::format::options::ReadOptions;
use crate::format::reading::Found;
pub use level::LEVEL_MEMBERS;
use level::{Content, Level};
use shape::Shape;
use sizes::Sizes;

/// The levels of one object, which starts on `line`. `None` if it is for the puzzle file's reader,
/// to be read or refused.
pub fn read_object(
    text: &str,
    line: usize,
    notices: &Notices,
    options: &ReadOptions,
) -> Option<Vec<Found>> {
    let plain;
    let (json, object) = if let Ok(object) = Object::parse(text, line) {
        (text, object)
    } else if syntax::is_valid(text) {
        return None;
    } else {
        plain = loose::to_json(text)?;
        (plain.as_str(), Object::parse(&plain, line).ok()?)
    };
    let key = options.key.as_deref();
    if is_puzzle_file(&object, key) {
        return None;
    }
    let levels = match search::levels(json.trim(), key) {
        Ok(levels) => levels,
        Err(_) if object.get("board").is_some() && key.is_none() => return None,
        Err(reason) => vec![Level::refused(json.trim(), reason)],
    };
    Some(read_levels(levels, json, line, notices, options))
}

/// The levels that a program holds as values.
#[derive(Default)]
pub struct LevelsInCode {
    pub levels: Vec<Found>,
    /// The numbers of the lines that those values take, in order.
    pub lines: Vec<RangeInclusive<usize>>,
}

/// Leaves out plain JSON that stands by itself, and values without cells, which may be anything.
pub fn read_code(text: &str, options: &ReadOptions) -> LevelsInCode {
    let mut found = LevelsInCode::default();
    for value in code::values(text) {
        let json = match (syntax::is_valid(value.text), value.is_assigned) {
            (true, false) => None,
            (true, true) => Some(value.text.to_owned()),
            (false, _) => loose::to_json(value.text),
        };
        let Some(json) = json else { continue };
        let Ok(levels) = search::levels(json.trim(), options.key.as_deref()) else {
            continue;
        };
        if options.key.is_none() && levels.iter().all(is_test_case) {
            continue;
        }
        let line = *value.lines.start();
        found.levels.extend(read_levels(
            levels,
            &json,
            line,
            &Notices::default(),
            options,
        ));
        found.lines.push(value.lines);
    }
    found
}

/// Rows of letters under `board`, or under several names, are a program's test cases. They are read
/// as lists, each with the answer that stands beside it.
fn is_test_case(level: &Level) -> bool {
    let Ok(object) = Object::parse(level.text, 1) else {
        return false;
    };
    let is_of_text = |json| Shape::of(json) == Shape::TextRows;
    let values = object.members.iter().map(|member| member.value.get());
    let has_board = object.get("board").is_some_and(|json| json.contains('"'));
    let is_undecided = matches!(level.content, Content::Refused(_));
    (has_board && is_puzzle_file(&object, None))
        || (is_undecided && values.filter(|json| is_of_text(json)).count() > 1)
}

/// Whether the object has rows under `board`, and the user has not named another of its members.
fn is_puzzle_file(object: &Object, key: Option<&str>) -> bool {
    let names_another = key.is_some_and(|key| key != "board" && object.get(key).is_some());
    let Some(board) = object.get("board").filter(|_| !names_another) else {
        return false;
    };
    let Some(items) = board.strip_prefix('[') else {
        return false;
    };
    if !items.trim_start().starts_with('"') {
        // A game that numbers its ways of falling does not mean the rule of that name.
        let has_own_gravity = object.peek::<i64>("gravity").is_some();
        return items.trim_start().starts_with('[')
            && !has_own_gravity
            && !has_wrong_size(object, board);
    }
    // Texts are rows, unless they are single cells that fill the size beside them.
    let sizes = Sizes::of(object);
    object.get("version").is_some()
        || sizes.first().is_none()
        || shape::flat_length(board)
            .and_then(|length| sizes.with_area(length))
            .is_none_or(|size| size.cols == 1)
}

/// A puzzle file's reader would pass over a game's size members, even where they contradict the grid.
fn has_wrong_size(object: &Object, grid: &str) -> bool {
    let sizes = Sizes::of(object);
    if sizes.first().is_none() || object.get("version").is_some() || object.get("m").is_some() {
        return false;
    }
    let rows = shape::items(grid).unwrap_or_default();
    file::board(&rows, Numbers::default(), &mut Notices::default())
        .is_ok_and(|board| sizes.check(&board).is_err())
}

/// `levels` were found in `json`, which starts on `line`.
fn read_levels(
    levels: Vec<Level>,
    json: &str,
    mut line: usize,
    notices: &Notices,
    options: &ReadOptions,
) -> Vec<Found> {
    let mut found = Vec::new();
    let mut counted = 0;
    for level in levels {
        let offset = level.text.as_ptr().addr() - json.as_ptr().addr();
        if offset > counted {
            line += json[counted..offset].matches('\n').count();
            counted = offset;
        }
        let reading = level.read(line, notices.clone(), options.numbers);
        found.push(Found { line, reading });
    }
    found
}
