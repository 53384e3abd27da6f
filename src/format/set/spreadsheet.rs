//! Cells as spreadsheets put them on the clipboard: tabs between columns, and a row a line.
//!
//! A blank line is a blank cell here, which is why no CSV reader is used: those pass over it.

/// A spreadsheet keeps whatever follows this as text.
const TEXT_MARK: char = '\'';

/// Whether a spreadsheet would make a formula, a number, a date or a truth value of it.
fn needs_text_mark(text: &str) -> bool {
    let word = text.trim();
    let is_part_of_number = |c: char| !c.is_alphabetic() || c.eq_ignore_ascii_case(&'e');
    word.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || (word.contains(|c: char| c.is_ascii_digit()) && word.chars().all(is_part_of_number))
        || word.eq_ignore_ascii_case("true")
        || word.eq_ignore_ascii_case("false")
        || text.strip_prefix(TEXT_MARK).is_some_and(starts_like_marked)
}

fn starts_like_marked(rest: &str) -> bool {
    rest.starts_with(TEXT_MARK) || needs_text_mark(rest)
}

/// A cell that stays this text in a spreadsheet.
pub fn text_cell(text: &str) -> String {
    let mut cell = text.to_owned();
    if needs_text_mark(text) {
        cell.insert(0, TEXT_MARK);
    }
    if cell.starts_with('"') || cell.contains(['\t', '\n', '\r']) {
        cell = format!("\"{}\"", cell.replace('"', "\"\""));
    }
    cell
}

/// Each row's cells. A last line end makes no row.
pub fn read(text: &str) -> Vec<Vec<String>> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut rest = text.strip_suffix('\n').unwrap_or(&text);
    let mut rows = Vec::new();
    let mut row = Vec::new();
    loop {
        let (cell, after) = quoted_cell(rest).unwrap_or_else(|| plain_cell(rest));
        let unmarked = cell
            .strip_prefix(TEXT_MARK)
            .filter(|text| needs_text_mark(text));
        row.push(unmarked.unwrap_or(&cell).to_owned());
        if !after.starts_with('\t') {
            rows.push(std::mem::take(&mut row));
        }
        match after.get(1..) {
            Some(next) => rest = next,
            None => return rows,
        }
    }
}

/// With the text from the tab or the line end after it.
fn plain_cell(text: &str) -> (String, &str) {
    let (cell, after) = text.split_at(text.find(['\t', '\n']).unwrap_or(text.len()));
    (cell.to_owned(), after)
}

/// `None` unless quotation marks stand round the whole cell.
fn quoted_cell(text: &str) -> Option<(String, &str)> {
    let mut rest = text.strip_prefix('"')?;
    let mut cell = String::new();
    loop {
        let (part, after) = rest.split_once('"')?;
        cell.push_str(part);
        let Some(after_pair) = after.strip_prefix('"') else {
            return (after.is_empty() || after.starts_with(['\t', '\n'])).then_some((cell, after));
        };
        cell.push('"');
        rest = after_pair;
    }
}
