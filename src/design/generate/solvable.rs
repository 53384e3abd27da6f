//! Makes solvable boards.
//!
//! Dealing at random and solving would seldom give a solvable board under strict rules, so the
//! generator makes the solution first. An attempt lays out walls and blank tiles, plays a game in
//! which any two blanks match, and then gives each removed pair a kind. That game solves the board.
//! The board is thrown away if too many partners touch. Attempts that keep getting stuck are given
//! more freedom. Everything is budgeted in steps, so a seed gives the same board on every platform,
//! and a change to any number in here changes what seeds give.

use super::blank_game::{BlankGame, BlankMove, Style};
use super::error::GenerateError;
use super::recipe::{Recipe, Source};
use super::spare_pairs::Spares;
use super::tightness::Tightness;
use crate::puzzle::{Board, Cell, Census, Kind, Pair, Pos, Puzzle};
use crate::random::Random;
use crate::solver::{Budget, Stopped};

/// A request that cannot be met ends at this many attempts on a small board.
const MAX_ATTEMPTS: usize = 600;
/// On a large board, where attempts are slow, it ends at this many steps.
const MAX_STEPS: u64 = 400_000_000;

/// A board with fewer tiles than this has too few ways to keep partners apart, and is not asked to.
const MIN_TILES_TO_KEEP_APART: usize = 48;
/// At most one dealt pair in this many may touch, or the board looks solved already.
const PAIRS_PER_TOUCHING_PAIR: usize = 3;
/// While every deal gets stuck, one attempt in this many may add tiles to the given kinds. It is
/// rare because it changes counts that the designer chose.
const ATTEMPTS_PER_ADDING_TO_KINDS: usize = 4;
/// After this many attempts the generator makes do. A cell that is not filled may stay empty, and
/// partners may touch in cells that the designer chose.
const ATTEMPTS_BEFORE_MAKING_DO: usize = 20;
/// Walls are held back in this many stages, so that as many as possible are scattered at random.
const HOLD_BACK_STAGES: usize = 4;
/// How many attempts each of those stages gets.
const ATTEMPTS_PER_STAGE: usize = 4;
/// How many moves of a stuck game each further try takes back. The fault is mostly near the end.
const TAKE_BACKS: [usize; 8] = [0, 3, 6, 6, 12, 12, 24, 48];
/// A pair has at most 8 neighbours, so it seldom needs to look at more kinds to find a new one.
const KINDS_LOOKED_AT: usize = 8;

/// A solvable puzzle, with its solution, or why there is none.
pub fn generate(
    recipe: &Recipe,
    tightness: Tightness,
    budget: &mut Budget,
) -> Result<Puzzle, GenerateError> {
    let mut generator = Generator {
        recipe,
        stock: recipe.stock()?,
        random: Random::new(recipe.seed),
        tightness,
        miss: Miss::Stuck,
    };
    budget
        .within(MAX_STEPS, |budget| generator.run(budget))?
        .flatten()
        .ok_or_else(|| generator.miss.into())
}

/// Why the most promising attempt so far failed. A later case got further.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Miss {
    Stuck,
    Touching,
}

impl From<Miss> for GenerateError {
    fn from(miss: Miss) -> Self {
        match miss {
            Miss::Stuck => Self::EveryDealGotStuck,
            Miss::Touching => Self::TooManyTouching,
        }
    }
}

/// Where one attempt deals.
struct DealArea {
    /// The walls and tiles that stay as they are.
    given: Board,
    /// The cells to deal to.
    blanks: Vec<Pos>,
    /// How many pairs the finished board has, the given ones included.
    pairs: usize,
}

impl DealArea {
    /// For a deal into just these cells of `board`.
    fn emptying(board: &Board, blanks: Vec<Pos>) -> Self {
        let mut given = board.clone();
        for &pos in &blanks {
            given[pos] = Cell::EMPTY;
        }
        Self {
            pairs: usize::midpoint(given.tiles().len(), blanks.len()),
            given,
            blanks,
        }
    }
}

struct Generator<'a> {
    recipe: &'a Recipe,
    /// A kind for each pair that may be dealt.
    stock: Vec<Kind>,
    random: Random,
    tightness: Tightness,
    miss: Miss,
}

