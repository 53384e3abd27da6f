//! Reads the puzzle file, version 1.

use std::collections::HashSet;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::text::margin;
use super::{Notices, ReadError, Reading, cells, decode, fail};
use crate::puzzle::{
    Board, Expect, Gravity, MAX_SIDE, MAX_TURNS, Pair, Pos, Puzzle, Rules, Verdict,
};
use crate::words;

pub const VERSION: u64 = 1;
pub const RULE_NAMES: [&str; 3] = ["max_turns", "outside", "gravity"];

/// An object's members in file order, with their values still as text so that they can be kept to the letter.
struct Members<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        let mut seen = HashSet::new();
        while let Some((key, value)) = map.next_entry::<String, _>()? {
            if !seen.insert(key.clone()) {
                return Err(serde::de::Error::custom(format!(
                    "the key {} appears twice",
                    words::quote(&key)
                )));
            }
            self.0.push((key, value));
        }
        Ok(self)
    }
}

impl<'a> Members<'a> {
    fn peek<T: Deserialize<'a>>(&self, key: &str) -> Option<T> {
        serde_json::from_str(self.0.iter().find(|member| member.0 == key)?.1.get()).ok()
    }

    /// Removes a member. A null counts as absent.
    fn take(&mut self, key: &str) -> Option<&'a RawValue> {
        let index = self.0.iter().position(|member| member.0 == key)?;
        Some(self.0.remove(index).1).filter(|value| value.get() != "null")
    }

    /// Removes a member that must be of type `T`, described to the user as `wanted`.
    fn take_as<T: Deserialize<'a>>(
        &mut self,
        key: &str,
        wanted: &str,
    ) -> Result<Option<T>, ReadError> {
        self.take_if(key, wanted, Some)
    }

    fn take_if<T: Deserialize<'a>, U>(
        &mut self,
        key: &str,
        wanted: &str,
        accept: impl FnOnce(T) -> Option<U>,
    ) -> Result<Option<U>, ReadError> {
        let Some(value) = self.take(key) else {
            return Ok(None);
        };
        match serde_json::from_str(value.get()).ok().and_then(accept) {
            Some(accepted) => Ok(Some(accepted)),
            None => fail(format!(
                "\"{key}\" must be {wanted}, not {}",
                words::quote(value.get().trim_matches('"'))
            )),
        }
    }
}

/// `first_line` is where `text` starts in its file.
pub fn read(text: &str, first_line: usize, mut notices: Notices) -> Result<Reading, ReadError> {
    let mut members: Members = serde_json::from_str(text.trim_end())
        .or_else(|error| fail(syntax_message(&error, first_line)))?;
    let version = members.take_if("version", "a whole number from 1", |version: u64| {
        Some(version).filter(|&v| v > 0)
    })?;
    if let Some(version @ 2..) = version {
        return fail(format!(
            "this file is version {version}, and this Sacheon reads up to version {VERSION}"
        ));
    }
    if let Some((name, _)) = members
        .0
        .iter()
        .find(|member| RULE_NAMES.contains(&member.0.as_str()))
    {
        return fail(format!("the rule \"{name}\" belongs inside \"rules\""));
    }
    let rules = members
        .take_as("rules", "an object that names each rule once")?
        .map_or(Ok(Rules::FRIENDS), rules)?;
    let Some(rows) = members.take_as("board", "a list of rows")? else {
        return fail("there is no \"board\"");
    };
    let mut puzzle = Puzzle::new(board(rows, &mut notices)?, rules);
    for (key, field) in [
        ("title", &mut puzzle.title),
        ("author", &mut puzzle.author),
        ("notes", &mut puzzle.notes),
    ] {
        *field = members.take_as(key, "text")?.unwrap_or_default();
    }
    puzzle.expect = members
        .take_as("expect", "an object with a \"verdict\"")?
        .map(expect)
        .transpose()?;
    let solution = members.take_as::<Vec<[[i64; 2]; 2]>>(
        "solution",
        "a list of moves, each two [row, column] cells",
    )?;
    puzzle.solution = solution.unwrap_or_default().into_iter().map(pair).collect();

    let is_judge_arguments =
        version.is_none() && judge_arguments(&members, &mut puzzle, &mut notices)?;
    let unknown: Vec<_> = members
        .0
        .iter()
        .filter(|member| member.0 != "meta")
        .map(|m| words::quote(&m.0))
        .collect();
    if !unknown.is_empty() {
        notices.add(format!(
            "unknown keys are kept but not used: {}",
            words::list(unknown, 8)
        ));
    }
    puzzle.extras = members
        .0
        .into_iter()
        .map(|(key, value)| (key, compact(value.get())))
        .collect();
    Ok(Reading {
        puzzle,
        notices: notices.0,
        is_native: !is_judge_arguments,
    })
}

/// A judge's test case has the size as `m` and `n`, and perhaps an `answer`. Says whether this is one.
fn judge_arguments(
    members: &Members,
    puzzle: &mut Puzzle,
    notices: &mut Notices,
) -> Result<bool, ReadError> {
    let Some(size) = members.peek("m").zip(members.peek("n")) else {
        return Ok(false);
    };
    margin::check_size(size, &puzzle.board, notices)?;
    let answer = members
        .peek("answer")
        .and_then(|word| margin::answer(word, &puzzle.board));
    if puzzle.expect.is_none() && answer.is_some() {
        notices.add("\"answer\" was taken as the expected answer");
        puzzle.expect = answer;
    }
    Ok(true)
}

