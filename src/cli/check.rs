//! `check`: the verdict in words, with why and how to fix it, or how hard it is.

use std::time::Instant;

use serde::Serialize;
use serde_json::{Value, json};

use super::batch::{Place, Task};
use super::options::Options;
use super::report::Lines;
use super::solve::{AnswerJson, error_json};
use super::status::Status;
use crate::design::{self, Figures, Orders};
use crate::puzzle::{Puzzle, Verdict};
use crate::solver::{self, Budget};
use crate::{format, words};

pub struct Check {
    pub json: bool,
}

#[derive(Serialize)]
struct CheckJson<'a> {
    #[serde(flatten)]
    answer: AnswerJson<'a>,
    #[serde(flatten)]
    findings: Value,
}

/// What there is to say beyond the verdict: as lines of text, and as JSON members.
type Findings = (Vec<String>, Value);

fn why(puzzle: &Puzzle, budget: &mut Budget) -> Findings {
    let (board, rules) = (&puzzle.board, puzzle.rules);
    let why = design::explain(board, rules, budget);
    let fixes = design::fixes(board, rules, &why, design::MAX_FIXES, budget);
    let mut lines = vec![format!("{}. {}", why.headline, why.detail)];
    lines.extend(
        fixes
            .iter()
            .map(|fix| format!("Fix: {}", fix.description())),
    );
    lines.extend(
        design::rule_remedies(board, rules, budget)
            .iter()
            .map(|(change, _)| format!("It would be solvable with {change}.")),
    );
    let rows = |fix: &design::Fix| {
        serde_json::from_str::<Value>(&format::to_list(&fix.board)).unwrap_or_default()
    };
    let entries = fixes
        .iter()
        .map(|fix| json!({ "description": fix.description(), "board": rows(fix) }));
    let mut members = json!({ "fixes": entries.collect::<Value>() });
    if let Some(core) = why.core {
        members["core"] = core.iter().map(ToString::to_string).collect();
    }
    (lines, members)
}

/// The rating has a limit in steps of its own, so that it is the same however little time the search left.
fn how_hard(puzzle: &Puzzle) -> Findings {
    let Ok(rating) = design::rate(&puzzle.board, puzzle.rules, &mut Budget::unlimited()) else {
        return (Vec::new(), json!({}));
    };
    let mut lines = vec![format!(
        "Estimated difficulty: {}",
        rating.difficulty.name()
    )];
    lines.extend(
        rating
            .facts()
            .iter()
            .map(|(name, value)| format!("{}: {value}", words::capitalised(name))),
    );
    let mut members = json!({ "difficulty": rating.difficulty.name() });
    if let Figures::Pairs {
        orders: Orders::Exactly(count),
        ..
    } = rating.figures
    {
        members["orders"] = count.to_string().into();
    }
    (lines, members)
}

impl Task for Check {
    fn answer(
        &self,
        mut puzzle: Puzzle,
        options: &Options,
        place: &Place,
    ) -> Result<Lines, String> {
        let rules = options.rules_over(puzzle.rules);
        let expect = puzzle.expect.take().filter(|_| rules == puzzle.rules);
        puzzle.rules = rules;
        let (start, mut budget) = (Instant::now(), options.budget());
        let answer = solver::solve(&puzzle, &mut budget).map_err(|draft| draft.to_string())?;
        let time = start.elapsed();
        let (mut lines, findings) = match answer.verdict {
            Verdict::Solvable => how_hard(&puzzle),
            Verdict::Impossible => why(&puzzle, &mut budget),
            Verdict::Unknown => (
                vec!["The search ran out of time; try a longer --time-limit.".to_owned()],
                json!({}),
            ),
        };
        // An author who expects "unknown" has claimed nothing.
        let missed = expect.as_ref().filter(|expect| {
            ![expect.verdict, answer.verdict].contains(&Verdict::Unknown) && !answer.meets(expect)
        });
        let status = match answer.verdict {
            _ if missed.is_some() => Status::Failed,
            Verdict::Impossible if expect.is_none() => Status::Failed,
            Verdict::Unknown => Status::Unknown,
            _ => Status::Fine,
        };
        let messages = Vec::from_iter(missed.map(|expect| {
            format!(
                "{}: expected {expect}, but it is {}",
                place.name,
                answer.to_expect()
            )
        }));
        let output = if self.json {
            serde_json::to_string(&CheckJson {
                answer: AnswerJson::new(&answer, time),
                findings,
            })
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
