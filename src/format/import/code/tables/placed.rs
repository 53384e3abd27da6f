//! Cells that are listed with their places, as in `{row: 0, col: 2, id: 7}`.

use std::collections::{BTreeSet, HashSet};

use crate::format::cells::{self, Numbers, Row};
use crate::format::error::{GameFault, Reason};
use crate::format::import::code::syntax::{Group, Node};
use crate::format::import::text::prose;
use crate::format::notice::{Notice, Notices, Renaming};
use crate::format::quote::Quote;
use crate::format::size::Size;
use crate::puzzle::{Board, Kind, MAX_SIDE};

const ROW_KEYS: [&str; 5] = ["row", "r", "y", "line", "rowindex"];
const COLUMN_KEYS: [&str; 6] = ["col", "column", "c", "x", "colindex", "columnindex"];
/// The likeliest first. Beside one of the others, `id` tends to number the tiles one by one.
const KIND_KEYS: [&str; 20] = [
    "kind", "kindid", "type", "typeid", "tiletype", "tile", "value", "val", "symbol", "icon",
    "image", "color", "colour", "letter", "face", "tileid", "id", "k", "t", "v",
];

struct Placed<'t> {
    line: usize,
    row: i64,
    col: i64,
    kind: &'t str,
}

fn member<'t>(table: &'t Group, keys: &[&str]) -> Option<&'t Node<'t>> {
    keys.iter().find_map(|key| {
        let mut members = table.members();
        let (_, value) =
            members.find(|(name, _)| name.replace('_', "").eq_ignore_ascii_case(key))?;
        Some(value)
    })
}

fn placed<'t>(node: &'t Node) -> Option<Placed<'t>> {
    let table = node.table()?;
    Some(Placed {
        line: node.line,
        row: member(table, &ROW_KEYS)?.whole_number()?,
        col: member(table, &COLUMN_KEYS)?.whole_number()?,
        kind: member(table, &KIND_KEYS)?.cell()?,
    })
}

/// A level may have a place and an id too, but it has more in it.
pub fn is_placed_cell(node: &Node) -> bool {
    let is_plain = |table: &Group| table.items.iter().all(|item| item.group().is_none());
    node.table().is_some_and(is_plain) && placed(node).is_some()
}

/// `None` unless the list is mostly of such cells. `size` is the one stated beside it.
pub fn board(
    list: &Group,
    size: Option<Size>,
    numbers: Numbers,
    notices: &mut Notices,
) -> Option<Result<Board, Reason>> {
    let count = list
        .items
        .iter()
        .filter(|item| is_placed_cell(item))
        .count();
    if !list.is_list() || 2 * count <= list.items.len() {
        return None;
    }
    let cell_of = |item| placed(item).ok_or(GameFault::CellWithoutPlace { line: item.line }.into());
    let cells: Result<Vec<Placed>, Reason> = list.items.iter().map(cell_of).collect();
    Some(cells.and_then(|cells| lay_out(&cells, size, numbers, notices)))
}

fn lay_out(
    cells: &[Placed],
    size: Option<Size>,
    mut numbers: Numbers,
    notices: &mut Notices,
) -> Result<Board, Reason> {
    let start = start_of_counting(cells, size);
    notices.add(Notice::PlacesCountedFrom(start));
    let limit = size.unwrap_or(Size {
        rows: MAX_SIDE,
        cols: MAX_SIDE,
    });
    let index = |place: i64, length| {
        let index = usize::try_from(place).ok()?.checked_sub(start)?;
        (index < length).then_some(index)
    };
    let mut places = Vec::new();
    let mut taken = HashSet::new();
    for &Placed { line, row, col, .. } in cells {
        let place = index(row, limit.rows).zip(index(col, limit.cols));
        let place = place.ok_or(GameFault::CellOffBoard { line, size: limit })?;
        if !taken.insert(place) {
            return Err(GameFault::TwoCellsInOnePlace { line }.into());
        }
        places.push(place);
    }
    let size = size.unwrap_or(Size {
        rows: places.iter().map(|(row, _)| row + 1).max().unwrap_or(1),
        cols: places.iter().map(|(_, col)| col + 1).max().unwrap_or(1),
    });
    // Where cells are left out for being empty, one that is listed is not empty.
    if cells.len() < size.area() && !numbers.is_given() && cells.iter().any(|cell| cell.kind == "0")
    {
        numbers.first = Some(0);
        notices.add(Notice::KindsFromZero);
    }
    let labels = labels_for_names(cells, notices);
    let mut rows: Vec<Row> = vec![vec!["."; size.cols]; size.rows];
    for (cell, (row, col)) in cells.iter().zip(places) {
        let label = labels.iter().find(|(name, _)| *name == cell.kind);
        rows[row][col] = label.map_or(cell.kind, |(_, label)| label);
    }
    cells::board(&rows, numbers, notices)
}

/// From 1 if no place has a 0, unless every cell fits the stated size when counted from 0.
fn start_of_counting(cells: &[Placed], size: Option<Size>) -> usize {
    let has_zero = cells.iter().any(|cell| cell.row == 0 || cell.col == 0);
    let fits_from_zero = |size: Size| {
        let is_inside = |cell: &Placed| cell.row < size.rows as i64 && cell.col < size.cols as i64;
        cells.iter().all(is_inside)
    };
    usize::from(!has_zero && !size.is_some_and(fits_from_zero))
}

/// Where the kinds go by names such as `apple`, each gets a label.
fn labels_for_names<'t>(cells: &[Placed<'t>], notices: &mut Notices) -> Vec<(&'t str, String)> {
    let names: BTreeSet<&str> = cells.iter().map(|cell| cell.kind).collect();
    let is_name = |name: &&str| prose::is_wordy(name) && !prose::names_a_cell(name);
    if names.len() > Kind::COUNT || !names.iter().all(is_name) {
        return Vec::new();
    }
    let labelled = || names.iter().copied().zip(Kind::all());
    let renamings = labelled().map(|(name, kind)| Renaming {
        name: Quote::new(name),
        kind,
    });
    notices.add(Notice::Renamed(renamings.collect()));
    labelled()
        .map(|(name, kind)| (name, kind.to_string()))
        .collect()
}
