//! Boards written as lists: of rows or of lists of cells, quoted or bare, amid code or in a table.
//!
//! The text is parsed into bracketed groups. A group whose items mostly look like rows, or like
//! lists of cells, is a board; any other is searched for such groups in turn. The words left over
//! on a list's own lines, and the lines between the lists, are the boards' margins.

use super::brackets::{self, Form, Item};
use super::line::{Line, REMARK_MARK};
use super::margin::Margin;
use super::{layout, prose};
use crate::format::cells::{self, Row};
use crate::format::error::Reason;
use crate::format::json::RULE_NAMES;
use crate::format::notice::Notice;
use crate::format::numbers::Numbers;
use crate::format::reading::{Found, Reading};
use crate::format::size::Size;
use crate::format::{gaps, table};

/// The remarks inside one list that are passed on. It bounds the work where lists share lines.
const MAX_REMARKS: usize = 9;
/// The last kind is 702. A bare number with more digits than that is a packed row.
const MAX_CELL_NUMBER_LENGTH: usize = 3;

struct List<'a> {
    /// The indices of its first and last lines.
    first: usize,
    last: usize,
    rows: Vec<Row<'a>>,
    /// The rows as they were written, where each is one text.
    row_texts: Vec<&'a str>,
    is_closed: bool,
    /// Whether it is a flat list of single cells: one column, or one row of a board that lacks
    /// outer brackets.
    is_of_cells: bool,
    /// The words between it and the next list.
    words_after: Vec<Word<'a>>,
}

struct Word<'a> {
    /// The index of its line.
    line: usize,
    text: &'a str,
    is_quoted: bool,
}

/// What the text comes to once the lists are found.
#[derive(Default)]
struct Outline<'a> {
    /// The words before the first list.
    leading_words: Vec<Word<'a>>,
    lists: Vec<List<'a>>,
    /// The index of the first line that is the header of the judge's table.
    header: Option<usize>,
}

/// Nothing if the text holds no list.
pub fn read(lines: &[Line], numbers: Numbers) -> Result<Vec<Found>, Reason> {
    if !lines.iter().any(|line| line.text.contains(['[', '{', '('])) {
        return Ok(Vec::new());
    }
    refuse_rules(lines)?;
    let mut outline = Outline {
        header: lines.iter().position(|line| table::is_header(&line.text)),
        ..Outline::default()
    };
    outline.add_items(&brackets::parse(lines)?);
    // A title may have brackets too. Rows outside them give that away, if there are more than the
    // one answer that each list may have.
    if count_bare_rows(lines, &outline.lists) > outline.lists.len() {
        return Ok(Vec::new());
    }
    let boards = outline.lists.iter().enumerate().map(|(index, list)| Found {
        line: lines[list.first].number,
        reading: board(list, outline.margin(index, lines), lines, numbers),
    });
    Ok(boards.collect())
}

/// Reading the board and dropping its rules would answer another puzzle.
fn refuse_rules(lines: &[Line]) -> Result<(), Reason> {
    let sets_rules = |text: &str| {
        text.contains("rules")
            && RULE_NAMES.iter().any(|name| text.contains(name))
            && text.contains([':', '='])
            && text.contains('{')
    };
    let with_rules = lines
        .iter()
        .find(|line| sets_rules(&line.text))
        .or_else(|| lines.iter().find(|line| line.text.contains("max_turns")));
    match with_rules {
        Some(line) => Err(Reason::RulesOutsideJson { line: line.number }),
        None => Ok(()),
    }
}

fn count_bare_rows(lines: &[Line], lists: &[List]) -> usize {
    let mut is_in_list = vec![false; lines.len()];
    for list in lists {
        is_in_list[list.first..=list.last].fill(true);
    }
    let is_row = |line: &Line| {
        !line.is_comment
            && layout::looks_like_cells(&line.text)
            && Size::parse(&line.text).is_none()
            && !line.text.contains("--")
    };
    (0..lines.len())
        .filter(|&index| !is_in_list[index] && is_row(&lines[index]))
        .count()
}

