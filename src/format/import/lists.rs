//! Boards written as lists: of rows or of lists of cells, quoted or bare, amid code or in a table.
//!
//! The text is parsed into bracketed groups. A group whose items mostly look like rows, or like
//! lists of cells, is a board; any other is searched for such groups in turn. The words left over
//! on a list's own lines, and the lines between the lists, are the boards' margins. A program has
//! other lists too, which `program` tells from the boards.

use std::collections::HashSet;

use super::brackets::{self, Form, Item};
use super::list::{List, Word, Writing, as_list};
use super::members::{self, Member, Sides};
use super::text::line::{Line, REMARK_MARK};
use super::text::margin::Margin;
use super::text::{layout, prose};
use super::{damage, program};
use crate::format::cells::gaps;
use crate::format::cells::numbers::Numbers;
use crate::format::error::Reason;
use crate::format::export::table;
use crate::format::file::RULE_NAMES;
use crate::format::notice::Notice;
use crate::format::options::ReadOptions;
use crate::format::reading::{Found, Reading};
use crate::format::size::Size;

/// The remarks inside one list that are passed on. A notice shows only the first few.
const MAX_REMARKS: usize = 9;

/// What the text comes to once the lists are found.
#[derive(Default)]
struct Outline<'a> {
    /// The words before the first list.
    leading_words: Vec<Word<'a>>,
    lists: Vec<List<'a>>,
    /// The index of the first line that is the header of the judge's table.
    header: Option<usize>,
    numbers: Numbers,
    is_program: bool,
    /// How many groups have been searched. It gives each table a number.
    groups: usize,
    /// Whether the lists' names tell them apart, and so make titles.
    are_names_titles: bool,
}

/// Nothing if the text holds no list.
pub fn read(lines: &[Line], options: &ReadOptions) -> Result<Vec<Found>, Reason> {
    read_lists(lines, options, false)
}

/// For the rest of a program whose levels have been found, where no stray list need stand in.
pub fn read_beside_levels(lines: &[Line], options: &ReadOptions) -> Result<Vec<Found>, Reason> {
    read_lists(lines, options, true)
}

