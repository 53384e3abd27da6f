//! Tells Sacheon's own tables from a game's.

use crate::format::cells::Numbers;
use crate::format::file::RULE_NAMES;
use crate::format::import::code::list::List;
use crate::format::import::code::sizes::Sizes;
use crate::format::import::code::syntax::{Group, Node};
use crate::format::notice::Notices;

/// Whether the table has rows under `board`, and the user has not named another of its members.
pub fn has_board(table: &Group, key: Option<&str>) -> bool {
    let names_another = key.is_some_and(|key| key != "board" && table.get(key).is_some());
    let Some(board) = table.get("board").filter(|_| !names_another) else {
        return false;
    };
    let Some(first_row) = board.group().and_then(|rows| rows.items.first()) else {
        return false;
    };
    let has = |key| table.get(key).is_some();
    let sizes = Sizes::of(table);
    if first_row.is_quoted() {
        // Texts are rows, unless they are single cells that fill the size beside them.
        let filled = List::flat(board).and_then(|cells| sizes.with_area(cells.flat_length()?));
        return has("version") || filled.is_none_or(|size| size.cols == 1);
    }
    // A game that numbers its ways of falling does not mean the rule of that name.
    let has_own_gravity = table.get("gravity").and_then(Node::whole_number).is_some();
    // A puzzle file's reader would pass over a game's size, even where it contradicts the grid.
    let is_size_checked = has("version") || has("m") || fits(board, &sizes);
    let is_row = first_row.group().is_some_and(Group::is_list);
    is_row && !has_own_gravity && is_size_checked
}

fn fits(grid: &Node, sizes: &Sizes) -> bool {
    let numbers = Numbers::default();
    let board =
        List::of(grid, numbers).and_then(|list| list.board(numbers, &mut Notices::default()).ok());
    board.is_none_or(|board| sizes.check(&board).is_ok())
}

/// Whether a puzzle file's reader would make more of the table than a game's would.
pub fn has_marks(table: &Group) -> bool {
    let has = |key| table.get(key).is_some();
    let is_judges_case = has("m") && has("n") && !table.get("expect").is_some_and(Node::is_quoted);
    (has("version") && has("rules")) || has("max_turns") || is_judges_case
}

/// Whether it is a level as Sacheon exports it. There `cells` is known to hold the cells.
pub fn is_export(table: &Group) -> bool {
    let has = |key| table.get(key).is_some();
    let rules = table.get("rules").and_then(Node::table);
    let has_rules =
        rules.is_some_and(|rules| RULE_NAMES.iter().any(|name| rules.get(name).is_some()));
    has("rows") && has("cols") && has("cells") && has_rules
}
