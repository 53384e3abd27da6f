//! Lists that are members of a table in a language other than JSON, such as Python or Lua.

use super::brackets::Item;
use super::list::{List, Word};
use crate::format::error::GameFault;
use crate::format::notice::Notice;
use crate::format::quote::{Quote, Quotes};
use crate::format::size::{Size, names_columns, names_rows};
use crate::puzzle::Board;

/// More layers than this would make the notice too long to read.
const MAX_KEYS_SHOWN: usize = 4;

/// Where a list stands in its table.
#[derive(Clone, Copy)]
pub struct Member<'a> {
    pub key: &'a str,
    /// The same for all members of one table.
    pub table: usize,
    /// What the table's other members state.
    pub sides: Sides,
}

/// A height and a width, as far as they are stated.
#[derive(Clone, Copy, Default)]
pub struct Sides {
    pub rows: Option<usize>,
    pub cols: Option<usize>,
}

impl Sides {
    /// Takes the latest numbers that a program has named as a height and a width.
    pub fn update(&mut self, words: &[Word]) {
        for (index, name) in words.iter().enumerate() {
            // A type may stand between a name and its value.
            let next = words[index + 1..].iter().take(2);
            let value = next
                .filter(|word| word.line == name.line)
                .find_map(|word| word.text.parse().ok());
            if value.is_some() && names_rows(name.text) {
                self.rows = value;
            } else if value.is_some() && names_columns(name.text) {
                self.cols = value;
            }
        }
    }

    pub fn size(self) -> Option<Size> {
        Some(Size {
            rows: self.rows?,
            cols: self.cols?,
        })
    }
}

/// The size that a table states among its own items.
pub fn stated_sides(items: &[Item]) -> Sides {
    let side = |is_its_name: fn(&str) -> bool| {
        items
            .windows(2)
            .filter(|pair| pair[0].key().is_some_and(is_its_name))
            .find_map(|pair| pair[1].text()?.parse().ok())
    };
    Sides {
        rows: side(names_rows),
        cols: side(names_columns),
    }
}

fn share_table(a: &List, b: &List) -> bool {
    a.member
        .zip(b.member)
        .is_some_and(|(a, b)| a.table == b.table)
}

/// Where a table has only flat lists and none fills its size, the longest is at fault. One of less
/// than half the size is likelier a setting. A width or a height alone is not a size.
pub fn mark_wrong_lengths(lists: &mut [List]) {
    for table in lists.chunk_by_mut(share_table) {
        if !table.iter().all(List::is_one_column) {
            continue;
        }
        let Some(longest) = table.iter_mut().max_by_key(|list| list.rows.len()) else {
            continue;
        };
        let Some(member) = longest.member else {
            continue;
        };
        let cells = longest.rows.len();
        let key = Quote::new(member.key);
        let Sides { rows, cols } = member.sides;
        if let Some(size) = member.sides.size() {
            if 2 * cells > size.rows.saturating_mul(size.cols) {
                longest.fault = Some(GameFault::FlatListOfWrongLength { key, cells, size });
            }
        } else if let Some(side) = rows.or(cols) {
            let means_one_column = rows == Some(cells) || cols == Some(1);
            if 2 * cells > side && !means_one_column {
                longest.fault = Some(GameFault::FlatListWithoutSize { key, cells });
            }
        }
    }
}

/// Refuses a board that contradicts the size in its table.
pub fn check_size(list: &List, board: &Board) -> Result<(), GameFault> {
    match list.size_in_table() {
        Some(stated) if !stated.fits(board) && !stated.is_in_pixels(board) => {
            let actual = Size::of(board);
            Err(GameFault::GridOfWrongSize { stated, actual })
        }
        _ => Ok(()),
    }
}

/// For each list, a notice if other boards share its table, since they may be layers of one level.
pub fn layer_notices(lists: &[List]) -> Vec<Option<Notice>> {
    let mut notices = Vec::new();
    for table in lists.chunk_by(share_table) {
        let keys = table.iter().filter_map(|list| Some(list.member?.key));
        let notice = Quotes::new(keys, MAX_KEYS_SHOWN)
            .filter(|_| table.len() > 1)
            .map(Notice::MembersAsBoards);
        notices.extend(std::iter::repeat_n(notice, table.len()));
    }
    notices
}
