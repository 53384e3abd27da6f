//! Comments, which are asides unless the board itself is written in them.

use super::layout;
use super::line::Line;
use crate::format::cells::{self, respell};
use crate::format::file::syntax;
use crate::format::notice::{Notice, Notices};

const LINE_MARKS: [&str; 5] = ["//", "-- ", "> ", "% ", "# "];
/// How each kind of block comment opens and closes. Of two that start alike, the longer is first.
const BLOCK_MARKS: [(&str, &str); 4] =
    [("/**", "*/"), ("/*!", "*/"), ("/*", "*/"), ("<!--", "-->")];
/// What Javadoc puts round text that must keep its lines.
const BLOCK_TAGS: [&str; 6] = ["<pre>", "</pre>", "<pre>{@code", "}</pre>", "{@code", "<p>"];

/// Removes the comment marks, and flags the lines that are asides.
pub fn mark(lines: &mut [Line], notices: &mut Notices) {
    mark_blocks(lines);
    for line in lines.iter_mut().filter(|line| !line.is_comment) {
        if line_body(&line.text).is_some() {
            uncomment(line, |text| line_body(text).unwrap_or(text));
        }
    }
    let has_board_outside = lines
        .iter()
        .any(|line| !line.is_comment && could_hold_board(&line.text));
    if has_board_outside {
        return;
    }
    // A space after every mark belongs to the mark.
    let is_padded = |line: &Line| line.text.is_empty() || line.text.starts_with(' ');
    let has_padding = lines.iter().filter(|line| line.is_comment).all(is_padded);
    for line in lines.iter_mut().filter(|line| line.is_comment) {
        if has_padding && !line.text.is_empty() {
            line.text.remove(0);
        }
        line.is_comment = false;
        notices.add(Notice::CommentMarksRemoved);
    }
}

fn uncomment(line: &mut Line, body: impl Fn(&str) -> &str) {
    line.text = body(&line.text).to_owned();
    line.original = body(line.original);
    line.is_comment = true;
}

/// A block opens at the start of a line, and closes at the end of one.
fn mark_blocks(mut lines: &mut [Line]) {
    while let Some(first) = lines.first() {
        let text = first.text.trim_start();
        let mut length = 1;
        if let Some((open, close)) = BLOCK_MARKS.iter().find(|(open, _)| text.starts_with(open)) {
            let Some(last) = lines.iter().position(|line| line.text.contains(close)) else {
                return;
            };
            length = last + 1;
            // The two marks cannot share a character, as they would in `/*/`.
            let end = if last == 0 {
                &text[open.len()..]
            } else {
                &lines[last].text
            };
            if end.trim_end().ends_with(close) {
                uncomment_block(&mut lines[..length], open, close);
            }
        }
        lines = &mut lines[length..];
    }
}

fn uncomment_block(block: &mut [Line], open: &str, close: &str) {
    uncomment(&mut block[block.len() - 1], |text| {
        let body = text.trim_end().strip_suffix(close).unwrap_or(text);
        // The closing mark may be drawn out, as `**/`.
        if body.trim().chars().all(|c| c == '*') {
            ""
        } else {
            body.trim_end()
        }
    });
    // Spaces take the opening mark's place, so that a row beside it stays in line with the rest.
    block[0].text = block[0].text.replacen(open, &" ".repeat(open.len()), 1);
    block[0].original = block[0].original.trim_start().trim_start_matches(open);

    // Stars are the comment's edge only if every line has one. Otherwise they are walls.
    let has_edge = block[1..]
        .iter()
        .all(|line| line.text.is_empty() || after_edge(&line.text).is_some());
    for line in block {
        uncomment(line, |text| {
            let body = after_edge(text).filter(|_| has_edge).unwrap_or(text);
            let is_tag = BLOCK_TAGS.contains(&body.trim());
            if is_tag { "" } else { body }
        });
    }
}

/// What follows the star at the left edge of a block comment.
fn after_edge(text: &str) -> Option<&str> {
    let rest = text.trim_start().strip_prefix('*')?;
    rest.strip_prefix(' ').or(rest.is_empty().then_some(rest))
}

fn could_hold_board(text: &str) -> bool {
    // The brackets of `String[] board` and of a function's body open no list.
    let has_list = text
        .replace("[]", "")
        .split_once(['[', '{'])
        .is_some_and(|(_, items)| items.contains(','));
    has_list || syntax::has_board_key(text.as_bytes()) || layout::looks_like_cells(text)
}

/// What follows the comment mark, if the line has one.
fn line_body(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let body = LINE_MARKS
        .iter()
        .find_map(|mark| text.strip_prefix(mark))?
        .trim_start_matches('/');
    let is_row_after_wall = text.starts_with('#') && body.split_whitespace().all(cells::is_cell);
    let is_row_after_gap = text.starts_with("--")
        && body.split_whitespace().all(cells::could_be_cell)
        && body
            .split_whitespace()
            .any(|cell| respell::is_suit_and_rank(cell) || cell == "--");
    (!is_row_after_wall && !is_row_after_gap).then_some(body)
}
