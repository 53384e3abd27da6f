//! An answer, with quick access to the position before any of its moves.

use crate::puzzle::{Move, Position};
use crate::solver::Answer;

/// A position is kept at every so many moves: 19 MB for the longest game, and no seek replays more than this.
const STRIDE: usize = 256;

#[derive(Debug)]
pub struct Timeline {
    pub answer: Answer,
    /// Whether the moves are the first order, and not some other game.
    pub is_first_order: bool,
    moves: Vec<Move>,
    checkpoints: Vec<Position>,
}

impl Timeline {
    /// Along the answer's solution, or its stuck game.
    pub fn new(position: Position, answer: Answer) -> Self {
        let moves = [answer.moves(), answer.stuck_game()].concat();
        Self {
            is_first_order: answer.is_first_order(),
            ..Self::along(position, answer, moves)
        }
    }

    /// Along another game that ends as the answer says.
    pub fn along(mut position: Position, answer: Answer, moves: Vec<Move>) -> Self {
        let mut checkpoints = vec![position.clone()];
        for stretch in moves.chunks_exact(STRIDE) {
            replay(&mut position, stretch);
            checkpoints.push(position.clone());
        }
        Self {
            answer,
            is_first_order: false,
            moves,
            checkpoints,
        }
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position after `step` moves.
    pub fn position_at(&self, step: usize) -> Position {
        let mut position = self.checkpoints[step / STRIDE].clone();
        replay(&mut position, &self.moves()[step / STRIDE * STRIDE..step]);
        position
    }
}

fn replay(position: &mut Position, moves: &[Move]) {
    for played in moves {
        position.play(played.pair());
    }
}
