//! The lists of a program that are no boards.

use super::lists::Loose;
use crate::format::cells::{self, Numbers};
use crate::format::import::code::list::{List, MAX_TUPLE_LENGTH, are_misquoted_rows};
use crate::format::import::text::line::Line;
use crate::format::import::text::prose;
use crate::puzzle::{Cell, Pos};

/// How the names of lists end that go with boards, but are none.
const OTHER_LISTS: [&str; 14] = [
    "answers",
    "expected",
    "results",
    "outputs",
    "names",
    "labels",
    "colors",
    "colours",
    "palette",
    "dirs",
    "directions",
    "offsets",
    "deltas",
    "sizes",
];

pub fn is_program(lines: &[&Line]) -> bool {
    let is_statement =
        |text: &str| text.contains('=') || ["{", ");", "])"].iter().any(|end| text.ends_with(end));
    lines
        .iter()
        .any(|line| !line.is_comment && is_statement(line.text.trim_end()))
}

/// Whether a program's list is likelier something else than a board. It is passed over only where
/// the program has a better one.
pub fn is_stray(loose: &Loose, numbers: Numbers) -> bool {
    let list = &loose.list;
    let is_named_otherwise = loose.name.is_some_and(|name| {
        let name = name.to_lowercase();
        OTHER_LISTS.iter().any(|other| name.ends_with(other))
    });
    if !loose.is_closed {
        false
    } else if is_named_otherwise || list.row_texts.contains(&"IMPOSSIBLE") {
        true
    } else if loose.is_doubtful() {
        list.cells().count() <= MAX_TUPLE_LENGTH / 2 || !list.mostly_pairs_up()
    } else if list.is_quoted {
        let is_of_words = list.row_texts.iter().any(|text| prose::is_wordy(text));
        (is_of_words || list.flat_length().is_some()) && !list.pairs_up()
    } else {
        let is_small = list.rows.iter().all(|row| row.len() <= MAX_TUPLE_LENGTH);
        (loose.is_argument && is_small && list.row_texts.is_empty())
            || is_of_other_values(list, numbers)
    }
}

/// For a program that defines `solution`. Its lists are places and steps unless their tiles pair up,
/// and none of those stands in where there is no board.
pub fn may_be_test_case(loose: &Loose, numbers: Numbers) -> bool {
    let list = &loose.list;
    let is_step = |cell: &str| matches!(cell, "-1" | "0" | "1");
    let is_direction = |cell: &str| matches!(cell, "0" | "1" | "2" | "3");
    let is_table_of_turns = list.rows.len() == Pos::DIRECTIONS.len()
        && list.cells().all(is_direction)
        && !loose
            .name
            .is_some_and(|name| name.to_lowercase().contains("board"));
    let is_variable = |cell: &str| !list.is_quoted && cell.contains(char::is_lowercase);
    // A flat list is judged once it has been cut into rows.
    let may_be_cut = !list.is_quoted
        && list
            .flat_length()
            .is_some_and(|cells| cells > MAX_TUPLE_LENGTH);
    (may_be_cut || !is_stray(loose, numbers))
        && list.mostly_pairs_up()
        && !list.cells().all(is_step)
        && !is_table_of_turns
        && !list.cells().any(is_variable)
}

/// For a list that is not quoted.
fn is_of_other_values(list: &List, numbers: Numbers) -> bool {
    let is_flat = list.flat_length().is_some();
    let cells = list.cells().filter(|cell| !cell.is_empty());
    let Some(values) = cells.map(cells::whole_number).collect::<Option<Vec<_>>>() else {
        // Bare words are variables, though a grid of capitals may be one of constants.
        let are_variables = !list.row_texts.is_empty()
            || is_flat
            || list.cells().any(|text| text.contains(char::is_lowercase));
        return are_variables && !are_misquoted_rows(&list.row_texts, false);
    };
    let has_tile = values
        .iter()
        .any(|&value| numbers.cell_of(value).is_none_or(Cell::can_fall));
    let are_steps = list.rows[0].len() == 2
        && values.contains(&-1)
        && values.iter().all(|value| (-1..=1).contains(value));
    let are_long_numbers = !list.row_texts.is_empty() && !list.is_even();
    is_flat || are_long_numbers || !has_tile || are_steps
}
