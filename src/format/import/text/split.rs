//! Cuts text into plain lines, and marks the comments.

use super::line::{Line, QUOTED_LIST, REMARK_MARK};
use super::{comments, layout, prose};
use crate::format::decode;
use crate::format::error::Reason;
use crate::format::notice::{Notice, Notices};

/// Far more than any text of boards has. Past it, a set should be JSON.
const MAX_LINES: usize = 200_000;
const LINE_ENDS: [char; 6] = ['\n', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}'];
/// Lines that only open or close quoted text.
const FENCES: [&str; 2] = ["~~~", "\"\"\""];

pub fn into_lines<'a>(text: &'a str, notices: &mut Notices) -> Result<Vec<Line<'a>>, Reason> {
    let mut lines = Vec::new();
    let mut follows_spaces = false;
    for (number, original) in (1..).zip(text.split(LINE_ENDS)) {
        let text = plain(original);
        if is_blank(&text) || is_fence(&text) {
            follows_spaces |= !text.is_empty() && is_blank(&text);
            continue;
        }
        if lines.len() == MAX_LINES {
            return Err(Reason::TooManyLines { limit: MAX_LINES });
        }
        let is_look_alike = |c| decode::plain(c) != Some(c) || c == '…';
        if original.contains(is_look_alike) && !prose::is_wordy(original) {
            notices.add(Notice::LookAlikesMadePlain);
        }
        lines.push(Line {
            number,
            original,
            text,
            is_comment: false,
            follows_spaces,
        });
        follows_spaces = false;
    }
    cut_remarks(&mut lines, notices);
    comments::mark(&mut lines, notices);
    lines.retain(|line| !is_blank(&line.text));
    Ok(lines)
}

/// A line of tabs is not blank: it is a spreadsheet's empty row.
fn is_blank(text: &str) -> bool {
    text.bytes().all(|byte| byte == b' ')
}

/// Markdown's usual fence may name a language.
fn is_fence(text: &str) -> bool {
    let text = text.trim();
    text.starts_with("```") || FENCES.contains(&text)
}

fn plain(original: &str) -> String {
    let text = decode::plain_text(original).replace('…', "...");
    if text.contains(QUOTED_LIST) {
        text.replace("\"[", "[")
            .replace("]\"", "]")
            .replace("\"\"", "\"")
    } else {
        text
    }
}

/// Takes the remark off each row that has one, as in `ABBA // the top`.
fn cut_remarks(lines: &mut [Line], notices: &mut Notices) {
    let mut remarks = Vec::new();
    for line in lines {
        if let Some((row, remark)) = line.text.split_once(REMARK_MARK)
            && !row.trim().is_empty()
            && layout::looks_like_cells(row)
        {
            remarks.push(remark.to_owned());
            line.text.truncate(row.len());
        }
    }
    notices.skip(remarks.iter().map(String::as_str));
}
