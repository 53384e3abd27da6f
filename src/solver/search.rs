//! Chooses the methods for a board, cheapest first.
//!
//! Walls may cut a board into regions, which are decided apart. A small board goes straight to an
//! exact search. A large one is decided in rounds: each plays a quick game, tries to mend its
//! ending, and lets the exact search run on for a while, with twice the steps of the round before.
//! Every budget in here is in steps, so the result never depends on the clock.

use super::open_pairs::FEW;
use super::regions::{self, Region};
use super::{Budget, Outcome, Stopped, frozen, gravity, pairings, quick_game};
use crate::puzzle::{Board, Cell, Census, Grid, Motion, Move, Pair, Position, Rules, WIDE};
use crate::random::Random;

/// A board with no more links (pairs of like tiles) than this goes straight to an exact search.
const MAX_SMALL_BOARD_LINKS: usize = 1000;
/// An exact search holds every link, so it never gets more than this.
const MAX_EXACT_SEARCH_LINKS: usize = 100_000;
/// Most small boards are decided within this, and so are spared the test for frozen tiles.
const FIRST_TRY_STEPS: u64 = 5_000;
/// What each method may spend in the first round.
const FIRST_ROUND_STEPS: u64 = 50_000;
/// Rounds stop growing after this many, so that fresh quick games keep coming.
const MAX_DOUBLINGS: u32 = 10;
/// The exact search gets this many times the steps of the others, since it alone is sure to end.
const EXACT_SEARCH_SHARE: u64 = 4;
/// What each region may spend at first: enough for all but a hard one.
const FIRST_REGION_STEPS: u64 = 256 * FIRST_ROUND_STEPS;
/// A region's search starts over each time, so its steps grow fast enough to make the waste small.
const REGION_STEPS_GROWTH: u64 = 4;
/// How many moves of a lost game are taken back. A short ending is quick to search, so it is first.
const ENDING_LENGTHS: [usize; 3] = [8, 32, 128];

/// The longest game that a search has seen, for when it is stopped.
#[derive(Default)]
pub struct Longest(pub Vec<Pair>);

impl Longest {
    fn note(&mut self, game: &[Pair]) {
        if game.len() > self.0.len() {
            self.0 = game.to_vec();
        }
    }
}

/// Its solution comes from the searches' own boards, so it must be replayed before it is used.
pub fn decide_noting(
    board: &Board,
    rules: Rules,
    longest: &mut Longest,
    budget: &mut Budget,
) -> Result<Outcome, Stopped> {
    budget.spend(board.cells().len())?;
    if board.cells().contains(&Cell::WALL) {
        let regions = regions::regions(board, rules);
        if regions.iter().any(|region| region.is_odd(board)) {
            return Ok(Outcome::Impossible);
        }
        // Floating tiles tie the regions together, since a move in one makes them fall in all.
        let may_float =
            rules.motion() == Motion::AcrossStacks || rules.gravity.has_floating_tiles(board);
        if regions.len() > 1 && !may_float {
            return decide_regions(board, rules, &regions, longest, budget);
        }
    }
    if Grid::<1>::fits(board) {
        decide_whole::<1>(board, rules, longest, budget)
    } else {
        decide_whole::<WIDE>(board, rules, longest, budget)
    }
}

/// Shares the steps among the regions, so that a hard one cannot hide an impossible one.
fn decide_regions(
    board: &Board,
    rules: Rules,
    regions: &[Region],
    longest: &mut Longest,
    budget: &mut Budget,
) -> Result<Outcome, Stopped> {
    let mut solution = Vec::new();
    let mut undecided: Vec<&Region> = regions.iter().collect();
    let mut steps = FIRST_REGION_STEPS;
    while !undecided.is_empty() {
        if undecided.len() == 1 {
            steps = u64::MAX;
        }
        for region in std::mem::take(&mut undecided) {
            let (part, rules, corner) = region.cut_out(board, rules);
            let on_whole_board = |pair: &Pair| pair.map(|pos| pos.offset((corner.row, corner.col)));
            let mut in_part = Longest::default();
            let outcome = budget.within(steps, |budget| {
                decide_noting(&part, rules, &mut in_part, budget)
            });
            if !matches!(outcome, Ok(Some(_))) {
                let game = solution
                    .iter()
                    .copied()
                    .chain(in_part.0.iter().map(on_whole_board));
                longest.note(&game.collect::<Vec<_>>());
            }
            match outcome? {
                Some(Outcome::Solved(pairs)) => solution.extend(pairs.iter().map(on_whole_board)),
                Some(Outcome::Impossible) => return Ok(Outcome::Impossible),
                None => undecided.push(region),
            }
        }
        steps = steps.saturating_mul(REGION_STEPS_GROWTH);
    }
    Ok(Outcome::Solved(solution))
}

fn decide_whole<const W: usize>(
    board: &Board,
    rules: Rules,
    longest: &mut Longest,
    budget: &mut Budget,
) -> Result<Outcome, Stopped> {
    let census = Census::of(board);
    if census.links() <= MAX_SMALL_BOARD_LINKS
        && let Some(mut exact) = Exact::<W>::new(board, rules, &census)
    {
        if let Some(outcome) = budget.within(FIRST_TRY_STEPS, |budget| exact.run(budget))? {
            return Ok(outcome);
        }
        if rules.has_gravity() && frozen::refutes::<W>(board, rules, budget)? {
            return Ok(Outcome::Impossible);
        }
        return exact.run_noting(longest, budget);
    }
    decide_in_rounds::<W>(board, rules, &census, longest, budget)
}

