//! Writes puzzles: as a file, and as a set's line.

use super::syntax::{self, quoted};
use super::version;
use crate::puzzle::{Board, Expect, Puzzle, Rules};
use crate::quoting;

/// A key, and its value as the file has it.
pub type Member<'a> = (&'a str, String);

/// A top-level list, with each item on a line of its own.
pub fn list_in_lines(items: &[String]) -> String {
    format!("[\n    {}\n  ]", items.join(",\n    "))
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

pub fn rules(rules: Rules) -> String {
    let Rules {
        max_turns,
        outside,
        gravity,
    } = rules;
    let gravity = quoted(gravity.name());
    format!(r#"{{ "max_turns": {max_turns}, "outside": {outside}, "gravity": {gravity} }}"#)
}

pub fn expect(expect: &Expect) -> String {
    let verdict = quoted(expect.verdict.name());
    match &expect.order {
        Some(order) => format!(r#"{{ "verdict": {verdict}, "order": {} }}"#, quoted(order)),
        None => format!(r#"{{ "verdict": {verdict} }}"#),
    }
}

/// `kinds` and `art`, where the puzzle has them.
pub fn new_members(puzzle: &Puzzle) -> Vec<Member<'static>> {
    let mut members = Vec::new();
    if let Some(kinds) = puzzle.kinds_of_shape() {
        members.push(("kinds", kinds.to_string()));
    }
    if let Some(art) = &puzzle.art {
        members.push(("art", quoted(art)));
    }
    members
}

fn members<'a>(puzzle: &Puzzle, version: u64, extras: &'a [(String, String)]) -> Vec<Member<'a>> {
    let mut members = vec![("version", version.to_string())];
    for (key, text) in [
        ("title", &puzzle.title),
        ("author", &puzzle.author),
        ("notes", &puzzle.notes),
    ] {
        if !text.is_empty() {
            members.push((key, quoted(text)));
        }
    }
    members.push(("rules", rules(puzzle.rules)));
    members.extend(new_members(puzzle));
    members.push(("board", list_in_lines(&json_rows(&puzzle.board))));
    if let Some(expected) = &puzzle.expect {
        members.push(("expect", expect(expected)));
    }
    if puzzle.proof().is_some() {
        let moves = puzzle
            .solution
            .iter()
            .map(|[a, b]| format!("[[{},{}],[{},{}]]", a.row, a.col, b.row, b.col));
        members.push(("solution", list_in_lines(&moves.collect::<Vec<_>>())));
    }
    members.extend(
        extras
            .iter()
            .map(|(key, json)| (key.as_str(), json.clone())),
    );
    members
}

/// One row a line, so that it reads and diffs well.
pub fn to_file(puzzle: &Puzzle) -> String {
    let text = if version::needs_version_2(puzzle) {
        let extras = version::with_new_keys_in_meta(&puzzle.extras);
        object(&members(puzzle, 2, &extras))
    } else {
        object(&members(puzzle, 1, &puzzle.extras))
    };
    text + "\n"
}

/// One member a line, without a line end after the last bracket.
pub fn object(members: &[Member]) -> String {
    let members = members
        .iter()
        .map(|(key, json)| format!("  {}: {json}", quoted(key)));
    let members: Vec<String> = members.collect();
    quoting::printable_json(format!("{{\n{}\n}}", members.join(",\n")))
}

/// The whole puzzle on one line, for a set.
pub fn to_line(puzzle: &Puzzle) -> String {
    syntax::compact(&to_file(puzzle))
}
