//! What a designer asks the generator for, and the tiles that it comes to.

use super::error::GenerateError;
use crate::design::rate::score::{Aim, Difficulty};
use crate::design::shape::slots::{slot_stock, usual_copies, usual_kinds};
use crate::puzzle::{Board, Cell, Census, Kind, MAX_JUDGE_SIDE, Pos, Rules};

/// How many of each kind Little Friends has.
const FRIENDS_COPIES: usize = 2;

/// What the board's answer is to be. All but `Solvable` need [`Source::New`], and no difficulty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    Solvable,
    /// Proved impossible, though it plays for a while first.
    Impossible,
    /// The alphabetical order is this word, in capitals or small letters.
    Order(String),
}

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
    /// Deal into every slot, keeping the walls and tiles.
    Shape(Board),
}

impl Source {
    /// Whether it says just which cells get a tile, and so just how many tiles there are.
    pub fn fixes_the_cells(&self) -> bool {
        matches!(self, Self::Reshuffle(_) | Self::Shape(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub source: Source,
    pub goal: Goal,
    pub rules: Rules,
    /// Either of these left open is chosen to fill the board.
    pub kinds: Option<usize>,
    pub copies: Option<usize>,
    /// How many pictures the art has. Kinds that are left open stay within those.
    pub pictures: Option<usize>,
    pub difficulty: Option<Aim>,
    pub seed: u64,
    /// The top left and bottom right corners of a selection. Filling and reshuffling then change no
    /// cell outside it. A new board and a shape ignore it.
    pub within: Option<[Pos; 2]>,
}

impl Recipe {
    /// Any solvable board, with every other choice left to the generator.
    pub fn new(source: Source, rules: Rules, seed: u64) -> Self {
        Self {
            source,
            rules,
            seed,
            goal: Goal::Solvable,
            kinds: None,
            copies: None,
            pictures: None,
            difficulty: None,
            within: None,
        }
    }

    /// Whether the tiles are held to what the judge takes: A to Z, two of each. A number of kinds,
    /// or a size beyond the judge's, asks for something else. So does a plain request to fill.
    pub fn is_for_judge(&self) -> bool {
        let (longer_side, copies) = match &self.source {
            &Source::New { rows, cols, .. } => {
                (rows.max(cols), self.copies.or(Some(FRIENDS_COPIES)))
            }
            Source::Fill(board) => (board.rows().max(board.cols()), self.copies),
            Source::Reshuffle(_) | Source::Shape(_) => return false,
        };
        self.rules == Rules::FRIENDS
            && self.kinds.is_none()
            && copies == Some(FRIENDS_COPIES)
            && longer_side <= MAX_JUDGE_SIDE
    }

    /// Whether the tiles must get in each other's way, which a few on a large board seldom do.
    pub fn needs_tiles_close(&self) -> bool {
        let is_above_easy = self.difficulty.map(Aim::difficulty) > Some(Difficulty::Easy);
        self.goal == Goal::Impossible || (is_above_easy && self.is_for_judge())
    }

    /// Whether the generator may change the cell at `pos`.
    fn covers(&self, pos: Pos) -> bool {
        match (&self.source, self.within) {
            (Source::New { .. }, _) | (_, None) => true,
            (_, Some([first, last])) => {
                (first.row..=last.row).contains(&pos.row)
                    && (first.col..=last.col).contains(&pos.col)
            }
        }
    }

    /// The empty cells of `board` that may be dealt to.
    pub fn free_cells(&self, board: &Board) -> Vec<Pos> {
        let is_free = |&pos: &Pos| board[pos].is_empty() && self.covers(pos);
        board.positions().filter(is_free).collect()
    }

    /// Where the tiles of `board` that a reshuffle moves are.
    pub fn movable_tiles(&self, board: &Board) -> Vec<Pos> {
        let places = board.tiles().into_iter().map(|(pos, _)| pos);
        places.filter(|&pos| self.covers(pos)).collect()
    }

    /// Where the tiles of `dealt` that the generator put there are, in reading order.
    pub fn dealt_cells(&self, dealt: &Board) -> Vec<Pos> {
        let mut cells = match &self.source {
            Source::New { .. } => dealt.positions().collect(),
            Source::Fill(board) => self.free_cells(board),
            Source::Reshuffle(board) => self.movable_tiles(board),
            Source::Shape(board) => board.slots().collect(),
        };
        cells.retain(|&pos| dealt[pos].is_tile());
        cells
    }

    /// A kind for each pair that may be dealt.
    pub fn stock(&self) -> Result<Vec<Kind>, GenerateError> {
        match &self.source {
            Source::New { rows, cols, walls } => {
                let free_cells = (rows * cols).saturating_sub(*walls);
                self.new_kinds(free_cells, &Census::default())
            }
            Source::Fill(board) => self.new_kinds(self.free_cells(board).len(), &Census::of(board)),
            Source::Reshuffle(board) => self.same_kinds(board),
            Source::Shape(board) => {
                let usual = usual_kinds(board, self.rules).min(self.pictures.unwrap_or(usize::MAX));
                let kinds = self.kinds.unwrap_or(usual);
                let tiles = slot_stock(board, kinds).map_err(GenerateError::Shape)?;
                // The odd tile of a kind is dealt as the partner of one that is drawn.
                let pairs = tiles
                    .chunk_by(PartialEq::eq)
                    .flat_map(|alike| &alike[..alike.len() / 2]);
                Ok(pairs.copied().collect())
            }
        }
    }

    /// The stock for `free_cells`, of kinds that the `given` tiles do not use.
    fn new_kinds(&self, free_cells: usize, given: &Census) -> Result<Vec<Kind>, GenerateError> {
        // Each given kind with an odd count takes one free cell for the tile that it lacks.
        let odd_kinds = given.odd_groups().count();
        let cells_needed = if odd_kinds == 0 { 2 } else { odd_kinds };
        if free_cells < cells_needed {
            return Err(GenerateError::NoRoomForAPair);
        }
        let max_pairs = (free_cells - odd_kinds) / 2;
        let mut unused: Vec<Kind> = Kind::all().filter(|&kind| given.count(kind) == 0).collect();
        if self.is_for_judge() {
            unused.retain(|kind| !kind.has_two_letters());
            if unused.is_empty() && odd_kinds == 0 {
                return Err(GenerateError::NoLetterLeft);
            }
        }
        if let (None, Some(pictures)) = (self.kinds, self.pictures) {
            let pictured = unused.partition_point(|kind| kind.index() < pictures);
            // Where the drawn tiles have taken every picture, a board with letters beats none.
            if pictured > 0 {
                unused.truncate(pictured);
            }
        }
        let available = unused.len();

        let copies = self
            .copies
            .unwrap_or_else(|| self.copies_to_fill(max_pairs, available));
        if copies % 2 == 1 || copies == 0 {
            return Err(GenerateError::BadCopies { copies });
        }
        let pairs_per_kind = copies / 2;

        let pairs = match self.kinds {
            Some(kinds) if kinds == 0 || kinds > available => {
                return Err(GenerateError::BadKinds { kinds, available });
            }
            Some(kinds) => kinds.saturating_mul(pairs_per_kind),
            None => {
                let fitting = max_pairs.min(available.saturating_mul(pairs_per_kind));
                // The last kind may fall short, unless the copies were asked for on a bare board.
                let needs_whole_kinds = self.copies.is_some() && given.places().is_empty();
                if needs_whole_kinds {
                    fitting - fitting % pairs_per_kind
                } else {
                    fitting
                }
            }
        };
        let deals_nothing = pairs == 0 && odd_kinds == 0;
        if pairs > max_pairs || deals_nothing {
            return Err(GenerateError::DoesNotFit {
                kinds: self.kinds.unwrap_or(1),
                copies,
                free_cells,
            });
        }
        Ok((0..pairs)
            .map(|pair| unused[pair / pairs_per_kind])
            .collect())
    }

    /// How many of each kind come nearest to filling the room for `pairs` pairs.
    fn copies_to_fill(&self, pairs: usize, available_kinds: usize) -> usize {
        if self.is_for_judge() {
            return FRIENDS_COPIES;
        }
        if let Some(kinds) = self.kinds {
            let pairs_per_kind = pairs / kinds.max(1);
            return 2 * pairs_per_kind.max(1);
        }
        // A very large board has more pairs than there are labels.
        let fewest = 2 * pairs.div_ceil(available_kinds.max(1));
        usual_copies(self.rules).max(fewest)
    }

    /// The stock that deals the movable tiles of `board` again. The odd tile of a kind is not in it,
    /// since that one is dealt as the partner of a tile that stays.
    fn same_kinds(&self, board: &Board) -> Result<Vec<Kind>, GenerateError> {
        if let Some(draft) = Census::of(board).draft() {
            return Err(GenerateError::Draft(draft));
        }
        let covered = Board::from_fn(board.rows(), board.cols(), |pos| {
            if self.covers(pos) {
                board[pos]
            } else {
                Cell::EMPTY
            }
        });
        let census = Census::of(&covered);
        if census.places().len() < 2 {
            return Err(GenerateError::NothingToShuffle);
        }
        let pairs = census
            .groups()
            .flat_map(|(kind, places)| std::iter::repeat_n(kind, places.len() / 2));
        Ok(pairs.collect())
    }
}
