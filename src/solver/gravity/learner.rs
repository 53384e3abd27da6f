//! Wins boards by learning from lost games: nested rollout policy adaptation.
//!
//! Each link has a weight, and a game picks among the open links in proportion to their weights.
//! After each game the weights are moved towards the best game so far. Soon every game is much
//! like that one, so the inner level ends and hands its best game to the outer level. That moves its
//! own weights towards the best game that it has been handed, and starts the inner level again from
//! those. When the outer level stops gaining too, everything is forgotten. It proves nothing.
//!
//! A game scores the worth of the tiles that it removes. Tiles that keep being left gain worth, so
//! the search gives up a long game that always strands the same few.
//!
//! It uses only the four basic operations on floats, so a seed plays alike on every machine.

use super::pile::{MAX_PROMISE, Pile};
use super::start::Start;
use super::tiles::Link;
use crate::random::Random;
use crate::solver::{Budget, Outcome, Stopped};

/// The inner level first.
const PACES: [Pace; 2] = [
    Pace {
        step: 0.6,
        patience: 20,
    },
    Pace {
        step: 0.35,
        patience: 60,
    },
];
/// Each point of a move's promise makes it this much likelier.
const ODDS_PER_PROMISE: f32 = 1.2;
/// What a tile is worth until it is first left on the board.
const LEAST_WORTH: u32 = 100;
/// What it gains each time that the inner level leaves it there.
const WORTH_OF_STICKING: u32 = 1000;
/// Each time, it loses one part in this many of its gains.
const FORGETTING: u32 = 100;
/// Keeps every sum of weights far from 0 and from overflow.
const WEIGHT_LIMIT: f32 = 1e12;
/// What making a move, learning from it and taking it back costs a budget.
const STEPS_PER_MOVE: usize = 16;

#[derive(Clone, Copy)]
struct Pace {
    /// How far the weights move towards the best game each time.
    step: f32,
    /// After this many games that are no better than the best, the level ends.
    patience: usize,
}

/// A link that could have been taken.
#[derive(Clone, Copy)]
struct Alternative {
    link: usize,
    /// What its weight is multiplied by.
    odds: f32,
}

/// A move at which there was a choice.
#[derive(Clone, Copy)]
struct Choice {
    link: usize,
    alternatives: usize,
}

#[derive(Default)]
struct Rollout {
    moves: Vec<Link>,
    /// The sum of the worth of the tiles that it removes.
    score: u32,
    choices: Vec<Choice>,
    /// Those of each choice in turn.
    alternatives: Vec<Alternative>,
}

impl Rollout {
    fn rescore(&mut self, worth: &[u32]) {
        let tiles = self.moves.as_flattened().iter();
        self.score = tiles.map(|&tile| worth[usize::from(tile)]).sum();
    }
}

struct NestingLevel {
    pace: Pace,
    weights: Vec<f32>,
    best: Rollout,
    games_without_gain: usize,
}

pub struct Learner<P> {
    pile: P,
    levels: [NestingLevel; 2],
    game: Rollout,
    open: Vec<Link>,
    /// By tile.
    worth: Vec<u32>,
    /// By promise.
    odds: Vec<f32>,
    random: Random,
    pub longest: Vec<Link>,
}

impl<P: Pile> Learner<P> {
    pub fn new(pile: P, start: &Start, seed: u64) -> Self {
        let level = |pace| NestingLevel {
            pace,
            weights: vec![1.0; start.tiles.links],
            best: Rollout::default(),
            games_without_gain: 0,
        };

        let odds = std::iter::successors(Some(1.0), |odds| Some(odds * ODDS_PER_PROMISE));
        Self {
            pile,
            levels: PACES.map(level),
            game: Rollout::default(),
            open: Vec::new(),
            worth: vec![LEAST_WORTH; start.tiles.drawn.len()],
            odds: odds.take(MAX_PROMISE + 1).collect(),
            random: Random::new(seed),
            longest: Vec::new(),
        }
    }

    /// After a stop, a further call goes on from where this one was.
    pub fn run(&mut self, start: &Start, budget: &mut Budget) -> Result<Outcome, Stopped> {
        loop {
            let steps = self.play(start);
            if self.game.moves.len() > self.longest.len() {
                self.longest.clone_from(&self.game.moves);
            }
            if start.is_won_after(self.longest.len()) {
                return Ok(Outcome::Solved(start.pairs_of(&self.longest)));
            }
            self.learn();
            budget.spend(steps)?;
        }
    }

