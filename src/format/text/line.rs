//! Text as plain lines, with the comments marked.

use super::{layout, prose};
use crate::format::error::Reason;
use crate::format::notice::{Notice, Notices};
use crate::format::reading::Reading;
use crate::format::{cells, decode};

/// Far more than any text of boards has. Past it, a pack should be JSON.
const MAX_LINES: usize = 200_000;
const LINE_ENDS: [char; 6] = ['\n', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}'];
const COMMENT_MARKS: [&str; 5] = ["//", "-- ", "> ", "% ", "# "];
/// What starts a remark at the end of a row.
pub const REMARK_MARK: &str = " //";

/// A line that is not blank.
#[derive(Clone, Debug)]
pub struct Line<'a> {
    pub number: usize,
    /// As it was written, for a title.
    pub original: &'a str,
    /// With look-alike characters made plain.
    pub text: String,
    pub is_comment: bool,
}

/// One board of a text, with the number of the line on which it starts.
pub struct Found {
    pub line: usize,
    pub reading: Result<Reading, Reason>,
}

pub fn split<'a>(text: &'a str, notices: &mut Notices) -> Result<Vec<Line<'a>>, Reason> {
    let mut lines = Vec::new();
    for (number, original) in (1..).zip(text.split(LINE_ENDS)) {
        let text = plain(original);
        let is_code_fence = text.trim_start().starts_with("```");
        if is_blank(&text) || is_code_fence {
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
        });
    }
    cut_remarks(&mut lines, notices);
    mark_comments(&mut lines, notices);
    lines.retain(|line| !is_blank(&line.text));
    Ok(lines)
}

/// A line of tabs is not blank: it is a spreadsheet's empty row.
fn is_blank(text: &str) -> bool {
    text.bytes().all(|byte| byte == b' ')
}

fn plain(original: &str) -> String {
    let text = decode::plain_text(original).replace('…', "...");
    // A spreadsheet quotes a whole list, and doubles the quotes inside it.
    if text.contains("\"[\"\"") {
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

/// Removes the comment marks. Comments are asides, unless the board itself is written in them.
fn mark_comments(lines: &mut [Line], notices: &mut Notices) {
    let has_board_outside_comments = lines
        .iter()
        .any(|line| comment_body(&line.text).is_none() && could_hold_board(&line.text));
    for line in lines {
        let Some(body) = comment_body(&line.text) else {
            continue;
        };
        line.text = body.to_owned();
        line.original = comment_body(line.original).unwrap_or(line.original);
        line.is_comment = has_board_outside_comments;
        if !has_board_outside_comments {
            notices.add(Notice::CommentMarksRemoved);
        }
    }
}

fn could_hold_board(text: &str) -> bool {
    let has_list = text.contains(['[', '{']) && text.contains(',');
    has_list || layout::looks_like_cells(text)
}

/// What follows the comment mark, if the line is a comment.
fn comment_body(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let body = COMMENT_MARKS
        .iter()
        .find_map(|mark| text.strip_prefix(mark))?
        .trim_start_matches('/');
    let is_row_after_wall = text.starts_with('#') && body.split_whitespace().all(cells::is_cell);
    (!is_row_after_wall).then_some(body)
}
