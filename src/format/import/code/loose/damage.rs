//! Lists that a lost or stray bracket has broken into pieces.
//!
//! A piece of a board looks like a smaller board, so it must not be read. A slip alone proves
//! nothing, since a list is often copied with a bracket too many or from the middle of a program.
//! A list counts as broken where a slip is in or next to it, and more cells lie right beside it.

use super::lists::{Loose, LooseLists, Word};
use crate::format::error::Reason;
use crate::format::import::code::syntax::Slip;
use crate::format::import::text::layout;

pub fn refuse_broken_list(lists: &LooseLists, slips: &[Slip]) -> Result<(), Reason> {
    // A list that is cut off is refused by itself, and the whole ones before it are read.
    if lists.all.iter().any(|loose| !loose.is_closed) {
        return Ok(());
    }
    for (index, loose) in lists.all.iter().enumerate() {
        let Some(&Slip { line, mark, .. }) = slips.iter().find(|slip| is_at_list(slip, loose))
        else {
            continue;
        };
        let word_before = lists.words_before(index).last();
        let has_piece_before = word_before.map_or(index > 0, |word| {
            word.line + 1 >= loose.first && is_piece(word, loose)
        });
        let has_next = index + 1 < lists.all.len();
        let word_after = loose.words_after.first();
        let has_piece_after = word_after.map_or(has_next, |word| is_piece(word, loose));
        if has_piece_before || has_piece_after {
            return Err(Reason::ListBroken { line, mark });
        }
    }
    Ok(())
}

/// Whether the slip shares a line with the list, or follows it with only cells between them.
fn is_at_list(slip: &Slip, loose: &Loose) -> bool {
    let start = *slip.reach.start();
    let mut between = loose
        .words_after
        .iter()
        .take_while(|word| word.line <= start);
    *slip.reach.end() >= loose.first
        && (start <= loose.last || between.all(|word| is_piece(word, loose)))
}

/// Whether the word could be a row or a cell of the list.
fn is_piece(word: &Word, loose: &Loose) -> bool {
    let has_quotation_mark = word.text.contains(['"', '\'']);
    let could_be_cells = word.text.trim().chars().count() <= 1
        || word.text.contains(',')
        || layout::looks_like_cells(word.text);
    has_quotation_mark || (could_be_cells && word.is_quoted == loose.list.is_quoted)
}
