//! Makes a board whose alphabetical order spells a word.
//!
//! The board is built backwards, from the last letter. Each pair is placed so that it is open, and
//! its path is reserved: no wall may go there, so the pair opens again once the letters before it
//! have gone. A letter that follows a larger one would go too early, so it must wait for the letter
//! just before it. That letter puts a tile on its path, and walls close its other paths. Of a few
//! such placements the one with the fewest walls is kept, and where there is none, some pairs are
//! taken back.

use super::error::GenerateError;
use super::recipe::Recipe;
use crate::puzzle::{Board, Cell, Expect, Grid, Kind, Pair, Path, Pos, Puzzle, Verdict, WIDE};
use crate::random::Random;
use crate::solver::{Budget, Stopped};

/// A word that the board is too tight for is given up after this many steps, a second or so.
const MAX_STEPS: u64 = 60_000_000;
/// How many cells are tried for a pair's first tile.
const STARTS_TRIED: usize = 6;
/// How many cells are tried for its second tile, for each of those.
const ENDS_TRIED: usize = 4;
/// What looking for one placement's walls costs, most of it in copying the grid.
const PLACEMENT_STEPS: usize = 40;
/// A dead end mostly takes back up to this many pairs, since its cause is seldom further back.
const MAX_TAKEN_BACK: usize = 4;
/// After this many dead ends the board is begun again, with another span.
const DEAD_ENDS_PER_ATTEMPT: usize = 30;
/// The shortest span that leaves a cell between two tiles for a third to block.
const MIN_SPAN: usize = 2;

/// Spells `word` on `empty`, with at least `walls` walls.
pub fn generate(
    recipe: &Recipe,
    word: &str,
    empty: &Board,
    walls: usize,
    budget: &mut Budget,
) -> Result<Puzzle, GenerateError> {
    let letters = letters_of(word)?;
    check_fit(
        recipe,
        letters.len(),
        empty.cells().len().saturating_sub(walls),
    )?;
    let mut speller = Speller {
        letters: &letters,
        walls,
        random: Random::new(recipe.seed),
    };
    let start = Stage {
        board: empty.clone(),
        grid: Grid::new(empty, recipe.rules),
        reserved: Vec::new(),
        last_path: None,
    };
    let board = budget
        .within(MAX_STEPS, |budget| speller.run(&start, budget))?
        .ok_or(GenerateError::WordNotSpelled)?;
    let mut puzzle = Puzzle::new(board, recipe.rules);
    puzzle.expect = Some(Expect {
        verdict: Verdict::Solvable,
        order: Some(word.to_ascii_uppercase()),
    });
    Ok(puzzle)
}

fn letters_of(word: &str) -> Result<Vec<Kind>, GenerateError> {
    let mut letters = Vec::new();
    for character in word.chars() {
        let letter = Kind::from_label(&character.to_string())
            .ok_or(GenerateError::NotALetter { character })?;
        if letters.contains(&letter) {
            return Err(GenerateError::RepeatedLetter { letter });
        }
        letters.push(letter);
    }
    if letters.is_empty() {
        return Err(GenerateError::EmptyWord);
    }
    Ok(letters)
}

/// Refuses a recipe that cannot go with a word of this many letters.
fn check_fit(recipe: &Recipe, letters: usize, free_cells: usize) -> Result<(), GenerateError> {
    if !recipe.rules.move_only_opens_paths() {
        return Err(GenerateError::WordWithGravity);
    }
    let has_other_kinds = recipe.kinds.is_some_and(|kinds| kinds != letters);
    let has_other_copies = recipe.copies.is_some_and(|copies| copies != 2);
    if has_other_kinds || has_other_copies {
        return Err(GenerateError::WordSetsTiles);
    }
    if 2 * letters > free_cells {
        return Err(GenerateError::WordTooLong {
            letters,
            free_cells,
        });
    }
    Ok(())
}

/// The board with the last few letters of the word on it.
#[derive(Clone)]
struct Stage {
    board: Board,
    grid: Grid<WIDE>,
    /// The cells on the paths of those letters.
    reserved: Vec<Pos>,
    /// The path of the earliest of them.
    last_path: Option<Path>,
}

/// Where one more pair could go.
struct Placement {
    path: Path,
    /// The walls that make the next letter wait for this one.
    walls: Vec<Pos>,
}

impl Stage {
    fn empty_cells(&self) -> Vec<Pos> {
        let is_empty = |&pos: &Pos| self.board[pos].is_empty();
        self.board.positions().filter(is_empty).collect()
    }

    /// The cells of `path` that are not in the outside lane.
    fn cells_on(&self, path: &Path) -> Vec<Pos> {
        let is_on_board = |&pos: &Pos| self.board.contains(pos);
        path.cells().filter(is_on_board).collect()
    }

