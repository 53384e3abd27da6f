//! Makes solvable boards. Everything is budgeted in steps, so a seed gives the same board on every platform.

use super::deal::{Dealer, Dealt, Style};
use super::rate::{self, Difficulty};
use crate::puzzle::{Board, Cell, Census, Kind, Pos, Puzzle, Rules};
use crate::random::Random;
use crate::solver::{Budget, Stopped};
use crate::words;

const MOST_ATTEMPTS: usize = 600;
const MOST_STEPS: u64 = 400_000_000;
/// From this many tiles on, few partners may lie side by side.
const LARGE: usize = 48;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    New {
        rows: usize,
        cols: usize,
        walls: usize,
    },
    /// Fill the empty cells, keeping the walls and tiles.
    Fill(Board),
    /// Deal the same tiles again into the same cells.
    Reshuffle(Board),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub source: Source,
    pub rules: Rules,
    /// Either of these left open is chosen to fill the board.
    pub kinds: Option<usize>,
    pub copies: Option<usize>,
    pub difficulty: Option<Difficulty>,
    pub seed: u64,
}

/// A solvable puzzle, with its solution where that would take a search, or why there is none.
pub fn generate(recipe: &Recipe, budget: &mut Budget) -> Result<Puzzle, String> {
    let mut maker =
        Maker { recipe, stock: recipe.stock()?, random: Random::new(recipe.seed), tightness: 0, miss: Miss::Stuck };
    maker.tightness = recipe.difficulty.map_or(0, |wanted| 3 * (wanted as i32 - 1));
    let made = budget.within(MOST_STEPS, |budget| {
        (0..MOST_ATTEMPTS).find_map(|attempt| maker.attempt(attempt, budget).transpose()).transpose()
    });
    made.map_err(|Stopped| "it was stopped before a board was found".to_owned())?.flatten().ok_or_else(|| match maker.miss {
        Miss::Stuck => "no deal could be cleared: the walls or the given tiles leave some cells no partner within the turn limit".to_owned(),
        Miss::Touching => "these rules and walls leave too few ways to join tiles that do not touch".to_owned(),
        Miss::Rated(found) => {
            let advice = if Some(found) < recipe.difficulty { "a larger board, or four of a kind" } else { "a smaller board, or more of a kind" };
            format!("no {} board was found, only {} ones; try {advice}", recipe.difficulty.map_or("", Difficulty::name), found.name())
        }
    })
}

impl Recipe {
    /// A kind for each pair that may be dealt.
    fn stock(&self) -> Result<Vec<Kind>, String> {
        let (room, census) = match &self.source {
            Source::New { rows, cols, walls } => ((rows * cols).saturating_sub(*walls), Census::default()),
            Source::Fill(board) => (board.cells().iter().filter(|cell| cell.is_empty()).count(), Census::of(board)),
            Source::Reshuffle(board) => {
                let census = Census::of(board);
                let pairs = census.groups().flat_map(|(kind, places)| std::iter::repeat_n(kind, places.len() / 2));
                return census.draft().map_or_else(|| Ok(pairs.collect()), |draft| Err(draft.to_string()));
            }
        };
        let odd = census.odd_groups().count();
        let unused: Vec<Kind> = Kind::all().filter(|&kind| census.count(kind) == 0).collect();
        let pairs = room
            .checked_sub(odd)
            .filter(|&spare| spare >= 2 || odd > 0)
            .ok_or("there are too few free cells for a pair")?
            / 2;
        let usual = if self.rules.max_turns < 2 && !self.rules.has_gravity() { 2 } else { 4 };
        let copies = self.copies.unwrap_or_else(|| match self.kinds {
            Some(kinds) => (2 * (pairs / kinds.max(1))).max(2),
            None => (2 * pairs.div_ceil(unused.len().max(1))).max(usual),
        });
        if copies % 2 == 1 || copies == 0 {
            return Err(format!("each kind needs an even number of copies, not {copies}"));
        }
        let wanted = self
            .kinds
            .map_or(pairs.min(unused.len().saturating_mul(copies / 2)), |kinds| kinds.saturating_mul(copies / 2));
        let wanted = if self.kinds.is_none() && self.copies.is_some() && census.places().is_empty() {
            wanted - wanted % (copies / 2)
        } else {
            wanted
        };
        match self.kinds {
            Some(kinds) if kinds == 0 || kinds > unused.len() => {
                Err(format!("there can be 1 to {} new kinds, not {kinds}", unused.len()))
            }
            _ if wanted > pairs || (wanted == 0 && odd == 0) => Err(format!(
                "{} of {copies} do not fit in {}",
                words::count(self.kinds.unwrap_or(1), "kind"),
                words::count(room, "free cell")
            )),
            _ => Ok((0..wanted).map(|pair| unused[pair / (copies / 2)]).collect()),
        }
    }
}

