//! Spaces at the ends of rows, which may be a margin or empty cells.

use crate::format::error::Reason;
use crate::format::notice::{Notice, Notices};

/// Refuses rows that start at different places, and says when an even margin was left out.
///
/// This only concerns a board of single letters, slots and walls. One that writes its empty cells
/// as dots, numbers or blank fields does not also write them as spaces.
pub fn check(rows: &[&str], notices: &mut Notices) -> Result<(), Reason> {
    let rows: Vec<&str> = rows.iter().map(|row| inside_quotes(row)).collect();
    if !rows.iter().all(|row| is_single_letters(row)) {
        return Ok(());
    }
    let indent = |row: &str| row.len() - row.trim_start().len();
    let least = rows.iter().map(|row| indent(row)).min().unwrap_or(0);
    if let Some(index) = rows.iter().position(|row| indent(row) > least) {
        return Err(Reason::MarginOrGap { row: index + 1 });
    }
    if rows.iter().any(|row| row.trim() != *row) {
        notices.add(Notice::OuterSpacesIgnored);
    }
    Ok(())
}

fn inside_quotes(row: &str) -> &str {
    row.split(['"', '\'']).nth(1).unwrap_or(row)
}

/// Longer labels between spaces are left out: they are padded to line up.
fn is_single_letters(row: &str) -> bool {
    let is_packed = !row.trim().contains(' ');
    row.chars()
        .all(|c| c.is_ascii_alphabetic() || " *#?".contains(c))
        && (is_packed || row.split_whitespace().all(|cell| cell.len() == 1))
}
