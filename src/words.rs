//! Counts, lists and quotations as they are written for people.

use std::fmt::Display;

/// "1 tile", "2 tiles".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "1 row and 2 columns".
pub fn size(rows: usize, cols: usize) -> String {
    format!("{} and {}", count(rows, "row"), count(cols, "column"))
}

/// "A", "A and B", "A, B and C"; past `most` items, "A, B and 7 more".
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, most: usize) -> String {
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items
        .by_ref()
        .take(most)
        .map(|item| item.to_string())
        .collect();
    let hidden = items.count();
    let last = if hidden > 0 {
        format!("{hidden} more")
    } else {
        shown.pop().unwrap_or_default()
    };
    if shown.is_empty() {
        last
    } else {
        format!("{} and {last}", shown.join(", "))
    }
}

/// A user's text inside a message: in quotes, cut short, and with nothing that could steer a terminal.
pub fn quote(text: &str) -> String {
    format!("\"{}\"", excerpt(text, 40))
}

/// The first `most` characters of `text`, made [`printable`].
pub fn excerpt(text: &str, most: usize) -> String {
    printable(&shortened(text, most))
}

pub fn shortened(text: &str, most: usize) -> String {
    text.char_indices()
        .nth(most)
        .map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// `text` on one line, with control characters spelled out.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|c| {
            if c.is_control() {
                c.escape_default().to_string()
            } else {
                c.to_string()
            }
        })
        .collect()
}

/// "45 seconds", "6 minutes", "6 hours".
pub fn duration(time: std::time::Duration) -> String {
    match time.as_secs() as usize {
        seconds @ ..60 => count(seconds, "second"),
        seconds @ ..3600 => count(seconds / 60, "minute"),
        seconds => count(seconds / 3600, "hour"),
    }
}

/// The system's words for an error, without its number.
pub fn io_cause(error: &std::io::Error) -> String {
    let text = error.to_string();
    let mut chars = text
        .split(" (os error")
        .next()
        .unwrap_or_default()
        .trim_end_matches('.')
        .chars();
    chars
        .next()
        .map(|first| first.to_lowercase().chain(chars).collect())
        .unwrap_or_default()
}

/// Raises the first letter.
pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars
        .next()
        .map(|first| first.to_uppercase().chain(chars).collect())
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_read_as_english() {
        assert_eq!(
            [1, 2, 3, 5].map(|n| list(1..=n, 3)),
            ["1", "1 and 2", "1, 2 and 3", "1, 2, 3 and 2 more"]
        );
    }

    #[test]
    fn quoted_text_is_short_and_inert() {
        assert_eq!(quote("a\u{1b}[2J\n"), "\"a\\u{1b}[2J\\n\"");
        assert_eq!(quote(&"가".repeat(99)).chars().count(), 43);
    }
}
