//! Brings a deal to the difficulty that a recipe asks for.
//!
//! The dealer's dial moves the score far, but only roughly, so it gets a few deals. The nearest of
//! those is then edited, as the Harder and Easier buttons would, until it is in range.

use super::error::GenerateError;
use super::recipe::Recipe;
use super::solvable;
use super::tightness::Tightness;
use crate::design::rate::hardness::Hardness;
use crate::design::rate::score::{Aim, Score};
use crate::design::tune::tuning_edit::{EditScope, Tuner, Variant};
use crate::design::tune::tunings;
use crate::puzzle::Puzzle;
use crate::random::Random;
use crate::solver::Budget;

/// Enough to turn the dial from where it starts to either end.
const MAX_DEALS: u64 = 4;
/// Keeps the seeds of one recipe's deals clear of those of the next recipe in a series.
const SEED_STRIDE: u64 = 1 << 40;

/// The solvable puzzle that came nearest to `wanted`, with its score.
pub fn generate(
    recipe: &Recipe,
    wanted: Aim,
    budget: &mut Budget,
) -> Result<(Puzzle, Score), GenerateError> {
    let (dealt, score) = nearest_deal(recipe, wanted, budget)?;
    let mut tuner = Tuner {
        rules: recipe.rules,
        scope: EditScope {
            cells: recipe.dealt_cells(&dealt.board),
            may_reshape: false,
        },
        random: Random::new(recipe.seed),
    };
    let start = Variant {
        board: dealt.board,
        solution: dealt.solution.to_vec(),
        edits: Vec::new(),
    };
    let (nearest, score) = tunings::climb(&mut tuner, start, score, wanted, budget)?;
    let mut puzzle = Puzzle::new(nearest.board, recipe.rules);
    puzzle.solution = nearest.solution.into();
    Ok((puzzle, score))
}

fn nearest_deal(
    recipe: &Recipe,
    wanted: Aim,
    budget: &mut Budget,
) -> Result<(Puzzle, Score), GenerateError> {
    let mut tightness = Tightness::aiming_at(Some(wanted.difficulty()));
    let mut nearest = scored_deal(recipe, tightness, budget)?;
    let mut last = nearest.1;
    let mut again = recipe.clone();
    for _ in 1..MAX_DEALS {
        if last.distance_to(wanted) == 0 {
            break;
        }
        tightness.turn(last.is_below(wanted));
        again.seed = again.seed.wrapping_add(SEED_STRIDE);
        let (puzzle, score) = match scored_deal(&again, tightness, budget) {
            Ok(deal) => deal,
            Err(GenerateError::Stopped) => return Err(GenerateError::Stopped),
            Err(_) => break,
        };
        last = score;
        if score.distance_to(wanted) < nearest.1.distance_to(wanted) {
            nearest = (puzzle, score);
        }
    }
    Ok(nearest)
}

fn scored_deal(
    recipe: &Recipe,
    tightness: Tightness,
    budget: &mut Budget,
) -> Result<(Puzzle, Score), GenerateError> {
    let puzzle = solvable::generate(recipe, tightness, budget)?;
    let score = Hardness::of(&puzzle.board, puzzle.rules, budget)?.score();
    Ok((puzzle, score))
}
