//! A level's `meta`: the user's own members, each with its value kept to the letter as JSON.

use super::file::object::{Object, object_text};
use crate::puzzle::Puzzle;
use crate::quoting;

pub const KEY: &str = "meta";

/// In the file's order. `None` unless `json` is an object that has each key once.
pub fn parse(json: &str) -> Option<Vec<(String, String)>> {
    let members = Object::parse(json, 1).ok()?.members.into_iter();
    let members = members.map(|member| (member.key, member.value.get().to_owned()));
    Some(members.collect())
}

/// As [`parse`]. A puzzle without `meta` has no members.
pub fn members(puzzle: &Puzzle) -> Option<Vec<(String, String)>> {
    match puzzle.extras.iter().find(|(key, _)| key == KEY) {
        Some((_, json)) => parse(json),
        None => Some(Vec::new()),
    }
}

/// The `meta` that has these members, as one of a puzzle's extras.
pub fn to_extra(members: &[(String, String)]) -> (String, String) {
    let json = object_text(members.iter().map(|(key, json)| (&key[..], &json[..])));
    (KEY.to_owned(), quoting::printable_json(json))
}
