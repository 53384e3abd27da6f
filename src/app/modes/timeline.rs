//! An answer, with quick access to the position before any of its moves.

use crate::puzzle::{Move, Position};
use crate::solver::Answer;

/// A position is kept at every so many moves: 19 MB for the longest game, and no seek replays more than this.
const STRIDE: usize = 256;

#[derive(Debug)]
pub struct Timeline {
    pub answer: Answer,
    checkpoints: Vec<Position>,
}

impl Timeline {
    pub fn new(mut position: Position, answer: Answer) -> Self {
        let mut checkpoints = vec![position.clone()];
        for stretch in answer.game.chunks_exact(STRIDE) {
            replay(&mut position, stretch);
            checkpoints.push(position.clone());
        }
        Self {
            answer,
            checkpoints,
        }
    }

    pub fn moves(&self) -> &[Move] {
        &self.answer.game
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
