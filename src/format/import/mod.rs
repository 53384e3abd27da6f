//! Boards as people write them.
//!
//! The text is cut into plain lines, and the boards are looked for in these forms in turn: as the
//! judge's run output, as a contest's input with queries, as a game's levels in code, as JSON amid
//! other text, as lists, and as bare rows. What surrounds a board becomes its title, its size check
//! or its expected answer, or is named in a notice.

mod brackets;
mod damage;
mod embedded;
pub mod game;
mod judge;
mod list;
mod lists;
mod members;
mod program;
mod rows;
pub mod screenshot;
mod text;

use super::error::{GameFault, Reason};
use super::export::table;
use super::file::syntax;
use super::notice::Notices;
use super::options::ReadOptions;
use super::reading::Found;
use game::LevelsInCode;
use judge::{contest, run_output};
use text::line::Line;
use text::{line, xml};

/// At least one board, or the reason why there is none.
pub fn read(text: &str, notices: Notices, options: &ReadOptions) -> Result<Vec<Found>, Reason> {
    xml::refuse_document(text)?;
    let boards = find_boards(text, notices, options);
    let is_refused = |boards: &Vec<Found>| boards.iter().any(|board| board.reading.is_err());
    if xml::is_nested_elements(text) && boards.as_ref().map_or(true, is_refused) {
        return Err(GameFault::Xml.into());
    }
    boards
}

fn find_boards(
    text: &str,
    mut notices: Notices,
    options: &ReadOptions,
) -> Result<Vec<Found>, Reason> {
    // A game's whole set of levels may have more lines than any other text.
    if syntax::objects(text).is_some() && syntax::is_valid(text) {
        return Ok(embedded::read_value(text, 1, &notices, options));
    }
    let lines = line::split(text, &mut notices)?;
    if lines.is_empty() {
        return Err(Reason::EmptyInput);
    }
    if let Some(tests) = run_output::read(&lines, &mut notices) {
        return Ok(with_notices(tests, notices));
    }
    if let Some(cases) = contest::read(&lines, options.numbers) {
        return Ok(with_notices(cases, notices));
    }
    let in_code = game::read_code(text, options);
    if !in_code.levels.is_empty() {
        let boards = with_lists_beside(in_code, lines, &mut notices, options);
        return Ok(with_notices(boards, notices));
    }
    if let Some(boards) = embedded::read(&lines, &notices, options) {
        return Ok(boards);
    }
    let mut boards = lists::read(&lines, options)?;
    if boards.is_empty() {
        boards = read_rows(&lines, options)?;
    }
    Ok(with_notices(boards, notices))
}

/// Where the judge's table has lost its lists, the fault is in the case and not in the header.
fn read_rows(lines: &[Line], options: &ReadOptions) -> Result<Vec<Found>, Reason> {
    let boards = rows::read(lines, options.numbers);
    let is_read = |boards: &Vec<Found>| boards.iter().any(|board| board.reading.is_ok());
    match lines {
        [header, case, ..]
            if table::is_header(&header.text) && !boards.as_ref().is_ok_and(is_read) =>
        {
            Err(Reason::TestWithoutBoard { line: case.number })
        }
        _ => boards,
    }
}

/// A program's levels, and the boards that the rest of it holds as lists.
fn with_lists_beside(
    in_code: LevelsInCode,
    mut lines: Vec<Line>,
    notices: &mut Notices,
    options: &ReadOptions,
) -> Vec<Found> {
    let taken = in_code.lines;
    lines.retain(|line| {
        let index = taken.partition_point(|range| *range.end() < line.number);
        !taken
            .get(index)
            .is_some_and(|range| range.contains(&line.number))
    });
    let mut boards = in_code.levels;
    match lists::read_beside_levels(&lines, options) {
        Ok(lists) if !lists.is_empty() && options.key.is_none() => boards.extend(lists),
        _ => notices.skip(lines.iter().map(|line| line.original)),
    }
    boards.sort_by_key(|board| board.line);
    boards
}

/// Gives each board the notices about the whole text.
fn with_notices(mut boards: Vec<Found>, notices: Notices) -> Vec<Found> {
    let about_whole_text = notices.into_vec();
    for board in &mut boards {
        if let Ok(reading) = &mut board.reading {
            reading.notices.splice(..0, about_whole_text.clone());
        }
    }
    boards
}
