//! What stands round a board: a title, a size, an answer, and the rest.

use super::super::cells::{self, Row};
use super::super::{Notices, ReadError, Reading, fail};
use super::Line;
use crate::puzzle::{Board, Expect, Kind, Puzzle, Rules, Verdict};
use crate::words;

/// Rows, then columns.
pub type Size = (usize, usize);

/// Everything found beside one board.
#[derive(Debug, Default)]
pub struct Margin {
    pub size: Option<Size>,
    title: Option<String>,
    /// Words after the board, of which one may be its answer.
    pub after: Vec<String>,
    pub skipped: Vec<String>,
    pub notices: Notices,
}

impl Margin {
    /// Takes a line above the board: as the title if it is the first that could be one.
    pub fn add_heading(&mut self, line: &Line) {
        let title = line
            .original
            .trim_matches(|c: char| c.is_whitespace() || ",;|".contains(c));
        let title = title
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
            .unwrap_or(title);
        let is_code = title.starts_with("sep=")
            || title.ends_with(['=', '{', '(', '['])
            || title.contains(" = ");
        let is_table_head = title
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| ["m", "n", "board"].contains(word))
            .count()
            > 1;
        if self.title.is_none() && title.contains(char::is_alphabetic) && !is_code && !is_table_head
        {
            self.title = Some(title.to_owned());
        } else {
            self.skipped.push(line.original.to_owned());
        }
    }

    pub fn finish(mut self, rows: &[Row]) -> Result<Reading, ReadError> {
        let mut puzzle = Puzzle::new(cells::board(rows, &mut self.notices)?, Rules::FRIENDS);
        if let Some(size) = self.size {
            check_size(size, &puzzle.board, &mut self.notices)?;
        }
        if let Some(title) = self.title {
            self.notices
                .add(format!("{} was taken as the title", words::quote(&title)));
            puzzle.title = title;
        }
        for word in self.after {
            match answer(&word, &puzzle.board).filter(|_| puzzle.expect.is_none()) {
                Some(expect) => {
                    self.notices.add(format!(
                        "{} was taken as the expected answer",
                        words::quote(&word)
                    ));
                    puzzle.expect = Some(expect);
                }
                None => self.skipped.push(word),
            }
        }
        self.notices.skip(self.skipped.iter().map(String::as_str));
        Ok(Reading {
            puzzle,
            notices: self.notices.0,
            is_native: false,
        })
    }
}

pub fn check_size(
    (rows, cols): Size,
    board: &Board,
    notices: &mut Notices,
) -> Result<(), ReadError> {
    match (board.rows(), board.cols()) {
        own if own == (rows, cols) => {}
        own if own == (cols, rows) => notices.add("the size was read as columns, then rows"),
        own => {
            return fail(format!(
                "the size says {}, but the board has {}",
                words::size(rows, cols),
                words::size(own.0, own.1)
            ));
        }
    }
    Ok(())
}

/// A verdict, or an order that is spelled with the board's own labels.
pub fn answer(word: &str, board: &Board) -> Option<Expect> {
    if let Some(verdict) = [Verdict::Solvable, Verdict::Impossible]
        .into_iter()
        .find(|verdict| word.eq_ignore_ascii_case(verdict.name()))
    {
        return Some(Expect {
            verdict,
            order: None,
        });
    }
    let labels = if word.contains(' ') {
        word.split(' ').collect()
    } else {
        word.split_inclusive(|_| true).collect::<Vec<_>>()
    };
    let census = crate::puzzle::Census::of(board);
    let is_order = !labels.is_empty()
        && labels
            .iter()
            .all(|label| Kind::from_label(label).is_some_and(|kind| census.count(kind) > 0));
    is_order.then(|| Expect {
        verdict: Verdict::Solvable,
        order: Some(word.to_uppercase()),
    })
}

/// Two positive numbers and nothing else: `4 4`, `4x4`, `4,4,,`.
pub fn size(text: &str) -> Option<Size> {
    let mut numbers = text
        .split(|c: char| c.is_whitespace() || ",;|\"xX×".contains(c))
        .filter(|part| !part.is_empty());
    let mut next = || {
        numbers
            .next()
            .map(|number| number.parse::<usize>().ok().filter(|&number| number > 0))
    };
    match (next(), next(), next()) {
        (Some(rows), Some(cols), None)
            if text.matches(['x', 'X']).count() <= 1
                && !text.trim().starts_with(['x', 'X'])
                && !text.trim().ends_with(['x', 'X']) =>
        {
            rows.zip(cols)
        }
        _ => None,
    }
}

/// Whether this reads as words and not as cells: it has small letters that make a word, or another script, and
/// few of the signs that boards are full of.
pub fn is_wordy(text: &str) -> bool {
    let is_foreign = |c: char| {
        c.is_alphabetic() && super::decode::plain(c).is_some_and(|plain| !plain.is_ascii())
    };
    let is_word = |word: &str| {
        let small = word.chars().filter(char::is_ascii_lowercase).count();
        small >= 3
            || (small > 0
                && small + 1 == word.len()
                && word.starts_with(|c: char| c.is_ascii_uppercase()))
    };
    let signs = text
        .trim_matches(['#', ' '])
        .matches(['.', '*', '#'])
        .count();
    let has_word = text.chars().filter(|&c| is_foreign(c)).count() > 1
        || text.split(|c: char| !c.is_alphabetic()).any(is_word);
    has_word && 4 * signs < text.chars().count()
}
