//! Answers as the judge writes them: the expected one, and the one that a student's program gave.

use super::file::syntax::quoted;
use super::meta;
use crate::puzzle::{Board, Census, Expect, Kind, Puzzle, Verdict};
use crate::solver::labels_of;

/// The member of `meta` that holds the student's answer.
pub const SUBMITTED_KEY: &str = "your_answer";

/// Reads a text that is known to be the answer, however wrong it is.
pub fn parse(text: &str) -> Expect {
    let text = text.trim();
    match verdict_named(text) {
        Some(verdict) => Expect {
            verdict,
            order: None,
        },
        None => Expect {
            verdict: Verdict::Solvable,
            order: Some(text.to_uppercase()),
        },
    }
}

/// Whether a text that could be anything is a verdict, or is spelled with the board's own labels.
pub fn fits(text: &str, board: &Board) -> bool {
    let census = Census::of(board);
    let is_on_board = |kind| census.count(kind) > 0;
    let is_label = |label: &&str| Kind::from_label(label).is_some_and(is_on_board);
    let labels = labels_of(text, is_on_board);
    (!labels.is_empty() && labels.iter().all(is_label)) || verdict_named(text).is_some()
}

fn verdict_named(text: &str) -> Option<Verdict> {
    Verdict::ALL
        .into_iter()
        .find(|verdict| text.eq_ignore_ascii_case(verdict.name()))
}

/// The `meta` of a puzzle that holds only a student's answer, as a member of its extras.
pub fn meta_of_submitted(answer: &str) -> (String, String) {
    meta::to_extra(&[(SUBMITTED_KEY.to_owned(), quoted(answer))])
}

impl Puzzle {
    /// What the student's program returned, as it was written. It is empty if that was nothing.
    pub(crate) fn submitted_answer(&self) -> Option<String> {
        let members = meta::members(self)?;
        let (_, json) = members.iter().find(|(key, _)| key == SUBMITTED_KEY)?;
        serde_json::from_str(json).ok()
    }
}
