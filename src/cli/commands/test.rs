//! `test`: the smallest board on which a student's program fails.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;
use signal_hook::consts::TERM_SIGNALS;

use crate::cli::input;
use crate::cli::options::Options;
use crate::cli::output::report::{Lines, Report};
use crate::cli::output::status::Status;
use crate::disk::{Consent, Target, is_standard_input};
use crate::judge::{self, Failure, Outcome, Program, Settings, TestError};
use crate::puzzle::{Board, Rules};
use crate::solver::Cancel;
use crate::wording::{Message, Worded, message};
use crate::{format, quoting};

const PROGRESS_STEPS: u64 = 1000;
/// What a shell gives for a program that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;
/// A taller board would push what is said about it off the screen.
const MAX_ROWS_AS_LINES: usize = 20;

#[derive(clap::Args)]
pub struct Test {
    /// The source file, as the judge takes it; it is run with your own rights
    program: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Chooses the random cases
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Save the failing board as a puzzle, with both answers
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Default, Serialize)]
struct Json<'a> {
    result: &'static str,
    cases: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    got: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    before: Vec<Vec<String>>,
}

impl Test {
    pub fn run(&self, options: &Options) -> Status {
        let mut report = Report::new(Some(PROGRESS_STEPS));
        let lines = if options.rules_over(Rules::FRIENDS) != Rules::FRIENDS {
            self.refusal(&self.program, &message!("cli-program-other-rules"))
        } else if let Some(refusal) = self.with_target(Target::check) {
            refusal
        } else {
            match self.test(options, &report) {
                Ok(outcome) => self.lines_of_outcome(&outcome),
                Err(TestError::Cancelled) => {
                    drop(report);
                    std::process::exit(INTERRUPTED);
                }
                Err(error) => self.lines_of_error(&error),
            }
        };
        _ = report.print(&lines);
        report.status
    }

    fn test(&self, options: &Options, report: &Report) -> Result<Outcome, TestError> {
        let program = if is_standard_input(&self.program) {
            Program::read(io::stdin(), &self.program)?
        } else {
            Program::read(File::open(&self.program)?, &self.program)?
        };
        let program = program.ok_or(TestError::NotAnAnswer)?;
        // The program is in a process group of its own, which the terminal's Ctrl+C does not reach.
        let cancel = Cancel::default();
        for &signal in TERM_SIGNALS {
            signal_hook::flag::register(signal, cancel.flag())?;
        }
        let settings = Settings {
            seed: self.seed,
            time_limit: options.time_limit,
            first_boards: Vec::new(),
        };
        report.keep_ticking();
        judge::test(&program, &settings, &cancel, &|progress| {
            let position = PROGRESS_STEPS as f32 * progress.share();
            report.advance_to(position as u64, || progress.to_string());
        })
    }

    /// Gives the refusal, if there is an output and `act` fails on it.
    fn with_target<E: Worded>(&self, act: impl FnOnce(&Target) -> Result<(), E>) -> Option<Lines> {
        let path = self.output.as_ref()?;
        let target = Target {
            inputs: vec![self.program.clone()],
            ..Target::new(path, Consent::Replace)
        };
        Some(self.refusal(path, &act(&target).err()?.message()))
    }

    fn refusal(&self, path: &Path, cause: &Message) -> Lines {
        let text = format!("{}: {cause}", input::name_of(path));
        Lines {
            output: self
                .json
                .then(|| serde_json::json!({ "error": text }).to_string()),
            messages: vec![text],
            status: Status::BadInput,
        }
    }

    fn lines_of_error(&self, error: &TestError) -> Lines {
        let mut lines = self.refusal(&self.program, &error.message());
        let words = match error {
            TestError::DoesNotCompile(words) => words.clone(),
            TestError::NoSolution(_) => error.to_string(),
            _ => return lines,
        };
        if self.json {
            let json = Json {
                result: "does_not_compile",
                message: Some(words),
                ..Json::default()
            };
            lines.output = serde_json::to_string(&json).ok();
        } else if let TestError::DoesNotCompile(_) = error {
            lines.messages.push(indented(&words));
        }
        lines
    }

    fn lines_of_outcome(&self, outcome: &Outcome) -> Lines {
        let mut lines = Lines::default();
        if let Some(failure) = &outcome.failure {
            let file = format::to_file(&failure.to_puzzle());
            lines = self
                .with_target(|target| target.write(file.as_bytes()))
                .unwrap_or_default();
            lines.status = lines.status.max(Status::Failed);
        }
        lines.output = match &outcome.failure {
            _ if self.json => serde_json::to_string(&json_of(outcome)).ok(),
            Some(failure) => Some(text_of(failure, outcome.cases)),
            None => Some(outcome.message().to_string()),
        };
        lines
    }
}

fn json_of(outcome: &Outcome) -> Json<'_> {
    let passed = Json {
        result: "pass",
        cases: outcome.cases,
        ..Json::default()
    };
    let Some(failure) = &outcome.failure else {
        return passed;
    };
    let rows = |board: &Board| board.row_texts().collect();
    let message = match (failure.got(), failure.last_words()) {
        (Some(_), _) => None,
        (None, Some(words)) => Some(words.to_owned()),
        (None, None) => Some(failure.fault.message().to_string()),
    };
    Json {
        result: failure.name(),
        board: Some(rows(&failure.board)),
        expected: Some(failure.expected()),
        got: failure.got(),
        message,
        before: failure.before.iter().map(rows).collect(),
        ..passed
    }
}

/// With nothing that could steer a terminal.
fn indented(text: &str) -> String {
    let line_of = |line: &str| format!("    {}", quoting::printable(&line.replace('\t', "    ")));
    text.lines().map(line_of).collect::<Vec<_>>().join("\n")
}

fn rows_of(board: &Board) -> String {
    let separator = if board.rows() > MAX_ROWS_AS_LINES {
        "/"
    } else {
        "\n"
    };
    indented(&board.row_texts().collect::<Vec<_>>().join(separator))
}

fn test_case_of(board: &Board) -> String {
    let fields = format::to_test_case(board, &judge::expected_answer(board));
    fields
        .map(|(name, value)| format!("    {name:8}{value}"))
        .join("\n")
}

fn text_of(failure: &Failure, number: usize) -> String {
    let lines_of = |sentences: Vec<Message>| {
        let lines: Vec<String> = sentences.iter().map(Message::to_string).collect();
        lines.join("\n")
    };
    let heading = vec![
        failure.headline(),
        message!(
            "cli-program-failed",
            number = number,
            shrunk = if failure.is_shrunk { "yes" } else { "no" }
        ),
    ];
    let mut parts = vec![lines_of(heading), rows_of(&failure.board)];
    parts.push(lines_of(
        [vec![failure.answers_sentence()], failure.step_sentences()].concat(),
    ));
    parts.extend(failure.last_words().map(indented));
    parts.extend(failure.state_sentence().as_ref().map(Message::to_string));
    let mut before: Vec<&Board> = failure.calls_worth_showing().collect();
    before.pop();
    if !before.is_empty() {
        parts.push(message!("program-before").to_string());
        parts.extend(before.into_iter().map(rows_of));
    }
    parts.push(message!("program-test-case").to_string());
    parts.extend(failure.calls_worth_showing().map(test_case_of));
    parts.join("\n\n")
}
