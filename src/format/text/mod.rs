//! Boards as people write them.
//!
//! The text is cut into plain lines, and the boards are looked for in four forms in turn: as the
//! judge's run output, as JSON amid other text, as lists, and as bare rows. What surrounds a board
//! becomes its title, its size check or its expected answer, or is named in a notice.

mod brackets;
mod comments;
mod embedded;
mod judge_run;
mod layout;
mod line;
mod lists;
mod margin;
mod prose;
mod row_pattern;
mod rows;
mod size_lines;

use super::error::Reason;
use super::notice::Notices;
use line::Found;

/// At least one board, or the reason why there is none.
pub fn read(text: &str, mut notices: Notices) -> Result<Vec<Found>, Reason> {
    let lines = line::split(text, &mut notices)?;
    if lines.is_empty() {
        return Err(Reason::EmptyInput);
    }
    let mut boards = if let Some(tests) = judge_run::read(&lines, &mut notices) {
        tests
    } else if let Some(boards) = embedded::read(&lines, &notices) {
        return Ok(boards);
    } else {
        lists::read(&lines)?
    };
    if boards.is_empty() {
        boards = rows::read(&lines)?;
    }
    let about_whole_text = notices.into_vec();
    for board in &mut boards {
        if let Ok(reading) = &mut board.reading {
            reading.notices.splice(..0, about_whole_text.clone());
        }
    }
    Ok(boards)
}
