//! `check`: the verdict in words, with why and how to fix it, or how hard it is.

use std::time::{Duration, Instant};

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::check_shape::Dealing;
use super::solve::{AnswerJson, error_json};
use crate::cli::batch::Task;
use crate::cli::options::Options;
use crate::cli::output::report::Lines;
use crate::cli::output::status::Status;
use crate::cli::place::Place;
use crate::design::{self, Figures, Fix, Judgement, Orders, Score};
use crate::format;
use crate::puzzle::{Board, Expect, Puzzle, Verdict};
use crate::solver::{self, Answer, Budget};
use crate::wording::{Message, Worded, message};

/// The search leaves a fifth of the time for the fixes of an undecided board, but no more than this.
const MAX_TIME_KEPT: Duration = Duration::from_secs(1);

pub struct Check {
    pub json: bool,
    pub dealing: Dealing,
}

#[derive(Serialize)]
struct CheckJson {
    #[serde(flatten)]
    answer: AnswerJson,
    #[serde(flatten)]
    members: Map<String, Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unfinished: Vec<Part>,
}

/// A part of the work that the time limit can cut short.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Part {
    Search,
    Rating,
    Explanation,
    Fixes,
    Remedies,
}

impl Part {
    fn out_of_time(self) -> Message {
        match self {
            Self::Search => message!("cli-unfinished-search"),
            Self::Rating => message!("cli-unfinished-rating"),
            Self::Explanation => message!("cli-unfinished-explanation"),
            Self::Fixes => message!("cli-unfinished-fixes"),
            Self::Remedies => message!("cli-unfinished-remedies"),
        }
    }
}

/// Whether a fix comes with its solution, for which a search of the fixed board may take long.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Proof {
    Given,
    LeftOut,
}

/// What there is to say beyond the verdict.
#[derive(Default)]
struct Findings {
    lines: Vec<String>,
    /// The same for `--json`.
    members: Map<String, Value>,
    unfinished: Vec<Part>,
}

impl Findings {
    fn set(&mut self, name: &str, value: impl Into<Value>) {
        self.members.insert(name.to_owned(), value.into());
    }

    fn leave_unfinished(&mut self, parts: &[Part]) {
        for &part in parts {
            self.lines.push(part.out_of_time().to_string());
            self.unfinished.push(part);
        }
    }

    /// A fix or a remedy is proved on its own, so it is given even if the search for more is cut
    /// short. An explanation is given whole or not at all.
    fn add_why_impossible(&mut self, puzzle: &Puzzle, budget: &mut Budget) {
        let Puzzle { board, rules, .. } = puzzle;
        let why = design::explain(board, *rules, budget);
        if budget.check().is_err() {
            return self.leave_unfinished(&[Part::Explanation, Part::Fixes, Part::Remedies]);
        }
        self.lines
            .push(format!("{}. {}", why.cause.headline(), why.cause.detail()));

        let fixes = design::fixes(board, *rules, &why, design::MAX_FIXES, budget);
        let has_time_left = budget.check().is_ok();
        // An empty list would say that no small edit helps.
        if has_time_left || !fixes.is_empty() {
            self.add_fixes(&fixes, Proof::LeftOut);
        }
        if let Some(core) = why.core {
            self.set(
                "core",
                core.iter().map(ToString::to_string).collect::<Value>(),
            );
        }
        if !has_time_left {
            return self.leave_unfinished(&[Part::Fixes, Part::Remedies]);
        }

        for (remedy, _) in design::rule_remedies(board, *rules, budget) {
            self.lines.push(remedy.message().to_string());
        }
        if budget.check().is_err() {
            self.leave_unfinished(&[Part::Remedies]);
        }
    }

    fn add_way_forward(&mut self, puzzle: &Puzzle, answer: &Answer, budget: &mut Budget) {
        self.leave_unfinished(&[Part::Search]);
        let game = answer.stuck_game();
        let left = puzzle.board.tiles().len() - 2 * game.len();
        let best = message!("best-game", moves = game.len(), left = left);
        self.lines
            .extend((!game.is_empty()).then(|| best.to_string()));
        let fixes =
            design::fixes_from_game(&puzzle.board, puzzle.rules, game, design::MAX_FIXES, budget);
        if !fixes.is_empty() {
            self.lines
                .push(message!("cli-fixes-of-undecided").to_string());
            self.add_fixes(&fixes, Proof::Given);
        }
    }

    /// `claim` is someone's order, or the word IMPOSSIBLE. Says whether it is wrong.
    fn add_judgement(&mut self, puzzle: &Puzzle, answer: &Answer, claim: &str) -> bool {
        let judgement = design::judge(puzzle, answer, claim);
        if let Some(Judgement::Wrong(mistake)) = &judgement {
            self.set(
                "mistake",
                json!({ "step": mistake.step + 1, "kind": mistake.kind.name() }),
            );
        }
        let fault = judgement.filter(|judgement| *judgement != Judgement::Right);
        self.lines
            .extend(fault.as_ref().map(|fault| fault.message().to_string()));
        fault.is_some()
    }