/// Whether text that starts so is a JSON object, and not a list in braces. `None` if it is too soon to say.
pub fn opens_object(start: &[u8]) -> Option<bool> {
    fn after(bytes: &[u8], wanted: u8) -> Result<&[u8], Option<bool>> {
        let (&first, rest) = bytes.trim_ascii_start().split_first().ok_or(None)?;
        if first == wanted {
            Ok(rest)
        } else {
            Err(Some(false))
        }
    }
    let key = after(start, b'{').and_then(|rest| after(rest, b'"'));
    let colon = key.and_then(|key| {
        after(
            key.splitn(2, |&byte| byte == b'"').nth(1).ok_or(None)?,
            b':',
        )
    });
    colon.map_or_else(|verdict| verdict, |_| Some(true))
}

pub fn is_valid(text: &str) -> bool {
    serde_json::from_str::<&RawValue>(text).is_ok()
}

/// `text` if it opens an object, or its items if it is an array of objects.
pub fn objects(text: &str) -> Option<Vec<&str>> {
    if opens_object(text.as_bytes()) == Some(true) {
        return Some(vec![text]);
    }
    let first_item = text.trim_start().strip_prefix('[')?;
    let items = (opens_object(first_item.as_bytes()) == Some(true))
        .then(|| serde_json::from_str::<Vec<&RawValue>>(text).ok())?;
    Some(items.map_or(vec![text], |items| {
        items.into_iter().map(RawValue::get).collect()
    }))
}

fn syntax_message(error: &serde_json::Error, first_line: usize) -> String {
    let message = error.to_string();
    let cause = message
        .rsplit_once(" at line ")
        .map_or(message.as_str(), |parts| parts.0);
    let cause = if error.is_eof() {
        "it is cut off"
    } else {
        cause
    };
    format!(
        "the JSON is not valid at line {}, column {}: {cause}",
        first_line + error.line().saturating_sub(1),
        error.column()
    )
}

fn rules(mut members: Members) -> Result<Rules, ReadError> {
    let default = Rules::FRIENDS;
    let max_turns = members.take_if("max_turns", "0, 1, 2 or 3", |turns: u8| {
        (turns <= MAX_TURNS).then_some(turns)
    })?;
    let outside = members.take_as("outside", "true or false")?;
    let gravity = members.take_if(
        "gravity",
        "none, down, up, left or right",
        |name: String| Gravity::from_name(&name),
    )?;
    if let Some((name, _)) = members.0.first() {
        return fail(format!(
            "unknown rule {}; the rules are {}",
            words::quote(name),
            words::list(RULE_NAMES, 3)
        ));
    }
    Ok(Rules {
        max_turns: max_turns.unwrap_or(default.max_turns),
        outside: outside.unwrap_or(default.outside),
        gravity: gravity.unwrap_or(default.gravity),
    })
}

fn expect(mut members: Members) -> Result<Expect, ReadError> {
    let named = |name: String| {
        Verdict::ALL
            .into_iter()
            .find(|verdict| verdict.name() == name)
    };
    let verdict = members.take_if("verdict", "solvable, impossible or unknown", named)?;
    let order = members.take_as("order", "text")?;
    match (verdict, members.0.first()) {
        (_, Some((key, _))) => fail(format!(
            "\"expect\" holds \"verdict\" and \"order\", not {}",
            words::quote(key)
        )),
        (None, _) => fail("\"expect\" has no \"verdict\""),
        (Some(verdict), None) => Ok(Expect { verdict, order }),
    }
}

fn board(rows: Vec<&RawValue>, notices: &mut Notices) -> Result<Board, ReadError> {
    let rows: Vec<_> = (1..)
        .zip(rows)
        .take(MAX_SIDE + 1)
        .map(|(number, row)| row_texts(row).ok_or(number))
        .collect();
    let rows = rows.iter().map(|row| match row {
        Ok((texts, true)) => Ok(cells::row(texts.iter().map(|cell| cell.trim()))),
        Ok((texts, false)) => Ok(cells::split(&texts[0])),
        Err(number) => fail(format!("row {number} must be text or a list of cells")),
    });
    cells::board(&rows.collect::<Result<Vec<_>, _>>()?, notices)
}

/// A row's one text, or its cells' texts and `true`.
fn row_texts(row: &RawValue) -> Option<(Vec<String>, bool)> {
    let text = |value: &RawValue| match serde_json::from_str::<String>(value.get()) {
        Ok(text) if !text.is_ascii() => Some(text.chars().filter_map(decode::plain).collect()),
        text => text.ok(),
    };
    let cell = |cell: &RawValue| text(cell).unwrap_or_else(|| cell.get().replace("null", ""));
    let cells = || serde_json::from_str::<Vec<&RawValue>>(row.get()).ok();
    text(row).map(|text| (vec![text], false)).or_else(|| {
        Some((
            cells()?.into_iter().take(MAX_SIDE + 1).map(cell).collect(),
            true,
        ))
    })
}

/// A cell far off the board stays off it, so the solution simply fails to replay.
fn pair(cells: [[i64; 2]; 2]) -> Pair {
    let near = |number: i64| number.clamp(-1, MAX_SIDE as i64) as i16;
    cells.map(|[row, col]| Pos {
        row: near(row),
        col: near(col),
    })
}

/// Valid JSON without the white space between its tokens, so that it fits on a pack's line.
pub fn compact(json: &str) -> String {
    let (mut in_string, mut escaped) = (false, false);
    let keep = |&c: &char| {
        in_string ^= c == '"' && !escaped;
        escaped = c == '\\' && !escaped;
        in_string || !c.is_ascii_whitespace()
    };
    json.chars().filter(keep).collect()
}
