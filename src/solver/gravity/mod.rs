//! Gravity: a complete search over moves, with learners beside it that win hard boards sooner.
//!
//! The complete search starts alone, since it decides most boards at once. After that they all work
//! in rounds of a fixed number of steps, and the first in the list that ends in a round gives the
//! answer. They share nothing that changes. So it makes no difference to the answer whether a round
//! runs on one core or on many.
//!
//! They play on a `pile`: `stacks` where tiles keep to their stacks, and `drift` where they do not.
//! A `field` tells which pairs are open under any rules, and a `skyline` sooner under the usual ones.

mod depth_first;
mod drift;
mod field;
mod learner;
mod pile;
mod refuted;
mod sight;
mod skyline;
mod stacks;
mod start;
mod tiles;

use std::time::Duration;

use rayon::prelude::*;

use super::{Budget, Outcome, Stopped};
use crate::puzzle::{Board, Census, Motion, Pair, Pos, Rules};
use depth_first::DepthFirst;
use drift::Drift;
use field::Field;
use learner::Learner;
use pile::Pile;
use skyline::Skyline;
use stacks::Stacks;
use start::Start;
use tiles::Link;

/// What the complete search spends before any learner joins it.
const SOLO_STEPS: u64 = 300_000;
/// A few milliseconds: long beside waking a thread, and short beside a wait that is noticed.
const ROUND_STEPS: u64 = 100_000;
/// When the longest game removes this much of the board, a learner gets as many steps.
const EVEN_SHARE_PERCENT: u64 = 70;
/// The round at which each learner joins. The later ones come when the table of refuted positions
/// is long full, and a proof has become unlikely.
const JOINING_ROUNDS: [u64; 7] = [0, 3_000, 3_000, 20_000, 20_000, 20_000, 20_000];

enum Member<P> {
    Complete(Box<DepthFirst<P>>),
    Learner(Box<Learner<P>>),
}

impl<P: Pile> Member<P> {
    fn run(&mut self, start: &Start, budget: &mut Budget) -> Result<Outcome, Stopped> {
        match self {
            Self::Complete(search) => search.run(start, budget),
            Self::Learner(search) => search.run(start, budget),
        }
    }

    fn longest(&self) -> &[Link] {
        match self {
            Self::Complete(search) => &search.longest,
            Self::Learner(search) => &search.longest,
        }
    }
}

/// A search that can be stopped and resumed.
pub trait GravitySearch {
    fn run(&mut self, budget: &mut Budget) -> Result<Outcome, Stopped>;

    fn longest_game(&self) -> Vec<Pair>;
}

pub fn search<const W: usize>(
    board: &Board,
    rules: Rules,
    census: &Census,
) -> Box<dyn GravitySearch> {
    let start = Start::new::<W>(board, rules, census);
    match rules.motion() {
        Motion::WithinStacks(pass) if Skyline::suits(board, rules, pass) => {
            let sight =
                |settled: &Board, places: &[Pos]| Skyline::new(settled, pass, &start.tiles, places);
            Box::new(Team::new(
                Stacks::new(board, pass, &start.tiles, sight),
                start,
            ))
        }
        Motion::WithinStacks(pass) => {
            let sight = |settled: &Board, places: &[Pos]| Field::<W>::new(settled, rules, places);
            Box::new(Team::new(
                Stacks::new(board, pass, &start.tiles, sight),
                start,
            ))
        }
        Motion::None | Motion::AcrossStacks => Box::new(Team::new(
            Drift::<W>::new(board, rules, &start.tiles),
            start,
        )),
    }
}

struct Team<P> {
    start: Start,
    /// Before any move, for the learners that are still to join.
    pile: P,
    members: Vec<Member<P>>,
    solo_steps_left: u64,
    rounds: u64,
}

impl<P: Pile> Team<P> {
    fn new(pile: P, start: Start) -> Self {
        let complete = DepthFirst::new(pile.clone(), &start);
        Self {
            start,
            pile,
            members: vec![Member::Complete(Box::new(complete))],
            solo_steps_left: SOLO_STEPS,
            rounds: 0,
        }
    }

    fn solo(&mut self, budget: &mut Budget) -> Result<Option<Outcome>, Stopped> {
        let before = budget.spent();
        let complete = &mut self.members[0];
        let outcome = budget.within(self.solo_steps_left, |budget| {
            complete.run(&self.start, budget)
        });
        self.solo_steps_left = self.solo_steps_left.saturating_sub(budget.spent() - before);
        outcome
    }

    fn longest(&self) -> &[Link] {
        let games = self.members.iter().map(Member::longest);
        games.max_by_key(|game| game.len()).unwrap_or_default()
    }

    /// Where no game gets far, there are few positions and a proof is near. So the learners' share
    /// grows with the cube of how far the longest game gets.
    fn learner_steps(&self) -> u64 {
        let percent = (200 * self.longest().len() / self.start.tiles.drawn.len()) as u64;
        (ROUND_STEPS * percent.pow(3) / EVEN_SHARE_PERCENT.pow(3)).max(ROUND_STEPS / 10)
    }

    fn round(&mut self, budget: &mut Budget) -> Result<Option<Outcome>, Stopped> {
        while JOINING_ROUNDS.get(self.members.len() - 1) == Some(&self.rounds) {
            let learner = Learner::new(self.pile.clone(), &self.start, self.members.len() as u64);
            self.members.push(Member::Learner(Box::new(learner)));
        }
        self.rounds += 1;

        let start = &self.start;
        let learner_steps = self.learner_steps();

        let take_turn = |member: &mut Member<P>| {
            let mut own = budget.for_at_most(Duration::MAX);
            let steps = match member {
                Member::Complete(_) => ROUND_STEPS,
                Member::Learner(_) => learner_steps,
            };
            own.within(steps, |own| member.run(start, own)).transpose()
        };
        // A member that ran out of time hides those after it, since it might have ended too.
        let first = if budget.has_all_cores() {
            self.members.par_iter_mut().find_map_first(take_turn)
        } else {
            self.members.iter_mut().find_map(take_turn)
        };
        let spent =
            budget.spend(ROUND_STEPS as usize + learner_steps as usize * (self.members.len() - 1));
        match first {
            Some(outcome) => outcome.map(Some),
            None => spent.map(|()| None),
        }
    }
}

impl<P: Pile> GravitySearch for Team<P> {
    fn run(&mut self, budget: &mut Budget) -> Result<Outcome, Stopped> {
        loop {
            let outcome = if self.solo_steps_left > 0 {
                self.solo(budget)?
            } else {
                self.round(budget)?
            };
            if let Some(outcome) = outcome {
                return Ok(outcome);
            }
        }
    }

    fn longest_game(&self) -> Vec<Pair> {
        self.start.pairs_of(self.longest())
    }
}
