//! Tells a program that answers the judge's problem by its definition of `solution`.

use crate::format::error::ProgramLanguage;

/// No real definition has a longer start or longer parameters.
const MAX_SIGNATURE_BYTES: usize = 400;
/// What defines a function in Python, JavaScript, Kotlin, Go, Swift and Rust.
const DEFINING_WORDS: [&str; 5] = ["def", "function", "fun", "func", "fn"];

/// `None` unless the text defines a function `solution` with parameters. A call is not enough.
pub fn language_of(text: &str) -> Option<ProgramLanguage> {
    text.match_indices("solution").find_map(|(start, name)| {
        let end = start + name.len();
        let before =
            &text[text.ceil_char_boundary(start.saturating_sub(MAX_SIGNATURE_BYTES))..start];
        let after = &text[end..text.floor_char_boundary(end + MAX_SIGNATURE_BYTES)];
        language_of_definition(before, after)
    })
}

/// Takes the text on either side of the function's name.
fn language_of_definition(before: &str, after: &str) -> Option<ProgramLanguage> {
    let line = before.rsplit('\n').next()?;
    if line.ends_with(is_in_name) || line.contains("//") || line.trim_start().starts_with('#') {
        return None;
    }
    let (parameters, rest) = after.trim_start().strip_prefix('(')?.split_once(')')?;
    if parameters.trim().is_empty() {
        return None;
    }
    let last_word = before.split_whitespace().next_back()?;
    if DEFINING_WORDS.contains(&last_word) {
        return Some(ProgramLanguage::Other);
    }
    let is_typed = parameters
        .split(',')
        .any(|parameter| parameter.split_whitespace().count() > 1);
    if !is_typed || !opens_body(rest) {
        return None;
    }
    let has_type = |name| {
        parameters
            .split(|c| !is_in_name(c))
            .any(|word| word == name)
    };
    Some(if has_type("vector") || last_word.contains("::") {
        ProgramLanguage::Cpp
    } else if has_type("String") {
        ProgramLanguage::Java
    } else {
        ProgramLanguage::Other
    })
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// Only words, such as `throws Exception`, and a comment may come before the brace.
fn opens_body(text: &str) -> bool {
    let Some((head, _)) = text.split_once('{') else {
        return false;
    };
    let code = head.split_once('/').map_or(head, |(code, _)| code);
    !code.contains([';', '(', ')', '='])
}
