//! The places in a program where a value with objects in it is written out.

use std::ops::RangeInclusive;

/// What may stand just before a value, besides the start of a line.
const INTRODUCTIONS: [&str; 4] = ["=", "export default", "return", "Object.freeze("];

pub struct Value<'a> {
    /// From its opening bracket to its closing one.
    pub text: &'a str,
    pub lines: RangeInclusive<usize>,
    /// Whether code introduces it, so that it does not stand by itself.
    pub is_assigned: bool,
}

/// The outermost such values, in order.
pub fn values(text: &str) -> Vec<Value<'_>> {
    let mut values = Vec::new();
    let mut brackets = Brackets { text, offset: 0 };
    let mut line = 1;
    let mut counted = 0;
    while let Some(bracket) = brackets.next() {
        if !bracket.is_opening {
            continue;
        }
        let start = bracket.offset;
        let before = text[..start].trim_end();
        let is_assigned = INTRODUCTIONS.iter().any(|word| before.ends_with(word));
        let starts_line = before.is_empty() || text[before.len()..start].contains('\n');
        if !is_assigned && !starts_line {
            continue;
        }
        let Some(end) = brackets.end_of_group() else {
            break;
        };
        let first_line = line + text[counted..start].matches('\n').count();
        let value = &text[start..end];
        line = first_line + value.matches('\n').count();
        counted = end;
        if value.contains('{') && value.contains(':') {
            values.push(Value {
                text: value,
                lines: first_line..=line,
                is_assigned,
            });
        }
    }
    values
}

/// The square and curly brackets that are not in a string or a comment.
struct Brackets<'a> {
    text: &'a str,
    offset: usize,
}

struct Bracket {
    offset: usize,
    is_opening: bool,
}

impl Brackets<'_> {
    /// Goes to just after the bracket that closes the last one.
    fn end_of_group(&mut self) -> Option<usize> {
        let mut depth = 1_usize;
        while depth > 0 {
            if self.next()?.is_opening {
                depth += 1;
            } else {
                depth -= 1;
            }
        }
        Some(self.offset)
    }

    fn next(&mut self) -> Option<Bracket> {
        loop {
            let offset = self.offset;
            let rest = self.text.as_bytes().get(offset..)?;
            self.offset += match rest {
                [] => return None,
                [b'/', b'/', ..] => self.text[offset..].find('\n')?,
                [b'/', b'*', ..] => self.text[offset..].find("*/")? + "*/".len(),
                [b'"' | b'\'', ..] => string_length(rest),
                _ => 1,
            };
            if b"[]{}".contains(&rest[0]) {
                let is_opening = b"[{".contains(&rest[0]);
                return Some(Bracket { offset, is_opening });
            }
        }
    }
}

/// With both quotation marks. One that is never closed reaches to the end of its line.
fn string_length(bytes: &[u8]) -> usize {
    let mut length = 1;
    while let Some(&byte) = bytes.get(length) {
        length += if byte == b'\\' { 2 } else { 1 };
        if byte == bytes[0] || byte == b'\n' {
            break;
        }
    }
    length
}
