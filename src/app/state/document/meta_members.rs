//! The members of a level's `meta` as free text, which serves for any JSON and needs no field.

use serde_json::Value;

use crate::format::meta;
use crate::puzzle::Puzzle;

/// As the user sees it. A value that is not JSON is text, so text needs no quotation marks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MetaMember {
    pub name: String,
    pub value: String,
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

/// `None` if the puzzle's `meta` is something that has no members.
pub fn of(puzzle: &Puzzle) -> Option<Vec<MetaMember>> {
    let typed = meta::members(puzzle)?
        .into_iter()
        .map(|(name, json)| MetaMember {
            name,
            value: shown(&json),
        });
    Some(typed.collect())
}

/// A value that was not touched is kept to the letter.
pub fn set(puzzle: &mut Puzzle, typed: &[MetaMember]) {
    let Some(old) = meta::members(puzzle).filter(|_| of(puzzle).as_deref() != Some(typed)) else {
        return;
    };
    let members: Vec<_> = typed
        .iter()
        .map(|member| {
            let kept = old
                .iter()
                .find(|(name, json)| *name == member.name && shown(json) == member.value);
            let json = kept.map_or_else(|| to_json(&member.value), |(_, json)| json.clone());
            (member.name.clone(), json)
        })
        .collect();
    let mut extras = puzzle.extras.to_vec();
    extras.retain(|(key, _)| key != meta::KEY);
    if !members.is_empty() {
        extras.insert(0, meta::to_extra(&members));
    }
    puzzle.extras = extras.into();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_meta_that_has_a_key_twice_is_kept_whole() {
        let mut puzzle: Puzzle = r#"{"board":["AA"],"meta":{"a":1,"a":2}}"#.parse().unwrap();
        assert_eq!(of(&puzzle), None);
        set(&mut puzzle, &[]);
        assert_eq!(puzzle.extras[0].1, r#"{"a":1,"a":2}"#);
    }
}
