//! Levels in code: in JSON, or as JavaScript, Python, Lua, Java, C or Go writes them.
//!
//! `syntax` parses the text once, to a tree of values, and `find` walks that tree. A level is either
//! a table with its cells under some key, which `tables` reads, or a list that stands `loose`. Both
//! use `list` to tell cells from other values, and `sizes` for the numbers that go with them.

mod find;
mod list;
mod loose;
mod sizes;
mod syntax;
mod tables;

use super::text::line::Line;
use crate::format::error::Reason;
use crate::format::file::{self, object::Object};
use crate::format::notice::Notices;
use crate::format::options::ReadOptions;
use crate::format::reading::Found;
use find::{Finds, TableOfLevels};
use sizes::Sides;
use tables::{Content, Level, TableFinder};

/// Nothing if the text holds no level. What is skipped beside tables of levels goes to `notices`.
pub fn read(
    lines: &[Line],
    notices: &mut Notices,
    defines_solution: bool,
    options: &ReadOptions,
) -> Result<Vec<Found>, Reason> {
    if !lines.iter().any(|line| line.text.contains(['[', '{', '('])) {
        return Ok(Vec::new());
    }
    let code = lines.iter().filter(|line| !line.is_comment);
    let tree = syntax::parse(code.map(|line| (line.number, line.code())))?;
    let Finds {
        mut tables,
        mut lists,
    } = find::find(&tree, options);
    if defines_solution {
        lists.retain(|list| loose::may_be_test_case(list, options.numbers));
    }
    let is_sure = |table: &TableOfLevels| !Level::are_guesses(&table.levels);
    let has_sure_table = tables.iter().any(is_sure);
    tables.retain(|table| is_sure(table) || !has_sure_table);

    let free_lines = lines_outside(lines, &tables);
    let mut boards = loose::read(lists, &free_lines, &tree.slips, !tables.is_empty(), options)?;
    if boards.is_empty() && !tables.is_empty() {
        notices.skip(free_lines.iter().map(|line| line.original));
    }
    if has_sure_table || boards.is_empty() {
        let levels = tables.into_iter().flat_map(|table| table.levels);
        boards.extend(levels.map(|level| level.read(Notices::default(), options.numbers)));
    }
    boards.sort_by_key(|board| board.line);
    Ok(boards)
}

fn lines_outside<'a>(lines: &'a [Line], tables: &[TableOfLevels]) -> Vec<&'a Line<'a>> {
    let is_free = |line: &&Line| {
        let index = tables.partition_point(|table| *table.lines.end() < line.number);
        tables
            .get(index)
            .is_none_or(|table| !table.lines.contains(&line.number))
    };
    lines.iter().filter(is_free).collect()
}

/// The levels of one JSON object, which starts on `line`. `None` if it is for the puzzle file's
/// reader, to be read or refused.
pub fn read_object(
    text: &str,
    line: usize,
    notices: &Notices,
    options: &ReadOptions,
) -> Option<Vec<Found>> {
    let object = Object::parse(text, line);
    let is_own_file = |object: &Object| {
        let rows = object.peek::<Vec<&str>>("board");
        options.key.is_none() && object.get("version").is_some() && rows.is_some()
    };
    // Valid JSON that is no object to that reader has a key twice.
    if object
        .as_ref()
        .map_or_else(|_| file::syntax::is_valid(text), is_own_file)
    {
        return None;
    }
    let tree = syntax::parse((line..).zip(text.split('\n'))).ok()?;
    let [node] = &tree.items[..] else {
        return None;
    };
    let table = node
        .table()
        .filter(|table| table.members().count() == table.items.len())?;
    let levels = TableFinder::new(options, Sides::default()).in_json(node);
    let is_file = |level: &Level| matches!(level.content, Content::PuzzleFile(file) if std::ptr::eq(file, node));
    let is_refused = |level: &Level| matches!(level.content, Content::Refused(_));
    let is_broken =
        object.is_err() && (table.any_slip().is_some() || levels.iter().all(is_refused));
    if is_broken || levels.iter().any(is_file) {
        return None;
    }
    let read = |level: Level| level.read(notices.clone(), options.numbers);
    Some(levels.into_iter().map(read).collect())
}

/// The levels of a JSON array of objects, which is taken an object at a time, since a game's whole
/// set may be longer than any other text. `None` if the text is anything else.
pub fn read_array(text: &str, notices: &Notices, options: &ReadOptions) -> Option<Vec<Found>> {
    let objects = file::syntax::objects(text)?;
    let first = syntax::parse((1..).zip(objects.first()?.split('\n'))).ok()?;
    if first.items.iter().any(tables::is_placed_cell) {
        return None;
    }
    let mut boards = Vec::new();
    let mut line = 1;
    let mut counted = 0;
    for object in objects {
        let offset = object.as_ptr().addr() - text.as_ptr().addr();
        line += text[counted..offset].matches('\n').count();
        counted = offset;
        boards.extend(
            read_object(object, line, notices, options).unwrap_or_else(|| {
                let mut reading = file::read(object, line, notices.clone(), options.numbers);
                if let Ok(reading) = &mut reading {
                    reading.is_native = false;
                }
                vec![Found { line, reading }]
            }),
        );
    }
    Some(boards)
}
