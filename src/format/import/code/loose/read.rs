//! From loose lists to boards.

use std::collections::HashSet;

use super::damage::refuse_broken_list;
use super::lists::{Loose, LooseLists};
use super::stray;
use super::surroundings::Surroundings;
use crate::format::cells::Numbers;
use crate::format::error::{GameFault, Reason};
use crate::format::export::table;
use crate::format::file::RULE_NAMES;
use crate::format::import::code::list::Writing;
use crate::format::import::code::sizes::Sides;
use crate::format::import::code::syntax::Slip;
use crate::format::import::text::line::Line;
use crate::format::import::text::margin::Margin;
use crate::format::import::text::{layout, prose};
use crate::format::notice::Notice;
use crate::format::options::ReadOptions;
use crate::format::quote::Quote;
use crate::format::reading::{Found, Reading};
use crate::format::size::Size;

/// Nothing if none of the lists is a board. `has_levels` says that the text has levels in tables
/// too, so that no stray list need stand in.
pub fn read(
    mut lists: LooseLists,
    lines: &[&Line],
    slips: &[Slip],
    has_levels: bool,
    options: &ReadOptions,
) -> Result<Vec<Found>, Reason> {
    let header = lines.iter().find(|line| table::is_header(&line.text));
    let around = Surroundings {
        lines,
        header: header.map(|line| line.number),
        is_program: has_levels || stray::is_program(lines),
    };
    lists.retain(|loose| !is_in_title(loose, &around));
    let intact = refuse_broken_list(&lists, slips);
    cut_flat_lists(&mut lists, &around);
    let is_rows = |loose: &Loose| {
        loose.list.writing == Writing::Rows && !stray::is_stray(loose, options.numbers)
    };
    let has_rows = has_levels || lists.all.iter().any(is_rows);
    // Beside boards that are written as rows, a doubtful flat list is no board.
    let is_board = |loose: &Loose| {
        !(stray::is_stray(loose, options.numbers) || (has_rows && loose.is_doubtful()))
    };
    let has_board_in_program = around.is_program && (has_levels || lists.all.iter().any(is_board));
    if has_board_in_program {
        lists.retain(is_board);
    }
    // A title may have brackets too. Rows outside them give that away, if there are more than the
    // one answer that each list may have.
    let is_plainly_lists = has_board_in_program || header.is_some();
    if lists.all.is_empty()
        || (!is_plainly_lists && count_bare_rows(&lists, &around) > lists.all.len())
    {
        return Ok(Vec::new());
    }
    refuse_rules(lines)?;
    intact?;
    let names: HashSet<&str> = lists.all.iter().filter_map(|loose| loose.name).collect();
    if let Some(key) = options
        .key
        .as_deref()
        .filter(|key| has_levels || names.contains(key))
    {
        lists.retain(|loose| loose.name == Some(key));
    }
    let are_names_titles =
        has_board_in_program && names.len() > 1 && names.len() == lists.all.len();
    let boards = lists.all.iter().enumerate().map(|(index, loose)| {
        let mut margin = around.margin(&lists, index);
        if let Some(name) = loose.name.filter(|_| are_names_titles) {
            margin.add_name(name);
        }
        Found {
            line: loose.first,
            reading: board(loose, margin, options.numbers),
        }
    });
    Ok(boards.collect())
}

/// As in `Garden [easy`, where a bracket that is never closed takes in the rows below.
fn is_in_title(loose: &Loose, around: &Surroundings) -> bool {
    let lines = around.lines_between(loose.first, loose.last + 1);
    let is_title = |line: &&Line| {
        prose::is_phrase(&line.text) && !line.text.trim_start().starts_with(['[', '{'])
    };
    !loose.is_closed
        && loose.name.is_none()
        && !loose.list.is_quoted
        && lines.first().is_some_and(is_title)
}

/// Gives each flat list the size that is declared or named before it, or else the one after it.
fn cut_flat_lists(lists: &mut LooseLists, around: &Surroundings) {
    for index in 0..lists.all.len() {
        let Some(cells) = lists.all[index].list.flat_length() else {
            continue;
        };
        let [declared, in_words] = around.sizes_on_line(lists, index);
        let later = lists
            .all
            .get(index + 1)
            .map_or(lists.last_variables, |next| next.variables);
        let loose = &mut lists.all[index];
        let named = loose.variables.or(later);
        let size = declared.or(named.size()).or(in_words);
        let sides = size.map_or(named, Sides::of);
        if let Some(width) = loose.list.width_by(sides) {
            loose.is_cut_by_guess =
                loose.list.width_by(Sides::default()).is_none() && size.is_none();
            loose.list.cut_into_rows(width);
        } else if let Some(name) = loose.name {
            loose.fault = sides.misfit(name, cells);
        }
    }
}

fn count_bare_rows(lists: &LooseLists, around: &Surroundings) -> usize {
    let is_row = |line: &&&Line| {
        !line.is_comment
            && layout::looks_like_cells(&line.text)
            && Size::parse(&line.text).is_none()
            && !line.text.contains("--")
    };
    let starts = [0]
        .into_iter()
        .chain(lists.all.iter().map(|loose| loose.last + 1));
    let ends = lists
        .all
        .iter()
        .map(|loose| loose.first)
        .chain([usize::MAX]);
    let gaps = starts
        .zip(ends)
        .flat_map(|(start, end)| around.lines_between(start, end));
    gaps.filter(is_row).count()
}

/// Reading the board and dropping its rules would answer another puzzle.
fn refuse_rules(lines: &[&Line]) -> Result<(), Reason> {
    let sets_rules = |text: &str| {
        let is_table = text.contains("rules") && text.contains('{') && text.contains([':', '=']);
        text.contains("max_turns")
            || (is_table && RULE_NAMES.iter().any(|name| text.contains(name)))
    };
    match lines.iter().find(|line| sets_rules(&line.text)) {
        Some(line) => Err(Reason::RulesOutsideLevel { line: line.number }),
        None => Ok(()),
    }
}

fn board(loose: &Loose, mut margin: Margin, numbers: Numbers) -> Result<Reading, Reason> {
    let (list, line) = (&loose.list, loose.first);
    if !loose.is_closed {
        return Err(Reason::ListCutOff { line });
    }
    if let Some(fault) = &loose.fault {
        return Err(fault.clone().into());
    }
    if list.writing == Writing::Flat {
        if list.is_wrapped() {
            return Err(Reason::ListWithoutRows { line });
        }
        if let Some(key) = loose.name.filter(|_| loose.is_member).map(Quote::new) {
            let cells = list.cells().count();
            return Err(GameFault::FlatListWithoutSize { key, cells }.into());
        }
        if margin.size.is_none() {
            margin.notices.add(Notice::ListAsOneColumn);
        }
        let column: Vec<_> = list.cells().map(|cell| vec![cell]).collect();
        return margin.finish(&column, numbers);
    }
    let width = list.rows[0].len();
    if list.writing == Writing::Cut {
        margin.notices.add(Notice::ListCutIntoRows(width));
    }
    let is_two_letters = |cell: &str| cell.len() == 2 && cell.chars().all(char::is_alphabetic);
    if width > 1 && list.cells().all(is_two_letters) {
        margin.notices.add(Notice::TwoLettersAsOneCell);
    }
    let board = list.board(numbers, &mut margin.notices)?;
    if margin.size.is_none() {
        margin.notices.extend(loose.variables.doubt_about(&board));
    }
    margin.finish_with(board)
}
