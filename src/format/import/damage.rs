//! Lists that a lost or stray bracket has broken into pieces.
//!
//! A piece of a board looks like a smaller board, so it must not be read. A slip alone proves
//! nothing, since a list is often copied with a bracket too many or from the middle of a program.
//! A list counts as broken where a slip is in or next to it, and more cells lie right beside it.

use super::brackets::Slip;
use super::list::{List, Word};
use super::text::layout;
use super::text::line::Line;
use crate::format::error::Reason;

pub fn refuse_broken_list(
    leading_words: &[Word],
    lists: &[List],
    slips: &[Slip],
    lines: &[Line],
) -> Result<(), Reason> {
    // A list that is cut off is refused by itself, and the whole ones before it are read.
    if lists.iter().any(|list| !list.is_closed) {
        return Ok(());
    }
    for (index, list) in lists.iter().enumerate() {
        let Some(slip) = slips.iter().find(|slip| is_at_list(slip, list)) else {
            continue;
        };
        let previous = lists[..index].last();
        let words_before = previous.map_or(leading_words, |previous| &previous.words_after);
        let has_piece_before = words_before.last().map_or(previous.is_some(), |word| {
            word.line + 1 >= list.first && is_piece(word, list)
        });
        let has_next = index + 1 < lists.len();
        let word_after = list.words_after.first();
        let has_piece_after = word_after.map_or(has_next, |word| is_piece(word, list));
        if has_piece_before || has_piece_after {
            return Err(Reason::ListBroken {
                line: lines[slip.line].number,
                mark: slip.mark,
            });
        }
    }
    Ok(())
}

/// Whether the slip shares a line with the list, or follows it with only cells between them.
fn is_at_list(slip: &Slip, list: &List) -> bool {
    let start = *slip.reach.start();
    let mut between = list
        .words_after
        .iter()
        .take_while(|word| word.line <= start);
    *slip.reach.end() >= list.first
        && (start <= list.last || between.all(|word| is_piece(word, list)))
}

/// Whether the word could be a row or a cell of the list.
fn is_piece(word: &Word, list: &List) -> bool {
    let has_quotation_mark = word.text.contains(['"', '\'']);
    let could_be_cells = word.text.trim().chars().count() <= 1
        || word.text.contains(',')
        || layout::looks_like_cells(word.text);
    has_quotation_mark || (could_be_cells && word.is_quoted == list.is_quoted)
}