impl Generator<'_> {
    fn run(&mut self, budget: &mut Budget) -> Result<Option<Puzzle>, Stopped> {
        for attempt in 0..MAX_ATTEMPTS {
            if let Some(puzzle) = self.attempt(attempt, budget)? {
                return Ok(Some(puzzle));
            }
        }
        Ok(None)
    }

    fn attempt(&mut self, attempt: usize, budget: &mut Budget) -> Result<Option<Puzzle>, Stopped> {
        let rules = self.recipe.rules;
        let area = self.lay_out(attempt);
        let style = Style {
            tightness: self.tightness,
            adds_to_kinds: self.miss == Miss::Stuck
                && !self.recipe.is_for_judge()
                && (attempt + 1).is_multiple_of(ATTEMPTS_PER_ADDING_TO_KINDS),
        };
        let moves = self.play_out(&area, style, budget)?;
        let Some(board) = self.name_pairs(&area, &moves) else {
            return Ok(None);
        };
        let makes_do = attempt >= ATTEMPTS_BEFORE_MAKING_DO;
        let may_leave_gaps = makes_do && matches!(self.recipe.source, Source::Fill(_));
        if moves.len() != area.pairs && !may_leave_gaps {
            return Ok(None);
        }
        let mut puzzle = Puzzle::new(board, rules);
        puzzle.solution = moves.iter().map(|dealt| dealt.played).collect();
        if puzzle.proof().is_none() {
            return Ok(None);
        }
        let may_touch = makes_do && self.recipe.source.fixes_the_cells();
        if !may_touch && has_too_many_touching(&area.given, &moves) {
            self.miss = self.miss.max(Miss::Touching);
            if self.tightness.is_loose() {
                self.tightness.tighten();
            }
            return Ok(None);
        }
        Ok(Some(puzzle))
    }

    fn lay_out(&mut self, attempt: usize) -> DealArea {
        match &self.recipe.source {
            &Source::New { rows, cols, walls } => {
                self.lay_out_on(Board::new(rows, cols), walls, attempt)
            }
            Source::Fill(board) => self.lay_out_on(board.clone(), 0, attempt),
            Source::Reshuffle(board) => DealArea::emptying(board, self.recipe.movable_tiles(board)),
            Source::Shape(board) => DealArea::emptying(board, board.slots().collect()),
        }
    }

    fn spares(&self) -> Spares {
        match (&self.recipe.source, self.recipe.within) {
            (Source::Shape(_), _) | (Source::Reshuffle(_), Some(_)) => {
                Spares::of_stock(&self.stock)
            }
            (Source::New { .. }, _) | (_, None) => Spares::unlimited(),
            (Source::Fill(_), Some(_)) => Spares::of_any_kind(self.stock.len()),
        }
    }

    /// Scatters `walls` walls and the blanks over the empty cells of `given`.
    fn lay_out_on(&mut self, mut given: Board, walls: usize, attempt: usize) -> DealArea {
        let rules = self.recipe.rules;
        let mut free = self.recipe.free_cells(&given);
        self.random.shuffle(&mut free);
        // Scattered walls can strand cells. Later attempts hold some back as blanks, and wall up
        // the ones left over. That works only where the blanks left over have never moved.
        let held_back = if rules.has_gravity() {
            0
        } else {
            let stage = (attempt / ATTEMPTS_PER_STAGE).min(HOLD_BACK_STAGES);
            walls * stage / HOLD_BACK_STAGES
        };
        for pos in free.drain(..walls - held_back) {
            given[pos] = Cell::WALL;
        }
        let census = Census::of(&given);
        let new_tiles = 2 * self.stock.len() + census.odd_groups().count();
        let has_room_to_spare = free.len() >= new_tiles + held_back + 2;
        if has_room_to_spare && self.recipe.needs_tiles_close() {
            let middle = Pos::new(given.rows() / 2, given.cols() / 2);
            free.sort_by_key(|pos| {
                pos.row
                    .abs_diff(middle.row)
                    .max(pos.col.abs_diff(middle.col))
            });
        }
        // With gravity the gaps go at the top, so that nothing floats.
        free.sort_by_key(|&pos| rules.gravity.height(&given, pos));
        free.truncate(new_tiles + held_back);
        let tiles = census.places().len() + new_tiles;
        DealArea {
            given,
            blanks: free,
            pairs: tiles / 2,
        }
    }

    /// A game that clears the area if it can, taking back ever more of one that gets stuck.
    fn play_out(
        &mut self,
        area: &DealArea,
        style: Style,
        budget: &mut Budget,
    ) -> Result<Vec<BlankMove>, Stopped> {
        let mut longest: Vec<BlankMove> = Vec::new();
        for taken_back in TAKE_BACKS {
            let mut game =
                BlankGame::new(&area.given, &area.blanks, self.spares(), self.recipe.rules);
            budget.spend(area.given.cells().len())?;
            let kept = longest.len().saturating_sub(taken_back);
            for dealt in &longest[..kept] {
                game.play(dealt.played);
            }
            game.finish(style, area.pairs, &mut self.random, budget)?;
            if game.moves.len() > longest.len() {
                longest = game.moves;
            }
            if longest.len() == area.pairs {
                break;
            }
        }
        Ok(longest)
    }

    /// Gives each pair a kind. `None` if the stock runs out.
    fn name_pairs(&mut self, area: &DealArea, moves: &[BlankMove]) -> Option<Board> {
        let mut board = area.given.clone();
        let mut stock = self.stock.clone();
        if self.recipe.source.fixes_the_cells() {
            drop_pairs_dealt_to_given(&mut stock, &area.given, moves);
        }
        self.random.shuffle(&mut stock);
        for dealt in moves {
            let given_kind = dealt.drawn.iter().find_map(|&pos| area.given[pos].kind());
            let kind = given_kind.or_else(|| take_kind(&mut stock, &board, dealt.drawn))?;
            for pos in dealt.drawn {
                board[pos] = kind.into();
            }
        }
        // The blanks that are left over are the walls that were held back.
        if let Source::New { .. } = self.recipe.source {
            for &pos in &area.blanks {
                if board[pos].is_empty() {
                    board[pos] = Cell::WALL;
                }
            }
        }
        Some(board)
    }
}

