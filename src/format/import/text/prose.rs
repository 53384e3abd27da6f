//! Telling words from cells.

use crate::format::decode;

/// A label has at most two letters, so this many small ones together make a word.
const MIN_WORD_LETTERS: usize = 3;
/// One letter of another script may be a slip inside a row. More are a word.
const MIN_FOREIGN_LETTERS: usize = 2;
/// A line in which one character of this many is `.`, `*` or `#` is a row, whatever else it has.
const CHARACTERS_PER_SIGN: usize = 4;
/// What programs and people write for a cell. None is read as one, but none is a title either.
const CELL_WORDS: [&str; 8] = [
    "wall",
    "empty",
    "blank",
    "null",
    "none",
    "nil",
    "nan",
    "undefined",
];

pub fn names_a_cell(word: &str) -> bool {
    CELL_WORDS
        .iter()
        .any(|name| name.eq_ignore_ascii_case(word))
}

/// Whether this reads as words and not as cells: it has small letters that make a word, or another
/// script, and few of the signs that boards are full of.
pub fn is_wordy(text: &str) -> bool {
    let foreign_letters = text.chars().filter(|&c| is_foreign_letter(c)).count();
    let has_word = foreign_letters >= MIN_FOREIGN_LETTERS
        || text.split(|c: char| !c.is_alphabetic()).any(is_word);
    // The marks round a Markdown heading are not walls.
    let signs = text
        .trim_matches(['#', ' '])
        .matches(['.', '*', '#'])
        .count();
    has_word && CHARACTERS_PER_SIGN * signs < text.chars().count()
}

/// Words, and not a row of small letters.
pub fn is_phrase(text: &str) -> bool {
    let is_small_cell = |c: char| c.is_ascii_lowercase() || ".*#?".contains(c);
    is_wordy(text) && (is_question(text) || !text.trim().chars().all(is_small_cell))
}

/// Whether the text could be a question as well as a row that ends in slots: `WHY?` or `???`.
pub fn is_question(text: &str) -> bool {
    let text = text.trim();
    text.ends_with('?') && text.trim_end_matches('?').chars().all(char::is_alphabetic)
}

fn is_foreign_letter(c: char) -> bool {
    c.is_alphabetic() && decode::plain(c).is_some_and(|plain| !plain.is_ascii())
}

fn is_word(letters: &str) -> bool {
    let small = letters.chars().filter(char::is_ascii_lowercase).count();
    let is_capitalised = small > 0
        && small + 1 == letters.len()
        && letters.starts_with(|c: char| c.is_ascii_uppercase());
    small >= MIN_WORD_LETTERS || is_capitalised
}
