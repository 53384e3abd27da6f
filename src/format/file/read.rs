//! Reads the puzzle file, in any version.
//!
//! The file is parsed as one object whose values stay text. Each member that the format knows is
//! then taken out and parsed by itself, so that an error can name its key. What is left belongs to
//! the user, and is kept to the letter.

use serde_json::value::RawValue;

use super::object::{Object, whole_number};
use super::version;
use crate::format::cells::gaps;
use crate::format::cells::numbers::Numbers;
use crate::format::cells::{self, Row};
use crate::format::error::{Reason, Wanted};
use crate::format::notice::{Notice, Notices};
use crate::format::quote::{MAX_KEYS_SHOWN, Quote, Quotes};
use crate::format::reading::Reading;
use crate::format::size::Size;
use crate::format::{answer, decode};
use crate::puzzle::{
    Board, Expect, Gravity, MAX_SIDE, MAX_TURNS, Pair, Pos, Puzzle, Rules, Verdict,
};

pub const RULE_NAMES: [&str; 3] = ["max_turns", "outside", "gravity"];
const ANSWER_KEYS: [&str; 7] = [
    "answer", "expected", "expect", "want", "result", "output", "ans",
];

/// `first_line` is where `text` starts in its file.
pub fn read(
    text: &str,
    first_line: usize,
    mut notices: Notices,
    numbers: Numbers,
) -> Result<Reading, Reason> {
    let mut file = Object::parse(text.trim_end(), first_line)?;
    let version = version::take(&mut file)?;
    refuse_misplaced_rules(&file)?;
    let rules = take_rules(&mut file)?;
    let rows: Vec<&RawValue> = file.take("board", Wanted::Rows)?.ok_or(Reason::NoBoard)?;
    let rows: Vec<&str> = rows.into_iter().map(RawValue::get).collect();
    let board = board(&rows, numbers, &mut notices)?;
    if version == Some(1)
        && let Some(pos) = board.slots().next()
    {
        return Err(Reason::SlotInVersion1(pos));
    }
    let mut puzzle = Puzzle::new(board, rules);
    if version >= Some(2) {
        version::take_new_keys(&mut file, &mut puzzle)?;
    }
    puzzle.title = file.take("title", Wanted::Text)?.unwrap_or_default();
    puzzle.author = file.take("author", Wanted::Text)?.unwrap_or_default();
    puzzle.notes = file.take("notes", Wanted::Text)?.unwrap_or_default();
    puzzle.expect = take_expect(&mut file)?;
    puzzle.solution = take_solution(&mut file)?.into();

    // A judge's test case has no version, the size as `m` and `n`, and perhaps an `answer`.
    let mut is_native = true;
    let side = |key| usize::try_from(whole_number(file.peek(key)?)?).ok();
    if version.is_none()
        && let Some(rows) = side("m")
        && let Some(cols) = side("n")
    {
        is_native = false;
        cells::check_size(Size { rows, cols }, &puzzle.board, &mut notices)?;
        adopt_answer(&file, &mut puzzle, &mut notices);
    }

    let unknown_keys = file.keys().filter(|&key| key != "meta");
    if let Some(keys) = Quotes::new(unknown_keys, MAX_KEYS_SHOWN) {
        notices.add(Notice::UnknownKeys(keys));
    }
    puzzle.extras = file.into_extras().into();
    Ok(Reading {
        puzzle,
        notices: notices.into_vec(),
        is_native,
    })
}

/// Takes the answer of a test case for the expected one. Only `answer` is sure to be one.
pub fn adopt_answer(case: &Object, puzzle: &mut Puzzle, notices: &mut Notices) {
    let answer_under = |&key: &&'static str| {
        let text: &str = case.peek(key)?;
        let is_judges = key == "answer" && case.get("m").is_some();
        let is_in_capitals = !text.is_empty() && text.chars().all(|c| c.is_ascii_uppercase());
        (is_judges || is_in_capitals || answer::fits(text, &puzzle.board)).then_some((key, text))
    };
    if puzzle.expect.is_none()
        && let Some((key, text)) = ANSWER_KEYS.iter().find_map(answer_under)
    {
        notices.add(Notice::TakenAsAnswer(Quote::new(key)));
        puzzle.expect = Some(answer::parse(text));
    }
}

fn refuse_misplaced_rules(file: &Object) -> Result<(), Reason> {
    let as_rule_name = |key| RULE_NAMES.into_iter().find(|&name| name == key);
    if let Some(name) = file.keys().find_map(as_rule_name) {
        return Err(Reason::MisplacedRule(name));
    }
    Ok(())
}

