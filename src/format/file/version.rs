//! What version 2 of the puzzle file adds, and which version a puzzle is written in.
//!
//! A puzzle that fits version 1 is written in it, so that every release opens it. There `kinds` and
//! `art` are free for the user's own data, which must make way once the puzzle needs version 2.

use super::object::{Object, whole_number};
use crate::format::error::{Reason, Wanted};
use crate::format::meta;
use crate::puzzle::{Gravity, Kind, Puzzle, Rules};

/// It adds a set's settings, and nothing to a puzzle.
const NEWEST: u64 = 3;
/// The keys that have a meaning only beside `"version": 2`.
pub const NEW_KEYS: [&str; 2] = ["kinds", "art"];

pub fn needs_version_2(puzzle: &Puzzle) -> bool {
    let Rules {
        max_turns: _,
        outside: _,
        gravity,
    } = puzzle.rules;
    let has_new_gravity = !matches!(
        gravity,
        Gravity::None | Gravity::Down | Gravity::Up | Gravity::Left | Gravity::Right
    );
    has_new_gravity || puzzle.art.is_some() || puzzle.board.is_shape()
}

pub fn take(file: &mut Object) -> Result<Option<u64>, Reason> {
    let version = file.take_with("version", Wanted::Version, |value| {
        whole_number(value).filter(|&version| version > 0)
    })?;
    match version {
        Some(found) if found > NEWEST => Err(Reason::NewerVersion {
            found,
            supported: NEWEST,
        }),
        _ => Ok(version),
    }
}

pub fn take_kinds(file: &mut Object, key: &str) -> Result<Option<usize>, Reason> {
    file.take_with(key, Wanted::Kinds, |value| {
        let kinds = usize::try_from(whole_number(value)?).ok()?;
        (1..=Kind::COUNT).contains(&kinds).then_some(kinds)
    })
}

pub fn take_new_keys(file: &mut Object, puzzle: &mut Puzzle) -> Result<(), Reason> {
    puzzle.kinds = take_kinds(file, "kinds")?;
    let art: Option<String> = file.take("art", Wanted::Text)?;
    puzzle.art = art.filter(|art| !art.is_empty());
    Ok(())
}

/// A puzzle's extras, with the user's own `kinds` and `art` moved into `meta`.
///
/// Nothing is lost. A key that `meta` already has gets an underscore in front, and a `meta` that
/// is not an object becomes the member `meta` of one.
pub fn with_new_keys_in_meta(extras: &[(String, String)]) -> Vec<(String, String)> {
    let mut extras = extras.to_vec();
    let moved: Vec<_> = extras
        .extract_if(.., |(key, _)| NEW_KEYS.contains(&key.as_str()))
        .collect();
    if moved.is_empty() {
        return extras;
    }
    let index = extras.iter().position(|(key, _)| key == meta::KEY);
    let mut members = match index.map(|index| extras.remove(index)) {
        Some((key, json)) => meta::parse(&json).unwrap_or_else(|| vec![(key, json)]),
        None => Vec::new(),
    };
    for (mut key, json) in moved {
        while members.iter().any(|(taken, _)| *taken == key) {
            key.insert(0, '_');
        }
        members.push((key, json));
    }
    extras.insert(index.unwrap_or(0), meta::to_extra(&members));
    extras
}