fn has_too_many_touching(given: &Board, moves: &[BlankMove]) -> bool {
    let is_dealt_touching = |&[a, b]: &Pair| a.distance(b) == 1 && given[a].is_empty();
    let touching = moves
        .iter()
        .map(|dealt| dealt.drawn)
        .filter(is_dealt_touching)
        .count();
    2 * moves.len() >= MIN_TILES_TO_KEEP_APART && touching * PAIRS_PER_TOUCHING_PAIR > moves.len()
}

/// Every two blanks that went with given tiles of one kind are a pair of that kind from `stock`.
fn drop_pairs_dealt_to_given(stock: &mut Vec<Kind>, given: &Board, moves: &[BlankMove]) {
    let mut blanks_dealt = vec![0_usize; Kind::COUNT];
    for dealt in moves {
        if let [Some(kind), None] | [None, Some(kind)] = dealt.drawn.map(|pos| given[pos].kind()) {
            blanks_dealt[kind.index()] += 1;
        }
    }
    stock.retain(|kind| {
        let blanks = &mut blanks_dealt[kind.index()];
        let is_used = *blanks >= 2;
        *blanks = blanks.saturating_sub(2);
        !is_used
    });
}

/// Takes a kind for `pair` from near the end of `stock`, avoiding one that a neighbour has.
fn take_kind(stock: &mut Vec<Kind>, board: &Board, pair: Pair) -> Option<Kind> {
    let last = stock.len().checked_sub(1)?;
    let neighbours = pair.map(|pos| Pos::DIRECTIONS.map(|step| board.kind_at(pos.offset(step))));
    let is_new_here = |&index: &usize| !neighbours.as_flattened().contains(&Some(stock[index]));
    let index = (0..=last).rev().take(KINDS_LOOKED_AT).find(is_new_here);
    Some(stock.swap_remove(index.unwrap_or(last)))
}
