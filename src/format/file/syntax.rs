//! JSON as text, before anything is known of what it holds.

use serde_json::value::RawValue;

use crate::format::error::Reason;
use crate::format::limits::MAX_DEPTH;
use crate::quoting;

/// What the start of a text shows it to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    Object,
    /// A set whose first line ends before its first key does.
    CutOffSet,
    /// Anything else, such as a list in braces.
    Other,
    TooShortToTell,
}

/// An object opens with a brace, a key in quotes and a colon.
pub fn opening(start: &[u8]) -> Opening {
    let mut rest = start;
    for wanted in *b"{\":" {
        rest = match rest.trim_ascii_start().split_first() {
            None => return Opening::TooShortToTell,
            Some((&first, after)) if first == wanted => after,
            Some(_) if is_cut_off_set(start) => return Opening::CutOffSet,
            Some(_) => return Opening::Other,
        };
        if wanted == b'"' {
            let Some(key_length) = rest.iter().position(|&byte| byte == b'"') else {
                return Opening::TooShortToTell;
            };
            rest = &rest[key_length + 1..];
        }
    }
    Opening::Object
}

fn is_cut_off_set(start: &[u8]) -> bool {
    let lines = start.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    let mut lines = lines.filter(|line| !line.is_empty());
    let is_whole_puzzle = |line: &[u8]| {
        line.starts_with(b"{") && has_board_key(line) && str::from_utf8(line).is_ok_and(is_valid)
    };
    lines.next().is_some_and(|first| first.starts_with(b"{"))
        && lines.next().is_some_and(is_whole_puzzle)
}

pub fn is_valid(text: &str) -> bool {
    serde_json::from_str::<&RawValue>(text).is_ok()
}

pub fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// The items of a valid array that starts with an object.
pub fn objects(text: &str) -> Option<Vec<&str>> {
    let first = text.trim_start().strip_prefix('[')?;
    if opening(first.as_bytes()) != Opening::Object {
        return None;
    }
    let items: Vec<&RawValue> = serde_json::from_str(text).ok()?;
    Some(items.into_iter().map(RawValue::get).collect())
}

/// How many brackets are open after a line of JSON. No string runs past the end of a line.
pub fn depth_after(mut depth: usize, line: &[u8]) -> Result<usize, Reason> {
    let mut bytes = line.iter();
    let mut in_string = false;
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' if in_string => _ = bytes.next(),
            _ if in_string => {}
            b'[' | b'{' if depth == MAX_DEPTH => return Err(Reason::TooDeep { limit: MAX_DEPTH }),
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(depth)
}

/// Valid JSON without the white space between its tokens, so that it fits on a set's line. Controls
/// are escaped as they will be written, so a value is the same after a save.
pub fn compact(json: &str) -> String {
    let mut compact = String::with_capacity(json.len());
    let mut in_string = false;
    let mut is_escaped = false;
    for c in json.chars() {
        if c == '"' && !is_escaped {
            in_string = !in_string;
        }
        is_escaped = c == '\\' && !is_escaped;
        if in_string || !c.is_ascii_whitespace() {
            compact.push(c);
        }
    }
    quoting::printable_json(compact)
}

/// Whether `line` plainly starts another puzzle, although the object `before` it is still open.
pub fn starts_next_puzzle(before: &[u8], line: &[u8], is_second_line: bool) -> bool {
    let awaits_value = || matches!(before.trim_ascii_end().last(), Some(b':' | b',' | b'['));
    // After a set's line that was cut off where a value should follow, only the "board" of the
    // next line shows that it is not that value. A comma after it shows that it is.
    let is_set_line = || has_board_key(line) && !line.trim_ascii_end().ends_with(b",");
    line.starts_with(b"{") && (!awaits_value() || (is_second_line && is_set_line()))
}

pub fn has_board_key(line: &[u8]) -> bool {
    const KEY: &[u8] = b"\"board\"";
    line.windows(KEY.len()).any(|bytes| bytes == KEY)
}
