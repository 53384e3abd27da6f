//! Finds the first board on which a program fails, and makes that failure as small as it can be.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::outcome::{Failure, Fault, Outcome, Progress, TestError, expected_answer};
use super::shrink::{remove_runs, shrink};
use crate::puzzle::Board;

/// While shrinking, a call that takes this long is first assumed never to return.
const QUICK_TIME_LIMIT: Duration = Duration::from_millis(300);
/// Shrinking ends after this, and three times the limit for a call. Only a slow program needs it.
const TIME_FOR_SHRINKING: Duration = Duration::from_secs(30);
/// Of processes for one failure that needs earlier calls. A leak may need thousands of those.
const MAX_RUNS_FOR_STATE: usize = 300;

/// A board with the answer that the judge wants.
pub struct Case {
    pub board: Board,
    pub expected: String,
}

/// The index of a case, and what went wrong there.
pub type FirstFault = Option<(usize, Fault)>;

/// A program that can be called.
pub trait Callable {
    /// Calls it on each case in turn, in one fresh process, until one fails. `progress` gets the
    /// number of cases that have passed.
    fn run(
        &mut self,
        cases: &[Case],
        time_limit: Duration,
        progress: &dyn Fn(usize),
    ) -> Result<FirstFault, TestError>;
}

fn cases_of<'a>(boards: impl IntoIterator<Item = &'a Board>) -> Vec<Case> {
    let case_of = |board: &Board| Case {
        board: board.clone(),
        expected: expected_answer(board),
    };
    boards.into_iter().map(case_of).collect()
}

pub fn first_failure(
    program: &mut impl Callable,
    boards: &[Board],
    time_limit: Duration,
    progress: &dyn Fn(Progress),
) -> Result<Outcome, TestError> {
    let total = boards.len();
    let report = |done| progress(Progress::Testing { done, total });
    let Some((index, fault)) = program.run(&cases_of(boards), time_limit, &report)? else {
        return Ok(Outcome {
            cases: total,
            failure: None,
        });
    };
    progress(Progress::Shrinking);
    let mut search = FailureSearch {
        program,
        time_limit,
        alone: HashMap::new(),
        runs_for_state: 0,
        start: Instant::now(),
    };
    let failure = match search.in_fresh_process(&boards[index])? {
        Some(failure) => failure,
        None => search.after_other_calls(&boards[..index], &boards[index], fault)?,
    };
    Ok(Outcome {
        cases: index + 1,
        failure: Some(failure),
    })
}

struct FailureSearch<'a, P> {
    program: &'a mut P,
    time_limit: Duration,
    /// What has come of each board in a process of its own.
    alone: HashMap<Board, Option<Fault>>,
    runs_for_state: usize,
    start: Instant,
}

impl<P: Callable> FailureSearch<'_, P> {
    fn has_time(&self) -> bool {
        self.start.elapsed() < TIME_FOR_SHRINKING.saturating_add(self.time_limit.saturating_mul(3))
    }

    fn still_fails(&mut self, smaller: &Board, time_limit: Duration) -> Result<bool, TestError> {
        Ok(self.has_time() && self.fault_alone(smaller, time_limit)?.is_some())
    }

    fn fault_alone(
        &mut self,
        board: &Board,
        time_limit: Duration,
    ) -> Result<Option<Fault>, TestError> {
        match self.alone.get(board) {
            Some(Some(Fault::Timeout(waited))) if *waited < time_limit => {}
            Some(known) => return Ok(known.clone()),
            None => {}
        }
        let found = self.program.run(&cases_of([board]), time_limit, &|_| {})?;
        let fault = found.map(|(_, fault)| fault);
        self.alone.insert(board.clone(), fault.clone());
        Ok(fault)
    }

    /// Waiting out the whole limit for each smaller board would take minutes. So it shrinks with a
    /// short limit, goes back to the smallest board that really fails, and shrinks on from there.
    fn in_fresh_process(&mut self, board: &Board) -> Result<Option<Failure>, TestError> {
        let (quick, full) = (QUICK_TIME_LIMIT.min(self.time_limit), self.time_limit);
        if self.fault_alone(board, quick)?.is_none() {
            return Ok(None);
        }
        let mut steps = vec![board.clone()];
        shrink(board.clone(), |smaller| {
            let fails = self.still_fails(smaller, quick)?;
            steps.extend(fails.then(|| smaller.clone()));
            Ok::<_, TestError>(fails)
        })?;
        while let Some(step) = steps.pop() {
            let is_worth_trying = self.has_time() || steps.is_empty();
            if !is_worth_trying || self.fault_alone(&step, full)?.is_none() {
                continue;
            }
            let board = shrink(step, |smaller| self.still_fails(smaller, full))?;
            return Ok(self.fault_alone(&board, full)?.map(|fault| Failure {
                board,
                fault,
                before: Vec::new(),
                is_repeatable: true,
                is_shrunk: self.has_time(),
            }));
        }
        Ok(None)
    }

    /// The fault of the last call, if all the others pass.
    fn fault_after(&mut self, before: &[Board], board: &Board) -> Result<Option<Fault>, TestError> {
        self.runs_for_state += 1;
        if self.runs_for_state > MAX_RUNS_FOR_STATE {
            return Ok(None);
        }
        let cases = cases_of(before.iter().chain([board]));
        let found = self.program.run(&cases, self.time_limit, &|_| {})?;
        Ok(found
            .filter(|&(index, _)| index == before.len())
            .map(|(_, fault)| fault))
    }

    fn after_other_calls(
        &mut self,
        before: &[Board],
        board: &Board,
        fault: Fault,
    ) -> Result<Failure, TestError> {
        let repeated = self.fault_after(before, board)?;
        let mut failure = Failure {
            board: board.clone(),
            before: before.to_vec(),
            is_repeatable: repeated.is_some(),
            is_shrunk: false,
            fault: repeated.unwrap_or(fault),
        };
        if !failure.is_repeatable {
            return Ok(failure);
        }
        let Failure {
            board,
            fault,
            before,
            ..
        } = &mut failure;
        // Only what is kept fails, so the last fault seen is that of the result.
        let mut fails = |search: &mut Self, before: &[Board], board: &Board| {
            let is_right_alone =
                search.has_time() && search.fault_alone(board, search.time_limit)?.is_none();
            let found = if is_right_alone {
                search.fault_after(before, board)?
            } else {
                None
            };
            Ok::<_, TestError>(found.map(|found| *fault = found).is_some())
        };
        *before = remove_runs(before.clone(), Vec::len, |before, range| {
            let fewer = [&before[..range.start], &before[range.end..]].concat();
            Ok::<_, TestError>(fails(self, &fewer, board)?.then_some(fewer))
        })?;
        loop {
            let old = (before.clone(), board.clone());
            for index in 0..before.len() {
                before[index] = shrink(before[index].clone(), |smaller| {
                    let mut changed = before.clone();
                    changed[index] = smaller.clone();
                    fails(self, &changed, board)
                })?;
            }
            *board = shrink(board.clone(), |smaller| fails(self, before, smaller))?;
            if old == (before.clone(), board.clone()) {
                failure.is_shrunk = self.runs_for_state <= MAX_RUNS_FOR_STATE && self.has_time();
                return Ok(failure);
            }
        }
    }
}