fn read_lists(
    lines: &[Line],
    options: &ReadOptions,
    has_levels: bool,
) -> Result<Vec<Found>, Reason> {
    let numbers = options.numbers;
    if !lines.iter().any(|line| line.text.contains(['[', '{', '('])) {
        return Ok(Vec::new());
    }
    refuse_rules(lines)?;
    let mut outline = Outline {
        header: lines.iter().position(|line| table::is_header(&line.text)),
        numbers,
        is_program: has_levels || program::is_program(lines),
        ..Outline::default()
    };
    let parsed = brackets::parse(lines)?;
    outline.add_items(&parsed.items, None);
    let intact =
        damage::refuse_broken_list(&outline.leading_words, &outline.lists, &parsed.slips, lines);
    outline.cut_flat_lists(lines);
    members::mark_wrong_lengths(&mut outline.lists);
    let has_board_in_program =
        outline.is_program && outline.keep_boards_of_program(lines, has_levels);
    // A title may have brackets too. Rows outside them give that away, if there are more than the
    // one answer that each list may have.
    let is_plainly_lists = has_board_in_program || outline.header.is_some();
    if !is_plainly_lists && count_bare_rows(lines, &outline.lists) > outline.lists.len() {
        return Ok(Vec::new());
    }
    intact?;
    if let Some(key) = &options.key {
        outline.keep_members_named(key);
    }
    let layer_notices = members::layer_notices(&outline.lists);
    let boards = layer_notices
        .into_iter()
        .enumerate()
        .map(|(index, notice)| {
            let list = &outline.lists[index];
            let mut margin = outline.margin(index, lines);
            if let Some(notice) = notice {
                margin.notices.add(notice);
            }
            Found {
                line: lines[list.first].number,
                reading: board(list, margin, lines, numbers),
            }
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
    if let Some(fault) = &list.fault {
        return Err(fault.clone().into());
    }
    if list.is_ragged() {
        let line = lines[list.first].number;
        return Err(Reason::ListWithoutRows { line });
    }
    let width = list.rows[0].len();
    if list.writing == Writing::Cut {
        margin.notices.add(Notice::ListCutIntoRows(width));
    }
    if list.writing == Writing::Cells && list.rows.len() > 1 && width == 1 && margin.size.is_none()
    {
        margin.notices.add(Notice::ListAsOneColumn);
    }
    let is_two_letters = |cell: &&str| cell.len() == 2 && cell.chars().all(char::is_alphabetic);
    if width > 1 && list.rows.iter().flatten().all(is_two_letters) {
        margin.notices.add(Notice::TwoLettersAsOneCell);
    }
    gaps::check(&list.row_texts, &mut margin.notices)?;
    let reading = margin.finish(&list.rows, numbers)?;
    members::check_size(list, &reading.puzzle.board)?;
    Ok(reading)
}

impl<'a> Outline<'a> {
    /// Flattens everything but the lists. `callee` is the function whose arguments the items are.
    fn add_items(&mut self, items: &[Item<'a>], callee: Option<&'a str>) {
        self.groups += 1;
        let table = self.groups;
        let sides = members::stated_sides(items);
        for (index, item) in items.iter().enumerate() {
            if item.is_subscript() {
                continue;
            }
            let previous = items[..index].last();
            let function = previous
                .and_then(Item::text)
                .filter(|_| item.is_arguments());
            if let Some(mut list) = as_list(item, self.numbers) {
                let key = previous.and_then(Item::key);
                list.member = key.map(|key| Member { key, table, sides });
                list.callee = function.or(callee.filter(|_| list.writing == Writing::Cells));
                self.add_list(list);
                continue;
            }
            match &item.form {
                Form::Word(text) | Form::Quoted(text) => self.add_word(Word {
                    line: item.first,
                    text,
                    is_quoted: item.is_quoted(),
                }),
                Form::Group { bracket, items, .. } => {
                    // An index, as in `board[4][5]`, is no part of a size.
                    let is_index = *bracket == '[' && items.len() == 1 && items[0].text().is_some();
                    if !is_index {
                        self.add_items(items, function);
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
                if above.writing == Writing::Cells
                    && list.writing == Writing::Cells
                    && above.words_after.is_empty() =>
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

    /// Gives each flat list the size that is declared or named before it, or else the one after it.
    fn cut_flat_lists(&mut self, lines: &[Line]) {
        let mut named = Sides::default();
        for index in 0..self.lists.len() {
            let (before, rest) = self.lists.split_at_mut(index);
            let list = &mut rest[0];
            let words_before = before
                .last()
                .map_or(&self.leading_words, |list| &list.words_after);
            named.update(words_before);
            let mut named_later = named;
            named_later.update(&list.words_after);
            let mut on_line = words_on(words_before, list.first)
                .map(|word| word.text)
                .collect();
            let is_first_on_line = before.last().is_none_or(|above| above.last < list.first);
            let declared = is_first_on_line.then(|| program::declared_size(&lines[list.first]));
            let size = list
                .size_in_table()
                .or(declared.flatten())
                .or(named.size())
                .or(named_later.size());
            list.cut_into_rows(size.or_else(|| take_size(&mut on_line)));
        }
    }

    /// Names the lists, and drops the stray ones. False if that would leave none, so that all stay.
    fn keep_boards_of_program(&mut self, lines: &'a [Line], has_levels: bool) -> bool {
        let mut previous_line = None;
        for list in &mut self.lists {
            if previous_line.replace(list.last) != Some(list.first) {
                list.name = program::assigned_name(lines, list.first);
            }
        }
        let numbers = self.numbers;
        let is_stray = |list: &List| {
            list.is_closed && list.fault.is_none() && program::is_stray(list, numbers)
        };
        if !has_levels && self.lists.iter().all(is_stray) {
            return false;
        }
        self.drop_lists(is_stray);
        let names: HashSet<&str> = self.lists.iter().filter_map(|list| list.name).collect();
        self.are_names_titles = names.len() > 1 && names.len() == self.lists.len();
        true
    }

    /// Does nothing if no list has that key.
    fn keep_members_named(&mut self, key: &str) {
        let is_named = |list: &List| list.member.is_some_and(|member| member.key == key);
        if self.lists.iter().any(is_named) {
            self.drop_lists(|list| !is_named(list));
            self.are_names_titles = false;
        }
    }

    fn drop_lists(&mut self, is_unwanted: impl Fn(&List) -> bool) {
        for list in std::mem::take(&mut self.lists) {
            if is_unwanted(&list) {
                for word in list.words_after {
                    self.add_word(word);
                }
            } else {
                self.lists.push(list);
            }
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
        // Among a table's members, the last two numbers may be any settings. The table's own size
        // is checked by itself.
        if list.size_in_table().is_some() || (list.member.is_some() && before.len() > 2) {
            margin.size = None;
        }
        let is_table_row = margin.size.is_some() && before.is_empty();
        margin.is_under_header = is_table_row && self.header.is_some_and(|line| line < list.first);
        for line in lines_above
            .iter()
            .filter(|line| !table::is_header(&line.text))
        {
            add_line_above(&mut margin, line, self.is_program);
        }
        if let Some(name) = list.name.filter(|_| self.are_names_titles) {
            margin.add_name(name);
        }
        // Numbers beside a list that was cut are its size, in any order, or other settings.
        if list.writing == Writing::Cut {
            margin.size = None;
        }
        margin.skip(&before.join(" "));
        let own_lines = lines
            .get(list.first.max(first_free_line)..=list.last)
            .unwrap_or_default();
        let remarks = own_lines.iter().filter_map(remark);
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

fn add_line_above(margin: &mut Margin, line: &Line, is_program: bool) {
    let text = line.text.as_str();
    if margin.size.is_none()
        && let Some(size) = Size::parse(text)
    {
        margin.size = Some(size);
    } else if layout::looks_like_cells(text) && !prose::is_wordy(text) && text.contains(['.', '*'])
    {
        // A stray row is no title.
        margin.skip(line.original);
    } else if is_program && !program::could_be_title(line) {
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
