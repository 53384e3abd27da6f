//! Telling size lines from rows.
//!
//! A board of numbers may have rows that look just like sizes: `2 1`, or `3,3,` with a blank cell.
//! Such a line is a row if it has the separators and the number of cells of the other rows. If it
//! also states the true size of what follows it, both readings hold and the text is refused.

use crate::format::cells;
use crate::format::error::Reason;
use crate::format::import::text::layout::{self, Choice, Layout};
use crate::format::import::text::line::Line;
use crate::format::size::Size;
use crate::puzzle::MAX_SIDE;

/// The indices of the lines that are sizes.
pub fn find(lines: &[Line]) -> Result<Vec<usize>, Reason> {
    let mut sizes: Vec<usize> = (0..lines.len())
        .filter(|&index| !lines[index].is_comment && Size::parse(&lines[index].text).is_some())
        .collect();
    let Some(&first_size) = sizes.first() else {
        return Ok(sizes);
    };
    // A title in capitals says nothing of how the rows are written.
    let (above, below) = lines.split_at(first_size);
    let candidates: Vec<&Line> = above
        .iter()
        .filter(|line| !could_be_title(&line.text))
        .chain(below)
        .filter(|line| is_not_words(line))
        .collect();
    let Some(shape) = shape_of_number_rows(&candidates) else {
        return Ok(sizes);
    };
    if let Some(first) = candidates.first()
        && let Some(size) = Size::parse(&first.text)
        && is_row(&first.text, shape)
        && sizes_hold(&candidates, shape.width)
    {
        let line = first.number;
        return Err(Reason::SizeOrRow { line, size });
    }
    sizes.retain(|&index| !is_row(&lines[index].text, shape));
    Ok(sizes)
}

/// Whether a line above a size line may be its title, even in capitals.
pub fn could_be_title(text: &str) -> bool {
    text.trim_start().starts_with(char::is_alphabetic) && !text.contains(['.', '*'])
}

pub fn is_not_words(line: &Line) -> bool {
    !line.is_comment && !layout::is_words(&line.text)
}

/// How the rows are written, unless they are packed or of letters: no size is like those.
fn shape_of_number_rows(lines: &[&Line]) -> Option<Choice> {
    let texts = || lines.iter().take(MAX_SIDE).map(|line| line.text.as_str());
    let mut rows: Vec<&str> = texts().filter(|text| Size::parse(text).is_none()).collect();
    if rows.is_empty() {
        rows = texts().collect();
    }
    let shape = Layout::choose(&rows);
    let mut numbers = 0;
    let mut letters = 0;
    for piece in rows.iter().flat_map(|row| shape.layout.split(row)) {
        numbers += usize::from(piece.parse::<i32>().is_ok_and(|number| number > 0));
        letters += usize::from(cells::is_cell(piece) && piece.contains(char::is_alphabetic));
    }
    (shape.layout != Layout::Packed && numbers >= letters).then_some(shape)
}

fn is_row(text: &str, shape: Choice) -> bool {
    // `3 x 3` has three pieces, but above rows of three numbers it is their size.
    let is_spelled_out = shape.layout == Layout::Spaced
        && text.contains(['x', 'X', '×'])
        && Size::parse(text).is_some_and(|size| [size.rows, size.cols].contains(&shape.width));
    shape.layout.split(text).len() == shape.width && !is_spelled_out
}

/// Whether the lines can be read to their end as boards of this width, each under its size.
fn sizes_hold(mut lines: &[&Line], width: usize) -> bool {
    while let Some((first, below)) = lines.split_first() {
        let size = Size::parse(&first.text).filter(|size| size.cols == width);
        let Some(rest) = size.and_then(|size| below.get(size.rows..)) else {
            return false;
        };
        // Nearly any row of two numbers looks like a size, so there a set would be mere chance.
        if width == 2 {
            return rest.is_empty();
        }
        lines = rest;
    }
    true
}