fn board(
    list: &List,
    mut margin: Margin,
    lines: &[Line],
    numbers: Numbers,
) -> Result<Reading, Reason> {
    if !list.is_closed {
        let line = lines[list.first].number;
        return Err(Reason::ListCutOff { line });
    }
    let width = list.rows[0].len();
    if list.is_of_cells && list.rows.len() > 1 && width == 1 && margin.size.is_none() {
        margin.notices.add(Notice::ListAsOneColumn);
    }
    let is_two_letters = |cell: &&str| cell.len() == 2 && cell.contains(char::is_alphabetic);
    if width > 1 && list.rows.iter().flatten().all(is_two_letters) {
        margin.notices.add(Notice::TwoLettersAsOneCell);
    }
    gaps::check(&list.row_texts, &mut margin.notices)?;
    margin.finish(&list.rows, numbers)
}

impl<'a> Outline<'a> {
    /// Flattens everything but the lists.
    fn add_items(&mut self, items: &[Item<'a>]) {
        for item in items {
            if let Some(list) = as_list(item) {
                self.add_list(list);
                continue;
            }
            match &item.form {
                Form::Word(text) | Form::Quoted(text) => self.add_word(Word {
                    line: item.first,
                    text,
                    is_quoted: matches!(item.form, Form::Quoted(_)),
                }),
                Form::Group { bracket, items, .. } => {
                    // An index, as in `board[4][5]`, is no part of a size.
                    let is_index = *bracket == '[' && items.len() == 1 && items[0].text().is_some();
                    if !is_index {
                        self.add_items(items);
                    }
                }
            }
        }
    }

    fn add_word(&mut self, word: Word<'a>) {
        match self.lists.last_mut() {
            Some(list) => list.words_after.push(word),
            None => self.leading_words.push(word),
        }
    }

    /// Lists of cells that follow each other with nothing between are the rows of one board.
    fn add_list(&mut self, list: List<'a>) {
        match self.lists.last_mut() {
            Some(above)
                if above.is_of_cells && list.is_of_cells && above.words_after.is_empty() =>
            {
                if above.rows.iter().all(|row| row.len() == 1) {
                    above.rows = vec![above.rows.concat()];
                }
                above.rows.push(list.rows.concat());
                above.last = list.last;
                above.is_closed = list.is_closed;
            }
            _ => self.lists.push(list),
        }
    }

    /// What stands round the list at `index`. The lines between two lists belong to the second.
    fn margin(&self, index: usize, lines: &[Line]) -> Margin {
        let list = &self.lists[index];
        let previous = self.lists[..index].last();
        let words_before = previous.map_or(&self.leading_words, |previous| &previous.words_after);
        let first_free_line = previous.map_or(0, |previous| previous.last + 1);
        let lines_above = lines.get(first_free_line..list.first).unwrap_or_default();

        let mut margin = Margin::default();
        let mut before: Vec<&str> = words_on(words_before, list.first)
            .map(|word| word.text)
            .collect();
        margin.size = take_size(&mut before);
        let is_table_row = margin.size.is_some() && before.is_empty();
        margin.is_under_header = is_table_row && self.header.is_some_and(|line| line < list.first);
        for line in lines_above
            .iter()
            .filter(|line| !table::is_header(&line.text))
        {
            add_line_above(&mut margin, line);
        }
        margin.skip(&before.join(" "));
        let remarks = lines[list.first..=list.last].iter().filter_map(remark);
        for remark in remarks.take(MAX_REMARKS) {
            margin.skip(remark);
        }
        let after: Vec<&Word> = words_on(&list.words_after, list.last).collect();
        let has_answer = margin.is_under_header || starts_with_answer(&after, is_table_row);
        let mut after = after.into_iter().map(|word| word.text);
        if has_answer {
            margin.answer = after.next().map(str::to_owned);
        }
        for text in after {
            margin.add_after(text);
        }
        if index + 1 == self.lists.len() {
            for line in &lines[list.last + 1..] {
                margin.add_after(line.text.trim().trim_matches('"'));
            }
        }
        margin
    }
}

fn words_on<'a, 'b>(words: &'b [Word<'a>], line: usize) -> impl Iterator<Item = &'b Word<'a>> {
    words.iter().filter(move |word| word.line == line)
}

