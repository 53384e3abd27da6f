//! A level's values for its set's fields. They are members of its `meta`.

use super::field::Field;
use crate::format::meta;
use crate::puzzle::Puzzle;

/// Each name with its JSON.
#[derive(Clone, Debug, Default)]
pub struct Values(Vec<(String, String)>);

impl Values {
    /// A key that stands beside `meta` counts too, as it does in an export.
    pub fn of(puzzle: &Puzzle) -> Self {
        let mut values = meta::members(puzzle).unwrap_or_default();
        let beside = puzzle.extras.iter().filter(|(key, _)| key != meta::KEY);
        values.extend(beside.cloned());
        Self(values)
    }

    /// The level's own value. A null is none.
    pub fn get(&self, name: &str) -> Option<&str> {
        let (_, json) = self.0.iter().find(|(key, _)| key == name)?;
        Some(json.as_str()).filter(|&json| json != "null")
    }

    /// The level's own value, or else the default.
    pub fn or_default<'a>(&'a self, field: &'a Field) -> &'a str {
        self.get(&field.name).unwrap_or(field.fallback())
    }

    pub fn id(&self, field: &Field) -> Option<u64> {
        let json = self.get(&field.name)?;
        json.parse().ok().filter(|_| field.value_type.holds(json))
    }
}

/// Gives the level its own value, or takes that away.
pub fn set(puzzle: &mut Puzzle, name: &str, json: Option<&str>) {
    change_members(puzzle, &[name], |members| {
        let index = members.iter().position(|(key, _)| key == name);
        match (index, json) {
            (Some(index), Some(json)) => json.clone_into(&mut members[index].1),
            (Some(index), None) => _ = members.remove(index),
            (None, Some(json)) => members.push((name.to_owned(), json.to_owned())),
            (None, None) => {}
        }
    });
}

/// The level as a game gets it: with every field, in the set's order, before its other members.
pub fn with_every_field(puzzle: &Puzzle, fields: &[Field]) -> Puzzle {
    let mut filled = puzzle.clone();
    if fields.is_empty() {
        return filled;
    }
    let values = Values::of(puzzle);
    let names: Vec<&str> = fields.iter().map(|field| &field.name[..]).collect();
    change_members(&mut filled, &names, |members| {
        members.retain(|(key, _)| !names.contains(&&key[..]));
        let with_value = |field: &Field| (field.name.clone(), values.or_default(field).to_owned());
        members.splice(..0, fields.iter().map(with_value));
    });
    filled
}

/// Keys with these names no longer stand beside `meta`. A `meta` that is no object becomes the
/// member `meta` of one.
fn change_members(
    puzzle: &mut Puzzle,
    names: &[&str],
    change: impl FnOnce(&mut Vec<(String, String)>),
) {
    let mut extras = puzzle.extras.to_vec();
    let index = extras.iter().position(|(key, _)| key == meta::KEY);
    let mut members = match index.map(|index| extras.remove(index)) {
        Some((key, json)) => meta::parse(&json).unwrap_or_else(|| vec![(key, json)]),
        None => Vec::new(),
    };
    change(&mut members);
    extras.retain(|(key, _)| !names.contains(&&key[..]));
    if !members.is_empty() {
        let index = index.unwrap_or(0).min(extras.len());
        extras.insert(index, meta::to_extra(&members));
    }
    puzzle.extras = extras.into();
}
