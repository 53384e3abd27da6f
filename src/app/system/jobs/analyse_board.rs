//! The jobs that say more about the current board than its verdict.

use std::sync::Arc;
use std::time::Duration;

use crate::app::state::{FailingDeal, Finding, GameKind, ShapeFinding, Timeline};
use crate::design::{self, Direction, Fix};
use crate::puzzle::{Puzzle, Verdict};
use crate::solver::{Answer, Budget};

/// The analysis has limits in steps of its own. This one only guards against a very slow machine.
const ANALYSIS_TIME: Duration = Duration::from_mins(1);
/// The fixes wait for the explanation, so it gets only a part of the time.
const EXPLAINING_TIME: Duration = Duration::from_secs(5);

/// For the fixes of an undecided board, whose search the user has already waited for.
const MENDING_TIME: Duration = Duration::from_secs(2);

pub fn analyse(puzzle: &Puzzle, answer: &Answer, budget: &mut Budget, found: &dyn Fn(Finding)) {
    let budget = &mut budget.for_at_most(ANALYSIS_TIME);
    match answer.verdict() {
        Verdict::Solvable => {
            if let Ok(rating) = design::rate(&puzzle.board, puzzle.rules, budget) {
                found(Finding::Rating(rating));
            }
        }
        Verdict::Impossible => explain(puzzle, budget, found),
        Verdict::Unknown => {
            let Puzzle { board, rules, .. } = puzzle;
            let own = &mut budget.for_at_most(MENDING_TIME);
            let fixes =
                design::fixes_from_game(board, *rules, answer.stuck_game(), design::MAX_FIXES, own);
            offer(fixes, budget, found);
        }
    }
}

/// A search that was stopped has not found that there are none.
fn offer(fixes: Vec<Fix>, budget: &mut Budget, found: &dyn Fn(Finding)) {
    if !fixes.is_empty() || budget.check().is_ok() {
        found(Finding::Fixes(fixes));
    }
}

fn explain(puzzle: &Puzzle, budget: &mut Budget, found: &dyn Fn(Finding)) {
    let Puzzle { board, rules, .. } = puzzle;
    let why = design::explain(board, *rules, &mut budget.for_at_most(EXPLAINING_TIME));
    let game = Timeline::new(puzzle.start(), why.furthest.clone(), GameKind::DeadEnd);
    found(Finding::Explanation(Box::new(why.clone()), Arc::new(game)));
    let fixes = design::fixes(board, *rules, &why, design::MAX_FIXES, budget);
    offer(fixes, budget, found);
    found(Finding::Remedies(design::rule_remedies(
        board, *rules, budget,
    )));
}

pub fn tune(
    puzzle: &Puzzle,
    direction: Direction,
    may_reshape: bool,
    budget: &mut Budget,
    found: &dyn Fn(Finding),
) {
    let budget = &mut budget.for_at_most(ANALYSIS_TIME);
    let on_found = &|tuning: &design::Tuning| found(Finding::Tuning(tuning.clone()));
    let result = design::tunings(puzzle, direction, may_reshape, budget, on_found);
    // A search that was stopped has not found that there are none.
    if let Err(refusal) = result
        && budget.check().is_ok()
    {
        found(Finding::NoTuning(refusal));
    }
}

pub fn study_shape(
    shape: &Puzzle,
    time_limit: Duration,
    budget: &mut Budget,
    found: &dyn Fn(Finding),
) {
    let found = |finding| found(Finding::Shape(finding));
    let unreachable = design::unreachable_slots(&shape.board, shape.rules);
    found(ShapeFinding::Unreachable(unreachable));

    let odds = design::odds(
        &shape.board,
        shape.rules,
        shape.kinds,
        design::DEALS,
        &mut budget.for_at_most(time_limit),
        &|so_far| found(ShapeFinding::Odds(Ok(so_far.clone()))),
    );
    let failing = odds.as_ref().ok().and_then(|odds| odds.failing.clone());
    found(ShapeFinding::Odds(odds));

    let dealer = design::Dealer::of(shape).ok();
    let grade =
        dealer.and_then(|it| it.median_grade(design::DEALS, &mut budget.for_at_most(time_limit)));
    if let Some(grade) = grade {
        found(ShapeFinding::MedianGrade(grade));
    }

    if let Some(board) = failing {
        let why = design::explain(
            &board,
            shape.rules,
            &mut budget.for_at_most(EXPLAINING_TIME),
        );
        found(ShapeFinding::FailingDeal(Box::new(FailingDeal {
            board,
            why,
        })));
    }
}
