//! A game, with quick access to the position before any of its moves.

use crate::puzzle::{Move, Position, Verdict};
use crate::solver::Answer;

/// A position is kept at every so many moves: 19 MB for the longest game, and no seek replays more
/// than this.
const STRIDE: usize = 256;

/// What a game shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    /// The one answer that the rules define.
    Alphabetical,
    /// One of perhaps many ways to clear the board.
    Solution,
    /// Play on an impossible board, until it gets stuck.
    DeadEnd,
    /// The longest game that a search found before it ended.
    Undecided,
    /// It ends with a move of the user's own, and no search has said what follows.
    Unfinished,
}

#[derive(Debug)]
pub struct Timeline {
    moves: Vec<Move>,
    kind: GameKind,
    checkpoints: Vec<Position>,
}

impl Timeline {
    pub fn new(mut position: Position, moves: Vec<Move>, kind: GameKind) -> Self {
        let mut checkpoints = vec![position.clone()];
        for stretch in moves.chunks_exact(STRIDE) {
            replay(&mut position, stretch);
            checkpoints.push(position.clone());
        }
        Self {
            moves,
            kind,
            checkpoints,
        }
    }

    pub fn of_answer(start: Position, answer: &Answer) -> Self {
        let kind = match answer.verdict() {
            Verdict::Solvable if answer.is_alphabetical() => GameKind::Alphabetical,
            Verdict::Solvable => GameKind::Solution,
            Verdict::Impossible => GameKind::DeadEnd,
            Verdict::Unknown => GameKind::Undecided,
        };
        Self::new(start, answer.best_game().to_vec(), kind)
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn clears_board(&self) -> bool {
        matches!(self.kind, GameKind::Alphabetical | GameKind::Solution)
    }

    pub fn kind(&self) -> GameKind {
        self.kind
    }

    pub fn tiles_at_start(&self) -> usize {
        let cells = self.checkpoints[0].board().cells();
        cells.iter().filter(|cell| cell.is_tile()).count()
    }

    /// The position after `step` moves.
    pub fn position_at(&self, step: usize) -> Position {
        let checkpoint = step / STRIDE;
        let mut position = self.checkpoints[checkpoint].clone();
        replay(&mut position, &self.moves[checkpoint * STRIDE..step]);
        position
    }
}

fn replay(position: &mut Position, moves: &[Move]) {
    for played in moves {
        position.play(played.pair());
    }
}
