//! Small edits that make a solvable board of one that is undecided.
//!
//! The longest game found ends with some tiles left. Two of those can change places without
//! disturbing any move of that game. So each swap that opens a move at its end is tried, with a
//! short search of what is left. If none wins, the one that gets furthest is made, and the same is
//! done at the end of that longer game. The game that wins at last is the proof.

use super::fix::MAX_SERIES_LENGTH;
use crate::design::edit::{Candidate, Fix};
use crate::puzzle::{Board, Census, Move, Pair, Pos, Position, Puzzle, Rules, Tracker};
use crate::solver::{self, Budget, Stopped};

/// For each edit of a series, the least disturbing first.
const MAX_SWAPS_TRIED: usize = 150;
/// What the search after each swap may cost: about a millisecond.
const ENDING_STEPS: u64 = 60_000;
/// So many times more fixes are found than are wanted, to choose among.
const SURPLUS: usize = 3;
/// What may be spent on each, to see whether a search from its start finds a solution too.
const FRESH_SEARCH_STEPS: u64 = 2_000_000;
/// So many tiles at the edge of what is left are asked which others a path joins them to.
const MAX_TILES_ASKED: usize = 300;
/// So many of a kind's tiles are brought to each such place.
const MAX_PARTNERS: usize = 4;

/// A board with its edits, and a game on it.
#[derive(Clone)]
struct Attempt {
    edits: Vec<Candidate>,
    board: Board,
    game: Vec<Pair>,
}

/// Up to `max_fixes`, each with its solution. `longest` is a game on `board` that gets stuck.
pub fn fixes_from_game(
    board: &Board,
    rules: Rules,
    longest: &[Move],
    max_fixes: usize,
    budget: &mut Budget,
) -> Vec<Fix> {
    let mut attempt = Attempt {
        edits: Vec::new(),
        board: board.clone(),
        game: longest.iter().map(Move::pair).collect(),
    };
    // A search that was stopped very early has no game to show.
    if longest.is_empty() {
        let game = solver::quick_game(board, rules, None, budget).unwrap_or_default();
        attempt.game = game.iter().map(Move::pair).collect();
    }
    let mut winners = Vec::new();
    while winners.is_empty() && attempt.edits.len() < MAX_SERIES_LENGTH {
        match try_swaps(&attempt, rules, SURPLUS * max_fixes, &mut winners, budget) {
            Ok(Some(furthest)) => attempt = furthest,
            Ok(None) | Err(Stopped) => break,
        }
    }
    // A board whose solution a fresh search finds stays solvable for whoever gets only its tiles.
    let (mut plain, mut intricate) = (Vec::new(), Vec::new());
    for won in winners {
        if plain.len() == max_fixes {
            break;
        }
        let fresh = budget.within(FRESH_SEARCH_STEPS, |budget| {
            solver::decide(&won.board, rules, budget)
        });
        let fixes = if matches!(fresh, Ok(Some(_))) {
            &mut plain
        } else {
            &mut intricate
        };
        fixes.push(Fix::of(board, &won.edits, won.game));
    }
    plain.into_iter().chain(intricate).take(max_fixes).collect()
}