    fn learn(&mut self) {
        let [inner, outer] = &mut self.levels;
        if inner.goes_on_after(&mut self.game) {
            return;
        }
        // Every tile gains, and those that went lose that again.
        for worth in &mut self.worth {
            *worth += WORTH_OF_STICKING - (*worth - LEAST_WORTH) / FORGETTING;
        }
        for &tile in inner.best.moves.as_flattened() {
            self.worth[usize::from(tile)] -= WORTH_OF_STICKING;
        }
        inner.best.rescore(&self.worth);
        outer.best.rescore(&self.worth);
        if !outer.goes_on_after(&mut inner.best) {
            outer.forget_best();
            outer.weights.fill(1.0);
        }
        inner.forget_best();
        inner.weights.copy_from_slice(&outer.weights);
    }

    /// Plays one game, and gives the steps that it took.
    fn play(&mut self, start: &Start) -> usize {
        self.game.moves.clear();
        self.game.choices.clear();
        self.game.alternatives.clear();
        self.open.clone_from(&start.first_moves);
        let mut steps = STEPS_PER_MOVE;
        let mut next = self.choose(start);
        while let Some(link) = next {
            self.pile.take(link);
            self.game.moves.push(link);
            steps += STEPS_PER_MOVE;
            next = self.pile.safe_link().or_else(|| {
                self.open.clear();
                steps += self.pile.find_open(&start.tiles, &mut self.open);
                self.choose(start)
            });
        }
        for &link in self.game.moves.iter().rev() {
            self.pile.put_back(link);
        }
        self.game.rescore(&self.worth);
        steps
    }

    /// One of `open`, by chance.
    fn choose(&mut self, start: &Start) -> Option<Link> {
        let last = self.open.len().checked_sub(1)?;
        let first = self.game.alternatives.len();
        let is_first_move = self.game.moves.is_empty();
        self.game
            .alternatives
            .extend(self.open.iter().map(|&link| Alternative {
                link: start.tiles.number_of(link),
                odds: if is_first_move {
                    1.0
                } else {
                    self.odds[self.pile.promise(link)]
                },
            }));
        let alternatives = &self.game.alternatives[first..];
        let inner = &self.levels[0];
        let mut rest = inner.total_of(alternatives) * self.random.share();
        let is_chosen = |alternative: &Alternative| {
            rest -= inner.weights[alternative.link] * alternative.odds;
            rest < 0.0
        };
        let chosen = alternatives.iter().position(is_chosen).unwrap_or(last);
        self.game.choices.push(Choice {
            link: alternatives[chosen].link,
            alternatives: alternatives.len(),
        });
        Some(self.open[chosen])
    }
}

impl NestingLevel {
    fn total_of(&self, alternatives: &[Alternative]) -> f32 {
        alternatives
            .iter()
            .map(|alternative| self.weights[alternative.link] * alternative.odds)
            .sum()
    }

    fn forget_best(&mut self) {
        self.best.moves.clear();
        self.best.score = 0;
        self.games_without_gain = 0;
    }

    /// Keeps `game` if it is as good as the best, and learns. False when the level has ended.
    fn goes_on_after(&mut self, game: &mut Rollout) -> bool {
        self.games_without_gain += 1;
        if game.score > self.best.score {
            self.games_without_gain = 0;
        }
        if game.score >= self.best.score {
            std::mem::swap(&mut self.best, game);
        }
        self.adapt();
        self.games_without_gain < self.pace.patience
    }

    /// At each choice of the best game, every link loses by its chance and the chosen one gains.
    fn adapt(&mut self) {
        let mut rest = &self.best.alternatives[..];
        for choice in &self.best.choices {
            let (alternatives, later) = rest.split_at(choice.alternatives);
            rest = later;
            let total = self.total_of(alternatives);
            for alternative in alternatives {
                let weight = &mut self.weights[alternative.link];
                let surprise =
                    f32::from(alternative.link == choice.link) - *weight * alternative.odds / total;
                *weight = (*weight * growth(self.pace.step * surprise))
                    .clamp(1.0 / WEIGHT_LIMIT, WEIGHT_LIMIT);
            }
        }
    }
}

/// Close to e to the power of `x`, for a small `x`.
fn growth(x: f32) -> f32 {
    (2.0 + x) / (2.0 - x)
}
