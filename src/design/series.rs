//! Several levels from one recipe, rising from easy to hard.

use super::generate::generate;
use super::generate_error::GenerateError;
use super::rate::{Difficulty, rate};
use super::recipe::{Goal, Recipe};
use crate::puzzle::Puzzle;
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
) -> Result<Vec<Puzzle>, GenerateError> {
    let is_ranked = count > 1 && recipe.goal == Goal::Solvable;
    let mut ranked = Vec::new();
    for index in 0..count {
        let mut own = recipe.clone();
        own.seed = recipe.seed.wrapping_add(index as u64);
        if is_ranked && own.difficulty.is_none() {
            own.difficulty = Some(rising(index, count));
        }
        let puzzle = generate(&own, budget)?;
        let rating = is_ranked.then(|| rate(&puzzle.board, puzzle.rules, budget));
        ranked.push((rating.transpose()?.map(|rating| rating.rank()), puzzle));
        on_progress(index + 1);
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    Ok(ranked.into_iter().map(|(_, puzzle)| puzzle).collect())
}
