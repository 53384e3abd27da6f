//! `convert`: each puzzle or draft in another form.

use super::batch::{Place, Task};
use super::options::Options;
use super::report::Lines;
use crate::format;
use crate::puzzle::{Board, Puzzle, Rules};
use crate::wording::{Argument, Message, message};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Form {
    /// A puzzle file or, for several puzzles, a pack
    Json,
    /// Plain rows
    Text,
    /// A quoted list of rows, for code
    List,
}

pub struct Convert {
    pub to: Form,
}

/// Names what a bare board cannot carry, if the puzzle has any of it.
fn left_out(puzzle: &Puzzle) -> Option<Message> {
    let parts = [
        (puzzle.rules != Rules::FRIENDS, message!("cli-part-rules")),
        (!puzzle.title.is_empty(), message!("cli-part-title")),
        (!puzzle.author.is_empty(), message!("cli-part-author")),
        (!puzzle.notes.is_empty(), message!("cli-part-notes")),
        (puzzle.expect.is_some(), message!("cli-part-expect")),
        (!puzzle.solution.is_empty(), message!("cli-part-solution")),
        (!puzzle.extras.is_empty(), message!("cli-part-extras")),
    ];
    let present: Vec<Message> = parts
        .into_iter()
        .filter_map(|(is_present, name)| is_present.then_some(name))
        .collect();
    if present.is_empty() {
        return None;
    }
    let parts = Argument::list(present, usize::MAX);
    Some(message!("cli-left-out", parts = parts))
}

impl Form {
    fn write_alone(self, puzzle: &Puzzle) -> String {
        match self {
            Self::Json => format::to_file(puzzle),
            Self::Text => format::to_rows(&puzzle.board),
            Self::List => format::to_list(&puzzle.board),
        }
    }

    /// Sizes keep several boards apart when they are read back.
    fn write_in_pack(self, puzzle: &Puzzle) -> String {
        let board = &puzzle.board;
        match self {
            Self::Json => format::to_line(puzzle),
            Self::Text => {
                let rows: Vec<String> = board.row_texts().collect();
                format!("{}\n{}", size(board), rows.join("\n"))
            }
            Self::List if board.cols() == 1 => {
                format!("{} {}", size(board), format::to_list(board))
            }
            Self::List => format::to_list(board),
        }
    }
}

fn size(board: &Board) -> String {
    format!("{} {}", board.rows(), board.cols())
}

impl Task for Convert {
    fn answer(
        &self,
        mut puzzle: Puzzle,
        options: &Options,
        place: &Place,
    ) -> Result<Lines, String> {
        puzzle.rules = options.rules_over(puzzle.rules);
        let text = if place.is_alone {
            self.to.write_alone(&puzzle)
        } else {
            self.to.write_in_pack(&puzzle)
        };
        let mut lines = Lines::with_output(text.trim_end().to_owned());
        if self.to != Form::Json
            && let Some(message) = left_out(&puzzle)
        {
            lines.messages.push(place.note(message));
        }
        Ok(lines)
    }

    fn refusal(&self, _: &str, _: &Place) -> Option<String> {
        None
    }
}
