//! One bracketed group that looks like a board.

use super::brackets::{Form, Item};
use super::members::Member;
use super::text::{layout, prose};
use crate::format::cells::numbers::Numbers;
use crate::format::cells::respell;
use crate::format::cells::{self, Row};
use crate::format::error::GameFault;
use crate::format::size::Size;

/// The last kind is 702. A bare number with more digits than that is a packed row.
const MAX_CELL_NUMBER_LENGTH: usize = 3;

pub struct List<'a> {
    /// The indices of its first and last lines.
    pub first: usize,
    pub last: usize,
    pub rows: Vec<Row<'a>>,
    /// The rows as they were written, where each is one text.
    pub row_texts: Vec<&'a str>,
    pub is_closed: bool,
    pub writing: Writing,
    /// How many items of a flat list stand on each of its lines.
    line_lengths: Vec<usize>,
    pub is_quoted: bool,
    /// The variable that holds it.
    pub name: Option<&'a str>,
    /// The function whose arguments its rows are.
    pub callee: Option<&'a str>,
    pub member: Option<Member<'a>>,
    /// Why it is not the board that its table says it is.
    pub fault: Option<GameFault>,
    /// The words between it and the next list.
    pub words_after: Vec<Word<'a>>,
}

/// How a list's rows came about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Writing {
    Rows,
    /// A flat list of single cells: one column, or one row of a board that lacks outer brackets.
    Cells,
    /// Such a list, cut into rows.
    Cut,
}

pub struct Word<'a> {
    /// The index of its line.
    pub line: usize,
    pub text: &'a str,
    pub is_quoted: bool,
}

impl List<'_> {
    pub fn is_one_column(&self) -> bool {
        self.writing == Writing::Cells && self.rows.iter().all(|row| row.len() == 1)
    }

    pub fn size_in_table(&self) -> Option<Size> {
        self.member?.sides.size()
    }

    /// Whether it is a flat list with several cells a line, but no rows that those lines show.
    pub fn is_ragged(&self) -> bool {
        self.is_one_column() && self.line_lengths.len() > 1 && self.line_lengths[0] > 1
    }

    /// Cuts a flat list into rows: by the size if it fills that, or else as its lines do.
    pub fn cut_into_rows(&mut self, size: Option<Size>) {
        if !self.is_one_column() {
            return;
        }
        let fills = |size: &Size| size.rows.checked_mul(size.cols) == Some(self.rows.len());
        let width = match (size.filter(fills), &self.line_lengths[..]) {
            (Some(size), _) => size.cols,
            (None, [first, others @ ..])
                if !others.is_empty() && others.iter().all(|length| length == first) =>
            {
                *first
            }
            (None, _) => return,
        };
        self.rows = self.rows.chunks(width).map(<[Row]>::concat).collect();
        self.line_lengths.clear();
        self.writing = if width > 1 {
            Writing::Cut
        } else {
            Writing::Rows
        };
    }
}

pub fn as_list<'a>(item: &Item<'a>, numbers: Numbers) -> Option<List<'a>> {
    let Form::Group {
        bracket,
        items,
        is_closed,
        ..
    } = &item.form
    else {
        return None;
    };
    let is_quoted = is_all_quoted(item);
    let mut writing = Writing::Rows;
    let mut row_texts = Vec::new();
    let rows = if let Some(texts) = texts(item) {
        if !is_flat_board(&texts, *bracket, is_quoted) {
            return None;
        }
        if are_single_cells(&texts, is_quoted, numbers) {
            writing = Writing::Cells;
            texts.into_iter().map(|text| vec![text]).collect()
        } else {
            row_texts = texts;
            cells::split_rows(&row_texts)
        }
    } else {
        nested_rows(items, is_quoted)?
    };
    Some(List {
        first: item.first,
        last: item.last,
        rows,
        row_texts,
        is_closed: *is_closed,
        writing,
        line_lengths: items
            .chunk_by(|a, b| a.first == b.first)
            .map(<[Item]>::len)
            .collect(),
        is_quoted,
        name: None,
        callee: None,
        member: None,
        fault: None,
        words_after: Vec::new(),
    })
}

/// Looks no deeper than a list of lists.
fn is_all_quoted(list: &Item) -> bool {
    let is_quoted_row = |row: &Item| match &row.form {
        Form::Group { items, .. } => items.iter().all(Item::is_quoted),
        _ => row.is_quoted(),
    };
    matches!(&list.form, Form::Group { items, .. } if items.iter().all(is_quoted_row))
}

