//! Writes puzzles: as a file, and as a pack's line.

use super::syntax::{self, quoted};
use super::version;
use crate::puzzle::{Board, Expect, Puzzle, Rules};
use crate::quoting;

/// A top-level value, split into items where a file gives each its own line.
pub enum Member {
    Whole(String),
    Object(Vec<(&'static str, String)>),
    Lines(Vec<String>),
}

/// `"AB"` alone is two cells, so the rows of such a board cannot be plain text.
pub fn rows_are_ambiguous(board: &Board) -> bool {
    board.cols() == 1 && board.has_two_letter_label()
}

pub fn json_rows(board: &Board) -> Vec<String> {
    let as_arrays = rows_are_ambiguous(board);
    board
        .row_texts()
        .map(|row| {
            if as_arrays {
                format!("[\"{row}\"]")
            } else {
                format!("\"{row}\"")
            }
        })
        .collect()
}

pub fn rules(rules: Rules) -> Member {
    let Rules {
        max_turns,
        outside,
        gravity,
    } = rules;
    Member::Object(vec![
        ("max_turns", max_turns.to_string()),
        ("outside", outside.to_string()),
        ("gravity", quoted(gravity.name())),
    ])
}

pub fn expect(expect: &Expect) -> Member {
    let mut fields = vec![("verdict", quoted(expect.verdict.name()))];
    fields.extend(expect.order.as_ref().map(|order| ("order", quoted(order))));
    Member::Object(fields)
}

/// `kinds` and `art`, where the puzzle has them.
pub fn new_members(puzzle: &Puzzle) -> Vec<(&'static str, Member)> {
    let mut members = Vec::new();
    if let Some(kinds) = puzzle.kinds_of_shape() {
        members.push(("kinds", Member::Whole(kinds.to_string())));
    }
    if let Some(art) = &puzzle.art {
        members.push(("art", Member::Whole(quoted(art))));
    }
    members
}

fn members<'a>(
    puzzle: &Puzzle,
    version: u64,
    extras: &'a [(String, String)],
) -> Vec<(&'a str, Member)> {
    let mut members = vec![("version", Member::Whole(version.to_string()))];
    for (key, text) in [
        ("title", &puzzle.title),
        ("author", &puzzle.author),
        ("notes", &puzzle.notes),
    ] {
        if !text.is_empty() {
            members.push((key, Member::Whole(quoted(text))));
        }
    }
    members.push(("rules", rules(puzzle.rules)));
    members.extend(new_members(puzzle));
    members.push(("board", Member::Lines(json_rows(&puzzle.board))));
    if let Some(expected) = &puzzle.expect {
        members.push(("expect", expect(expected)));
    }
    if puzzle.proof().is_some() {
        let moves = puzzle
            .solution
            .iter()
            .map(|[a, b]| format!("[[{},{}],[{},{}]]", a.row, a.col, b.row, b.col));
        members.push(("solution", Member::Lines(moves.collect())));
    }
    members.extend(
        extras
            .iter()
            .map(|(key, json)| (key.as_str(), Member::Whole(json.clone()))),
    );
    members
}

/// One row a line, so that it reads and diffs well.
pub fn to_file(puzzle: &Puzzle) -> String {
    let text = if version::needs_version_2(puzzle) {
        let extras = version::with_new_keys_in_meta(&puzzle.extras);
        object(members(puzzle, 2, &extras))
    } else {
        object(members(puzzle, 1, &puzzle.extras))
    };
    text + "\n"
}

/// One member a line, without a line end after the last bracket.
pub fn object(members: Vec<(&str, Member)>) -> String {
    let members = members.into_iter().map(|(key, member)| {
        let value = match member {
            Member::Whole(json) => json,
            Member::Object(fields) => {
                let fields: Vec<_> = fields
                    .iter()
                    .map(|(key, json)| format!("\"{key}\": {json}"))
                    .collect();
                format!("{{ {} }}", fields.join(", "))
            }
            Member::Lines(items) => format!("[\n    {}\n  ]", items.join(",\n    ")),
        };
        format!("  {}: {value}", quoted(key))
    });
    let members: Vec<String> = members.collect();
    quoting::printable_json(format!("{{\n{}\n}}", members.join(",\n")))
}

/// The whole puzzle on one line, for a pack.
pub fn to_line(puzzle: &Puzzle) -> String {
    syntax::compact(&to_file(puzzle))
}
