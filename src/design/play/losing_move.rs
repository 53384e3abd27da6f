//! The move that lost a game.
//!
//! A position that can be won comes only after positions that can, so the last of those is found by
//! halving the game.

use crate::puzzle::{Move, Pair, Position};
use crate::solver::{self, Budget, Outcome, Stopped};

/// How many other pairs of the losing move's kind are tried, and what each may cost. They only make
/// for a closer comparison, so they are not worth a long wait.
const MAX_ALTERNATIVES: usize = 12;
const ALTERNATIVE_STEPS: u64 = 500_000;

#[derive(Clone, Debug)]
pub struct LosingMove {
    /// How many moves came before it.
    pub step: usize,
    pub before: Position,
    pub played: Move,
    /// A move from the same position that wins, of the same kind if one does.
    pub better: Move,
}

/// For a game that is known to be lost after `made`. `None` if it was lost from the start.
pub fn find_losing_move(
    start: &Position,
    made: &[Move],
    budget: &mut Budget,
) -> Result<Option<LosingMove>, Stopped> {
    let pairs: Vec<Pair> = made.iter().map(Move::pair).collect();
    // Every position before `won_below` can be won, and every one from `lost_from` on is lost.
    let mut won_below = 0;
    let mut lost_from = made.len();
    let mut last_win = None;
    while won_below < lost_from {
        let step = usize::midpoint(won_below, lost_from);
        let mut position = start.clone();
        position.play_all(&pairs[..step]);
        match solver::decide(position.board(), position.rules(), budget)? {
            Outcome::Solved(solution) => {
                won_below = step + 1;
                last_win = Some((position, solution[0]));
            }
            Outcome::Impossible => lost_from = step,
        }
    }
    let Some((before, winning_pair)) = last_win else {
        return Ok(None);
    };
    let step = lost_from - 1;
    let played = made[step];
    let better = winning_move_like(&before, &played, budget)?.or(before.find_move(winning_pair));
    Ok(better.map(|better| LosingMove {
        step,
        before,
        played,
        better,
    }))
}

fn winning_move_like(
    position: &Position,
    played: &Move,
    budget: &mut Budget,
) -> Result<Option<Move>, Stopped> {
    let tiles = position.board().tiles().into_iter();
    let like_tiles: Vec<_> = tiles
        .filter(|&(_, kind)| kind == played.kind)
        .map(|(pos, _)| pos)
        .collect();
    let pairs = played
        .pair()
        .into_iter()
        .flat_map(|kept| like_tiles.iter().map(move |&other| [kept, other]));
    for pair in pairs
        .filter(|&pair| position.find_move(pair).is_some())
        .take(MAX_ALTERNATIVES)
    {
        let mut after = position.clone();
        let alternative = after.play(pair);
        let outcome = budget.within(ALTERNATIVE_STEPS, |budget| {
            solver::decide(after.board(), after.rules(), budget)
        })?;
        if outcome.is_some_and(|outcome| outcome.is_solved()) {
            return Ok(alternative);
        }
    }
    Ok(None)
}
