//! A value of the tree as JSON, so that a level can keep it.

use super::tree::{Group, Node, Value};
use crate::format::file::object::object_text;
use crate::format::file::syntax::{is_valid, quoted};

/// What is JSON already is kept to the letter. What JSON has no form for becomes text.
pub fn to_json(node: &Node) -> String {
    match &node.value {
        _ if node.is_null() => "null".to_owned(),
        Value::Word(word) => word_to_json(word),
        Value::Text(text) => {
            let as_written = format!("\"{}\"", text.written);
            if is_valid(&as_written) {
                as_written
            } else {
                quoted(&text.unescaped())
            }
        }
        Value::Group(group) => group_to_json(group),
    }
}

fn word_to_json(word: &str) -> String {
    match (word, word.replace('_', "").parse::<f64>()) {
        ("True", _) => "true".to_owned(),
        ("False", _) => "false".to_owned(),
        _ if is_valid(word) => word.to_owned(),
        (_, Ok(number)) if number.is_finite() => number.to_string(),
        _ => quoted(word),
    }
}

fn group_to_json(group: &Group) -> String {
    if group.is_table() {
        let members = group.members().map(|(key, value)| (key, to_json(value)));
        let members: Vec<(&str, String)> = members.collect();
        return object_text(members.iter().map(|(key, json)| (*key, &json[..])));
    }
    let items: Vec<String> = group.items.iter().map(to_json).collect();
    let items = items.join(",");
    match (&group.head, group.bracket) {
        (Some(head), '[') if group.is_subscript() => quoted(&format!("{head}[{items}]")),
        (Some(head), '(') if !group.makes_list() => quoted(&format!("{head}({items})")),
        (None, '{') if group.items.is_empty() => "{}".to_owned(),
        _ => format!("[{items}]"),
    }
}
