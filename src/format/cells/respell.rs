//! Cells as other programs spell them: a dash for empty, or a name such as `7` or `p1` for a kind.
//!
//! These are tried only on a board that cannot be read as it stands, and only where the whole board
//! bears the reading out. Otherwise a slip of the hand would become another puzzle.

use std::collections::BTreeMap;

use super::numbers::Numbers;
use crate::format::notice::{Notice, Notices, Renaming};
use crate::format::quote::Quote;
use crate::puzzle::{Cell, Kind};

const EMPTY_SIGNS: [&str; 4] = ["-", "_", "--", "__"];
/// A suit and a rank of two digits.
const MAX_NAME_LENGTH: usize = 3;
/// Among digits, one letter alone is likelier to stand for a wall than for a kind.
const MIN_LETTERS_AMONG_DIGITS: usize = 2;

pub fn is_empty_sign(text: &str) -> bool {
    EMPTY_SIGNS.contains(&text)
}

/// A letter and a number from 1, either way round: `p1`, `9s`, `H10`.
pub fn is_suit_and_rank(text: &str) -> bool {
    let is_suit = |c: char| c.is_ascii_alphabetic();
    let rank = text.strip_prefix(is_suit).or(text.strip_suffix(is_suit));
    text.len() <= MAX_NAME_LENGTH
        && rank.is_some_and(|rank| {
            rank.starts_with(|c| matches!(c, '1'..='9')) && rank.parse::<u8>().is_ok()
        })
}

/// The usual spelling of each text that has another. It is empty if there is none.
pub fn usual_spellings<'a>(
    rows: &[Vec<&'a str>],
    numbers: Numbers,
    notices: &mut Notices,
) -> BTreeMap<&'a str, String> {
    let mut counts = BTreeMap::new();
    for &text in rows.iter().flatten() {
        *counts.entry(text).or_insert(0_usize) += 1;
    }
    let mut spellings = BTreeMap::new();
    if let Some(renamed) = new_labels(&counts, numbers) {
        let renaming = |(&name, &kind): (&&str, &Kind)| Renaming {
            name: Quote::new(name),
            kind,
        };
        notices.add(Notice::Renamed(renamed.iter().map(renaming).collect()));
        spellings.extend(renamed.iter().map(|(&name, kind)| (name, kind.to_string())));
        if counts.contains_key("..") {
            spellings.insert("..", ".".to_owned());
        }
    }
    let is_usual_empty = |text: &&str| {
        let is_empty_number = text
            .parse()
            .is_ok_and(|number| numbers.cell_of(number) == Some(Cell::EMPTY));
        ["", "."].contains(text) || (is_empty_number && !spellings.contains_key(text))
    };
    if !counts.keys().any(is_usual_empty)
        && let Some(sign) = empty_sign(rows, &counts)
    {
        notices.add(Notice::SignAsEmpty(Quote::new(sign)));
        spellings.insert(sign, ".".to_owned());
    }
    spellings
}

/// The one sign that stands for empty, unless it only draws lines or the bullets of a list.
fn empty_sign<'a>(rows: &[Vec<&'a str>], counts: &BTreeMap<&'a str, usize>) -> Option<&'a str> {
    let signs: Vec<&str> = counts
        .keys()
        .copied()
        .filter(|text| is_empty_sign(text))
        .collect();
    let [sign] = signs[..] else {
        return None;
    };
    let stands_among_cells = rows
        .iter()
        .any(|row| row.contains(&sign) && row.iter().any(|&text| text != sign));
    let is_bullet = counts[sign] == rows.len() && rows.iter().all(|row| row.first() == Some(&sign));
    (stands_among_cells && !is_bullet).then_some(sign)
}

/// A free label for each name that is not a label. `None` unless every name pairs up.
fn new_labels<'a>(
    counts: &BTreeMap<&'a str, usize>,
    numbers: Numbers,
) -> Option<BTreeMap<&'a str, Kind>> {
    let mut names: Vec<&str> = counts
        .keys()
        .copied()
        .filter(|text| !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric()))
        .collect();
    // Among single letters and digits, 0 is one more digit, unless the user says otherwise.
    let is_of_single_characters = names.iter().all(|name| name.len() == 1);
    let is_tile = |name: &&str| match name.parse::<i64>() {
        Ok(number) if is_of_single_characters => {
            ![numbers.empty, numbers.wall, numbers.slot].contains(&Some(number))
        }
        Ok(number) => numbers.cell_of(number).is_none_or(Cell::is_tile),
        Err(_) => true,
    };
    names.retain(is_tile);
    let are_names = if is_of_single_characters {
        are_letters_and_digits(&names)
    } else {
        are_suits_and_ranks(&names)
    };
    if !are_names || names.iter().any(|name| counts[name] % 2 == 1) {
        return None;
    }
    let is_label =
        |name: &str| !name.contains(char::is_lowercase) && Kind::from_label(name).is_some();
    let mut free = Kind::all().filter(|kind| !counts.contains_key(kind.to_string().as_str()));
    let others = names.into_iter().filter(|name| !is_label(name));
    others.map(|name| Some((name, free.next()?))).collect()
}

/// A 0 or a 1 alone may be a mistyped O or I, or stand for empty and wall.
fn are_letters_and_digits(names: &[&str]) -> bool {
    let letters = names
        .iter()
        .filter(|name| name.contains(char::is_alphabetic));
    letters.count() >= MIN_LETTERS_AMONG_DIGITS
        && names
            .iter()
            .any(|name| name.contains(|c| matches!(c, '2'..='9')))
}

/// Winds and dragons have no rank, so it is enough if half have one.
fn are_suits_and_ranks(names: &[&str]) -> bool {
    let ranked = names.iter().filter(|name| is_suit_and_rank(name)).count();
    ranked > 0
        && 2 * ranked >= names.len()
        && names.iter().all(|name| name.len() <= MAX_NAME_LENGTH)
}
