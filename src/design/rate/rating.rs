//! How hard a solvable board is: its score and effort, the cause, and the figures that are shown beside them.

use super::effort::effort;
use super::hardness::{Hardness, HardnessCause};
use super::orders::{self, Orders};
use super::score::Score;
use crate::puzzle::{Board, Census, Grid, Kind, Pair, Rules, WIDE};
use crate::solver::{Budget, Stopped};

#[derive(Clone, Debug, PartialEq)]
pub enum Figures {
    /// Two of each kind and no gravity, where no move loses and the work is in finding one.
    Pairs {
        mean_open: f64,
        /// For each kind, how many rounds of removals it waits for.
        waits: Vec<(Kind, usize)>,
        orders: Orders,
    },
    Games {
        won: usize,
        played: usize,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    pub score: Score,
    pub effort: u64,
    pub cause: HardnessCause,
    pub figures: Figures,
}

pub fn rate(board: &Board, rules: Rules, budget: &mut Budget) -> Result<Rating, Stopped> {
    let hardness = Hardness::of(board, rules, budget)?;
    let census = Census::of(board);
    let figures = if census.has_alphabetical_order(rules) {
        figures_of_pairs(&Grid::new(board, rules), &census, budget)?
    } else {
        Figures::Games {
            won: hardness.games.won,
            played: hardness.games.played,
        }
    };
    Ok(Rating {
        score: hardness.score(),
        effort: effort(board, rules, budget)?,
        cause: hardness.main_cause(),
        figures,
    })
}

fn figures_of_pairs(
    grid: &Grid<WIDE>,
    census: &Census,
    budget: &mut Budget,
) -> Result<Figures, Stopped> {
    let pairs = census.pairs();
    let mean_open = mean_open(grid.clone(), &pairs, budget)?;
    let waits = orders::rounds(grid.clone(), &pairs, budget)?;
    let orders = orders::count(grid, &pairs, &waits, budget)?;
    Ok(Figures::Pairs {
        mean_open,
        waits: census.groups().map(|(kind, _)| kind).zip(waits).collect(),
        orders,
    })
}

/// How many pairs are open before a move of the alphabetical order, on average.
fn mean_open(mut grid: Grid<WIDE>, pairs: &[Pair], budget: &mut Budget) -> Result<f64, Stopped> {
    // Each pair that is left, and whether it is open. An open pair stays open.
    let mut left: Vec<(Pair, bool)> = pairs.iter().map(|&pair| (pair, false)).collect();
    let mut total = 0;
    loop {
        budget.spend(WIDE * left.len())?;
        for ([a, b], is_open) in &mut left {
            *is_open = *is_open || grid.connects(*a, *b);
            total += usize::from(*is_open);
        }
        let Some(next) = left.iter().position(|&(_, is_open)| is_open) else {
            return Ok(total as f64 / pairs.len() as f64);
        };
        let ([a, b], _) = left.remove(next);
        grid.free(a);
        grid.free(b);
    }
}
