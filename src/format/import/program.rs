//! What a program's text says about the lists in it: their names, and which are no boards.

use std::collections::HashMap;

use super::list::{List, are_misquoted_rows};
use super::text::line::Line;
use super::text::prose;
use crate::format::cells;
use crate::format::cells::numbers::Numbers;
use crate::format::size::Size;
use crate::puzzle::Cell;

/// How the names of lists end that go with boards, but are none.
const OTHER_LISTS: [&str; 14] = [
    "answers",
    "expected",
    "results",
    "outputs",
    "names",
    "labels",
    "colors",
    "colours",
    "palette",
    "dirs",
    "directions",
    "offsets",
    "deltas",
    "sizes",
];
/// How the names of functions end that make a board of their arguments.
const BOARD_MAKERS: [&str; 11] = [
    "array", "list", "of", "vec", "matrix", "rows", "grid", "board", "map", "level", "stage",
];
/// A place, a rectangle or a colour has at most this many numbers.
const MAX_ARGUMENT_LENGTH: usize = 4;

pub fn is_program(lines: &[Line]) -> bool {
    let is_statement =
        |text: &str| text.contains('=') || ["{", ");", "])"].iter().any(|end| text.ends_with(end));
    lines
        .iter()
        .any(|line| !line.is_comment && is_statement(line.text.trim_end()))
}

/// In a program, only a comment or a plain phrase that starts like a title may be one.
pub fn could_be_title(line: &Line) -> bool {
    let text = line.text.trim();
    let starts_like_title = text.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase());
    line.is_comment
        || (starts_like_title && !text.contains(|c| "[]{}<>;=_".contains(c)) && !is_call(text))
}

fn is_call(text: &str) -> bool {
    text.split_once('(')
        .is_some_and(|(before, _)| !before.ends_with(' '))
}

/// The variable that is given its value on the line at `index`, as in `int[][] cave = {`.
pub fn assigned_name<'a>(lines: &'a [Line], index: usize) -> Option<&'a str> {
    let above = index
        .checked_sub(1)
        .map(|above| lines[above].text.trim_end());
    let (target, _) = lines[index]
        .text
        .split_once('=')
        .or_else(|| above.filter(|text| text.ends_with('='))?.split_once('='))?;
    // A type may follow the name after a colon, and a size in brackets.
    let mut target = target.split(": ").next()?.trim_end_matches([' ', ':']);
    while target.ends_with(']') {
        target = target.rsplit_once('[')?.0.trim_end();
    }
    let name = target
        .rsplit(|c: char| !c.is_alphanumeric() && c != '_')
        .next()?;
    (!name.is_empty()).then_some(name)
}

/// The size in a declaration such as `int map[2][4] =` or `int map[2 * 4] =`.
pub fn declared_size(line: &Line) -> Option<Size> {
    let (target, _) = line.text.split_once('=')?;
    let (_, sides) = target.split_once('[')?;
    Size::parse(&sides.replace(['[', ']', '*'], " "))
}

/// Whether a program's list is likelier something else than a board. It is passed over only where
/// the program has a better one.
pub fn is_stray(list: &List, numbers: Numbers) -> bool {
    let texts = || list.rows.iter().flatten();
    let is_named_otherwise = list.name.is_some_and(|name| {
        let name = name.to_lowercase();
        OTHER_LISTS.iter().any(|other| name.ends_with(other))
    });
    if is_named_otherwise || list.row_texts.contains(&"IMPOSSIBLE") {
        return true;
    }
    if list.is_quoted {
        let is_of_words = list.row_texts.iter().any(|text| prose::is_wordy(text));
        return (is_of_words || list.is_one_column()) && !pairs_up(list);
    }
    if are_small_arguments(list) {
        return true;
    }
    let Some(values) = texts()
        .map(|text| cells::whole_number(text))
        .collect::<Option<Vec<_>>>()
    else {
        if are_misquoted_rows(&list.row_texts) {
            return false;
        }
        // Bare words are variables, though a grid of capitals may be one of constants.
        return !list.row_texts.is_empty()
            || list.is_one_column()
            || texts().any(|text| text.contains(char::is_lowercase));
    };
    let has_tile = values
        .iter()
        .any(|&value| numbers.cell_of(value).is_none_or(Cell::can_fall));
    let are_steps = list.rows[0].len() == 2
        && values.contains(&-1)
        && values.iter().all(|value| (-1..=1).contains(value));
    let is_flat = list.is_one_column() || (!list.row_texts.is_empty() && !is_even(list));
    is_flat || !has_tile || are_steps
}

/// As in `swap([0, 1], [1, 1])`, but not `arrayOf([1, 2], [1, 2])`.
fn are_small_arguments(list: &List) -> bool {
    let Some(callee) = list.callee.map(str::to_lowercase) else {
        return false;
    };
    list.row_texts.is_empty()
        && list.rows.iter().all(|row| row.len() <= MAX_ARGUMENT_LENGTH)
        && !BOARD_MAKERS.iter().any(|maker| callee.ends_with(maker))
}

fn is_even(list: &List) -> bool {
    list.rows.iter().all(|row| row.len() == list.rows[0].len())
}

fn pairs_up(list: &List) -> bool {
    let mut counts = HashMap::new();
    for text in list
        .rows
        .iter()
        .flatten()
        .filter(|text| text.contains(char::is_alphanumeric))
    {
        *counts.entry(text).or_insert(0_usize) += 1;
    }
    counts.values().all(|count| count % 2 == 0)
}
