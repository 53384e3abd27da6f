//! A level's own fields, such as a time limit or stars. They are the members of its `meta`.

use std::collections::BTreeMap;

use serde_json::Value;
use serde_json::value::RawValue;

use crate::puzzle::Puzzle;
use crate::quoting;

const META: &str = "meta";

/// As the user sees it. A value that is not JSON is text, so text needs no quotation marks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Field {
    pub name: String,
    pub value: String,
}

/// In the file's order. `None` if `meta` is not an object.
fn members(puzzle: &Puzzle) -> Option<Vec<(String, &str)>> {
    let Some((_, meta)) = puzzle.extras.iter().find(|(key, _)| key == META) else {
        return Some(Vec::new());
    };
    let by_name: BTreeMap<String, &RawValue> = serde_json::from_str(meta).ok()?;
    let mut members: Vec<_> = by_name
        .into_iter()
        .map(|(name, json)| (name, json.get()))
        .collect();
    // Each value is a slice of the same text.
    members.sort_by_key(|(_, json)| json.as_ptr());
    Some(members)
}

/// It is tried as deep as a file will hold it, since a file's depth has a limit.
fn is_json(text: &str) -> bool {
    [text.to_owned(), format!("[[{text}]]")]
        .iter()
        .all(|json| serde_json::from_str::<Value>(json).is_ok())
}

fn shown(json: &str) -> String {
    let text = serde_json::from_str::<String>(json).ok();
    text.filter(|text| !is_json(text) && !text.contains(char::is_control))
        .unwrap_or_else(|| json.to_owned())
}

fn to_json(value: &str) -> String {
    if is_json(value) {
        value.trim().to_owned()
    } else {
        Value::from(value).to_string()
    }
}

/// `None` if the puzzle's `meta` is something that has no fields.
pub fn of(puzzle: &Puzzle) -> Option<Vec<Field>> {
    let fields = members(puzzle)?.into_iter().map(|(name, json)| Field {
        name,
        value: shown(json),
    });
    Some(fields.collect())
}

/// A value that was not touched is kept to the letter.
pub fn set(puzzle: &mut Puzzle, fields: &[Field]) {
    let Some(old) = members(puzzle).filter(|_| of(puzzle).as_deref() != Some(fields)) else {
        return;
    };
    let members: Vec<String> = fields
        .iter()
        .map(|field| {
            let kept = old
                .iter()
                .find(|(name, json)| *name == field.name && shown(json) == field.value);
            let json = kept.map_or_else(|| to_json(&field.value), |(_, json)| (*json).to_owned());
            format!("{}:{json}", Value::from(field.name.as_str()))
        })
        .collect();
    let mut extras = puzzle.extras.to_vec();
    extras.retain(|(key, _)| key != META);
    if !members.is_empty() {
        let meta = quoting::printable_json(format!("{{{}}}", members.join(",")));
        extras.insert(0, (META.to_owned(), meta));
    }
    puzzle.extras = extras.into();
}
