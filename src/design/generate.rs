//! Makes solvable boards. Everything is budgeted in steps, so a seed gives the same board on every platform.

use super::deal::{Dealer, Dealt, Style};
use super::generate_error::GenerateError;
use super::rate::{self, Difficulty};
use super::recipe::{Recipe, Source};
use crate::puzzle::{Board, Cell, Census, Kind, Pos, Puzzle};
use crate::random::Random;
use crate::solver::{Budget, Stopped};

const MAX_ATTEMPTS: usize = 600;
const MAX_STEPS: u64 = 400_000_000;
/// From this many tiles on, few partners may lie side by side.
const LARGE: usize = 48;

/// A solvable puzzle, with its solution where that would take a search, or why there is none.
pub fn generate(recipe: &Recipe, budget: &mut Budget) -> Result<Puzzle, GenerateError> {
    let mut maker = Maker {
        recipe,
        stock: recipe.stock()?,
        random: Random::new(recipe.seed),
        tightness: 0,
        miss: Miss::Stuck,
    };
    maker.tightness = recipe
        .difficulty
        .map_or(0, |wanted| 3 * (wanted as i32 - 1));
    let made = budget.within(MAX_STEPS, |budget| {
        (0..MAX_ATTEMPTS)
            .find_map(|attempt| maker.attempt(attempt, budget).transpose())
            .transpose()
    });
    let made = made.map_err(|Stopped| GenerateError::Stopped)?;
    made.flatten().ok_or_else(|| maker.miss.into())
}

/// Why the most promising attempt so far failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Miss {
    Stuck,
    Touching,
    Rated {
        wanted: Difficulty,
        found: Difficulty,
    },
}

impl From<Miss> for GenerateError {
    fn from(miss: Miss) -> Self {
        match miss {
            Miss::Stuck => Self::EveryDealGotStuck,
            Miss::Touching => Self::TooManyTouching,
            Miss::Rated { wanted, found } => Self::WrongDifficulty { wanted, found },
        }
    }
}

struct Maker<'a> {
    recipe: &'a Recipe,
    stock: Vec<Kind>,
    random: Random,
    tightness: i32,
    miss: Miss,
}

