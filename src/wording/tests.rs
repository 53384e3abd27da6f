use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::*;

type Names = BTreeSet<&'static str>;

fn collect_from_pattern(pattern: &Pattern<&'static str>, names: &mut Names) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            collect_from_expression(expression, names);
        }
    }
}

fn collect_from_expression(expression: &Expression<&'static str>, names: &mut Names) {
    let inline = match expression {
        Expression::Inline(inline) => inline,
        Expression::Select { selector, variants } => {
            for variant in variants {
                collect_from_pattern(&variant.value, names);
            }
            selector
        }
    };
    match inline {
        InlineExpression::VariableReference { id } => _ = names.insert(id.name),
        InlineExpression::Placeable { expression } => collect_from_expression(expression, names),
        _ => {}
    }
}

/// Each key with the names of its arguments.
fn messages(language: Language) -> BTreeMap<&'static str, Names> {
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(language.source())
        .unwrap()
        .body
    {
        if let Entry::Message(message) = entry {
            let mut names = Names::new();
            collect_from_pattern(&message.value.unwrap(), &mut names);
            assert!(
                messages.insert(message.id.name, names).is_none(),
                "{} stands twice",
                message.id.name
            );
        }
    }
    messages
}

#[test]
fn both_languages_have_the_same_keys_with_the_same_arguments() {
    let english = BTreeSet::from_iter(messages(Language::English));
    let korean = BTreeSet::from_iter(messages(Language::Korean));
    let differences: Vec<_> = english.symmetric_difference(&korean).collect();
    assert!(differences.is_empty(), "{differences:?}");
}

fn source_text(path: &Path) -> String {
    if path.is_dir() {
        path.read_dir()
            .unwrap()
            .map(|entry| source_text(&entry.unwrap().path()))
            .collect()
    } else if path.ends_with("wording/tests.rs") {
        String::new()
    } else {
        let text = std::fs::read_to_string(path).unwrap();
        text.lines()
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect()
    }
}

#[test]
fn the_code_uses_every_key_and_no_other() {
    let source = source_text(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let messages = messages(Language::English);
    let unused: Vec<_> = messages
        .keys()
        .filter(|key| !key.starts_with("example-"))
        .filter(|key| !source.contains(&format!("\"{key}\"")))
        .collect();
    assert!(unused.is_empty(), "unused: {unused:?}");

    let calls = ["message!(", " tr!(", "(tr!(", "&tr!("]
        .into_iter()
        .flat_map(|name| source.split(name).skip(1));
    let keys = calls.filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next());
    let missing: Vec<_> = keys.filter(|key| !messages.contains_key(key)).collect();
    assert!(missing.is_empty(), "missing: {missing:?}");
}

#[test]
fn only_the_command_line_is_told_of_flags() {
    for language in [Language::English, Language::Korean] {
        let resource = fluent_syntax::parser::parse(language.source()).unwrap();
        for entry in resource.body {
            if let Entry::Message(message) = entry
                && !message.id.name.starts_with("cli-")
            {
                let wording = format!("{:?}", message.value);
                assert!(!wording.contains("--"), "{}", message.id.name);
            }
        }
    }
    let cause = message!("read-several-grids", keys = "a and b");
    let in_window = "each of a and b could hold the cells";
    assert_eq!(cause.text(Language::English), in_window);
    let listed = message!("list", items = "x", last = cause);
    assert_eq!(
        listed.to_string(),
        format!("x and {in_window}; name one with --key")
    );
}

#[test]
fn lists_and_plurals_follow_the_language() {
    let draft = |text: &str, language| {
        let puzzle: crate::Puzzle = text.parse().unwrap();
        puzzle
            .solve(std::time::Duration::MAX)
            .unwrap_err()
            .message()
            .text(language)
    };
    assert!(draft("AAAB", Language::English).starts_with("A has 3 tiles and B has 1 tile;"));
    assert!(
        draft("ABCDEFGHIJ", Language::English).contains("G has 1 tile, H has 1 tile and 2 more;")
    );
    assert!(draft("AAAB", Language::Korean).contains("A 3개, B 1개"));
}

#[test]
fn a_locale_chooses_its_language_or_english() {
    let languages = ["ko-KR", "ko", "kok-IN", "fr-FR", "C", ""].map(Language::for_locale);
    assert_eq!(languages[..2], [Language::Korean; 2]);
    assert_eq!(languages[2..], [Language::English; 4]);
}
