//! The three things that make a board hard, measured in random games, and the formula that makes a
//! score of them. `docs/difficulty.md` gives the formula to users.
//!
//! The games are seeded, and the sums use only the four basic operations, which round alike on
//! every machine.

use super::random_games::{self, Tally};
use super::score::Score;
use crate::puzzle::{Board, Pair, Position, Rules};
use crate::random::Random;
use crate::solver::{self, Budget, Stopped};

/// Enough random games to know the share that is won to within a few percent.
const GAMES: usize = 200;
/// Enough to tell which of a few boards are worth all the games.
const GLANCE_GAMES: usize = 30;
/// How many positions of each game are looked at, evenly spread.
const LOOKS_PER_GAME: usize = 4;
/// With this many pairs open, no board is short of them.
const MAX_OPEN_PAIRS: usize = 1000;
/// What following one move costs a budget, and what measuring one path does.
const STEPS_PER_PATH: usize = 10;

/// The most that each cause can take off a board's ease.
const FEW_PAIRS_WEIGHT: f64 = 0.75;
const LONG_PATHS_WEIGHT: f64 = 0.4;
const LOSING_WEIGHT: f64 = 0.6;
/// A path that crosses this many cells counts as half long.
const HALF_LONG_PATH: f64 = 3.0;
/// A cause that takes less than this off the ease is not worth naming.
const MIN_NAMED_SHARE: f64 = 0.12;

/// What does most to make a board hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HardnessCause {
    Nothing,
    FewOpenPairs,
    LongPaths,
    LosingMoves,
}

/// How hard a board is by each cause. Each is a share, from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Hardness {
    few_pairs: f64,
    long_paths: f64,
    pub games: Tally,
}

impl Hardness {
    pub fn of(board: &Board, rules: Rules, budget: &mut Budget) -> Result<Self, Stopped> {
        Self::in_games(board, rules, GAMES, 0, budget)
    }

    /// A rough measure. It plays other games than [`Hardness::of`], so a board that is picked for
    /// its luck here does not keep that luck in its score.
    pub fn at_a_glance(board: &Board, rules: Rules, budget: &mut Budget) -> Result<Self, Stopped> {
        Self::in_games(board, rules, GLANCE_GAMES, 1, budget)
    }

    fn in_games(
        board: &Board,
        rules: Rules,
        games: usize,
        seed: u64,
        budget: &mut Budget,
    ) -> Result<Self, Stopped> {
        let mut sampler = Sampler {
            start: Position::new(board.clone(), rules),
            pairs: board.tiles().len() / 2,
            random: Random::new(seed),
            looks: 0,
            few_pairs: 0.0,
            long_paths: 0.0,
        };
        let games = random_games::play(board, rules, games, seed, budget, |game, budget| {
            sampler.sample(game, budget)
        })?;
        let looks = sampler.looks.max(1) as f64;
        Ok(Self {
            few_pairs: sampler.few_pairs / looks,
            long_paths: sampler.long_paths / looks,
            games,
        })
    }

    /// The share of a board's ease that each cause takes.
    fn shares(self) -> [(HardnessCause, f64); 3] {
        let lost = 1.0 - self.games.won as f64 / self.games.played as f64;
        [
            (
                HardnessCause::FewOpenPairs,
                FEW_PAIRS_WEIGHT * self.few_pairs,
            ),
            (
                HardnessCause::LongPaths,
                LONG_PATHS_WEIGHT * self.long_paths,
            ),
            (HardnessCause::LosingMoves, LOSING_WEIGHT * lost),
        ]
    }

    /// The score before it is rounded.
    pub fn points(self) -> f64 {
        let ease: f64 = self.shares().iter().map(|(_, share)| 1.0 - share).product();
        let least_ease =
            (1.0 - FEW_PAIRS_WEIGHT) * (1.0 - LONG_PATHS_WEIGHT) * (1.0 - LOSING_WEIGHT);
        f64::from(Score::MAX) * (1.0 - ease) / (1.0 - least_ease)
    }

    pub fn score(self) -> Score {
        Score::rounded(self.points())
    }

    pub fn main_cause(self) -> HardnessCause {
        let shares = self.shares().into_iter();
        shares
            .filter(|&(_, share)| share >= MIN_NAMED_SHARE)
            .max_by(|(_, a), (_, b)| a.total_cmp(b))
            .map_or(HardnessCause::Nothing, |(cause, _)| cause)
    }
}

/// Sums what a player faces at a few positions of each game.
struct Sampler {
    start: Position,
    pairs: usize,
    random: Random,
    looks: usize,
    few_pairs: f64,
    long_paths: f64,
}

impl Sampler {
    fn sample(&mut self, game: &[Pair], budget: &mut Budget) -> Result<(), Stopped> {
        let stride = game.len().div_ceil(LOOKS_PER_GAME).max(1);
        let first = self.random.below(stride);
        let mut position = self.start.clone();
        for (step, &pair) in game.iter().enumerate() {
            if step % stride == first {
                self.look(&position, self.pairs - step, budget)?;
            }
            position.play(pair);
            budget.spend(STEPS_PER_PATH)?;
        }
        Ok(())
    }

    fn look(
        &mut self,
        position: &Position,
        pairs_left: usize,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        let open = solver::open_pairs(position, MAX_OPEN_PAIRS, budget)?;
        budget.spend(STEPS_PER_PATH * open.len())?;
        let paths = open.iter().filter_map(|&[a, b]| position.grid().path(a, b));
        let Some(shortest) = paths.map(|path| path.length()).min() else {
            return Ok(());
        };
        let others = (pairs_left - 1) as f64;
        let crossed = (shortest - 1) as f64;
        self.few_pairs += others / (others + (2 * open.len() * open.len()) as f64);
        self.long_paths += crossed / (crossed + HALF_LONG_PATH);
        self.looks += 1;
        Ok(())
    }
}