pub fn take_rules(file: &mut Object) -> Result<Rules, Reason> {
    let default = Rules::FRIENDS;
    let Some(mut rules) = file.take_object("rules", Wanted::Rules)? else {
        return Ok(default);
    };
    let max_turns = rules.take_with("max_turns", Wanted::Turns, |value| {
        let turns = u8::try_from(whole_number(value)?).ok()?;
        (turns <= MAX_TURNS).then_some(turns)
    })?;
    let outside = rules.take_with("outside", Wanted::Boolean, |value: &RawValue| {
        value.get().trim_matches('"').to_lowercase().parse().ok()
    })?;
    let gravity = rules.take_with("gravity", Wanted::Gravity, |name: String| {
        Gravity::from_name(&name.to_lowercase())
    })?;
    if let Some(name) = rules.keys().next() {
        return Err(Reason::UnknownRule {
            name: Quote::new(name),
            known: &RULE_NAMES,
        });
    }
    Ok(Rules {
        max_turns: max_turns.unwrap_or(default.max_turns),
        outside: outside.unwrap_or(default.outside),
        gravity: gravity.unwrap_or(default.gravity),
    })
}

pub fn take_expect(file: &mut Object) -> Result<Option<Expect>, Reason> {
    let Some(mut expect) = file.take_object("expect", Wanted::Expect)? else {
        return Ok(None);
    };
    let verdict = expect.take_with("verdict", Wanted::Verdict, |name: String| {
        Verdict::ALL
            .into_iter()
            .find(|verdict| verdict.name().eq_ignore_ascii_case(&name))
    })?;
    let order = expect.take("order", Wanted::Text)?;
    if let Some(key) = expect.keys().next() {
        return Err(Reason::UnknownExpectKey(Quote::new(key)));
    }
    let verdict = verdict.ok_or(Reason::NoVerdict)?;
    Ok(Some(Expect { verdict, order }))
}

/// A cell far off the board stays off it, so the solution simply fails to replay.
fn take_solution(file: &mut Object) -> Result<Vec<Pair>, Reason> {
    let moves: Vec<[[i64; 2]; 2]> = file.take("solution", Wanted::Moves)?.unwrap_or_default();
    let clamped = |number: i64| number.clamp(-1, MAX_SIDE as i64) as i16;
    let pos = |[row, col]: [i64; 2]| Pos {
        row: clamped(row),
        col: clamped(col),
    };
    Ok(moves.into_iter().map(|cells| cells.map(pos)).collect())
}

/// `values` has the JSON of each row.
fn board(values: &[&str], numbers: Numbers, notices: &mut Notices) -> Result<Board, Reason> {
    let mut written = Vec::new();
    // One row past the limit is enough to have the board refused.
    for (row, value) in (1..=MAX_SIDE + 1).zip(values) {
        written.push(WrittenRow::parse(value).ok_or(Reason::RowOfWrongType { row })?);
    }
    let texts: Vec<&str> = written.iter().filter_map(WrittenRow::text).collect();
    let rows: Vec<Row> = if texts.len() == written.len() {
        gaps::check(&texts, notices)?;
        cells::split_rows(&texts)
    } else {
        written.iter().map(WrittenRow::cells).collect()
    };
    cells::board(&rows, numbers, notices)
}

/// The two ways to write a row.
enum WrittenRow {
    Text(String),
    Cells(Vec<String>),
}

impl WrittenRow {
    fn parse(value: &str) -> Option<Self> {
        if let Some(text) = plain_string(value) {
            return Some(Self::Text(text));
        }
        let values: Vec<&RawValue> = serde_json::from_str(value).ok()?;
        // A number stands as it is written, and a null is a blank.
        let cell = |value| plain_string(value).unwrap_or_else(|| value.replace("null", ""));
        let cells = values
            .into_iter()
            .take(MAX_SIDE + 1)
            .map(RawValue::get)
            .map(cell);
        Some(Self::Cells(cells.collect()))
    }

    fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Cells(_) => None,
        }
    }

    fn cells(&self) -> Row<'_> {
        match self {
            Self::Text(text) => cells::split(text),
            Self::Cells(texts) => cells::row(texts.iter().map(|text| text.trim())),
        }
    }
}

/// The text of a JSON string, with look-alike characters made plain.
fn plain_string(value: &str) -> Option<String> {
    let text: String = serde_json::from_str(value).ok()?;
    Some(if text.is_ascii() {
        text
    } else {
        decode::plain_text(&text)
    })
}
