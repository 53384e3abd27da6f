//! Chooses the methods for a board, cheapest first. Every budget in here is in steps, so the result never depends
//! on the clock.

use super::open::FEW;
use super::regions::{self, Region};
use super::{Budget, Outcome, Stopped, frozen, game, gravity, pairings};
use crate::puzzle::{Board, Cell, Census, Grid, Move, Pair, Position, Rules, WIDE};
use crate::random::Random;

/// A board with no more links (pairs of like tiles) than this goes straight to an exact search.
const SMALL: usize = 1000;
/// An exact search holds every link, so it never gets more than this.
const MAX_LINKS: usize = 100_000;
/// What each method may spend in the first round. It doubles every round, up to 1,024 times this.
const FIRST_STEPS: u64 = 50_000;

/// Decides a board on which every kind has an even count.
pub fn decide(board: &Board, rules: Rules, budget: &mut Budget) -> Result<Outcome, Stopped> {
    budget.spend(board.cells().len())?;
    if board.cells().contains(&Cell::WALL) {
        let regions = regions::regions(board, rules);
        if regions.iter().any(|region| region.is_odd(board)) {
            return Ok(None);
        }
        // Floating tiles tie the regions together, since a move in one makes them fall in all.
        if regions.len() > 1 && !rules.gravity.has_floating_tiles(board) {
            return decide_regions(board, rules, &regions, budget);
        }
    }
    if Grid::<1>::fits(board) {
        decide_whole::<1>(board, rules, budget)
    } else {
        decide_whole::<WIDE>(board, rules, budget)
    }
}

/// Gives the regions turns, so that a hard one cannot hide an impossible one.
fn decide_regions(
    board: &Board,
    rules: Rules,
    regions: &[Region],
    budget: &mut Budget,
) -> Result<Outcome, Stopped> {
    let (mut pairs, mut undecided, mut steps) = (
        Vec::new(),
        regions.iter().collect::<Vec<_>>(),
        64 * FIRST_STEPS,
    );
    while !undecided.is_empty() {
        steps = if undecided.len() == 1 {
            u64::MAX
        } else {
            steps.saturating_mul(4)
        };
        for region in std::mem::take(&mut undecided) {
            let (part, rules, corner) = region.cut_out(board, rules);
            match budget.within(steps, |budget| decide(&part, rules, budget))? {
                Some(Some(own)) => {
                    pairs.extend(
                        own.iter()
                            .map(|pair| pair.map(|pos| pos.offset((corner.row, corner.col)))),
                    );
                }
                Some(None) => return Ok(None),
                None => undecided.push(region),
            }
        }
    }
    Ok(Some(pairs))
}

fn decide_whole<const W: usize>(
    board: &Board,
    rules: Rules,
    budget: &mut Budget,
) -> Result<Outcome, Stopped> {
    let census = Census::of(board);
    let Some(mut exact) = (census.links() <= SMALL)
        .then(|| Exact::<W>::new(board, rules, &census))
        .flatten()
    else {
        return decide_by_turns::<W>(board, rules, &census, budget);
    };
    if let Some(outcome) = budget.within(FIRST_STEPS / 10, |budget| exact.run(budget))? {
        return Ok(outcome);
    }
    if rules.has_gravity() && frozen::refutes::<W>(board, rules, budget)? {
        Ok(None)
    } else {
        exact.run(budget)
    }
}

/// For large boards: quick games, with ever longer turns for the exact methods in between.
pub fn decide_by_turns<const W: usize>(
    board: &Board,
    rules: Rules,
    census: &Census,
    budget: &mut Budget,
) -> Result<Outcome, Stopped> {
    let (mut random, mut exact, mut rare_kinds) = (Random::new(0), None, None);
    for round in 0.. {
        let game = game::play(board, rules, (round > 0).then_some(&mut random), budget)?;
        if 2 * game.len() == census.places().len() {
            return Ok(Some(game.iter().map(Move::pair).collect()));
        }
        if round == 0 {
            if frozen::refutes::<W>(board, rules, budget)? {
                return Ok(None);
            }
            exact = Exact::<W>::new(board, rules, census);
            rare_kinds = if exact.is_none() {
                of_rare_kinds::<W>(board, rules, census)
            } else {
                None
            };
        }
        let steps = FIRST_STEPS << round.min(10);
        if let Some(Some(pairs)) = budget.within(steps, |budget| {
            mend_ending::<W>(board, rules, &game, budget)
        })? {
            return Ok(Some(pairs));
        }
        if let Some(search) = &mut exact
            && let Some(outcome) = budget.within(4 * steps, |budget| search.run(budget))?
        {
            return Ok(outcome);
        }
        if let Some(search) = &mut rare_kinds {
            match budget.within(steps, |budget| search.run(budget))? {
                Some(None) => break,
                Some(Some(_)) => rare_kinds = None,
                None => {}
            }
        }
    }
    Ok(None)
}

/// Without gravity, taking whole kinds off a board never harms it. So if the rare kinds are impossible on their
/// own, the board is, however many tiles the others have.
fn of_rare_kinds<const W: usize>(board: &Board, rules: Rules, census: &Census) -> Option<Exact<W>> {
    if rules.has_gravity() {
        return None;
    }
    let rare = board.with_kinds(|kind| census.count(kind) <= FEW);
    Exact::new(&rare, rules, &Census::of(&rare))
}

/// Takes back ever more of a lost game and searches the rest exactly. `None` proves nothing.
fn mend_ending<const W: usize>(
    board: &Board,
    rules: Rules,
    game: &[Move],
    budget: &mut Budget,
) -> Result<Outcome, Stopped> {
    let pairs: Vec<Pair> = game.iter().map(Move::pair).collect();
    for kept in [8, 32, 128]
        .into_iter()
        .filter_map(|taken_back| pairs.len().checked_sub(taken_back))
    {
        budget.check()?;
        let mut position = Position::new(board.clone(), rules);
        position.play_all(&pairs[..kept]);
        let Some(mut ending) =
            Exact::<W>::new(position.board(), rules, &Census::of(position.board()))
        else {
            break;
        };
        if let Some(rest) = ending.run(budget)? {
            return Ok(Some([&pairs[..kept], &rest].concat()));
        }
    }
    Ok(None)
}

/// A complete search, which can be stopped and resumed.
pub enum Exact<const W: usize> {
    Pairings(Box<pairings::Search<W>>),
    Gravity(Box<gravity::Search<W>>),
}

impl<const W: usize> Exact<W> {
    pub fn new(board: &Board, rules: Rules, census: &Census) -> Option<Self> {
        (census.links() <= MAX_LINKS).then(|| {
            if rules.has_gravity() {
                Self::Gravity(Box::new(gravity::Search::new(board, rules)))
            } else {
                Self::Pairings(Box::new(pairings::Search::new(board, rules, census)))
            }
        })
    }

    pub fn run(&mut self, budget: &mut Budget) -> Result<Outcome, Stopped> {
        match self {
            Self::Pairings(search) => search.run(budget),
            Self::Gravity(search) => search.run(budget),
        }
    }
}
