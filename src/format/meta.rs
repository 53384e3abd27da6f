//! A level's `meta`: the user's own members, each with its value kept to the letter as JSON.

use std::collections::HashSet;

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

/// The fields, with the members of `meta` in its place. A `meta` that has no members, or shares a
/// name with another field, stays whole.
pub fn flattened(fields: &[(String, String)]) -> Vec<(String, String)> {
    let keys: HashSet<&String> = fields.iter().map(|(key, _)| key).collect();
    let mut flat = fields.to_vec();
    if let Some(index) = fields.iter().position(|(key, _)| key == KEY)
        && let Some(members) = parse(&fields[index].1)
        && !members.is_empty()
        && members
            .iter()
            .all(|(key, _)| key == KEY || !keys.contains(key))
    {
        flat.splice(index..=index, members);
    }
    flat
}

/// The `meta` that has these members, as one of a puzzle's extras.
pub fn to_extra(members: &[(String, String)]) -> (String, String) {
    let json = object_text(members.iter().map(|(key, json)| (&key[..], &json[..])));
    (KEY.to_owned(), quoting::printable_json(json))
}
