//! The judge's table of cases: `m`, `n`, `board` and `answer`.

use super::text::to_list;
use crate::puzzle::Board;

/// Tabs separate the columns, as they do when the judge's own table is copied.
pub const TABLE_HEADER: &str = "m\tn\tboard\tanswer";

/// One case, without a line end. `answer` is an order or `IMPOSSIBLE`.
pub fn to_table_row(board: &Board, answer: &str) -> String {
    let list = to_list(board);
    format!("{}\t{}\t{list}\t\"{answer}\"", board.rows(), board.cols())
}

/// The fields of the judge's form for adding a test case, each with its value.
pub fn to_test_case(board: &Board, answer: &str) -> [(&'static str, String); 4] {
    [
        ("m", board.rows().to_string()),
        ("n", board.cols().to_string()),
        ("board", to_list(board)),
        ("Return", format!("\"{answer}\"")),
    ]
}

/// Whether the line names the table's columns and no others, whatever separates them.
pub fn is_header(line: &str) -> bool {
    line.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_ascii_lowercase)
        .eq(TABLE_HEADER.split('\t'))
}
