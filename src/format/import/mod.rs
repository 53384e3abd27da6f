//! Boards as people bring them.
//!
//! A text is cut into plain lines, and the boards are looked for in these forms in turn: as what a
//! `judge` prints or feeds to a program, as values in `code`, and as bare `rows`. What surrounds a
//! board becomes its title, its size check or its expected answer, or is named in a notice. A
//! `program` that holds no board is refused as what it is.

mod code;
mod judge;
pub mod program;
mod rows;
pub mod screenshot;
mod text;

use super::error::{GameFault, Reason};
use super::export::table;
use super::notice::Notices;
use super::options::ReadOptions;
use super::reading::Found;
use crate::puzzle::Census;
pub use code::read_object;
use judge::{contest, run_output};
use text::line::Line;
use text::{split, xml};

/// At least one board, or the reason why there is none.
pub fn read(text: &str, notices: Notices, options: &ReadOptions) -> Result<Vec<Found>, Reason> {
    xml::refuse_document(text)?;
    if let Some(levels) = code::read_array(text, &notices, options) {
        return Ok(levels);
    }
    let language = program::language_of(text);
    let boards = find_boards(text, notices, language.is_some(), options);
    if let Some(language) = language
        && !boards.iter().flatten().any(is_playable)
    {
        return Err(Reason::Program(language));
    }
    let is_refused = |boards: &Vec<Found>| boards.iter().any(|board| board.reading.is_err());
    if xml::is_nested_elements(text) && boards.as_ref().map_or(true, is_refused) {
        return Err(GameFault::Xml.into());
    }
    boards
}

/// Whether it has slots or two like tiles, as a few words of code that were read as cells do not.
fn is_playable(found: &Found) -> bool {
    found.reading.as_ref().is_ok_and(|reading| {
        let board = &reading.puzzle.board;
        board.is_shape()
            || Census::of(board)
                .groups()
                .any(|(_, places)| places.len() > 1)
    })
}

fn find_boards(
    text: &str,
    mut notices: Notices,
    defines_solution: bool,
    options: &ReadOptions,
) -> Result<Vec<Found>, Reason> {
    let lines = split::into_lines(text, &mut notices)?;
    if lines.is_empty() {
        return Err(Reason::EmptyInput);
    }
    if let Some(tests) = run_output::read(&lines, &mut notices) {
        return Ok(with_notices(tests, notices));
    }
    if let Some(cases) = contest::read(&lines, options.numbers) {
        return Ok(with_notices(cases, notices));
    }
    let mut boards = code::read(&lines, &mut notices, defines_solution, options)?;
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
