//! The jobs that fill in the level list.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use crate::app::state::{Level, Levels, Repeats, Report, Status, Summary};
use crate::design::{self, Judgement, SolvableDeals};
use crate::puzzle::{Puzzle, Verdict};
use crate::solver::{self, Answer, Budget};

/// Short, so that one hard level does not hold up the rest.
const TIME_EACH: Duration = Duration::from_secs(2);

pub fn summarise_each(levels: &[Arc<Level>], budget: &mut Budget, report: &dyn Fn(Report)) {
    for level in levels {
        let summary = summarise(level.puzzle(), budget);
        if budget.check().is_err() {
            return;
        }
        report(Report::Summarised(level.id(), summary));
    }
}

fn summarise(puzzle: &Puzzle, budget: &mut Budget) -> Summary {
    let answer = match solver::solve(puzzle, &mut budget.for_at_most(TIME_EACH)) {
        Ok(answer) => answer,
        Err(draft) => {
            return Summary {
                status: draft.into(),
                score: None,
                odds: solvable_deals(puzzle, budget),
                is_failing: false,
            };
        }
    };
    let rating = (answer.verdict() == Verdict::Solvable).then(|| {
        design::rate(
            &puzzle.board,
            puzzle.rules,
            &mut budget.for_at_most(TIME_EACH),
        )
    });
    Summary {
        status: Status::Decided(answer.verdict()),
        score: rating.and_then(Result::ok).map(|rating| rating.score),
        odds: None,
        is_failing: is_failing(puzzle, &answer),
    }
}

/// `None` unless it is a shape that can be dealt. Deals for which there is no time are undecided.
fn solvable_deals(shape: &Puzzle, budget: &mut Budget) -> Option<SolvableDeals> {
    if !shape.board.is_shape() {
        return None;
    }
    let budget = &mut budget.for_at_most(TIME_EACH);
    let odds = design::odds(
        &shape.board,
        shape.rules,
        shape.kinds,
        design::DEALS,
        budget,
        &|_| {},
    )
    .ok()?;
    Some(odds.solvable_among(design::DEALS))
}

/// A student's answer that came with the judge's output counts as an expectation too.
fn is_failing(puzzle: &Puzzle, answer: &Answer) -> bool {
    let is_unexpected = puzzle
        .expect
        .as_ref()
        .is_some_and(|expect| answer.contradicts(expect));
    let judgement = puzzle
        .submitted_answer()
        .and_then(|text| design::judge(puzzle, answer, &text));
    let is_wrong = judgement.is_some_and(|judgement| !matches!(judgement, Judgement::Right));
    is_unexpected || is_wrong
}

/// `None` if it was cancelled.
pub fn find_repeats(levels: &Levels, budget: &mut Budget) -> Option<Repeats> {
    let mut firsts = HashMap::new();
    let mut repeats = Repeats::new();
    for (index, level) in levels.iter().enumerate() {
        budget.check().ok()?;
        if let Some(repeat_key) = level.repeat_key() {
            let first = *firsts.entry(repeat_key).or_insert(index);
            if first != index {
                repeats.insert(level.id(), first);
            }
        }
    }
    Some(repeats)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn deals_for_which_the_list_has_no_time_are_undecided() {
        let shape: Puzzle = "??/??".parse().unwrap();
        let odds = summarise(&shape, &mut Budget::lasting(Duration::ZERO)).odds;
        assert_eq!(odds.map(SolvableDeals::percent), Some([0, 100]));
    }
}
