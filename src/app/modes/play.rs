//! Trying the board as a player.

use std::sync::Arc;

use super::Transition;
use crate::design::Refusal;
use crate::puzzle::{Move, Pair, Pos, Position, Puzzle};

/// Every click acts on the position at once. Animations only follow it, so no click is lost or doubled.
#[derive(Debug)]
pub struct Play {
    start: Position,
    position: Position,
    made: Vec<Move>,
    undone: Vec<Move>,
    /// Changes with the position.
    revision: u64,
    pub picked: Option<Pos>,
    pub refusal: Option<(Pair, Refusal)>,
    pub wants_hint: bool,
    pub transition: Option<Transition>,
}

impl Play {
    pub fn new(puzzle: &Puzzle) -> Self {
        let start = puzzle.start();
        let (made, undone) = (Vec::new(), Vec::new());
        Self {
            position: start.clone(),
            start,
            made,
            undone,
            revision: 0,
            picked: None,
            refusal: None,
            wants_hint: false,
            transition: None,
        }
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn made(&self) -> &[Move] {
        &self.made
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// What is left as a puzzle. `plan` is a solution of the position before the last move, which often still serves.
    pub fn rest(&self, plan: &[Move]) -> Puzzle {
        let last = self.made.last().map(Move::pair);
        let solution: Arc<[Pair]> = plan
            .iter()
            .map(Move::pair)
            .filter(|&[a, b]| last != Some([a, b]) && last != Some([b, a]))
            .collect();
        Puzzle {
            solution,
            ..Puzzle::new(self.position.board().clone(), self.position.rules())
        }
    }

    /// Picks a tile, drops it again, or tries it with the one that is picked.
    pub fn pick(&mut self, pos: Pos) {
        let (board, picked) = (self.position.board(), self.picked.take());
        self.refusal = None;
        match picked.filter(|&first| board.get(pos) == Some(board[first])) {
            Some(first) if first == pos => {}
            Some(first) if self.position.find_move([first, pos]).is_some() => {
                self.undone.clear();
                self.make([first, pos]);
            }
            Some(first) => {
                self.refusal = Some((
                    [first, pos],
                    Refusal::of(board, self.position.rules(), [first, pos]),
                ));
            }
            None => self.picked = board.kind_at(pos).map(|_| pos),
        }
    }

    pub fn undo(&mut self) {
        if let Some(last) = self.made.pop() {
            self.position = self.start.clone();
            self.position
                .play_all(&self.made.iter().map(Move::pair).collect::<Vec<_>>());
            self.undone.push(last);
            self.moved(Transition::take_back(&self.position, last.pair()));
        }
    }

    pub fn redo(&mut self) {
        if let Some(next) = self.undone.pop() {
            self.make(next.pair());
        }
    }

    /// The moves stay ready to be redone.
    pub fn restart(&mut self) {
        self.undone.extend(self.made.drain(..).rev());
        self.position = self.start.clone();
        self.moved(None);
    }

    fn make(&mut self, pair: Pair) {
        let transition = Transition::play(&mut self.position, pair);
        self.made
            .extend(transition.as_ref().map(|transition| transition.played));
        self.moved(transition);
    }

    fn moved(&mut self, transition: Option<Transition>) {
        (self.picked, self.refusal, self.wants_hint, self.transition) =
            (None, None, false, transition);
        self.revision += 1;
    }
}
