//! A list that looks like a board: of rows, of lists of cells, or of cells.

use std::collections::HashMap;

use super::sizes::Sides;
use super::syntax::{Group, Node};
use crate::format::cells::{self, Numbers, Row, gaps, respell};
use crate::format::error::Reason;
use crate::format::import::text::{layout, prose};
use crate::format::notice::Notices;
use crate::puzzle::Board;

/// The last kind is 702. A bare number with more digits than that is a packed row.
const MAX_CELL_NUMBER_LENGTH: usize = 3;
/// A place, a size, a rectangle or a colour has at most this many numbers.
pub const MAX_TUPLE_LENGTH: usize = 4;

pub struct List<'t> {
    pub rows: Vec<Row<'t>>,
    /// The rows as they were written, where each is one text.
    pub row_texts: Vec<&'t str>,
    pub writing: Writing,
    pub is_quoted: bool,
    /// How many items stand on each of its lines.
    line_lengths: Vec<usize>,
}

/// How a list's rows came about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Writing {
    Rows,
    /// Single cells, all held as one row until it is known where the rows end.
    Flat,
    /// Flat lists one below the other, which lack the brackets round them.
    Stacked,
    /// A flat list, cut into rows.
    Cut,
}

impl<'t> List<'t> {
    pub fn of(node: &'t Node, numbers: Numbers) -> Option<Self> {
        let group = node.group().filter(|group| group.is_list())?;
        let is_quoted = is_all_quoted(group);
        let Some(texts) = texts(group) else {
            let rows = nested_rows(group, is_quoted, numbers)?;
            return Some(Self::new(group, rows, Writing::Rows));
        };
        let is_tuple =
            node.name().is_some() && group.makes_list() && texts.len() > MAX_TUPLE_LENGTH;
        let is_call = group.bracket == '(' && (texts.len() == 1 || !(is_quoted || is_tuple));
        if !(are_misquoted_rows(&texts, is_quoted) || (!is_call && are_rows(&texts, is_quoted))) {
            return None;
        }
        if are_single_cells(&texts, is_quoted, numbers) {
            return Some(Self::new(group, vec![texts], Writing::Flat));
        }
        Some(Self {
            rows: cells::split_rows(&texts),
            row_texts: texts,
            ..Self::new(group, Vec::new(), Writing::Rows)
        })
    }

    /// The list as single cells, where a size says that `1001` and `"AB"` are no packed rows.
    pub fn flat(node: &'t Node) -> Option<Self> {
        let group = node.group().filter(|group| group.is_list())?;
        let cells: Row = texts(group)?.into_iter().map(str::trim).collect();
        are_mostly(&cells, cells::could_be_cell)
            .then(|| Self::new(group, vec![cells], Writing::Flat))
    }

    fn new(group: &Group, rows: Vec<Row<'t>>, writing: Writing) -> Self {
        let lines = group.items.chunk_by(|a, b| a.line == b.line);
        Self {
            rows,
            row_texts: Vec::new(),
            writing,
            is_quoted: is_all_quoted(group),
            line_lengths: lines.map(<[Node]>::len).collect(),
        }
    }

    /// How many cells it has, if it is flat.
    pub fn flat_length(&self) -> Option<usize> {
        (self.writing == Writing::Flat).then(|| self.rows[0].len())
    }

    /// Whether it has several cells a line, on several lines.
    pub fn is_wrapped(&self) -> bool {
        self.line_lengths.len() > 1 && self.line_lengths[0] > 1
    }

    /// Where the rows of a flat list end: by a size that it fills, by its lines, or by one side.
    pub fn width_by(&self, sides: Sides) -> Option<usize> {
        let cells = self.flat_length()?;
        let filled = sides.size().filter(|size| size.area() == cells);
        let first = self.line_lengths[0];
        let are_lines_rows =
            self.is_wrapped() && self.line_lengths.iter().all(|&length| length == first);
        filled
            .map(|size| size.cols)
            .or(are_lines_rows.then_some(first))
            .or(sides.width_by_one_side(cells))
    }

    pub fn cut_into_rows(&mut self, width: usize) {
        self.rows = self.rows[0].chunks(width).map(<[&str]>::to_vec).collect();
        self.writing = if width > 1 {
            Writing::Cut
        } else {
            Writing::Rows
        };
    }

    pub fn cells(&self) -> impl Iterator<Item = &'t str> {
        self.rows.iter().flatten().copied()
    }

    pub fn is_even(&self) -> bool {
        self.rows.iter().all(|row| row.len() == self.rows[0].len())
    }

    /// Whether every tile has a partner.
    pub fn pairs_up(&self) -> bool {
        self.tile_counts().all(|count| count % 2 == 0)
    }

    /// Whether it is like a board, if only like one that has lost a cell or two.
    pub fn mostly_pairs_up(&self) -> bool {
        let paired: usize = self.tile_counts().filter(|count| count % 2 == 0).sum();
        paired > 0 && 2 * paired >= self.tile_counts().sum()
    }

    fn tile_counts(&self) -> impl Iterator<Item = usize> {
        let is_tile =
            |text: &&str| text.contains(char::is_alphanumeric) && !["0", "-1"].contains(text);
        let mut counts = HashMap::new();
        for text in self.cells().filter(is_tile) {
            *counts.entry(text).or_insert(0) += 1;
        }
        counts.into_values()
    }

    pub fn board(&self, numbers: Numbers, notices: &mut Notices) -> Result<Board, Reason> {
        gaps::check(&self.row_texts, notices)?;
        cells::board(&self.rows, numbers, notices)
    }
}