impl Maker<'_> {
    fn attempt(&mut self, attempt: usize, budget: &mut Budget) -> Result<Option<Puzzle>, Stopped> {
        let (rules, wanted) = (self.recipe.rules, self.recipe.difficulty);
        let (given, blanks, pairs) = self.lay_out(attempt);
        let style = Style {
            tightness: self.tightness,
            adds_to_kinds: attempt % 4 == 3 && self.miss == Miss::Stuck,
        };
        // A cell that nothing can reach may be left empty, once dealing to every cell has failed for a while.
        let may_leave_gaps = attempt >= 20 && matches!(self.recipe.source, Source::Fill(_));
        let moves = self.play_out(&given, &blanks, pairs, style, budget)?;
        let Some(board) = self
            .name_pairs(&given, &blanks, &moves)
            .filter(|_| moves.len() == pairs || may_leave_gaps)
        else {
            return Ok(None);
        };
        let mut puzzle = Puzzle::new(board, rules);
        puzzle.solution = moves.iter().map(|dealt| dealt.played).collect();
        if puzzle.proof().is_none() {
            return Ok(None);
        }
        let is_dealt_touching = |dealt: &&Dealt| {
            dealt.drawn[0].distance(dealt.drawn[1]) == 1 && given[dealt.drawn[0]].is_empty()
        };
        let one_in = if wanted == Some(Difficulty::Hard) {
            8
        } else {
            3
        };
        if 2 * moves.len() >= LARGE
            && one_in * moves.iter().filter(is_dealt_touching).count() > moves.len()
        {
            (self.miss, self.tightness) = (
                self.miss.max(Miss::Touching),
                self.tightness + i32::from(self.tightness < 0),
            );
            return Ok(None);
        }
        if let Some(wanted) = wanted {
            let found = rate::screen(&puzzle.board, rules, wanted, budget)?;
            if found != wanted {
                (self.miss, self.tightness) = (
                    Miss::Rated { wanted, found },
                    (self.tightness + if found < wanted { 1 } else { -1 }).clamp(-7, 10),
                );
                return Ok(None);
            }
        }
        if Census::of(&puzzle.board).has_first_order(rules) {
            puzzle.solution = [].into();
        }
        Ok(Some(puzzle))
    }

    /// What stays as it is, the cells to deal to, and how many pairs there will be in all.
    fn lay_out(&mut self, attempt: usize) -> (Board, Vec<Pos>, usize) {
        let (gravity, dealt) = (self.recipe.rules.gravity, 2 * self.stock.len());
        let (mut given, walls) = match &self.recipe.source {
            Source::New { rows, cols, walls } => (Board::new(*rows, *cols), *walls),
            Source::Fill(board) => (board.clone(), 0),
            Source::Reshuffle(board) => {
                return (
                    board.with_kinds(|_| false),
                    board.tiles().into_iter().map(|tile| tile.0).collect(),
                    self.stock.len(),
                );
            }
        };
        let mut free: Vec<Pos> = given
            .positions()
            .filter(|&pos| given[pos].is_empty())
            .collect();
        self.random.shuffle(&mut free);
        // Scattered walls can strand cells. Later attempts hold some back as blanks, and wall up the ones left over.
        let held_back = if self.recipe.rules.has_gravity() {
            0
        } else {
            walls * (attempt / 4).min(4) / 4
        };
        free.drain(..walls - held_back)
            .for_each(|pos| given[pos] = Cell::WALL);
        // With gravity the gaps go at the top, so that nothing floats.
        free.sort_by_key(|&pos| gravity.height(pos));
        let census = Census::of(&given);
        let odd = census.odd_groups().count();
        free.truncate(dealt + odd + held_back);
        let pairs = usize::midpoint(census.places().len(), dealt + odd);
        (given, free, pairs)
    }

    /// A game of `pairs` moves if it can, taking back ever more of one that sticks.
    fn play_out(
        &mut self,
        given: &Board,
        blanks: &[Pos],
        pairs: usize,
        style: Style,
        budget: &mut Budget,
    ) -> Result<Vec<Dealt>, Stopped> {
        let mut moves: Vec<Dealt> = Vec::new();
        for taken_back in [0, 3, 6, 6, 12, 12, 24, 48] {
            let mut dealer = Dealer::new(given, blanks, self.recipe.rules);
            budget.spend(given.cells().len())?;
            moves[..moves.len().saturating_sub(taken_back)]
                .iter()
                .for_each(|dealt| dealer.play(dealt.played));
            dealer.finish(style, pairs, &mut self.random, budget)?;
            if dealer.moves.len() > moves.len() {
                moves = dealer.moves;
            }
            if moves.len() == pairs {
                break;
            }
        }
        Ok(moves)
    }

    /// Gives each pair a kind, avoiding one that a neighbour has. `None` if the stock runs out.
    fn name_pairs(&mut self, given: &Board, blanks: &[Pos], moves: &[Dealt]) -> Option<Board> {
        let (mut board, mut stock) = (given.clone(), self.stock.clone());
        self.random.shuffle(&mut stock);
        for &Dealt { drawn, .. } in moves {
            let neighbours =
                drawn.map(|pos| Pos::DIRECTIONS.map(|step| board.kind_at(pos.offset(step))));
            let apart = stock
                .iter()
                .rev()
                .take(8)
                .position(|&kind| !neighbours.as_flattened().contains(&Some(kind)));
            let from_stock = || {
                stock
                    .len()
                    .checked_sub(1 + apart.unwrap_or(0))
                    .map(|index| stock.swap_remove(index))
            };
            let kind = given[drawn[0]]
                .kind()
                .or(given[drawn[1]].kind())
                .or_else(from_stock)?;
            for pos in drawn {
                board[pos] = kind.into();
            }
        }
        if let Source::New { .. } = self.recipe.source {
            for &pos in blanks {
                board[pos] = if board[pos].is_empty() {
                    Cell::WALL
                } else {
                    board[pos]
                };
            }
        }
        Some(board)
    }
}
