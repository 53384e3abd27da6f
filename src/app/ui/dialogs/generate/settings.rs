//! What the dialog's fields hold, and the order for the generator that they come to.

use super::choices;
use crate::app::state::{GenerateKind, GenerateOrder, State};
use crate::design::{self, Aim, Difficulty, Goal, Recipe, Score, Source};
use crate::puzzle::{Puzzle, Rules};
use crate::random::fresh_seed;

const USUAL_SET_LEVELS: usize = 10;
/// Rows and columns with room for levels that rise from easy to hard.
const USUAL_SET_SIZE: (usize, usize) = (6, 8);

/// What a new board must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalKind {
    Solvable,
    Impossible,
    Word,
}

/// A count of 0 leaves the choice to the generator.
#[derive(Clone, Debug)]
pub struct Settings {
    pub deal: GenerateKind,
    pub aim: GoalKind,
    pub word: String,
    pub rules: Rules,
    pub rows: usize,
    pub cols: usize,
    /// The size that the dialog opened with.
    pub first_size: (usize, usize),
    pub walls: usize,
    pub kinds: usize,
    pub copies: usize,
    pub difficulty: Option<Difficulty>,
    /// To aim for, in place of a difficulty.
    pub score: usize,
    pub seed: u64,
    pub set_levels: usize,
    /// Whether a set replaces a document that it could have joined.
    pub starts_new_set: bool,
    /// Whether the deals of a shape become levels beside it, or one takes its place.
    pub keeps_shape: bool,
    pub shape_levels: usize,
    pub shape_kinds: usize,
}

impl Settings {
    /// For boards like the open one.
    pub fn like(open: &Puzzle) -> Self {
        Self {
            deal: GenerateKind::New,
            aim: GoalKind::Solvable,
            word: String::new(),
            rules: open.rules,
            rows: open.board.rows(),
            cols: open.board.cols(),
            first_size: (0, 0),
            walls: 0,
            kinds: 0,
            copies: 0,
            difficulty: None,
            score: 0,
            seed: 0,
            set_levels: USUAL_SET_LEVELS,
            starts_new_set: false,
            keeps_shape: false,
            shape_levels: 1,
            shape_kinds: 1,
        }
    }

    /// For a dialog that opens on `deal`, with a new seed.
    pub fn start(&mut self, deal: GenerateKind, state: &State) {
        let open = state.document().puzzle();
        self.deal = deal;
        self.follow_deal(open);
        self.starts_new_set = deal == GenerateKind::Set;
        self.first_size = (self.rows, self.cols);
        self.shape_levels = 1;
        self.shape_kinds = open.kinds.unwrap_or_else(|| {
            design::usual_kinds(&open.board, open.rules).min(pictures(state).unwrap_or(usize::MAX))
        });
        self.draw_seed();
    }

    /// Dealing into the open board keeps that board's rules.
    pub fn follow_deal(&mut self, open: &Puzzle) {
        if !self.makes_new_boards() {
            self.rules = open.rules;
        }
    }

    pub fn make_room_for_a_set(&mut self) {
        let (rows, cols) = USUAL_SET_SIZE;
        if self.rows * self.cols < rows * cols {
            (self.rows, self.cols) = USUAL_SET_SIZE;
        }
    }

    pub fn draw_seed(&mut self) {
        self.seed = fresh_seed().into();
    }

    pub fn makes_new_boards(&self) -> bool {
        matches!(self.deal, GenerateKind::New | GenerateKind::Set)
    }

    /// Dealing into the open board always aims to make it solvable.
    pub fn aim(&self) -> GoalKind {
        if self.makes_new_boards() {
            self.aim
        } else {
            GoalKind::Solvable
        }
    }

    pub fn asks_for_counts(&self) -> bool {
        let chooses_tiles = self.makes_new_boards() || self.deal == GenerateKind::Fill;
        chooses_tiles && self.aim() != GoalKind::Word
    }

    /// Whether a field that can be folded away has a say in the result.
    pub fn uses_more_options(&self) -> bool {
        let has_walls = self.makes_new_boards() && self.walls > 0;
        let has_counts = self.asks_for_counts() && (self.kinds > 0 || self.copies > 0);
        has_walls || has_counts || self.aim() != GoalKind::Solvable
    }

    /// `None` where the deal goes into the current level.
    pub fn levels(&self) -> Option<usize> {
        match self.deal {
            GenerateKind::New => Some(1),
            GenerateKind::Set => Some(self.set_levels),
            GenerateKind::Shape if self.keeps_shape => Some(self.shape_levels),
            GenerateKind::Shape | GenerateKind::Fill | GenerateKind::Reshuffle => None,
        }
    }

    fn wanted_difficulty(&self) -> Option<Aim> {
        match self.score {
            0 => self.difficulty.map(Aim::from),
            score => Some(Aim::Score(Score::rounded(score as f64))),
        }
    }

    pub fn order(&self, state: &State) -> GenerateOrder {
        GenerateOrder {
            recipe: self.recipe(state),
            levels: self.levels(),
            starts_new_set: self.deal == GenerateKind::Set && self.starts_new_set,
        }
    }

    pub fn recipe(&self, state: &State) -> Recipe {
        let board = state.document().board();
        let source = match self.deal {
            GenerateKind::New | GenerateKind::Set => Source::New {
                rows: self.rows,
                cols: self.cols,
                walls: self.walls,
            },
            GenerateKind::Fill => Source::Fill(board.clone()),
            GenerateKind::Reshuffle => Source::Reshuffle(board.clone()),
            GenerateKind::Shape => Source::Shape(board.clone()),
        };
        let goal = match self.aim() {
            GoalKind::Solvable => Goal::Solvable,
            GoalKind::Impossible => Goal::Impossible,
            GoalKind::Word => Goal::Order(self.word.trim().to_owned()),
        };
        let chosen = |count: usize| (count > 0 && self.asks_for_counts()).then_some(count);
        Recipe {
            source,
            rules: self.rules,
            kinds: if self.deal == GenerateKind::Shape {
                Some(self.shape_kinds)
            } else {
                chosen(self.kinds)
            },
            copies: chosen(self.copies),
            pictures: pictures(state),
            difficulty: self
                .wanted_difficulty()
                .filter(|_| self.aim() == GoalKind::Solvable),
            goal,
            seed: self.seed,
            within: choices::selection(state)
                .filter(|_| matches!(self.deal, GenerateKind::Fill | GenerateKind::Reshuffle)),
        }
    }
}

/// How many the open level's art has. What is generated gets that art too.
fn pictures(state: &State) -> Option<usize> {
    state
        .art()
        .pictures(state.document().puzzle())
        .filter(|&count| count > 0)
}
