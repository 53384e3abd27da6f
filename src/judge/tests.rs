//! The search, with Rust functions in place of compiled programs.

use std::collections::HashSet;
use std::time::Duration;

use super::cases;
use super::outcome::{Failure, Fault, TestError, expected_answer};
use super::search::{Callable, Case, FirstFault, first_failure};
use crate::puzzle::{Board, Cell, Census, reference};

const LIMIT: Duration = Duration::from_secs(5);

/// Gets the earlier calls of its process, the case and the time limit.
struct Fake<F>(F);

impl<F: FnMut(&[Case], &Case, Duration) -> Option<Fault>> Callable for Fake<F> {
    fn run(
        &mut self,
        cases: &[Case],
        limit: Duration,
        _: &dyn Fn(usize),
    ) -> Result<FirstFault, TestError> {
        let fault_at = |index| Some((index, self.0(&cases[..index], &cases[index], limit)?));
        Ok((0..cases.len()).find_map(fault_at))
    }
}

fn failure_of(program: impl FnMut(&[Case], &Case, Duration) -> Option<Fault>) -> Failure {
    let outcome = first_failure(&mut Fake(program), &cases::all(0), LIMIT, &|_| {});
    outcome.unwrap().failure.unwrap()
}

fn wrong_if(holds: bool) -> Option<Fault> {
    holds.then(|| Fault::Wrong("?".to_owned()))
}

fn pairs(board: &Board) -> usize {
    board.tiles().len() / 2
}

#[test]
fn the_cases_are_within_the_judges_limits_and_reach_them() {
    let boards = cases::all(3);
    assert_eq!(boards, cases::all(3));
    assert_ne!(boards, cases::all(4));
    assert!(boards.is_sorted_by_key(|board| board.cells().len()));
    for board in &boards {
        assert!(
            board.rows().max(board.cols()) <= 100 && pairs(board) > 0,
            "{board:?}"
        );
        let is_pair = |(kind, places): (crate::puzzle::Kind, &[_])| {
            kind.to_string().len() == 1 && places.len() == 2
        };
        assert!(Census::of(board).groups().all(is_pair), "{board:?}");
    }
    let sizes: HashSet<_> = boards
        .iter()
        .map(|board| (board.rows(), board.cols()))
        .collect();
    assert!(
        [(1, 2), (1, 100), (100, 1), (100, 100)]
            .iter()
            .all(|size| sizes.contains(size))
    );
    let full: Vec<String> = boards
        .iter()
        .filter(|board| pairs(board) == 26)
        .map(expected_answer)
        .collect();
    assert!(full.iter().any(|answer| answer.len() == 26));
    assert!(full.iter().any(|answer| answer == "IMPOSSIBLE"));
}

#[test]
fn a_right_program_passes_every_case() {
    let boards = cases::all(0);
    let outcome = first_failure(
        &mut Fake(|_: &[Case], _: &Case, _| None),
        &boards,
        LIMIT,
        &|_| {},
    )
    .unwrap();
    assert_eq!((outcome.cases, outcome.failure), (boards.len(), None));
}

#[test]
fn a_failure_keeps_only_what_its_fault_needs() {
    let failure = failure_of(|_, case, _| wrong_if(case.board.rows() >= 77));
    assert_eq!((failure.board.rows(), failure.board.cols()), (77, 1));
    assert_eq!(
        (failure.name(), failure.expected()),
        ("wrong", "A".to_owned())
    );
    assert!(!failure.board.cells().contains(&Cell::WALL));

    let failure = failure_of(|_, case, _| wrong_if(case.expected.starts_with("ZY")));
    assert_eq!(failure.expected(), "ZY");
    assert!(failure.board.cells().len() <= 6, "{:?}", failure.board);
}

#[test]
fn state_is_told_from_a_wrong_answer_with_the_call_that_leaves_it() {
    let is_large = |case: &Case| pairs(&case.board) >= 3;
    let failure = failure_of(|before, case, _| {
        wrong_if(case.expected == "IMPOSSIBLE" && before.iter().any(is_large))
    });
    assert_eq!(failure.name(), "state");
    assert_eq!(failure.before.iter().map(pairs).collect::<Vec<_>>(), [3]);
    assert_eq!(failure.expected(), "IMPOSSIBLE");
}

#[test]
fn a_call_that_is_only_slow_is_no_timeout() {
    let failure = failure_of(|_, case, limit| {
        let time = Duration::from_secs(pairs(&case.board) as u64);
        (time > limit).then_some(Fault::Timeout(limit))
    });
    assert_eq!(
        (pairs(&failure.board), failure.fault),
        (6, Fault::Timeout(LIMIT))
    );
}

#[test]
fn a_fault_that_does_not_come_again_is_said_to_be_so() {
    let mut calls = 0;
    let failure = failure_of(|_, _, _| {
        calls += 1;
        wrong_if(calls == 50)
    });
    assert!(!failure.is_repeatable);
}

#[test]
fn a_failure_is_a_puzzle_with_both_answers() {
    let failure = Failure {
        board: reference::board("..B/A.B/..A"),
        fault: Fault::Wrong("BA".to_owned()),
        before: Vec::new(),
        is_repeatable: true,
        is_shrunk: true,
    };
    let puzzle = failure.to_puzzle();
    assert_eq!(puzzle.submitted_answer().as_deref(), Some("BA"));
    assert_eq!(puzzle.expect.unwrap().order.as_deref(), Some("AB"));
}
