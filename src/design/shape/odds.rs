//! How often a shape can be cleared when its slots are dealt at random.
//!
//! Each deal shuffles the shape's stock, with the deal's number as the seed. The solver gets a
//! fixed number of steps to decide it, and then a few random games are played on it. Deals are
//! tried side by side but counted in their order, so the odds after so many deals are the same on
//! every machine. The clock decides only how many are tried.

use super::dealer::{Dealer, side_by_side};
use super::problem_slots::StuckCounts;
use super::slots::ShapeFault;
use crate::design::rate::random_games::{self, Tally};
use crate::puzzle::{Board, Cell, Census, Pos, Rules, Verdict};
use crate::random::Random;
use crate::solver::{self, Budget, Outcome, Stopped};

/// How many deals are tried unless the user says otherwise. Odds of nine in ten are then good to
/// about four points either way.
pub const DEALS: usize = 200;
/// How many deals are tried between two reports: enough to keep the cores busy.
const BATCH: usize = 20;
/// With [`DEALS`] deals this makes a thousand games, enough to tell 1 in 100 from none.
const GAMES_PER_DEAL: usize = 5;
/// How many games look for the fewest tiles that an impossible deal must leave.
const GAMES_FOR_STUCK_TILES: usize = 8;

/// What the deals of a shape have shown so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub slots: usize,
    /// How many kinds a dealt board has, the drawn ones among them.
    pub kinds: usize,
    /// How many deals were tried. Each is solvable, impossible or unknown.
    pub deals: usize,
    pub solvable: usize,
    pub impossible: usize,
    pub unknown: usize,
    pub games_won: usize,
    /// Each deal has as many games as any other, and those of an impossible deal are all lost.
    pub games_played: usize,
    /// The few slots that most often hold a stuck tile, where they are drawn and in reading order.
    /// Empty when none stands out from chance.
    pub problem_slots: Vec<Pos>,
    /// The first deal that was proved impossible.
    pub failing: Option<Board>,
}

/// Tries `deals` deals of `kinds` kinds, or of the usual number, and tells `on_progress` the odds
/// after each batch.
///
/// A stopped budget gives the odds so far, which may rest on no deal at all. Its deadline and its
/// cancellation stop a deal at once. Its steps are charged only for laying the deals out, since
/// each search has steps of its own.
pub fn odds(
    board: &Board,
    rules: Rules,
    kinds: Option<usize>,
    deals: usize,
    budget: &mut Budget,
    on_progress: &dyn Fn(&Odds),
) -> Result<Odds, ShapeFault> {
    let shape = Dealer::new(board, rules, kinds)?;
    let mut record = Record::new(&shape);
    while record.odds.deals < deals && budget.check().is_ok() {
        let first = record.odds.deals;
        let numbers: Vec<usize> = (first..deals).take(BATCH).collect();
        let trials = side_by_side(&numbers, budget, |&number, own| shape.try_deal(number, own));
        // A deal that ended after one that was stopped is left out, or quick deals would count
        // for more than slow ones.
        for trial in trials.into_iter().map_while(Result::ok) {
            record.add(trial);
        }
        record.find_problem_slots();
        on_progress(&record.odds);
        if budget.spend(numbers.len() * board.cells().len()).is_err() {
            break;
        }
    }
    Ok(record.odds)
}

/// What came of one deal.
struct Trial {
    board: Board,
    verdict: Verdict,
    games: Tally,
    /// The slots whose tiles were left by the best of a few games if the deal is impossible, and
    /// otherwise by one random game.
    stuck: Vec<Pos>,
}

impl Dealer<'_> {
    fn try_deal(&self, number: usize, mut budget: Budget) -> Result<Trial, Stopped> {
        budget.check()?;
        let mut random = Random::new(number as u64);
        let board = self.deal(&mut random);
        let outcome = self.decide(&board, &mut budget)?;
        if outcome == Some(Outcome::Impossible) {
            return Ok(Trial {
                verdict: Verdict::Impossible,
                games: Tally {
                    won: 0,
                    played: GAMES_PER_DEAL,
                },
                stuck: self.stuck_slots(&board, GAMES_FOR_STUCK_TILES, &mut random, &mut budget)?,
                board,
            });
        }
        let games = random_games::play(
            &board,
            self.rules,
            GAMES_PER_DEAL,
            0,
            &mut budget,
            |_, _| Ok(()),
        )?;
        let stuck = self.stuck_slots(&board, 1, &mut random, &mut budget)?;
        // A game that is won is a solution too.
        let verdict = if outcome.is_some() || games.won > 0 {
            Verdict::Solvable
        } else {
            Verdict::Unknown
        };
        Ok(Trial {
            board,
            verdict,
            games,
            stuck,
        })
    }

    /// The slots whose tiles outlast the longest of `games` games in random order.
    fn stuck_slots(
        &self,
        dealt: &Board,
        games: usize,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Vec<Pos>, Stopped> {
        let mut longest = Vec::new();
        for _ in 0..games {
            let game = solver::quick_game(dealt, self.rules, Some(random), budget)?;
            if game.len() > longest.len() {
                longest = game;
            }
        }
        let mut stuck = crate::design::explain::cause::left_after(dealt, self.rules, &longest);
        stuck.retain(|&pos| self.board[pos] == Cell::SLOT);
        Ok(stuck)
    }
}

/// The odds, with the counts that their problem slots come from.
struct Record {
    odds: Odds,
    in_impossible_deals: StuckCounts,
    in_all_deals: StuckCounts,
}

impl Record {
    fn new(shape: &Dealer) -> Self {
        let any_deal = shape.deal(&mut Random::new(0));
        Self {
            odds: Odds {
                slots: shape.slots.len(),
                kinds: Census::of(&any_deal).groups().len(),
                deals: 0,
                solvable: 0,
                impossible: 0,
                unknown: 0,
                games_won: 0,
                games_played: 0,
                problem_slots: Vec::new(),
                failing: None,
            },
            in_impossible_deals: StuckCounts::new(shape.slots.len()),
            in_all_deals: StuckCounts::new(shape.slots.len()),
        }
    }

    fn add(&mut self, trial: Trial) {
        self.odds.deals += 1;
        self.odds.games_won += trial.games.won;
        self.odds.games_played += trial.games.played;
        self.in_all_deals.add(&trial.stuck);
        match trial.verdict {
            Verdict::Solvable => self.odds.solvable += 1,
            Verdict::Unknown => self.odds.unknown += 1,
            Verdict::Impossible => {
                self.odds.impossible += 1;
                self.odds.failing.get_or_insert(trial.board);
                self.in_impossible_deals.add(&trial.stuck);
            }
        }
    }

    /// Impossible deals say most about the shape. Where they show nothing, lost games may.
    fn find_problem_slots(&mut self) {
        self.odds.problem_slots = self.in_impossible_deals.worst_slots();
        if self.odds.problem_slots.is_empty() {
            self.odds.problem_slots = self.in_all_deals.worst_slots();
        }
    }
}
