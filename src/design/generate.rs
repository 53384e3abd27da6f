//! Hands a recipe to the generator for its goal.

use super::generate_error::GenerateError;
use super::recipe::{Goal, Recipe, Source};
use super::{impossible, solvable, spell};
use crate::puzzle::{Board, Census, Puzzle};
use crate::solver::Budget;

/// A puzzle that meets the recipe's goal, or why there is none.
///
/// A solvable one has its solution where that would take a search. One that is impossible, or
/// spells a word, has that as its `expect`.
pub fn generate(recipe: &Recipe, budget: &mut Budget) -> Result<Puzzle, GenerateError> {
    match &recipe.goal {
        Goal::Solvable => {
            let mut puzzle = solvable::generate(recipe, budget)?;
            if Census::of(&puzzle.board).has_first_order(puzzle.rules) {
                puzzle.solution = [].into();
            }
            Ok(puzzle)
        }
        Goal::Impossible => {
            let (empty, walls) = new_board_of(recipe)?;
            impossible::generate(recipe, &empty, walls, budget)
        }
        Goal::Order(word) => {
            let (empty, walls) = new_board_of(recipe)?;
            spell::generate(recipe, word, &empty, walls, budget)
        }
    }
}

/// The empty board and the number of walls, for a goal that takes no given board and no difficulty.
fn new_board_of(recipe: &Recipe) -> Result<(Board, usize), GenerateError> {
    let Source::New { rows, cols, walls } = recipe.source else {
        return Err(GenerateError::GoalNeedsNewBoard);
    };
    if recipe.difficulty.is_some() {
        return Err(GenerateError::GoalHasNoDifficulty);
    }
    Ok((Board::new(rows, cols), walls))
}
