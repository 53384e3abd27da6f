//! Hands a recipe to the generator for its goal.

use super::error::GenerateError;
use super::recipe::{Goal, Recipe, Source};
use super::tightness::Tightness;
use super::{difficulty, impossible, solvable, spell};
use crate::design::rate::score::{Aim, Score};
use crate::puzzle::{Board, Census, Puzzle};
use crate::solver::Budget;

#[derive(Clone, Debug)]
pub struct Generated {
    pub puzzle: Puzzle,
    /// Known if a difficulty was asked for.
    pub score: Option<Score>,
    pub shortfall: Option<Shortfall>,
}

/// The difficulty was out of reach, and the board is the nearest that was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortfall {
    pub wanted: Aim,
    pub score: Score,
}

/// A puzzle that meets the recipe's goal, or why there is none.
///
/// A solvable one has its solution where that would take a search. One that is impossible, or
/// spells a word, has that as its `expect`.
pub fn generate(recipe: &Recipe, budget: &mut Budget) -> Result<Generated, GenerateError> {
    let mut score = None;
    let mut puzzle = match (&recipe.goal, recipe.difficulty) {
        (Goal::Solvable, None) => solvable::generate(recipe, Tightness::aiming_at(None), budget)?,
        (Goal::Solvable, Some(wanted)) => {
            let (puzzle, its_score) = difficulty::generate(recipe, wanted, budget)?;
            score = Some(its_score);
            puzzle
        }
        (Goal::Impossible, _) => {
            let (empty, walls) = new_board_of(recipe)?;
            impossible::generate(recipe, &empty, walls, budget)?
        }
        (Goal::Order(word), _) => {
            let (empty, walls) = new_board_of(recipe)?;
            spell::generate(recipe, word, &empty, walls, budget)?
        }
    };
    if Census::of(&puzzle.board).has_alphabetical_order(puzzle.rules) {
        puzzle.solution = [].into();
    }
    let shortfall = (recipe.difficulty.zip(score))
        .filter(|&(wanted, score)| score.distance_to(wanted) > 0)
        .map(|(wanted, score)| Shortfall { wanted, score });
    Ok(Generated {
        puzzle,
        score,
        shortfall,
    })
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
