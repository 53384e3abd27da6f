//! How many pairs a simulated player looks at to clear a board.
//!
//! The player is near-sighted. They try like tiles from about the nearest on, remove the first pair
//! that is open, and start again when they are stuck. So the figure grows with the board's size, with
//! how few pairs are open, and with how many games are lost. The score uses nothing of this player.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::puzzle::{Board, Census, Pair, Position, Rules};
use crate::random::Random;
use crate::solver::{self, Budget, Stopped};

const GAMES: u64 = 100;
/// So many are played whatever they cost.
const MIN_GAMES: u64 = 4;
/// What the rest may cost together, so that a large board plays fewer.
const FURTHER_GAMES_STEPS: u64 = 8_000_000;
/// A game weighs every pair of like tiles before every move. Past this many, it is only sampled.
const MAX_WEIGHINGS: usize = 2_000_000;
const SAMPLED_POSITIONS: usize = 16;
/// In a sampled position, a tile is tried with no more like tiles than these.
const SAMPLED_PARTNERS: usize = 12;

/// The same on every run and machine.
pub fn effort(board: &Board, rules: Rules, budget: &mut Budget) -> Result<u64, Stopped> {
    let census = Census::of(board);
    let start = Position::new(board.clone(), rules);
    let mut player = Player {
        random: Random::new(0),
        looks: 0,
    };
    if census.links().saturating_mul(census.places().len() / 2) > MAX_WEIGHINGS {
        return player.sample_game(start, budget);
    }
    let (mut count, mut won, mut looks) = (0, 0, 0);
    let mut play_until = |games: u64, budget: &mut Budget| {
        while count < games {
            won += u64::from(player.wins(start.clone(), budget)?);
            count += 1;
            looks = player.looks;
        }
        Ok(())
    };
    play_until(MIN_GAMES, budget)?;
    budget.within(FURTHER_GAMES_STEPS, |budget| play_until(GAMES, budget))?;
    // One more game is counted, and as won, so that a board that was never won has a figure too.
    Ok((looks * (count + 1)).div_ceil(count * (won + 1)))
}

struct Player {
    random: Random,
    looks: u64,
}

impl Player {
    fn wins(&mut self, mut position: Position, budget: &mut Budget) -> Result<bool, Stopped> {
        loop {
            let census = Census::of(position.board());
            match self.find(&position, like_tiles(&census, usize::MAX), budget)? {
                Some(pair) => _ = position.play(pair),
                None => return Ok(census.places().is_empty()),
            }
        }
    }

    /// Looks for a move in a few positions of one quick game, and counts each for its stretch.
    fn sample_game(&mut self, mut position: Position, budget: &mut Budget) -> Result<u64, Stopped> {
        let pairs = position.board().tiles().len() as u64 / 2;
        let (board, rules) = (position.board(), position.rules());
        let game = solver::quick_game(board, rules, Some(&mut self.random), budget)?;
        let mut samples = 0;
        for stretch in game.chunks(game.len().div_ceil(SAMPLED_POSITIONS).max(1)) {
            let census = Census::of(position.board());
            self.find(&position, like_tiles(&census, SAMPLED_PARTNERS), budget)?;
            samples += 1;
            for played in stretch {
                budget.spend(position.board().cols())?;
                position.play(played.pair());
            }
        }
        Ok((self.looks * pairs / samples.max(1)).max(pairs))
    }

    /// A pair seems up to about three times as far apart as it is.
    fn find(
        &mut self,
        position: &Position,
        pairs: Vec<Pair>,
        budget: &mut Budget,
    ) -> Result<Option<Pair>, Stopped> {
        budget.spend(pairs.len())?;
        let as_seen = |[a, b]: Pair| Reverse((a.distance(b) * (4 + self.random.below(8)), [a, b]));
        let mut nearest_first: BinaryHeap<_> = pairs.into_iter().map(as_seen).collect();
        while let Some(Reverse((_, [a, b]))) = nearest_first.pop() {
            budget.spend(2)?;
            self.looks += 1;
            if position.grid().connects(a, b) {
                return Ok(Some([a, b]));
            }
        }
        Ok(None)
    }
}

/// Each tile with up to `partners` of its kind that come before it in reading order.
fn like_tiles(census: &Census, partners: usize) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for (_, places) in census.groups() {
        for (index, &tile) in places.iter().enumerate() {
            let earlier = &places[index.saturating_sub(partners)..index];
            pairs.extend(earlier.iter().map(|&other| [other, tile]));
        }
    }
    pairs
}
