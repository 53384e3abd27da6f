//! `check`: the verdict in words, with why and how to fix it, or how hard it is.

use std::time::Instant;

use serde::Serialize;
use serde_json::{Value, json};

use super::batch::{Place, Task};
use super::options::Options;
use super::report::Lines;
use super::solve::{AnswerJson, error_json};
use super::status::Status;
use crate::design::{self, Figures, Fix, Orders};
use crate::puzzle::{Board, Expect, Puzzle, Verdict};
use crate::solver::{self, Answer, Budget};
use crate::wording::Worded;

pub struct Check {
    pub json: bool,
}

#[derive(Serialize)]
struct CheckJson<'a> {
    #[serde(flatten)]
    answer: AnswerJson<'a>,
    #[serde(flatten)]
    members: Value,
}

/// What there is to say beyond the verdict.
struct Findings {
    lines: Vec<String>,
    /// The same for `--json`, as an object.
    members: Value,
}

impl Findings {
    fn without_members(lines: Vec<String>) -> Self {
        Self {
            lines,
            members: json!({}),
        }
    }
}

fn why_impossible(puzzle: &Puzzle, budget: &mut Budget) -> Findings {
    let Puzzle { board, rules, .. } = puzzle;
    let why = design::explain(board, *rules, budget);
    let mut lines = vec![format!("{}. {}", why.cause.headline(), why.cause.detail())];
    let mut fixes = Vec::new();
    for fix in design::fixes(board, *rules, &why, design::MAX_FIXES, budget) {
        let description = describe(&fix);
        lines.push(format!("Fix: {description}"));
        fixes.push(json!({ "description": description, "board": rows_json(&fix.board) }));
    }
    for (remedy, _) in design::rule_remedies(board, *rules, budget) {
        lines.push(remedy.message().to_string());
    }
    let mut members = json!({ "fixes": fixes });
    if let Some(core) = why.core {
        members["core"] = core.iter().map(ToString::to_string).collect();
    }
    Findings { lines, members }
}

fn describe(fix: &Fix) -> String {
    let edits: Vec<String> = fix
        .edits
        .iter()
        .map(|edit| edit.message().to_string())
        .collect();
    edits.join("; ")
}

/// The rows as a puzzle file has them.
fn rows_json(board: &Board) -> Value {
    // `"AB"` alone would be read as two cells.
    if board.cols() == 1 && board.has_two_letter_label() {
        board.row_texts().map(|label| json!([label])).collect()
    } else {
        board.row_texts().collect()
    }
}

/// The rating has a limit in steps of its own, so that it is the same however little time the
/// search left.
fn how_hard(puzzle: &Puzzle) -> Findings {
    let Ok(rating) = design::rate(&puzzle.board, puzzle.rules, &mut Budget::unlimited()) else {
        return Findings::without_members(Vec::new());
    };
    let difficulty = rating.difficulty.name();
    let mut lines = vec![format!("Estimated difficulty: {difficulty}")];
    for (name, value) in rating.facts() {
        lines.push(format!("{name}: {value}"));
    }
    let mut members = json!({ "difficulty": difficulty });
    if let Figures::Pairs {
        orders: Orders::Exactly(count),
        ..
    } = rating.figures
    {
        members["orders"] = count.to_string().into();
    }
    Findings { lines, members }
}

/// An author who expects "unknown" has claimed nothing, and an unknown answer has shown nothing.
fn contradicts(answer: &Answer, expect: &Expect) -> bool {
    expect.verdict != Verdict::Unknown
        && answer.verdict() != Verdict::Unknown
        && !answer.meets(expect)
}

impl Task for Check {
    fn answer(
        &self,
        mut puzzle: Puzzle,
        options: &Options,
        place: &Place,
    ) -> Result<Lines, String> {
        let rules = options.rules_over(puzzle.rules);
        // What the author expects holds only under the author's rules.
        let expect = puzzle.expect.take().filter(|_| rules == puzzle.rules);
        puzzle.rules = rules;
        let start = Instant::now();
        let mut budget = options.budget();
        let answer = solver::solve(&puzzle, &mut budget).map_err(|draft| draft.to_string())?;
        let time = start.elapsed();
        let Findings { mut lines, members } = match answer.verdict() {
            Verdict::Solvable => how_hard(&puzzle),
            Verdict::Impossible => why_impossible(&puzzle, &mut budget),
            Verdict::Unknown => Findings::without_members(vec![
                "The search ran out of time; try a longer --time-limit.".to_owned(),
            ]),
        };

        let mut messages = Vec::new();
        let status = match (&expect, answer.verdict()) {
            (Some(expect), _) if contradicts(&answer, expect) => {
                let found = answer.to_expect();
                messages.push(format!(
                    "{}: expected {expect}, but it is {found}",
                    place.name
                ));
                Status::Failed
            }
            (None, Verdict::Impossible) => Status::Failed,
            (_, Verdict::Unknown) => Status::Unknown,
            _ => Status::Fine,
        };
        let output = if self.json {
            let answer = AnswerJson::new(&answer, time);
            serde_json::to_string(&CheckJson { answer, members })
                .map_err(|error| error.to_string())?
        } else {
            lines.insert(0, format!("{}: {}", place.name, answer.to_expect()));
            lines.join("\n  ")
        };
        Ok(Lines {
            messages,
            output: Some(output),
            status,
        })
    }

    fn refusal(&self, message: &str, _: &Place) -> Option<String> {
        self.json.then(|| error_json(message))
    }
}
