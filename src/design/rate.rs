//! How hard a solvable board is. It is an estimate: the figures have not been checked against people.

use super::orders::{self, Orders};
use crate::puzzle::{Board, Census, Grid, Kind, Move, Pair, Position, Rules, Tracker, WIDE};
use crate::random::Random;
use crate::solver::{self, Budget, Stopped};

const GAMES: usize = 200;
const FEWEST_GAMES: usize = 5;
/// The percentages of games won that divide the three levels.
const EASY_FROM: usize = 60;
const HARD_BELOW: usize = 15;
/// Fewer games are played on a board so large that they would cost more than this.
const GAME_STEPS: u64 = 30_000_000;
/// With more links than this, a quick game in random order stands in for a uniformly random one.
const MAX_LINKS: usize = 20_000;
/// The open moves are counted at no more steps than this, and no higher.
const MAX_SAMPLES: usize = 360;
const MAX_COUNTED: usize = 999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Figures {
    /// Two of each kind and no gravity, where no move loses and the work is in finding one.
    Pairs {
        mean_open: f64,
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

pub fn rate(board: &Board, rules: Rules, budget: &mut Budget) -> Result<Rating, Stopped> {
    let census = Census::of(board);
    if !census.has_first_order(rules) {
        let (won, played) = random_games(board, rules, &census, GAMES, GAMES, budget)?;
        return Ok(Rating {
            difficulty: by_games(won, played),
            figures: Figures::Games { won, played },
        });
    }
    let (grid, pairs) = (Grid::new(board, rules), census.pairs());
    let (mean_open, waits) = (
        mean_open(grid.clone(), pairs.clone(), budget)?,
        orders::rounds(grid.clone(), &pairs, budget)?,
    );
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
        return Ok(by_choice(
            mean_open(Grid::new(board, rules), census.pairs(), budget)?,
            census.groups().len(),
        ));
    }
    // A board that is wanted hard fails at the win that makes it not.
    let enough = |games: usize| {
        if wanted == Difficulty::Hard {
            (games * HARD_BELOW).div_ceil(100)
        } else {
            games
        }
    };
    let mut grade = |games| {
        random_games(board, rules, &census, games, enough(games), budget)
            .map(|(won, played)| by_games(won, played))
    };
    let first_look = grade(GAMES / 10)?;
    if first_look == wanted {
        grade(GAMES)
    } else {
        Ok(first_look)
    }
}

fn by_games(won: usize, played: usize) -> Difficulty {
    match 100 * won / played.max(1) {
        EASY_FROM.. => Difficulty::Easy,
        HARD_BELOW.. => Difficulty::Medium,
        _ => Difficulty::Hard,
    }
}

/// A larger board offers more moves without being easier, roughly by the square root of its size.
fn by_choice(mean_open: f64, pairs: usize) -> Difficulty {
    match mean_open / (pairs as f64).sqrt() {
        choice if choice >= 1.0 || pairs < 5 => Difficulty::Easy,
        choice if choice >= 0.6 || pairs < 8 => Difficulty::Medium,
        _ => Difficulty::Hard,
    }
}

/// Along the first order.
fn mean_open(mut grid: Grid<WIDE>, pairs: Vec<Pair>, budget: &mut Budget) -> Result<f64, Stopped> {
    let (steps, mut total) = (pairs.len(), 0);
    let mut left: Vec<(Pair, bool)> = pairs.into_iter().map(|pair| (pair, false)).collect();
    loop {
        budget.spend(WIDE * left.len())?;
        for ([a, b], is_open) in &mut left {
            *is_open = *is_open || grid.connects(*a, *b);
            total += usize::from(*is_open);
        }
        let Some(next) = left.iter().position(|pair| pair.1) else {
            return Ok(total as f64 / steps as f64);
        };
        left.remove(next)
            .0
            .into_iter()
            .for_each(|pos| grid.free(pos));
    }
}

/// How many games were won, and how many played.
fn random_games(
    board: &Board,
    rules: Rules,
    census: &Census,
    games: usize,
    enough_wins: usize,
    budget: &mut Budget,
) -> Result<(usize, usize), Stopped> {
    let (mut random, mut won, mut played) = (Random::new(0), 0, 0);
    let (start, mut links) = (
        Tracker::new(Position::new(board.clone(), rules)),
        Vec::new(),
    );
    if census.links() <= MAX_LINKS {
        for (_, places) in census.groups() {
            links.extend(
                places
                    .iter()
                    .enumerate()
                    .flat_map(|(index, &a)| places[..index].iter().map(move |&b| [a, b])),
            );
        }
    }
    let mut play = |budget: &mut Budget| {
        if won == enough_wins {
            return Ok(());
        }
        let moves = if links.is_empty() {
            solver::quick_game(board, rules, Some(&mut random), budget)?.len()
        } else {
            random_game(start.clone(), links.clone(), &mut random, budget)?
        };
        (won, played) = (
            won + usize::from(2 * moves == census.places().len()),
            played + 1,
        );
        budget.spend(board.cells().len() / 8)
    };
    (0..FEWEST_GAMES).try_for_each(|_| play(budget))?;
    budget.within(GAME_STEPS, |budget| {
        (FEWEST_GAMES..games).try_for_each(|_| play(budget))
    })?;
    Ok((won, played))
}

/// The length of a game in which every open move is as likely as any other.
fn random_game(
    mut tracker: Tracker,
    mut links: Vec<Pair>,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<usize, Stopped> {
    // The links are shuffled only as far as the first open one.
    let (mut moves, mut tried) = (0, 0);
    while tried < links.len() {
        budget.spend(2)?;
        let picked = tried + random.below(links.len() - tried);
        let (Some(from), Some(to)) = (tracker.now(links[picked][0]), tracker.now(links[picked][1]))
        else {
            links.swap_remove(picked);
            continue;
        };
        links.swap(tried, picked);
        tried += 1;
        if tracker.position().grid().connects(from, to) {
            tracker.play([from, to], |_| {});
            (moves, tried) = (moves + 1, 0);
        }
    }
    Ok(moves)
}

/// How many moves are open before evenly spaced moves of `game`: each one's index, and the count.
pub fn open_counts(
    board: &Board,
    rules: Rules,
    game: &[Move],
    budget: &mut Budget,
) -> Result<Vec<(usize, usize)>, Stopped> {
    let (mut position, mut counts) = (Position::new(board.clone(), rules), Vec::new());
    for (step, played) in game.iter().enumerate() {
        if step % game.len().div_ceil(MAX_SAMPLES) == 0 {
            budget.check()?;
            counts.push((
                step,
                solver::open_pairs(&position, MAX_COUNTED, budget)?.len(),
            ));
        }
        position.play(played.pair());
    }
    Ok(counts)
}