/// Whether a group of texts is a board: at least half look like rows, and it is not code.
fn is_flat_board(texts: &[&str], bracket: char, is_quoted: bool) -> bool {
    if !is_quoted && are_misquoted_rows(texts) {
        return true;
    }
    let is_alone = texts.len() == 1;
    let is_call = bracket == '(' && (!is_quoted || is_alone);
    // As in `board[12]`, `board[i]` and `Garden [easy]`.
    let is_index_or_tag = is_alone
        && !is_quoted
        && (is_number(texts[0]) || texts[0].len() == 1 || prose::is_wordy(texts[0]));
    let row_like = texts.iter().filter(|text| {
        // Between quotation marks an underscore may be a cell. Elsewhere it is part of a name.
        layout::looks_like_cells(text)
            || (is_quoted && text.contains('_') && !prose::is_wordy(text))
            || (is_quoted && is_row_with_stray_mark(text))
    });
    !is_call && !is_index_or_tag && 2 * row_like.count() >= texts.len()
}

/// Rows of labels with a quotation mark too few or too many. They must reach the board's reader,
/// which refuses them, or a level would go missing from its set.
pub fn are_misquoted_rows(texts: &[&str]) -> bool {
    let characters = || texts.iter().flat_map(|text| text.chars());
    characters().any(|c| c == '"')
        && characters().any(|c| c.is_ascii_uppercase())
        && characters().all(|c| c.is_ascii_uppercase() || ".*?\", ".contains(c))
}

/// A packed row with a bracket or a comma in it. It too must reach the board's reader.
fn is_row_with_stray_mark(text: &str) -> bool {
    let is_cell = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || ".*#?".contains(c);
    let cells = text.matches(is_cell).count();
    let marks = text.matches(['[', ']', '{', '}', '(', ')', ',']).count();
    cells > 1 && marks > 0 && cells + marks == text.len()
}

fn are_single_cells(texts: &[&str], is_quoted: bool, numbers: Numbers) -> bool {
    let is_cell_number = |text: &str| {
        !is_quoted
            && is_number(text)
            && (text.len() <= MAX_CELL_NUMBER_LENGTH
                || numbers.first.is_some()
                || text.parse().ok() == numbers.slot)
    };
    texts.len() > 1
        && texts.iter().all(|text| {
            text.chars().count() <= 1 || is_cell_number(text) || respell::is_suit_and_rank(text)
        })
}

/// The rows of a list of lists, if most of their items are cells. With longer texts it is a list of
/// boards instead.
fn nested_rows<'a>(items: &[Item<'a>], is_quoted: bool) -> Option<Vec<Row<'a>>> {
    let rows: Vec<Row> = items.iter().map(texts).collect::<Option<_>>()?;
    if is_quoted && are_boards(&rows) {
        return None;
    }
    let total: usize = rows.iter().map(Vec::len).sum();
    let cell_like = rows
        .iter()
        .flatten()
        .filter(|text| {
            let is_packed_row = is_quoted && is_number(text) && !cells::is_cell(text);
            (cells::could_be_cell(text) && !is_packed_row) || text.chars().count() == 1
        })
        .count();
    (2 * cell_like > total).then_some(rows)
}

/// Short rows look like labels of two letters. Lists of different lengths, or a text that is no
/// cell, show that they are rows.
fn are_boards(lists: &[Row]) -> bool {
    let texts = || lists.iter().flatten();
    let could_be_row = |text: &&str| {
        text.len() > 1
            && text
                .chars()
                .all(|c| c.is_ascii_uppercase() || ".*?".contains(c))
    };
    texts().all(|text| could_be_row(text) || is_row_with_stray_mark(text))
        && (lists.iter().any(|list| list.len() != lists[0].len())
            || !texts().all(|text| cells::is_cell(text)))
}

fn is_number(text: &str) -> bool {
    text.parse::<i32>().is_ok()
}

/// The items of a group that has some, and no group among them.
fn texts<'a>(item: &Item<'a>) -> Option<Vec<&'a str>> {
    match &item.form {
        Form::Group { items, .. } if !items.is_empty() => items.iter().map(Item::text).collect(),
        _ => None,
    }
}
