//! Tables that a lost or stray bracket has broken, so that their members cannot be trusted.

use crate::format::cells::Numbers;
use crate::format::error::Reason;
use crate::format::import::code::list::List;
use crate::format::import::code::syntax::{Group, Node, Slip};

/// `None` unless the group is a table or a list of tables, is broken, and has cells in it.
pub fn broken_by(group: &Group, numbers: Numbers) -> Option<Reason> {
    if !is_of_tables(group) {
        return None;
    }
    let &Slip { line, mark, .. } = own_slip(group)?;
    has_cells(group, numbers).then_some(Reason::ListBroken { line, mark })
}

fn is_of_tables(group: &Group) -> bool {
    let is_table =
        |item: &Node| item.group().is_some_and(Group::has_members) && item.name().is_none();
    group.has_members() || (!group.is_block && group.items.iter().any(is_table))
}

/// A table inside it answers for its own slips.
fn own_slip<'t>(group: &'t Group) -> Option<&'t Slip> {
    let inner = group.items.iter().filter_map(Node::group);
    let mut values = inner.filter(|inner| !is_of_tables(inner) && !inner.is_block);
    group.slip.as_ref().or_else(|| values.find_map(own_slip))
}

fn has_cells(group: &Group, numbers: Numbers) -> bool {
    group.items.iter().any(|item| {
        List::of(item, numbers).is_some()
            || item.group().is_some_and(|inner| has_cells(inner, numbers))
    })
}
