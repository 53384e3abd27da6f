//! The row of names that a spreadsheet may have above its cells.

use std::collections::HashSet;

use crate::format::cells;
use crate::format::import::text::layout::Layout;
use crate::format::import::text::prose;

/// How many columns the first of the rows names, if it does. Its names all differ, and they are
/// words, or stand above rows that have no letters, or count up as `c1, c2` do.
pub fn count(rows: &[&str], layout: Layout) -> Option<usize> {
    let ([first, below @ ..], Layout::Separated(_)) = (rows, layout) else {
        return None;
    };
    let mut names = layout.split(first);
    let width = names.len();
    // A separator may end every line.
    names.truncate(names.iter().rposition(|name| !name.is_empty())? + 1);
    let is_name = |name: &&str| name.contains(char::is_alphabetic) && !prose::names_a_cell(name);
    let are_distinct = names.iter().collect::<HashSet<_>>().len() == names.len();
    let fits = below
        .first()
        .is_some_and(|row| layout.split(row).len() == width);
    let are_words = !names.iter().any(|name| cells::could_be_cell(name));
    let is_above_numbers = !below.iter().any(|row| row.contains(char::is_alphabetic))
        && below
            .iter()
            .any(|row| row.contains(|c| matches!(c, '1'..='9')));
    let are_below_names = below
        .iter()
        .flat_map(|row| layout.split(row))
        .any(|cell| names.contains(&cell));
    let are_names = names.iter().all(is_name)
        && are_distinct
        && fits
        && !are_below_names
        && (are_words || is_above_numbers || count_up(&names));
    are_names.then_some(names.len())
}

fn count_up(names: &[&str]) -> bool {
    let stem = names[0].trim_end_matches(char::is_numeric);
    let numbers = names
        .iter()
        .map(|name| name.strip_prefix(stem)?.parse().ok());
    [0, 1]
        .into_iter()
        .any(|start| numbers.clone().eq((start..start + names.len()).map(Some)))
}
