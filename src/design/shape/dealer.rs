//! Deals a shape at random, as a game does, and grades its usual deal.

use std::time::Duration;

use rayon::prelude::*;

use super::slots::{ShapeFault, slot_stock, usual_kinds};
use crate::design::rate::grade::Grade;
use crate::puzzle::{Board, Kind, Pos, Puzzle, Rules};
use crate::random::Random;
use crate::solver::{self, Budget, Outcome, Stopped};

/// What the search of one deal may cost: a few hundredths of a second, which decides nearly every
/// deal of the usual sizes.
const DEAL_STEPS: u64 = 2_000_000;
/// A large deal gets this much more for each tile, since even a game that wins at once is long.
const DEAL_STEPS_PER_TILE: u64 = 5_000;
/// Enough for a steady median. Grading a deal costs many times more than deciding it.
const GRADED_DEALS: usize = 15;

/// A shape that can be dealt.
pub struct Dealer<'a> {
    pub(super) board: &'a Board,
    pub(super) rules: Rules,
    pub(super) slots: Vec<Pos>,
    stock: Vec<Kind>,
}

impl<'a> Dealer<'a> {
    /// With no `kinds`, it deals the usual number.
    pub fn new(board: &'a Board, rules: Rules, kinds: Option<usize>) -> Result<Self, ShapeFault> {
        let kinds = kinds.unwrap_or_else(|| usual_kinds(board, rules));
        Ok(Self {
            board,
            rules,
            slots: board.slots().collect(),
            stock: slot_stock(board, kinds)?,
        })
    }

    pub fn of(shape: &'a Puzzle) -> Result<Self, ShapeFault> {
        Self::new(&shape.board, shape.rules, shape.kinds)
    }

    /// It may well be impossible.
    pub fn deal(&self, random: &mut Random) -> Board {
        let mut stock = self.stock.clone();
        random.shuffle(&mut stock);
        let mut board = self.board.clone();
        for (&slot, kind) in self.slots.iter().zip(stock) {
            board[slot] = kind.into();
        }
        board
    }

    /// `None` if the deal's own steps do not decide it.
    pub(super) fn decide(
        &self,
        dealt: &Board,
        budget: &mut Budget,
    ) -> Result<Option<Outcome>, Stopped> {
        let steps = DEAL_STEPS + DEAL_STEPS_PER_TILE * dealt.tiles().len() as u64;
        budget.within(steps, |budget| solver::decide(dealt, self.rules, budget))
    }

    /// Whether any of the first so many deals is proved solvable.
    pub fn has_solvable_deal(&self, deals: usize, budget: &mut Budget) -> bool {
        let found = self.solvable_deals(1, deals, budget);
        found.is_ok_and(|boards| !boards.is_empty())
    }

    /// Over the first solvable ones among so many deals. `None` if there is none, or no time.
    pub fn median_grade(&self, deals: usize, budget: &mut Budget) -> Option<Grade> {
        let boards = self.solvable_deals(GRADED_DEALS, deals, budget).ok()?;
        let grades = side_by_side(&boards, budget, |board, mut budget| {
            Grade::of(board, self.rules, &mut budget)
        });
        Grade::median(grades.into_iter().collect::<Result<_, _>>().ok()?)
    }

    fn solvable_deals(
        &self,
        wanted: usize,
        deals: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Board>, Stopped> {
        let mut boards = Vec::new();
        for number in 0..deals as u64 {
            budget.check()?;
            let board = self.deal(&mut Random::new(number));
            if !matches!(
                self.decide(&board, budget)?,
                None | Some(Outcome::Impossible)
            ) {
                boards.push(board);
            }
            if boards.len() == wanted {
                break;
            }
        }
        Ok(boards)
    }
}

/// Works on each item with a budget of its own, which ends when `budget` does.
pub(super) fn side_by_side<T: Sync, R: Send>(
    items: &[T],
    budget: &Budget,
    work: impl Fn(&T, Budget) -> R + Sync,
) -> Vec<R> {
    let work = |item| work(item, budget.for_at_most(Duration::MAX));
    // A thread of the pool that waits for others takes on other work meanwhile. In a set that
    // would be a whole other puzzle, which could use up this shape's time.
    if rayon::current_thread_index().is_some() && !budget.has_all_cores() {
        items.iter().map(work).collect()
    } else {
        items.par_iter().map(work).collect()
    }
}