/// For large boards: quick games, with ever more steps for the exact methods in between.
pub fn decide_in_rounds<const W: usize>(
    board: &Board,
    rules: Rules,
    census: &Census,
    longest: &mut Longest,
    budget: &mut Budget,
) -> Result<Outcome, Stopped> {
    let is_won = |game: &[Pair]| 2 * game.len() == census.places().len();
    let mut game = quick_pairs(board, rules, None, budget)?;
    if is_won(&game) {
        return Ok(Outcome::Solved(game));
    }
    if frozen::refutes::<W>(board, rules, budget)? {
        return Ok(Outcome::Impossible);
    }
    let mut exact = Exact::<W>::new(board, rules, census);
    let mut rare_kinds = match exact {
        Some(_) => None,
        None => search_of_rare_kinds::<W>(board, rules, census),
    };
    let mut random = Random::new(0);
    let mut steps = FIRST_ROUND_STEPS;
    while !is_won(&game) {
        longest.note(&game);
        let mend = |budget: &mut Budget| mend_ending::<W>(board, rules, &game, budget);
        if let Some(solution) = budget.within(steps, mend)?.flatten() {
            return Ok(Outcome::Solved(solution));
        }
        if let Some(search) = &mut exact
            && let Some(outcome) = budget.within(EXACT_SEARCH_SHARE * steps, |budget| {
                search.run_noting(longest, budget)
            })?
        {
            return Ok(outcome);
        }
        if let Some(search) = &mut rare_kinds {
            match budget.within(steps, |budget| search.run(budget))? {
                Some(Outcome::Impossible) => return Ok(Outcome::Impossible),
                // That proves nothing about the whole board.
                Some(Outcome::Solved(_)) => rare_kinds = None,
                None => {}
            }
        }
        steps = (2 * steps).min(FIRST_ROUND_STEPS << MAX_DOUBLINGS);
        game = quick_pairs(board, rules, Some(&mut random), budget)?;
    }
    Ok(Outcome::Solved(game))
}

/// The pairs of one quick game.
fn quick_pairs(
    board: &Board,
    rules: Rules,
    random: Option<&mut Random>,
    budget: &mut Budget,
) -> Result<Vec<Pair>, Stopped> {
    let game = quick_game::play(board, rules, random, budget)?;
    Ok(game.iter().map(Move::pair).collect())
}

/// Where a move only opens paths, taking whole kinds off a board never harms it. So if the rare kinds are
/// impossible on their own, the board is, however many tiles the others have.
fn search_of_rare_kinds<const W: usize>(
    board: &Board,
    rules: Rules,
    census: &Census,
) -> Option<Exact<W>> {
    if !rules.move_only_opens_paths() {
        return None;
    }
    let rare = board.with_kinds(|kind| census.count(kind) <= FEW);
    Exact::new(&rare, rules, &Census::of(&rare))
}

/// Takes back ever more of a lost game and searches the rest exactly. `None` proves nothing.
fn mend_ending<const W: usize>(
    board: &Board,
    rules: Rules,
    game: &[Pair],
    budget: &mut Budget,
) -> Result<Option<Vec<Pair>>, Stopped> {
    for taken_back in ENDING_LENGTHS {
        if taken_back > game.len() {
            break;
        }
        budget.check()?;
        let opening = &game[..game.len() - taken_back];
        let mut position = Position::new(board.clone(), rules);
        position.play_all(opening);
        let rest = position.board();
        let Some(mut search) = Exact::<W>::new(rest, rules, &Census::of(rest)) else {
            break;
        };
        if let Outcome::Solved(ending) = search.run(budget)? {
            return Ok(Some([opening, &ending].concat()));
        }
    }
    Ok(None)
}

/// A complete search, which can be stopped and resumed.
pub enum Exact<const W: usize> {
    Pairings(Box<pairings::PairingSearch<W>>),
    Gravity(Box<dyn gravity::GravitySearch>),
}

impl<const W: usize> Exact<W> {
    /// `None` if the board has too many links to hold.
    pub fn new(board: &Board, rules: Rules, census: &Census) -> Option<Self> {
        if census.links() > MAX_EXACT_SEARCH_LINKS {
            None
        } else if rules.move_only_opens_paths() {
            Some(Self::Pairings(Box::new(pairings::PairingSearch::new(
                board, rules, census,
            ))))
        } else {
            Some(Self::Gravity(gravity::search::<W>(board, rules, census)))
        }
    }

    pub fn run(&mut self, budget: &mut Budget) -> Result<Outcome, Stopped> {
        match self {
            Self::Pairings(search) => search.run(budget),
            Self::Gravity(search) => search.run(budget),
        }
    }

    /// As [`Exact::run`]. If it is stopped, it notes the longest game that it has found.
    fn run_noting(
        &mut self,
        longest: &mut Longest,
        budget: &mut Budget,
    ) -> Result<Outcome, Stopped> {
        self.run(budget).inspect_err(|Stopped| {
            if let Self::Gravity(search) = self {
                longest.note(&search.longest_game());
            }
        })
    }
}
