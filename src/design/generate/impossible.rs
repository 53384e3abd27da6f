//! Makes boards that play for a while, and yet cannot be cleared.
//!
//! It deals a solvable board and shuffles the tiles of the last moves among themselves, so the
//! first moves can still be played. Under Shisen-Sho rules a game that gets so far is nearly always
//! won, so every other shuffle takes the whole board. A board is kept if it plays long enough and
//! the solver proves it impossible. Where no shuffle does, the last resort is a cage: a board is
//! dealt round one walled-in cell, and a tile of the last move goes there.

use super::error::GenerateError;
use super::recipe::{Recipe, Source};
use super::solvable;
use super::tightness::Tightness;
use crate::puzzle::{Board, Cell, Expect, Pos, Puzzle, Rules, Verdict, drawn_pairs};
use crate::random::Random;
use crate::solver::{self, Budget, Outcome, Stopped};

/// At least one pair in this many goes before the game gets stuck.
const PAIRS_PER_MOVE_PLAYED: usize = 3;
/// This many moves are enough on any board. A lost Shisen-Sho deal seldom lasts twice as long.
const ENOUGH_MOVES: usize = 12;
/// How many solvable boards are shuffled. A small one may have no impossible shuffle at all.
const DEALS_SHUFFLED: usize = 30;
/// Under Shisen-Sho rules only a few shuffles in a hundred are impossible.
const SHUFFLES_PER_DEAL: usize = 100;
/// On a large board the shuffles end at this many steps, a second or so.
const MAX_SHUFFLING_STEPS: u64 = 40_000_000;
/// Another shuffle is cheaper than a long proof, and a short proof is quick for the user too.
const MAX_STEPS_PER_SHUFFLE: u64 = 400_000;
/// A cage fails only where its walls leave too little to play, so a few places for it are enough.
const CAGES_TRIED: usize = 12;
/// Enough to play the largest board and see that its caged tile can never go.
const MAX_STEPS_PER_CAGE: u64 = 50_000_000;

/// Deals onto `empty`, with at least `walls` walls.
pub fn generate(
    recipe: &Recipe,
    empty: &Board,
    walls: usize,
    budget: &mut Budget,
) -> Result<Puzzle, GenerateError> {
    // A recipe whose tiles do not fit is refused for that reason.
    recipe.stock()?;
    let random = &mut Random::new(recipe.seed);
    let shuffled = budget.within(MAX_SHUFFLING_STEPS, |budget| {
        by_shuffling(recipe, random, budget)
    })?;
    let board = match shuffled.flatten() {
        Some(board) => board,
        None => by_caging(recipe, empty, walls, random, budget)?
            .ok_or(GenerateError::NoImpossibleBoard)?,
    };
    let mut puzzle = Puzzle::new(board, recipe.rules);
    puzzle.expect = Some(Expect {
        verdict: Verdict::Impossible,
        order: None,
    });
    Ok(puzzle)
}

fn by_shuffling(
    recipe: &Recipe,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Board>, Stopped> {
    for _ in 0..DEALS_SHUFFLED {
        let Some(dealt) = deal(recipe.clone(), random, budget)? else {
            return Ok(None);
        };
        let pairs = drawn_pairs(dealt.start(), &dealt.solution);
        let fewest_kept = min_moves(pairs.len());
        // It takes two pairs to block each other.
        let choices = pairs.len().saturating_sub(fewest_kept + 1);
        if choices == 0 {
            return Ok(None);
        }
        for shuffle in 0..SHUFFLES_PER_DEAL {
            let kept = if shuffle.is_multiple_of(2) {
                fewest_kept + random.below(choices)
            } else {
                0
            };
            let board = shuffled(&dealt.board, pairs[kept..].as_flattened(), random);
            let is_lost = budget.within(MAX_STEPS_PER_SHUFFLE, |budget| {
                is_lost_late(&board, recipe.rules, budget)
            })?;
            if is_lost == Some(true) {
                return Ok(Some(board));
            }
        }
    }
    Ok(None)
}

fn by_caging(
    recipe: &Recipe,
    empty: &Board,
    walls: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Board>, Stopped> {
    // The outside lane reaches every cell on the edge.
    let mut places: Vec<Pos> = empty.positions().collect();
    places.retain(|&pos| !recipe.rules.outside || cage_round(pos).all(|bar| empty.contains(bar)));
    random.shuffle(&mut places);
    // A corner takes the fewest walls.
    places.sort_by_key(|&pos| cage_round(pos).filter(|&bar| empty.contains(bar)).count());
    for &caged in places.iter().cycle().take(CAGES_TRIED) {
        let round_cage = Recipe {
            source: Source::Fill(walled(empty, caged, walls, random)),
            copies: if recipe.is_for_judge() {
                Some(2)
            } else {
                recipe.copies
            },
            within: None,
            ..recipe.clone()
        };
        let Some(dealt) = deal(round_cage, random, budget)? else {
            continue;
        };
        let Some(&[last_tile, _]) = drawn_pairs(dealt.start(), &dealt.solution).last() else {
            continue;
        };
        let mut board = dealt.board;
        board.swap(caged, last_tile);
        let is_lost = budget.within(MAX_STEPS_PER_CAGE, |budget| {
            is_lost_late(&board, recipe.rules, budget)
        })?;
        if is_lost == Some(true) {
            return Ok(Some(board));
        }
    }
    Ok(None)
}

/// A solvable board from a seed of its own, if the recipe gives one.
fn deal(
    mut recipe: Recipe,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Puzzle>, Stopped> {
    recipe.seed = random.below(u32::MAX as usize) as u64;
    match solvable::generate(&recipe, Tightness::aiming_at(None), budget) {
        Err(GenerateError::Stopped) => Err(Stopped),
        dealt => Ok(dealt.ok()),
    }
}

fn shuffled(board: &Board, places: &[Pos], random: &mut Random) -> Board {
    let mut tiles: Vec<Cell> = places.iter().map(|&pos| board[pos]).collect();
    random.shuffle(&mut tiles);
    let mut board = board.clone();
    for (&pos, tile) in places.iter().zip(tiles) {
        board[pos] = tile;
    }
    board
}

fn cage_round(pos: Pos) -> impl Iterator<Item = Pos> {
    Pos::DIRECTIONS.map(|step| pos.offset(step)).into_iter()
}

/// Walls on `caged` and its neighbours, and then anywhere until there are `walls`.
fn walled(empty: &Board, caged: Pos, walls: usize, random: &mut Random) -> Board {
    let (mut places, mut others): (Vec<Pos>, Vec<Pos>) =
        empty.positions().partition(|pos| pos.distance(caged) <= 1);
    random.shuffle(&mut others);
    others.truncate(walls.saturating_sub(places.len()));
    places.append(&mut others);
    let mut board = empty.clone();
    for pos in places {
        board[pos] = Cell::WALL;
    }
    board
}

fn min_moves(pairs: usize) -> usize {
    pairs.div_ceil(PAIRS_PER_MOVE_PLAYED).min(ENOUGH_MOVES)
}

/// Whether the board is impossible, though a game that takes whatever it sees goes on for a while.
fn is_lost_late(board: &Board, rules: Rules, budget: &mut Budget) -> Result<bool, Stopped> {
    budget.spend(board.cells().len())?;
    let pairs = board.tiles().len() / 2;
    let moves = solver::quick_game(board, rules, None, budget)?.len();
    if !(min_moves(pairs)..pairs).contains(&moves) {
        return Ok(false);
    }
    Ok(solver::decide(board, rules, budget)? == Outcome::Impossible)
}
