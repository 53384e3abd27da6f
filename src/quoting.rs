//! Users' text, made short and harmless enough to stand inside a message.

use std::fmt::Write as _;
use std::path::Path;

/// About what a title bar has room for.
const MAX_NAME_CHARACTERS: usize = 80;
/// Enough to find the text again, and short enough to leave the message on one line.
const MAX_QUOTED_CHARACTERS: usize = 40;

/// In quotes, cut short, and with nothing that could steer a terminal.
pub fn quote(text: &str) -> String {
    format!("\"{}\"", excerpt(text, MAX_QUOTED_CHARACTERS))
}

/// A title or a file's name on one short line.
pub fn name(text: &str) -> String {
    excerpt(text, MAX_NAME_CHARACTERS)
}

pub fn file_name(path: &Path) -> String {
    let file_name = path.file_name().unwrap_or(path.as_os_str());
    name(&file_name.to_string_lossy())
}

/// The first `most` characters of `text`, made [`printable`].
pub fn excerpt(text: &str, most: usize) -> String {
    printable(&cut(text, most))
}

/// The first `most` characters of `text`, with its lines kept, and no control of direction.
pub fn shortened(text: &str, most: usize) -> String {
    cut(&without_direction_controls(text), most)
}

pub fn without_direction_controls(text: &str) -> String {
    text.replace(is_direction_control, "")
}

/// Unicode's bidirectional controls, which are unseen and can turn round the text after them.
fn is_direction_control(c: char) -> bool {
    matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

fn cut(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// `text` on one line, with control characters and controls of direction spelled out.
pub fn printable(text: &str) -> String {
    let mut printable = String::with_capacity(text.len());
    for c in text.chars() {
        if steers_terminal(c) {
            printable.extend(c.escape_default());
        } else {
            printable.push(c);
        }
    }
    printable
}

/// The same JSON, with escapes for the controls that JSON lets stand in a string: DEL, the C1
/// controls and the controls of direction.
pub fn printable_json(json: String) -> String {
    // Those below the space are the white space between tokens, or have been escaped already.
    let needs_escape = |c: char| c > ' ' && steers_terminal(c);
    if !json.contains(needs_escape) {
        return json;
    }
    let mut printable = String::with_capacity(json.len());
    for c in json.chars() {
        if needs_escape(c) {
            _ = write!(printable, "\\u{:04x}", u32::from(c));
        } else {
            printable.push(c);
        }
    }
    printable
}

fn steers_terminal(c: char) -> bool {
    c.is_control() || is_direction_control(c)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoted_text_is_short_and_inert() {
        assert_eq!(quote("a\u{1b}[2J\n"), "\"a\\u{1b}[2J\\n\"");
        assert_eq!(quote(&"가".repeat(99)).chars().count(), 43);
    }

    #[test]
    fn no_text_can_turn_round_what_follows_it() {
        assert_eq!(
            name("a\u{202e}b\u{2067}\u{200f}"),
            "a\\u{202e}b\\u{2067}\\u{200f}"
        );
        assert_eq!(shortened("a\u{202e}\nb", 3), "a\nb");
        assert_eq!(name("שלום"), "שלום");
    }
}