    /// The walls that keep `waiting` closed while a pair stands at the ends of `path`. `None` if
    /// some path of it runs over reserved cells alone.
    fn walls_to_close(&self, waiting: Pair, path: &Path, random: &mut Random) -> Option<Vec<Pos>> {
        let mut grid = self.grid.clone();
        for pos in path.ends() {
            grid.block(pos);
        }
        let own_cells = self.cells_on(path);
        let [from, to] = waiting;
        let mut walls = Vec::new();
        while let Some(way_round) = grid.path(from, to) {
            let mut cells = self.cells_on(&way_round);
            cells.retain(|pos| !self.reserved.contains(pos) && !own_cells.contains(pos));
            // A wall beside a tile closes every path that leaves it on that side.
            random.shuffle(&mut cells);
            let wall = cells
                .into_iter()
                .min_by_key(|pos| pos.distance(from).min(pos.distance(to)))?;
            grid.block(wall);
            walls.push(wall);
        }
        Some(walls)
    }

    fn with(&self, letter: Kind, placement: &Placement) -> Self {
        let mut next = self.clone();
        let tiles = placement.path.ends().map(|pos| (pos, letter.into()));
        let walls = placement.walls.iter().map(|&pos| (pos, Cell::WALL));
        for (pos, cell) in walls.chain(tiles) {
            next.board[pos] = cell;
            next.grid.block(pos);
        }
        next.reserved.extend(self.cells_on(&placement.path));
        next.last_path = Some(placement.path);
        next
    }
}

struct Speller<'a> {
    letters: &'a [Kind],
    /// The fewest walls that the board may have.
    walls: usize,
    random: Random,
}

impl Speller<'_> {
    /// Ends only with a board, or with the budget.
    fn run(&mut self, start: &Stage, budget: &mut Budget) -> Result<Board, Stopped> {
        loop {
            if let Some(board) = self.attempt(start, budget)? {
                return Ok(board);
            }
        }
    }

    fn attempt(&mut self, start: &Stage, budget: &mut Budget) -> Result<Option<Board>, Stopped> {
        // Long paths spread a short word over the board, and short ones let a long word fit.
        let span = MIN_SPAN
            + self
                .random
                .below(start.board.rows().max(start.board.cols()));
        let mut stages: Vec<Stage> = Vec::new();
        let mut dead_ends = 0;
        while dead_ends < DEAD_ENDS_PER_ATTEMPT {
            let stage = stages.last().unwrap_or(start);
            budget.spend(stage.board.cells().len())?;
            let letters_left = self.letters.len() - stages.len();
            if let Some(index) = letters_left.checked_sub(1) {
                if let Some(placement) = self.place(stage, index, span, budget)? {
                    stages.push(stage.with(self.letters[index], &placement));
                    continue;
                }
            } else if let Some(board) = self.with_enough_walls(stage) {
                return Ok(Some(board));
            }
            dead_ends += 1;
            let taken_back = 1 + self.random.below(MAX_TAKEN_BACK);
            stages.truncate(stages.len().saturating_sub(taken_back));
        }
        Ok(None)
    }

    /// Whether the letter at `index` follows a larger one, and so would go too early if it could.
    fn must_wait(&self, index: usize) -> bool {
        let is_early = |letter| self.letters[..index].iter().any(|before| before > letter);
        self.letters.get(index).is_some_and(is_early)
    }

    /// The best of a few placements of the letter at `index`, its tiles at most `span` apart.
    fn place(
        &mut self,
        stage: &Stage,
        index: usize,
        span: usize,
        budget: &mut Budget,
    ) -> Result<Option<Placement>, Stopped> {
        let empty = stage.empty_cells();
        let to_block = stage.last_path.filter(|_| self.must_wait(index + 1));
        let mut starts = to_block.map_or_else(|| empty.clone(), |path| stage.cells_on(&path));
        self.random.shuffle(&mut starts);
        let needs_gap = self.must_wait(index);
        let tiles_to_place = 2 * (index + 1);

        let mut placements = Vec::new();
        for &start in starts.iter().take(STARTS_TRIED) {
            budget.spend(empty.len())?;
            let mut ends = empty.clone();
            ends.retain(|&end| (1..=span).contains(&start.distance(end)));
            self.random.shuffle(&mut ends);
            let paths = ends
                .into_iter()
                .filter_map(|end| stage.grid.path(start, end))
                .filter(|path| !needs_gap || !stage.cells_on(path).is_empty());
            for path in paths.take(ENDS_TRIED) {
                budget.spend(PLACEMENT_STEPS)?;
                let walls = match to_block {
                    Some(waiting) => stage.walls_to_close(waiting.ends(), &path, &mut self.random),
                    None => Some(Vec::new()),
                };
                let leaves_room = |walls: &Vec<Pos>| walls.len() + tiles_to_place <= empty.len();
                placements.extend(
                    walls
                        .filter(leaves_room)
                        .map(|walls| Placement { path, walls }),
                );
            }
        }
        Ok(placements.into_iter().min_by_key(|found| found.walls.len()))
    }

    /// Scatters the walls that are still owed. `None` if the paths leave no room for them.
    fn with_enough_walls(&mut self, stage: &Stage) -> Option<Board> {
        let mut board = stage.board.clone();
        let walls = board.cells().iter().filter(|&&cell| cell == Cell::WALL);
        let owed = self.walls.saturating_sub(walls.count());
        let mut spare = stage.empty_cells();
        spare.retain(|pos| !stage.reserved.contains(pos));
        self.random.shuffle(&mut spare);
        for &pos in spare.get(..owed)? {
            board[pos] = Cell::WALL;
        }
        Some(board)
    }
}
