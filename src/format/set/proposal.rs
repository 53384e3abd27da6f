//! The fields that a set's levels already have values for.

use std::collections::{HashMap, HashSet};

use super::field::{Field, FieldType};
use crate::format::answer::SUBMITTED_KEY;
use crate::format::export::grid::is_taken_in_export;
use crate::format::meta;
use crate::puzzle::Puzzle;

/// More would not fit a side panel.
const MAX_PROPOSALS: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    pub field: Field,
    /// Whether every level has a value, so that no export would gain a default.
    pub is_in_every_level: bool,
}

/// One for each member of `meta` whose values are all of one type, in the order of their first use.
pub fn propose_fields<'a>(levels: impl Iterator<Item = &'a Puzzle>) -> Vec<Proposal> {
    let mut count = 0;
    let mut names: Vec<String> = Vec::new();
    let mut values: HashMap<String, Vec<String>> = HashMap::new();
    for level in levels {
        count += 1;
        for (name, json) in meta::members(level).unwrap_or_default() {
            if !values.contains_key(&name) {
                names.push(name.clone());
            }
            values.entry(name).or_default().push(json);
        }
    }
    names.retain(|name| name != SUBMITTED_KEY && !is_taken_in_export(name));
    let propose = |name: &String| {
        Some(Proposal {
            field: field_for(name, &values[name])?,
            is_in_every_level: values[name].len() == count,
        })
    };
    names
        .iter()
        .filter_map(propose)
        .take(MAX_PROPOSALS)
        .collect()
}

fn field_for(name: &str, values: &[String]) -> Option<Field> {
    let fits = |value_type: &FieldType| values.iter().all(|json| value_type.holds(json));
    let are_distinct = values.iter().collect::<HashSet<_>>().len() == values.len();
    if is_named_like_id(name) && are_distinct && fits(&FieldType::Id) {
        return Some(Field::new(name, FieldType::Id));
    }
    Some(Field {
        default: commonest(values).cloned(),
        ..Field::new(name, FieldType::ALL.into_iter().find(fits)?)
    })
}

fn is_named_like_id(name: &str) -> bool {
    let letters = name.to_lowercase().replace(['_', '-'], "");
    ["id", "uid", "levelid", "stageid"].contains(&&letters[..])
}

/// Of several that are as common, the first.
fn commonest(values: &[String]) -> Option<&String> {
    let mut counts: HashMap<&String, usize> = HashMap::new();
    for json in values {
        *counts.entry(json).or_default() += 1;
    }
    values.iter().rev().max_by_key(|json| counts[json])
}
