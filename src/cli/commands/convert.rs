//! `convert`: each puzzle or draft in another form.

use super::game_level;
use super::solve::answer_text;
use crate::cli::batch::Task;
use crate::cli::options::Options;
use crate::cli::output::envelope::Envelope;
use crate::cli::output::report::Lines;
use crate::cli::output::status::Status;
use crate::cli::place::Place;
use crate::format::{self, Entries, Notice, ReadOptions};
use crate::puzzle::{Board, Census, MAX_JUDGE_SIDE, Puzzle, Rules, Verdict};
use crate::solver;
use crate::wording::{Argument, Message, Worded as _, message};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Form {
    /// A puzzle file or, for several puzzles, a set
    Json,
    /// Plain rows
    Text,
    /// A quoted list of rows, for code
    List,
    /// The judge's m, n, board and answer, one solved case a row
    Table,
    /// One JSON array for a game, with each level's cells as rows of numbers
    Grid,
    /// One board as rows of numbers
    Csv,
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
        (
            puzzle.kinds_of_shape().is_some(),
            message!("cli-part-kinds"),
        ),
        (puzzle.art.is_some(), message!("cli-part-art")),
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

/// A size keeps several boards apart when they are read back.
fn sized_rows(board: &Board) -> String {
    let rows: Vec<String> = board.row_texts().collect();
    format!("{}\n{}", size(board), rows.join("\n"))
}

fn size(board: &Board) -> String {
    format!("{} {}", board.rows(), board.cols())
}

/// The puzzle's row of the judge's table.
fn table_row(mut puzzle: Puzzle, options: &Options, place: &Place) -> Result<Lines, String> {
    if let Some(pos) = puzzle.board.slots().next() {
        return Err(message!("cli-table-shape", place = pos).to_string());
    }
    // The table has no column for rules, so any other answer would be wrong when it is read back.
    if puzzle.rules != Rules::FRIENDS {
        return Err(message!("cli-table-other-rules").to_string());
    }
    let expect = puzzle.expect.take();
    let answer =
        solver::solve(&puzzle, &mut options.budget()).map_err(|draft| draft.to_string())?;
    if answer.verdict() == Verdict::Unknown {
        let cause = message!("cli-table-undecided");
        return Ok(Lines {
            messages: vec![format!("{}: {cause}", place.name)],
            status: Status::Unknown,
            ..Lines::default()
        });
    }

    let mut notes = Vec::from_iter(left_out(&puzzle));
    if expect.is_some_and(|expect| answer.contradicts(&expect)) {
        notes.push(message!("cli-table-answer-replaced"));
    }
    if !is_valid_for_judge(&puzzle.board) {
        notes.push(message!("cli-table-not-for-judge", limit = MAX_JUDGE_SIDE));
    }
    let row = format::to_table_row(&puzzle.board, &answer_text(&answer));
    Ok(with_notes(&row, notes, place))
}

fn with_notes(text: &str, notes: impl IntoIterator<Item = Message>, place: &Place) -> Lines {
    Lines {
        messages: notes.into_iter().map(|note| place.note(note)).collect(),
        ..Lines::with_output(text.trim_end().to_owned())
    }
}

fn grid_item(puzzle: &Puzzle, options: &Options, place: &Place) -> Result<Lines, String> {
    let settings = place.settings.as_deref();
    let for_game = settings.map(|settings| game_level::for_game(puzzle, settings, place));
    let item = format::to_grid_item(
        for_game.as_ref().unwrap_or(puzzle),
        options.numbers_for(place),
    )
    .map_err(|error| error.to_string())?;
    let mut notes = match settings {
        Some(settings) => game_level::check(puzzle, settings, options, place),
        None if puzzle.solution.is_empty() => Vec::new(),
        None => vec![message!(
            "cli-left-out",
            parts = message!("cli-part-solution")
        )],
    };
    if options.overrules_numbers_of(place) {
        notes.push(message!("cli-numbers-of-first-set"));
    }
    Ok(with_notes(&item, notes, place))
}

fn csv(puzzle: &Puzzle, options: &Options, place: &Place) -> Result<Lines, String> {
    let numbers = options.numbers_for(place);
    let text = format::to_csv(&puzzle.board, numbers).map_err(|error| error.to_string())?;
    let mut notes = Vec::from_iter(left_out(puzzle));
    // One column of numbers can look like packed rows, and a row of two like a size.
    let reading = ReadOptions {
        numbers,
        ..options.for_reading()
    };
    let reads_back = Entries::with_options(text.as_bytes(), reading).all(|entry| {
        entry
            .parse()
            .is_ok_and(|read| read.puzzle.board == puzzle.board)
    });
    if !reads_back {
        notes.push(message!("cli-csv-does-not-read-back"));
    }
    Ok(with_notes(&text, notes, place))
}

fn is_valid_for_judge(board: &Board) -> bool {
    board.rows().max(board.cols()) <= MAX_JUDGE_SIDE
        && !board.has_two_letter_label()
        && Census::of(board).has_alphabetical_order(Rules::FRIENDS)
}

impl Task for Convert {
    fn answer(
        &self,
        mut puzzle: Puzzle,
        options: &Options,
        place: &Place,
    ) -> Result<Lines, String> {
        options.apply_rules(&mut puzzle);
        let board = &puzzle.board;
        let text = match self.to {
            Form::Json if place.is_alone && place.settings.is_none() => format::to_file(&puzzle),
            Form::Json => format::to_line(&puzzle),
            Form::Text if place.is_alone => format::to_rows(board),
            Form::Text => sized_rows(board),
            Form::List if board.cols() == 1 && !place.is_alone => {
                format!("{} {}", size(board), format::to_list(board))
            }
            Form::List => format::to_list(board),
            Form::Table => return table_row(puzzle, options, place),
            Form::Grid => return grid_item(&puzzle, options, place),
            Form::Csv => return csv(&puzzle, options, place),
        };
        let note = match self.to {
            Form::Json => place
                .is_in_later_set()
                .then(|| Notice::OtherSettingsSkipped.message()),
            _ => left_out(&puzzle),
        };
        Ok(with_notes(&text, note, place))
    }

    fn refusal(&self, _: &str, _: &Place) -> Option<String> {
        None
    }

    fn envelope(&self) -> Envelope {
        match self.to {
            Form::Table => Envelope::Header(format::TABLE_HEADER),
            Form::Grid => Envelope::Array { held: None },
            Form::Json => Envelope::Settings,
            Form::Text | Form::List | Form::Csv => Envelope::None,
        }
    }

    fn refusal_of_several(&self) -> Option<String> {
        (self.to == Form::Csv).then(|| message!("cli-csv-one-board").to_string())
    }
}
