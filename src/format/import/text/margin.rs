//! What stands round a board: a title, a size, an answer, and the rest.

use super::line::Line;
use crate::format::answer;
use crate::format::cells::numbers::Numbers;
use crate::format::cells::{self, Row};
use crate::format::error::Reason;
use crate::format::notice::{Notice, Notices};
use crate::format::quote::Quote;
use crate::format::reading::Reading;
use crate::format::size::Size;
use crate::puzzle::{Board, Puzzle, Rules};

/// The columns of the judge's table of examples.
const TABLE_HEADS: [&str; 3] = ["m", "n", "board"];
/// How a program's first lines start.
const PREAMBLES: [&str; 6] = [
    "package ", "import ", "using ", "#include", "#define ", "#!",
];

/// Everything found beside one board.
#[derive(Debug, Default)]
pub struct Margin {
    pub size: Option<Size>,
    pub notices: Notices,
    /// What stands in the answer's column, if there plainly is one.
    pub answer: Option<String>,
    /// Whether a table's header names that column, so that nothing about it is assumed.
    pub is_under_header: bool,
    title: Option<String>,
    /// Texts after the board, of which one may be its answer.
    after: Vec<String>,
    skipped: Vec<String>,
}

impl Margin {
    /// Takes a line above the board: as the title if it is the first that could be one.
    pub fn add_heading(&mut self, line: &Line) {
        match as_title(line.original) {
            Some(title) if self.title.is_none() => self.title = Some(title.to_owned()),
            _ => self.skip(line.original),
        }
    }

    /// Takes a variable's name as the title, unless a line above gave one.
    pub fn add_name(&mut self, name: &str) {
        self.title.get_or_insert_with(|| name.to_owned());
    }

    /// Takes a text after the board: as the answer if it is the first that could be one.
    pub fn add_after(&mut self, text: &str) {
        self.after.push(text.to_owned());
    }

    pub fn skip(&mut self, text: &str) {
        self.skipped.push(text.to_owned());
    }

    pub fn finish(mut self, rows: &[Row], numbers: Numbers) -> Result<Reading, Reason> {
        let board = cells::board(rows, numbers, &mut self.notices)?;
        self.finish_with(board)
    }

    pub fn finish_with(mut self, board: Board) -> Result<Reading, Reason> {
        if let Some(size) = self.size {
            cells::check_size(size, &board, &mut self.notices)?;
        }
        let mut puzzle = Puzzle::new(board, Rules::FRIENDS);
        if let Some(title) = self.title {
            self.notices.add(Notice::TakenAsTitle(Quote::new(&title)));
            puzzle.title = title;
        }
        for text in self.after {
            if self.answer.is_none() && answer::fits(&text, &puzzle.board) {
                self.answer = Some(text);
            } else {
                self.skipped.push(text);
            }
        }
        if let Some(text) = self.answer {
            if !self.is_under_header {
                self.notices.add(Notice::TakenAsAnswer(Quote::new(&text)));
            }
            puzzle.expect = Some(answer::parse(&text));
        }
        self.notices.skip(self.skipped.iter().map(String::as_str));
        Ok(Reading {
            puzzle,
            notices: self.notices.into_vec(),
            is_native: false,
        })
    }
}

/// A line without a spreadsheet's separators and quotes, unless it is code or a table's head.
fn as_title(line: &str) -> Option<&str> {
    let field = line.trim_matches(|c: char| c.is_whitespace() || ",;|".contains(c));
    let title = field
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
        .unwrap_or(field);
    let is_code = PREAMBLES.iter().any(|start| title.starts_with(start))
        || title.starts_with("sep=")
        || title.ends_with(['=', '{', '(', '['])
        || title.contains(" = ");
    let table_heads = title.split(|c: char| !c.is_alphanumeric()).filter(|word| {
        TABLE_HEADS
            .iter()
            .any(|head| head.eq_ignore_ascii_case(word))
    });
    let is_table_head = table_heads.count() > 1;
    (title.contains(char::is_alphabetic) && !is_code && !is_table_head).then_some(title)
}
