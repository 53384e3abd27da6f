//! What stands round a loose list: its size, its title and its answer.

use super::lists::{LooseLists, Word};
use crate::format::export::table;
use crate::format::import::code::list::Writing;
use crate::format::import::text::line::{Line, REMARK_MARK};
use crate::format::import::text::margin::Margin;
use crate::format::import::text::{layout, prose};
use crate::format::size::Size;

/// The remarks inside one list that are passed on. A notice shows only the first few.
const MAX_REMARKS: usize = 9;

pub struct Surroundings<'a> {
    /// In order, and without those that tables of levels take.
    pub lines: &'a [&'a Line<'a>],
    /// The number of the first line that is the header of the judge's table.
    pub header: Option<usize>,
    pub is_program: bool,
}

impl<'a> Surroundings<'a> {
    /// From the line numbered `first`, up to the one numbered `end`.
    pub fn lines_between(&self, first: usize, end: usize) -> &'a [&'a Line<'a>] {
        let index_of = |number| self.lines.partition_point(|line| line.number < number);
        self.lines
            .get(index_of(first)..index_of(end))
            .unwrap_or_default()
    }

    /// The size in a declaration such as `int map[2][4] =`, or among the words before the list.
    pub fn sizes_on_line(&self, lists: &LooseLists, index: usize) -> [Option<Size>; 2] {
        let number = lists.all[index].first;
        let is_first = lists.all[..index]
            .last()
            .is_none_or(|above| above.last < number);
        let line = self
            .lines_between(number, number + 1)
            .first()
            .filter(|_| is_first);
        let declared = line.and_then(|line| {
            let (target, _) = line.text.split_once('=')?;
            let (_, sides) = target.split_once('[')?;
            Size::parse(&sides.replace(['[', ']', '*'], " "))
        });
        [declared, take_size(&mut texts_before(lists, index))]
    }

    /// The lines between two lists belong to the second.
    pub fn margin(&self, lists: &LooseLists, index: usize) -> Margin {
        let loose = &lists.all[index];
        let first_free_line = lists.all[..index].last().map_or(0, |above| above.last + 1);
        let mut margin = Margin::default();
        let mut before = texts_before(lists, index);
        margin.size = take_size(&mut before);
        // Among a table's members, the last two numbers may be any settings.
        if loose.is_member && before.len() > 2 {
            margin.size = None;
        }
        let is_table_row = margin.size.is_some() && before.is_empty();
        margin.is_under_header = is_table_row && self.header.is_some_and(|line| line < loose.first);
        for line in self.lines_between(first_free_line, loose.first) {
            self.add_line_above(&mut margin, line);
        }
        // Numbers beside a list that was cut are its size, in any order, or other settings.
        if loose.list.writing == Writing::Cut {
            margin.size = None;
        }
        margin.skip(&before.join(" "));
        let own_lines = self.lines_between(loose.first.max(first_free_line), loose.last + 1);
        for remark in own_lines
            .iter()
            .filter_map(|line| remark(line))
            .take(MAX_REMARKS)
        {
            margin.skip(remark);
        }
        let after: Vec<&Word> = loose
            .words_after
            .iter()
            .filter(|word| word.line == loose.last)
            .collect();
        let has_answer = margin.is_under_header || starts_with_answer(&after, is_table_row);
        let mut after = after.into_iter().map(|word| word.text);
        if has_answer {
            margin.answer = after.next().map(str::to_owned);
        }
        for text in after {
            margin.add_after(text);
        }
        if index + 1 == lists.all.len() {
            for line in self.lines_between(loose.last + 1, usize::MAX) {
                margin.add_after(line.text.trim().trim_matches('"'));
            }
        }
        margin
    }

    fn add_line_above(&self, margin: &mut Margin, line: &Line) {
        let text = line.text.as_str();
        let is_stray_row =
            layout::looks_like_cells(text) && !prose::is_wordy(text) && text.contains(['.', '*']);
        match Size::parse(text) {
            _ if table::is_header(text) => {}
            Some(size) if margin.size.is_none() => margin.size = Some(size),
            _ if is_stray_row || (self.is_program && !could_be_title(line)) => {
                margin.skip(line.original);
            }
            _ => margin.add_heading(line),
        }
    }
}

/// The words before a list, on its first line.
fn texts_before<'t>(lists: &LooseLists<'t>, index: usize) -> Vec<&'t str> {
    let words = lists.words_before(index).iter();
    let on_line = words.filter(|word| word.line == lists.all[index].first);
    on_line.map(|word| word.text).collect()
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

/// In a program, only a comment or a plain phrase that starts like a title may be one.
fn could_be_title(line: &Line) -> bool {
    let text = line.text.trim();
    let starts_like_title = text.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase());
    line.is_comment
        || (starts_like_title && !text.contains(|c| "[]{}<>;=_".contains(c)) && !is_call(text))
}

fn is_call(text: &str) -> bool {
    text.split_once('(')
        .is_some_and(|(before, _)| !before.ends_with(' '))
}

fn remark<'a>(line: &'a Line) -> Option<&'a str> {
    if line.is_comment {
        return Some(line.original);
    }
    let (_, remark) = line.text.split_once(REMARK_MARK)?;
    Some(remark)
}