/// The items of a group that has some, and no group among them.
fn texts<'t>(group: &'t Group) -> Option<Vec<&'t str>> {
    let texts: Option<Vec<&str>> = group.items.iter().map(Node::cell).collect();
    texts.filter(|texts| !texts.is_empty())
}

/// Looks no deeper than a list of lists.
fn is_all_quoted(list: &Group) -> bool {
    list.items.iter().all(|row| match row.group() {
        Some(row) => row.items.iter().all(Node::is_quoted),
        None => row.is_quoted(),
    })
}

fn are_mostly(texts: &[&str], is_such: impl Fn(&str) -> bool) -> bool {
    2 * texts.iter().filter(|text| is_such(text)).count() > texts.len()
}

/// Whether at least half of the texts look like rows.
fn are_rows(texts: &[&str], is_quoted: bool) -> bool {
    // As in `board [12]`, `board [i]` and `Garden [easy]`.
    if let [only] = texts
        && !is_quoted
        && (is_number(only) || only.len() <= 1 || prose::is_wordy(only))
    {
        return false;
    }
    let is_row = |text: &str| layout::looks_like_cells(text) || (is_quoted && is_damaged_row(text));
    2 * texts.iter().filter(|text| is_row(text)).count() >= texts.len()
}

/// A row with a stray mark in it. It must reach the board's reader, which names the mark, or a level
/// would go missing from its set.
fn is_damaged_row(text: &str) -> bool {
    let has_small_letters = text.contains(char::is_lowercase) && !text.contains('_');
    !has_small_letters
        && !prose::is_wordy(text)
        && are_mostly(&cells::characters(text), cells::could_be_cell)
}

/// Rows of labels with a quotation mark too few or too many. They too must reach the board's reader.
pub fn are_misquoted_rows(texts: &[&str], is_quoted: bool) -> bool {
    let characters = || texts.iter().flat_map(|text| text.chars());
    !is_quoted
        && characters().any(|c| c == '"')
        && characters().any(|c| c.is_ascii_uppercase())
        && characters().all(|c| c.is_ascii_uppercase() || ".*?\", ".contains(c))
}

fn are_single_cells(texts: &[&str], is_quoted: bool, numbers: Numbers) -> bool {
    let is_cell_number = |text: &str| {
        let Some(number) = cells::whole_number(text).filter(|_| !is_quoted) else {
            return false;
        };
        // Digits after a 0 are a packed row.
        let has_meaning =
            numbers.cell_of(number).is_some() && (!text.starts_with('0') || text == "0.0");
        text.len() <= MAX_CELL_NUMBER_LENGTH || numbers.first.is_some() || has_meaning
    };
    texts.len() > 1
        && texts.iter().all(|text| {
            text.chars().count() <= 1 || is_cell_number(text) || respell::is_suit_and_rank(text)
        })
}

/// The rows of a list of lists, if most of their items are cells. With longer texts it is a list of
/// boards instead.
fn nested_rows<'t>(list: &'t Group, is_quoted: bool, numbers: Numbers) -> Option<Vec<Row<'t>>> {
    let has_list = list.items.iter().any(|item| item.group().is_some());
    let row_of = |item: &'t Node| {
        // Rows that the program works out, as `[0] * 4` and `...rest`, must have the board refused.
        let is_computed = |word: &&str| word.starts_with('*') || word.starts_with("...");
        if let Some(word) = item.text().filter(is_computed) {
            return (has_list && !item.is_quoted()).then(|| vec![word]);
        }
        let row = item
            .group()
            .filter(|row| row.is_list() && row.makes_list())?;
        let cells = row.items.iter().map(|cell| Some(cell.cell()?.trim()));
        cells.collect::<Option<Row>>()
    };
    let is_factor = |[before, _]: &[Node; 2]| before.text() == Some("*");
    let later = list.items.array_windows().filter(|pair| !is_factor(pair));
    let items = list
        .items
        .first()
        .into_iter()
        .chain(later.map(|[_, item]| item));
    let rows: Vec<Row> = items.map(row_of).collect::<Option<_>>()?;
    let is_cell = |text: &str| {
        let is_packed_row =
            is_quoted && is_number(text) && numbers.first.is_none() && !cells::is_cell(text);
        (cells::could_be_cell(text) && !is_packed_row) || text.chars().count() == 1
    };
    (are_mostly(&rows.concat(), is_cell) && !(is_quoted && are_boards(&rows))).then_some(rows)
}

/// Short rows look like labels of two letters. Lists of different lengths, or a text that is no
/// cell, show that they are rows.
fn are_boards(lists: &[Row]) -> bool {
    let texts = || lists.iter().flatten();
    let could_be_row =
        |text: &&str| text.len() > 1 && !text.contains(char::is_numeric) && is_damaged_row(text);
    texts().all(could_be_row)
        && (lists.iter().any(|list| list.len() != lists[0].len())
            || !texts().all(|text| cells::could_be_cell(text)))
}

fn is_number(text: &str) -> bool {
    text.parse::<i32>().is_ok()
}
