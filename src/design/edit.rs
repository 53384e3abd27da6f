//! Small changes to a board, as fixes and the Harder and Easier buttons offer them.

use crate::puzzle::{Board, Cell, Pair, Pos, Rules};
use crate::solver::{self, Budget, Outcome, Stopped};

/// What the proof of one candidate may cost. One that is hard to prove is passed over, since there
/// are plenty more.
const TRIAL_STEPS: u64 = 150_000;
/// Added to that for each cell, so that a large board can be played to its end.
const TRIAL_STEPS_PER_CELL: u64 = 100;
/// A wall more or less disturbs a board as much as moving a tile by two cells.
const WALL_DISTURBANCE: usize = 4;

/// A change after which the board is proved solvable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    /// In the order in which they are made.
    pub edits: Vec<Edit>,
    /// The board after all of them.
    pub board: Board,
    /// The proof.
    pub solution: Vec<Pair>,
}

/// One step of a fix, with the tiles as they stand when it is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Move { tile: Cell, from: Pos, to: Pos },
    Swap { tiles: [Cell; 2], places: [Pos; 2] },
    RemoveWall { at: Pos },
    AddWall { at: Pos },
}

impl Fix {
    pub(super) fn of(board: &Board, candidates: &[Candidate], solution: Vec<Pair>) -> Self {
        let mut board = board.clone();
        let mut edits = Vec::with_capacity(candidates.len());
        for candidate in candidates {
            edits.push(candidate.as_edit(&board));
            candidate.apply(&mut board);
        }
        Self {
            edits,
            board,
            solution,
        }
    }
}

/// An edit by its places alone, so that it can be tried on any board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Candidate {
    /// With an empty cell this is a move.
    Swap(Pos, Pos),
    RemoveWall(Pos),
    AddWall(Pos),
}

impl Candidate {
    pub(super) fn apply(self, board: &mut Board) {
        match self {
            Self::Swap(a, b) => board.swap(a, b),
            Self::RemoveWall(pos) => board[pos] = Cell::EMPTY,
            Self::AddWall(pos) => board[pos] = Cell::WALL,
        }
    }

    /// Whether it shifts a tile and no wall, removes a wall that is there, or walls an empty cell.
    pub(super) fn makes_sense_on(self, board: &Board) -> bool {
        match self {
            Self::Swap(a, b) => {
                board[a] != board[b] && board[a] != Cell::WALL && board[b] != Cell::WALL
            }
            Self::RemoveWall(pos) => board[pos] == Cell::WALL,
            Self::AddWall(pos) => board[pos].is_empty(),
        }
    }

    /// Twice the distance, and one more where two tiles shift, so that a move comes just before a
    /// swap over the same distance.
    pub(super) fn disturbance(self, board: &Board) -> usize {
        match self {
            Self::Swap(a, b) => {
                let shifts_two = board[a].is_tile() && board[b].is_tile();
                2 * a.distance(b) + usize::from(shifts_two)
            }
            Self::RemoveWall(_) | Self::AddWall(_) => WALL_DISTURBANCE,
        }
    }

    fn as_edit(self, board: &Board) -> Edit {
        match self {
            Self::Swap(to, from) | Self::Swap(from, to) if board[to].is_empty() => Edit::Move {
                tile: board[from],
                from,
                to,
            },
            Self::Swap(a, b) => Edit::Swap {
                tiles: [board[a], board[b]],
                places: [a, b],
            },
            Self::RemoveWall(at) => Edit::RemoveWall { at },
            Self::AddWall(at) => Edit::AddWall { at },
        }
    }
}

/// A solution, if a short search finds one.
pub(super) fn quick_solution(
    board: &Board,
    rules: Rules,
    budget: &mut Budget,
) -> Result<Option<Vec<Pair>>, Stopped> {
    let steps = TRIAL_STEPS + TRIAL_STEPS_PER_CELL * board.cells().len() as u64;
    match budget.within(steps, |budget| solver::decide(board, rules, budget))? {
        Some(Outcome::Solved(solution)) => Ok(Some(solution)),
        Some(Outcome::Impossible) | None => Ok(None),
    }
}
