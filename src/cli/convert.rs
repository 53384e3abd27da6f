//! `convert`: each puzzle or draft in another form.

use super::batch::{Place, Task};
use super::options::Options;
use super::report::Lines;
use crate::puzzle::{Puzzle, Rules};
use crate::{format, words};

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

/// What a bare board cannot carry.
fn left_out(puzzle: &Puzzle) -> Vec<&'static str> {
    let parts = [
        (puzzle.rules != Rules::FRIENDS, "rules"),
        (!puzzle.title.is_empty(), "title"),
        (!puzzle.author.is_empty(), "author"),
        (!puzzle.notes.is_empty(), "notes"),
        (puzzle.expect.is_some(), "expected answer"),
        (!puzzle.solution.is_empty(), "solution"),
        (!puzzle.extras.is_empty(), "other keys"),
    ];
    parts
        .into_iter()
        .filter_map(|(is_present, name)| is_present.then_some(name))
        .collect()
}

impl Task for Convert {
    fn answer(
        &self,
        mut puzzle: Puzzle,
        options: &Options,
        place: &Place,
    ) -> Result<Lines, String> {
        puzzle.rules = options.rules_over(puzzle.rules);
        let board = &puzzle.board;
        // Sizes keep several boards apart when they are read back.
        let size = format!("{} {}", board.rows(), board.cols());
        let text = match (self.to, place.is_alone) {
            (Form::Json, true) => format::to_file(&puzzle),
            (Form::Json, false) => format::to_line(&puzzle),
            (Form::Text, true) => format::to_rows(board),
            (Form::Text, false) => [size]
                .into_iter()
                .chain(board.row_texts())
                .collect::<Vec<_>>()
                .join("\n"),
            (Form::List, false) if board.cols() == 1 => {
                format!("{size} {}", format::to_list(board))
            }
            (Form::List, _) => format::to_list(board),
        };
        let lost = Some(left_out(&puzzle)).filter(|lost| self.to != Form::Json && !lost.is_empty());
        let messages = lost.map(|lost| {
            format!(
                "{}: note: this form leaves out the {}",
                place.name,
                words::list(lost, 7)
            )
        });
        Ok(Lines {
            output: Some(text.trim_end().to_owned()),
            messages: Vec::from_iter(messages),
            ..Lines::default()
        })
    }

    fn refusal(&self, _: &str, _: &Place) -> Option<String> {
        None
    }
}
