//! Several levels from one recipe, rising from easy to hard.

use super::error::GenerateError;
use super::generator::{Generated, generate};
use super::recipe::{Goal, Recipe};
use crate::design::rate::score::Difficulty;
use crate::solver::Budget;

/// Equal shares, with the first level easy and the last hard.
fn rising(index: usize, count: usize) -> Difficulty {
    if index + 1 == count {
        return Difficulty::Hard;
    }
    Difficulty::ALL[index * Difficulty::ALL.len() / count]
}

/// Solvable levels come easiest first. With no difficulty in the recipe they cover all three.
/// `on_progress` is told how many have been dealt.
pub fn generate_series(
    recipe: &Recipe,
    count: usize,
    budget: &mut Budget,
    on_progress: &dyn Fn(usize),
) -> Result<Vec<Generated>, GenerateError> {
    let is_ranked = count > 1 && recipe.goal == Goal::Solvable;
    let mut levels = Vec::new();
    for index in 0..count {
        let mut own = recipe.clone();
        own.seed = recipe.seed.wrapping_add(index as u64);
        if is_ranked && own.difficulty.is_none() {
            own.difficulty = Some(rising(index, count));
        }
        levels.push(generate(&own, budget)?);
        on_progress(index + 1);
    }
    levels.sort_by_key(|level| level.score);
    Ok(levels)
}
