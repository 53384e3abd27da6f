//! `solve`: each puzzle's order, or its moves as JSON.

use std::time::{Duration, Instant};

use serde::Serialize;

use crate::cli::batch::Task;
use crate::cli::options::Options;
use crate::cli::output::report::Lines;
use crate::cli::output::status::Status;
use crate::cli::place::Place;
use crate::puzzle::{Move, Puzzle, Verdict};
use crate::quoting;
use crate::solver::{self, Answer};

pub struct Solve {
    pub json: bool,
}

#[derive(Serialize)]
pub struct AnswerJson {
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    moves: Vec<MoveJson>,
    micros: f64,
}

#[derive(Serialize)]
struct MoveJson {
    tile: String,
    path: Vec<[i16; 2]>,
}

impl AnswerJson {
    pub fn new(answer: &Answer, time: Duration) -> Self {
        let to_json = |played: &Move| {
            let points = played.path.points();
            MoveJson {
                tile: played.kind.to_string(),
                path: points.iter().map(|pos| [pos.row, pos.col]).collect(),
            }
        };
        Self {
            verdict: answer.verdict().name(),
            order: answer.order(),
            moves: answer.moves().iter().map(to_json).collect(),
            micros: rounded_micros(time),
        }
    }

    /// For a puzzle whose search never started.
    pub fn unknown() -> Self {
        Self {
            verdict: Verdict::Unknown.name(),
            order: None,
            moves: Vec::new(),
            micros: 0.0,
        }
    }
}

/// To one decimal place.
fn rounded_micros(time: Duration) -> f64 {
    (time.as_secs_f64() * 1e7).round() / 10.0
}

/// The order, or the verdict in capitals.
pub fn answer_text(answer: &Answer) -> String {
    answer
        .order()
        .unwrap_or_else(|| answer.verdict().name().to_uppercase())
}

pub fn error_json(message: &str) -> String {
    quoting::printable_json(serde_json::json!({ "error": message }).to_string())
}

impl Task for Solve {
    fn answer(
        &self,
        mut puzzle: Puzzle,
        options: &Options,
        place: &Place,
    ) -> Result<Lines, String> {
        puzzle.rules = options.rules_over(puzzle.rules);
        let start = Instant::now();
        let answer = solver::solve(&puzzle, &mut options.budget_for(place))
            .map_err(|draft| draft.to_string())?;
        let time = start.elapsed();
        let text = if self.json {
            serde_json::to_string(&AnswerJson::new(&answer, time))
                .map_err(|error| error.to_string())?
        } else {
            answer_text(&answer)
        };
        let status = if answer.verdict() == Verdict::Unknown {
            Status::Unknown
        } else {
            Status::Fine
        };
        Ok(Lines {
            output: Some(text),
            status,
            ..Lines::default()
        })
    }

    fn out_of_time(&self, _: &Place) -> Option<String> {
        if self.json {
            serde_json::to_string(&AnswerJson::unknown()).ok()
        } else {
            Some(Verdict::Unknown.name().to_uppercase())
        }
    }

    fn refusal(&self, message: &str, place: &Place) -> Option<String> {
        if self.json {
            Some(error_json(message))
        } else {
            (!place.is_alone).then(|| "ERROR".to_owned())
        }
    }
}