/// Whether the first of the words after a list is plainly its answer, right or wrong. A table's row
/// has only the size before its list.
fn starts_with_answer(words: &[&Word], is_table_row: bool) -> bool {
    let Some(first) = words.first() else {
        return false;
    };
    let is_alone = words.len() == 1;
    let is_in_capitals = first.text.contains(|c: char| c.is_ascii_uppercase())
        && first
            .text
            .chars()
            .all(|c| c.is_ascii_uppercase() || " ,".contains(c));
    if is_table_row {
        is_in_capitals || (first.is_quoted && is_alone)
    } else {
        is_in_capitals && is_alone
    }
}

/// Takes the size out of the words before a list: the last two numbers, or a last word like `4x4`.
fn take_size(words: &mut Vec<&str>) -> Option<Size> {
    let numbers: Vec<usize> = words.iter().filter_map(|word| word.parse().ok()).collect();
    if let [.., rows, cols] = numbers[..] {
        words.retain(|word| word.parse::<usize>().is_err());
        return Some(Size { rows, cols });
    }
    let size = Size::parse(words.last()?)?;
    words.pop();
    Some(size)
}

fn add_line_above(margin: &mut Margin, line: &Line) {
    let text = line.text.as_str();
    if margin.size.is_none()
        && let Some(size) = Size::parse(text)
    {
        margin.size = Some(size);
    } else if layout::looks_like_cells(text) && !prose::is_wordy(text) && text.contains(['.', '*'])
    {
        // A stray row is no title.
        margin.skip(line.original);
    } else {
        margin.add_heading(line);
    }
}

fn remark<'a>(line: &'a Line) -> Option<&'a str> {
    if line.is_comment {
        return Some(line.original);
    }
    let (_, remark) = line.text.split_once(REMARK_MARK)?;
    Some(remark)
}

fn as_list<'a>(item: &Item<'a>) -> Option<List<'a>> {
    let Form::Group {
        bracket,
        items,
        is_closed,
    } = &item.form
    else {
        return None;
    };
    let mut is_of_cells = false;
    let mut row_texts = Vec::new();
    let rows = if let Some(texts) = texts(item) {
        let is_quoted = items
            .iter()
            .all(|item| matches!(item.form, Form::Quoted(_)));
        if !is_flat_board(&texts, *bracket, is_quoted) {
            return None;
        }
        is_of_cells = are_single_cells(&texts, is_quoted);
        if is_of_cells {
            texts.into_iter().map(|text| vec![text]).collect()
        } else {
            row_texts = texts;
            row_texts.iter().copied().map(cells::split).collect()
        }
    } else {
        nested_rows(items)?
    };
    Some(List {
        first: item.first,
        last: item.last,
        rows,
        row_texts,
        is_closed: *is_closed,
        is_of_cells,
        words_after: Vec::new(),
    })
}

/// Whether a group of texts is a board: at least half look like rows, and it is not code.
fn is_flat_board(texts: &[&str], bracket: char, is_quoted: bool) -> bool {
    let is_alone = texts.len() == 1;
    let is_call = bracket == '(' && (!is_quoted || is_alone);
    // As in `board[12]`, `board[i]` and `Garden [easy]`.
    let is_index_or_tag = is_alone
        && !is_quoted
        && (is_number(texts[0]) || texts[0].len() == 1 || prose::is_wordy(texts[0]));
    let row_like = texts.iter().filter(|text| layout::looks_like_cells(text));
    !is_call && !is_index_or_tag && 2 * row_like.count() >= texts.len()
}

fn are_single_cells(texts: &[&str], is_quoted: bool) -> bool {
    let is_cell_number =
        |text: &str| !is_quoted && is_number(text) && text.len() <= MAX_CELL_NUMBER_LENGTH;
    texts.len() > 1
        && texts
            .iter()
            .all(|text| text.chars().count() <= 1 || is_cell_number(text))
}

/// The rows of a list of lists, if most of their items are cells. With longer texts it is a list of
/// boards instead.
fn nested_rows<'a>(items: &[Item<'a>]) -> Option<Vec<Row<'a>>> {
    let rows: Vec<Row> = items.iter().map(texts).collect::<Option<_>>()?;
    let total: usize = rows.iter().map(Vec::len).sum();
    let cell_like = rows
        .iter()
        .flatten()
        .filter(|text| cells::is_cell(text) || text.chars().count() == 1)
        .count();
    (2 * cell_like > total).then_some(rows)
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
