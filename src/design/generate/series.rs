//! Several levels from one recipe, rising from easy to hard.

use super::error::GenerateError;
use super::generator::{Generated, generate};
use super::recipe::{Goal, Recipe};
use crate::design::rate::effort::effort;
use crate::design::rate::score::Difficulty;
use crate::solver::Budget;

/// Equal shares, with the first level easy and the last hard.
fn rising(index: usize, count: usize) -> Difficulty {
    if index + 1 == count {
        return Difficulty::Hard;
    }
    Difficulty::ALL[index * Difficulty::ALL.len() / count]
}

/// Solvable levels come in the order of their effort. With no difficulty in the recipe they cover all three.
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
            own.difficulty = Some(rising(index, count).into());
        }
        let level = generate(&own, budget)?;
        let effort = is_ranked.then(|| effort(&level.puzzle.board, level.puzzle.rules, budget));
        levels.push((effort.transpose()?, level));
        on_progress(index + 1);
    }
    levels.sort_by_key(|(effort, level)| (*effort, level.score));
    Ok(levels.into_iter().map(|(_, level)| level).collect())
}
