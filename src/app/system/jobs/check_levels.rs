//! The jobs that fill in the level list.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use crate::app::state::{Level, Levels, Repeats, Report, Status, Summary, is_failing};
use crate::design::{self, Dealer, Grade, SolvableDeals};
use crate::puzzle::{Puzzle, Verdict};
use crate::solver::{self, Budget};

/// Short, so that one hard level does not hold up the rest.
const TIME_EACH: Duration = Duration::from_secs(2);
/// Grading ends by itself, after a number of steps. This only guards against a very large level.
const GRADING_TIME: Duration = Duration::from_secs(10);

pub fn summarise_each(levels: &[Arc<Level>], budget: &mut Budget, report: &dyn Fn(Report)) {
    for level in levels {
        let summary = summarise(level.puzzle(), budget);
        if budget.check().is_err() {
            return;
        }
        report(Report::Summarised(level.board_id(), summary));
    }
}

fn summarise(puzzle: &Puzzle, budget: &mut Budget) -> Summary {
    let answer = match solver::solve(puzzle, &mut budget.for_at_most(TIME_EACH)) {
        Ok(answer) => answer,
        Err(draft) => {
            return Summary {
                status: draft.into(),
                grade: median_grade(puzzle, budget),
                odds: solvable_deals(puzzle, budget),
                is_failing: false,
            };
        }
    };
    let grade = (answer.verdict() == Verdict::Solvable).then(|| {
        Grade::of(
            &puzzle.board,
            puzzle.rules,
            &mut budget.for_at_most(GRADING_TIME),
        )
    });
    Summary {
        status: Status::Decided(answer.verdict()),
        grade: grade.and_then(Result::ok),
        odds: None,
        is_failing: is_failing(puzzle, &answer),
    }
}

fn median_grade(shape: &Puzzle, budget: &mut Budget) -> Option<Grade> {
    let dealer = Dealer::of(shape).ok().filter(|_| shape.board.is_shape())?;
    dealer.median_grade(design::DEALS, &mut budget.for_at_most(GRADING_TIME))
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

/// `None` if it was cancelled.
pub fn find_repeats(levels: &Levels, budget: &mut Budget) -> Option<Repeats> {
    let mut firsts = HashMap::new();
    let mut repeats = Repeats::new();
    for (index, level) in levels.iter().enumerate() {
        budget.check().ok()?;
        // The table and the export then find these at hand.
        _ = (level.kinds(), level.pictures_needed());
        if let Some(repeat_key) = level.repeat_key() {
            let first = *firsts.entry(repeat_key).or_insert(index);
            if first != index {
                repeats.insert(level.board_id(), first);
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