/// Why the most promising attempt so far failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Miss {
    Stuck,
    Touching,
    Rated(Difficulty),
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
        let style = Style { tightness: self.tightness, adds_to_kinds: attempt % 4 == 3 && self.miss == Miss::Stuck };
        // A cell that nothing can reach may be left empty, once dealing to every cell has failed for a while.
        let may_leave_gaps = attempt >= 20 && matches!(self.recipe.source, Source::Fill(_));
        let moves = self.play_out(&given, &blanks, pairs, style, budget)?;
        let Some(board) = self.name_pairs(&given, &blanks, &moves).filter(|_| moves.len() == pairs || may_leave_gaps)
        else {
            return Ok(None);
        };
        let mut puzzle = Puzzle::new(board, rules);
        puzzle.solution = moves.iter().map(|dealt| dealt.played).collect();
        if puzzle.proof().is_none() {
            return Ok(None);
        }
        let is_dealt_touching =
            |dealt: &&Dealt| dealt.drawn[0].distance(dealt.drawn[1]) == 1 && given[dealt.drawn[0]].is_empty();
        let one_in = if wanted == Some(Difficulty::Hard) { 8 } else { 3 };
        if 2 * moves.len() >= LARGE && one_in * moves.iter().filter(is_dealt_touching).count() > moves.len() {
            (self.miss, self.tightness) =
                (self.miss.max(Miss::Touching), self.tightness + i32::from(self.tightness < 0));
            return Ok(None);
        }
        if let Some(wanted) = wanted {
            let found = rate::screen(&puzzle.board, rules, wanted, budget)?;
            if found != wanted {
                (self.miss, self.tightness) =
                    (Miss::Rated(found), (self.tightness + if found < wanted { 1 } else { -1 }).clamp(-7, 10));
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
        let mut free: Vec<Pos> = given.positions().filter(|&pos| given[pos].is_empty()).collect();
        self.random.shuffle(&mut free);
        // Scattered walls can strand cells. Later attempts hold some back as blanks, and wall up the ones left over.
        let held_back = if self.recipe.rules.has_gravity() { 0 } else { walls * (attempt / 4).min(4) / 4 };
        free.drain(..walls - held_back).for_each(|pos| given[pos] = Cell::WALL);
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
            moves[..moves.len().saturating_sub(taken_back)].iter().for_each(|dealt| dealer.play(dealt.played));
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
            let neighbours = drawn.map(|pos| Pos::DIRECTIONS.map(|step| board.kind_at(pos.offset(step))));
            let apart = stock.iter().rev().take(8).position(|&kind| !neighbours.as_flattened().contains(&Some(kind)));
            let from_stock = || stock.len().checked_sub(1 + apart.unwrap_or(0)).map(|index| stock.swap_remove(index));
            let kind = given[drawn[0]].kind().or(given[drawn[1]].kind()).or_else(from_stock)?;
            for pos in drawn {
                board[pos] = kind.into();
            }
        }
        if let Source::New { .. } = self.recipe.source {
            for &pos in blanks {
                board[pos] = if board[pos].is_empty() { Cell::WALL } else { board[pos] };
            }
        }
        Some(board)
    }
}