    fn add_fixes(&mut self, fixes: &[Fix], proof: Proof) {
        let mut objects = Vec::new();
        for fix in fixes {
            let description = describe(fix);
            self.lines.push(format!("Fix: {description}"));
            let mut object = json!({ "description": description, "board": rows_json(&fix.board) });
            if proof == Proof::Given {
                let pairs = fix
                    .solution
                    .iter()
                    .map(|pair| pair.map(|pos| [pos.row, pos.col]));
                object["solution"] = json!(pairs.collect::<Vec<_>>());
            }
            objects.push(object);
        }
        self.set("fixes", objects);
    }

    /// A rating is given whole or not at all, so its figures never depend on the clock.
    fn add_how_hard(&mut self, puzzle: &Puzzle, budget: &mut Budget) {
        let Ok(rating) = design::rate(&puzzle.board, puzzle.rules, budget) else {
            return self.leave_unfinished(&[Part::Rating]);
        };
        let difficulty = rating.score.difficulty().name();
        self.lines
            .push(format!("Estimated difficulty: {difficulty}"));
        self.lines
            .push(format!("Score: {} of {}", rating.score, Score::MAX));
        self.lines
            .push(format!("Effort: {} pairs looked at", rating.effort));
        self.lines.push(rating.cause.message().to_string());
        for (name, value) in rating.facts() {
            self.lines.push(format!("{name}: {value}"));
        }
        self.set("difficulty", difficulty);
        self.set("score", rating.score.get());
        self.set("effort", rating.effort);
        if let Figures::Pairs {
            orders: Orders::Exactly(count),
            ..
        } = rating.figures
        {
            self.set("orders", count.to_string());
        }
    }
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
    serde_json::from_str(&format::to_list(board)).unwrap_or_default()
}

impl Task for Check {
    fn answer(
        &self,
        mut puzzle: Puzzle,
        options: &Options,
        place: &Place,
    ) -> Result<Lines, String> {
        options.apply_rules(&mut puzzle);
        if puzzle.board.is_shape() {
            return self.dealing.answer(&puzzle, options, place, self.json);
        }
        let expect = puzzle.expect.take();
        let start = Instant::now();
        let mut budget = options.budget_for(place);
        let search_time = options
            .time_limit
            .saturating_sub(MAX_TIME_KEPT.min(options.time_limit / 5));
        let answer = solver::solve(&puzzle, &mut budget.for_at_most(search_time))
            .map_err(|draft| draft.to_string())?;
        let time = start.elapsed();
        place.record(answer.verdict(), expect.is_some());
        let mut findings = Findings::default();
        // The answer in a judge's output comes before the one that the judge expects.
        let submitted = puzzle.submitted_answer().filter(|_| expect.is_some());
        let mut claims = submitted
            .into_iter()
            .chain(expect.as_ref().and_then(Expect::claim));
        let is_claim_wrong = claims.any(|claim| findings.add_judgement(&puzzle, &answer, &claim));
        match answer.verdict() {
            Verdict::Solvable => findings.add_how_hard(&puzzle, &mut budget),
            Verdict::Impossible => findings.add_why_impossible(&puzzle, &mut budget),
            Verdict::Unknown => findings.add_way_forward(&puzzle, &answer, &mut budget),
        }
        let Findings {
            mut lines,
            members,
            unfinished,
        } = findings;

        let mut messages = Vec::new();
        let status = match (&expect, answer.verdict()) {
            (Some(expect), _) if answer.contradicts(expect) => {
                let found = answer.to_expect();
                messages.push(format!(
                    "{}: expected {expect}, but it is {found}",
                    place.name
                ));
                Status::Failed
            }
            _ if is_claim_wrong => Status::Failed,
            (None, Verdict::Impossible) => Status::Failed,
            (_, Verdict::Unknown) => Status::Unknown,
            _ => Status::Fine,
        };
        let output = if self.json {
            let answer = AnswerJson::new(&answer, time);
            serde_json::to_string(&CheckJson {
                answer,
                members,
                unfinished,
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

    fn out_of_time(&self, place: &Place) -> Option<String> {
        if !self.json {
            return Some(format!("{}: {}", place.name, Verdict::Unknown.name()));
        }
        let unread = CheckJson {
            answer: AnswerJson::unknown(),
            members: Map::new(),
            unfinished: vec![Part::Search],
        };
        serde_json::to_string(&unread).ok()
    }

    fn refusal(&self, message: &str, _: &Place) -> Option<String> {
        self.json.then(|| error_json(message))
    }

    fn wants_summary(&self) -> bool {
        true
    }
}