/// Adds those that win to `winners`, and gives the one of the others that gets furthest.
fn try_swaps(
    attempt: &Attempt,
    rules: Rules,
    max_winners: usize,
    winners: &mut Vec<Attempt>,
    budget: &mut Budget,
) -> Result<Option<Attempt>, Stopped> {
    let mut end = Tracker::new(Position::new(attempt.board.clone(), rules));
    for &pair in &attempt.game {
        end.play(pair, |_| {});
    }
    let pairs = attempt.board.tiles().len() / 2;
    let mut swaps = opening_swaps(end.position(), budget)?;
    let as_drawn = |&[a, b]: &Pair| {
        Candidate::Swap(
            end.drawn(a).min(end.drawn(b)),
            end.drawn(a).max(end.drawn(b)),
        )
    };
    swaps.sort_by_key(|swap| (as_drawn(swap).disturbance(&attempt.board), as_drawn(swap)));
    swaps.dedup_by_key(|swap| as_drawn(swap));
    let mut furthest: Option<Attempt> = None;
    for swap in swaps.iter().take(MAX_SWAPS_TRIED) {
        let mut rest = Puzzle::new(end.position().board().clone(), rules);
        rest.board.swap(swap[0], swap[1]);
        let answer = budget.within(ENDING_STEPS, |budget| Ok(solver::solve(&rest, budget)))?;
        budget.check()?;
        let Some(Ok(answer)) = answer else { continue };
        let mut next = attempt.clone();
        next.edits.push(as_drawn(swap));
        as_drawn(swap).apply(&mut next.board);
        next.game.extend(answer.best_game().iter().map(Move::pair));
        if next.game.len() == pairs {
            winners.push(next);
        } else if next.game.len() > furthest.as_ref().unwrap_or(attempt).game.len() {
            furthest = Some(next);
        }
        if winners.len() == max_winners {
            break;
        }
    }
    Ok(furthest)
}

/// The swaps that bring a tile to a place from which a path leads to one like it.
fn opening_swaps(stuck: &Position, budget: &mut Budget) -> Result<Vec<Pair>, Stopped> {
    let (board, grid) = (stuck.board(), stuck.grid());
    let census = Census::of(board);
    let mut tiles = board.tiles();
    let is_buried = |pos: Pos| {
        Pos::DIRECTIONS
            .iter()
            .all(|&step| grid.is_blocked(pos.offset(step)))
    };
    tiles.sort_by_key(|&(pos, _)| is_buried(pos));
    tiles.truncate(MAX_TILES_ASKED);
    let mut swaps = Vec::new();
    for &(stays, kind) in &tiles {
        budget.spend(tiles.len())?;
        let partners = census
            .places_of(kind)
            .iter()
            .filter(|&&partner| partner != stays);
        for &(place, _) in tiles
            .iter()
            .filter(|&&(place, other)| other != kind && grid.connects(stays, place))
        {
            swaps.extend(
                partners
                    .clone()
                    .take(MAX_PARTNERS)
                    .map(|&partner| [place, partner]),
            );
        }
    }
    Ok(swaps)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Gravity, Kind, Verdict};
    use crate::random::Random;

    #[test]
    fn an_undecided_deal_gets_a_few_swaps_and_a_game_that_wins_after_them() {
        let mut undecided = 0;
        for (seed, gravity) in
            (0..).zip([Gravity::Left, Gravity::Inward, Gravity::ShearHorizontal].repeat(4))
        {
            let mut kinds: Vec<Kind> = Kind::all().take(36).flat_map(|kind| [kind; 4]).collect();
            Random::new(seed).shuffle(&mut kinds);
            let board = Board::from_fn(9, 16, |_| kinds.pop().unwrap().into());
            let rules = Rules {
                gravity,
                ..Rules::SHISEN
            };
            let puzzle = Puzzle::new(board, rules);
            let search = |budget: &mut Budget| Ok(solver::solve(&puzzle, budget).unwrap());
            let answer = Budget::unlimited()
                .within(600_000, search)
                .unwrap()
                .unwrap();
            if answer.verdict() != Verdict::Unknown {
                continue;
            }
            undecided += 1;
            let fixes = fixes_from_game(
                &puzzle.board,
                rules,
                answer.stuck_game(),
                1,
                &mut Budget::unlimited(),
            );
            let [fix] = &fixes[..] else { panic!("{seed}") };
            assert!(
                (1..=8).contains(&fix.edits.len()),
                "{seed}: {}",
                fix.edits.len()
            );
            assert!(
                Position::new(fix.board.clone(), rules)
                    .replay_solution(&fix.solution)
                    .is_some()
            );
        }
        assert!(undecided >= 4);
    }
}
