//! `solve`: each puzzle's order, or its moves as JSON.

use std::time::{Duration, Instant};

use serde::Serialize;

use super::Status;
use super::args::Options;
use super::batch::Task;
use crate::puzzle::{Puzzle, Verdict};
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
    path: Vec<(i32, i32)>,
}

impl AnswerJson {
    pub fn new(answer: &Answer, time: Duration) -> Self {
        Self {
            verdict: answer.verdict.name(),
            order: answer.order(),
            moves: answer.moves().iter().map(|played| MoveJson { tile: played.tile(), path: played.path() }).collect(),
            micros: (time.as_secs_f64() * 1e7).round() / 10.0,
        }
    }
}

pub fn error_json(message: &str) -> String {
    serde_json::json!({ "error": message }).to_string()
}

impl Task for Solve {
    fn answer(&self, mut puzzle: Puzzle, options: &Options) -> Result<(String, Status), String> {
        puzzle.rules = options.rules_over(puzzle.rules);
        let start = Instant::now();
        let answer = solver::solve(&puzzle, &mut options.budget()).map_err(|draft| draft.to_string())?;
        let time = start.elapsed();
        let text = if self.json {
            serde_json::to_string(&AnswerJson::new(&answer, time)).map_err(|error| error.to_string())?
        } else {
            answer.order().unwrap_or_else(|| answer.verdict.name().to_uppercase())
        };
        Ok((text, if answer.verdict == Verdict::Unknown { Status::Unknown } else { Status::Fine }))
    }

    fn refusal(&self, message: &str, is_alone: bool) -> Option<String> {
        if self.json { Some(error_json(message)) } else { (!is_alone).then(|| "ERROR".to_owned()) }
    }
}
