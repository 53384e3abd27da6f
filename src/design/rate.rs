//! How hard a solvable board is. It is an estimate: the figures have not been checked against
//! people.
//!
//! On a board of pairs without gravity no move loses, so it is rated by how many moves there are to
//! find. Any other board is rated by the share of random games that clear it.

use std::cmp::Reverse;

use super::orders::{self, Orders};
use super::random_games::{self, Tally};
use crate::puzzle::{Board, Census, Grid, Kind, Pair, Rules, WIDE};
use crate::solver::{Budget, Stopped};

/// Enough random games to know the share that is won to within a few percent.
const GAMES: usize = 200;
/// Enough to tell that a board is far from the difficulty that is wanted.
const FIRST_LOOK_GAMES: usize = GAMES / 10;
/// A board is easy if play without thought wins it more often than not, with a margin.
const EASY_FROM_PERCENT: usize = 60;
/// It is hard if such play seldom does.
const HARD_BELOW_PERCENT: usize = 15;
/// A board of n pairs is easy with about √n moves open at a time.
const EASY_FROM_CHOICE: f64 = 1.0;
/// It is hard with clearly fewer.
const HARD_BELOW_CHOICE: f64 = 0.6;
/// A board with fewer pairs is taken in at a glance, however few of them are open.
const MIN_MEDIUM_PAIRS: usize = 5;
/// With fewer than this, a player can soon try every pair.
const MIN_HARD_PAIRS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// As flags and JSON spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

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
    pub difficulty: Difficulty,
    pub figures: Figures,
}

/// Puts boards in order, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub difficulty: Difficulty,
    /// The figure behind the difficulty, in thousandths.
    ease: Reverse<usize>,
}

impl Rating {
    pub fn rank(&self) -> Rank {
        let ease = match &self.figures {
            Figures::Pairs {
                mean_open, waits, ..
            } => mean_open / (waits.len() as f64).sqrt(),
            Figures::Games { won, played } => *won as f64 / *played as f64,
        };
        Rank {
            difficulty: self.difficulty,
            ease: Reverse((ease * 1000.0) as usize),
        }
    }
}

pub fn rate(board: &Board, rules: Rules, budget: &mut Budget) -> Result<Rating, Stopped> {
    let census = Census::of(board);
    if !census.has_first_order(rules) {
        let tally = random_games::play(board, rules, &census, GAMES, GAMES, budget)?;
        return Ok(Rating {
            difficulty: by_games(tally),
            figures: Figures::Games {
                won: tally.won,
                played: tally.played,
            },
        });
    }
    let grid = Grid::new(board, rules);
    let pairs = census.pairs();
    let mean_open = mean_open(grid.clone(), &pairs, budget)?;
    let waits = orders::rounds(grid.clone(), &pairs, budget)?;
    let orders = orders::count(&grid, &pairs, &waits, budget)?;
    let waits = census.groups().map(|(kind, _)| kind).zip(waits).collect();
    Ok(Rating {
        difficulty: by_choice(mean_open, pairs.len()),
        figures: Figures::Pairs {
            mean_open,
            waits,
            orders,
        },
    })
}

/// The difficulty that [`rate`] gives, if a quick look does not show that it is far from `wanted`.
pub fn screen(
    board: &Board,
    rules: Rules,
    wanted: Difficulty,
    budget: &mut Budget,
) -> Result<Difficulty, Stopped> {
    let census = Census::of(board);
    if census.has_first_order(rules) {
        let pairs = census.pairs();
        let mean_open = mean_open(Grid::new(board, rules), &pairs, budget)?;
        return Ok(by_choice(mean_open, pairs.len()));
    }
    let mut rate_by = |games: usize| {
        // A board that is wanted hard fails at the win that makes it not.
        let enough_wins = if wanted == Difficulty::Hard {
            (games * HARD_BELOW_PERCENT).div_ceil(100)
        } else {
            games
        };
        random_games::play(board, rules, &census, games, enough_wins, budget).map(by_games)
    };
    let first_look = rate_by(FIRST_LOOK_GAMES)?;
    if first_look == wanted {
        rate_by(GAMES)
    } else {
        Ok(first_look)
    }
}

fn by_games(Tally { won, played }: Tally) -> Difficulty {
    match 100 * won / played.max(1) {
        EASY_FROM_PERCENT.. => Difficulty::Easy,
        HARD_BELOW_PERCENT.. => Difficulty::Medium,
        _ => Difficulty::Hard,
    }
}

/// A larger board offers more moves without being easier, roughly by the square root of its size.
fn by_choice(mean_open: f64, pairs: usize) -> Difficulty {
    let choice = mean_open / (pairs as f64).sqrt();
    if choice >= EASY_FROM_CHOICE || pairs < MIN_MEDIUM_PAIRS {
        Difficulty::Easy
    } else if choice >= HARD_BELOW_CHOICE || pairs < MIN_HARD_PAIRS {
        Difficulty::Medium
    } else {
        Difficulty::Hard
    }
}

/// How many pairs are open before a move of the first order, on average.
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
