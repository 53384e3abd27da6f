//! Lists that are members of a table in a language other than JSON, such as Python or Lua.

use super::brackets::Item;
use super::list::List;
use crate::format::error::GameFault;
use crate::format::notice::Notice;
use crate::format::quote::{Quote, Quotes};
use crate::format::size::{Size, names_columns, names_rows};

/// More layers than this would make the notice too long to read.
const MAX_KEYS_SHOWN: usize = 4;

/// Where a list stands in its table.
#[derive(Clone, Copy)]
pub struct Member<'a> {
    pub key: &'a str,
    /// The same for all members of one table.
    pub table: usize,
    /// What the table's other members state.
    pub size: Option<Size>,
}

/// The size that a table states among its own items.
pub fn stated_size(items: &[Item]) -> Option<Size> {
    let side = |is_its_name: fn(&str) -> bool| {
        items
            .windows(2)
            .filter(|pair| pair[0].key().is_some_and(is_its_name))
            .find_map(|pair| pair[1].text()?.parse().ok())
    };
    Some(Size {
        rows: side(names_rows)?,
        cols: side(names_columns)?,
    })
}

fn share_table(a: &List, b: &List) -> bool {
    a.member
        .zip(b.member)
        .is_some_and(|(a, b)| a.table == b.table)
}

/// Where a table has only flat lists and none fills its size, the longest is at fault. One of less
/// than half the size is likelier a setting.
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
        let is_near = |size: &Size| 2 * cells > size.rows.saturating_mul(size.cols);
        if let Some(size) = member.size.filter(is_near) {
            let key = Quote::new(member.key);
            longest.fault = Some(GameFault::FlatListOfWrongLength { key, cells, size });
        }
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
