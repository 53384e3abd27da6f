//! Trying the board as a player.

use super::transition::Transition;
use crate::design::Refusal;
use crate::puzzle::{Move, Pair, Pos, Position, Puzzle};
use crate::solver::Answer;

#[derive(Clone, Copy, Debug)]
pub enum PlayInput {
    /// Picks a tile, drops it again, or tries it with the one that is picked.
    Pick(Pos),
    Drop,
    Hint,
    Undo,
    Redo,
    Restart,
}

/// Something that Undo takes back.
#[derive(Debug)]
enum Event {
    Move(Move),
    /// A jump back, with the moves that it took back.
    Rewind(Vec<Move>),
}

/// Whether the position can still be won.
#[derive(Debug)]
enum PlayCheck {
    /// With the answer for the position before, whose solution often still serves.
    Due(Option<Answer>),
    Asked,
    Known(Answer),
}

/// Every click acts on the position at once. Animations only follow it, so no click is lost or
/// doubled.
#[derive(Debug)]
pub struct Play {
    start: Position,
    position: Position,
    made: Vec<Move>,
    done: Vec<Event>,
    undone: Vec<Event>,
    picked: Option<Pos>,
    refusal: Option<(Pair, Refusal)>,
    wants_hint: bool,
    check: PlayCheck,
    transition: Option<Transition>,
}

impl Play {
    pub(super) fn new(start: Position) -> Self {
        Self {
            position: start.clone(),
            start,
            made: Vec::new(),
            done: Vec::new(),
            undone: Vec::new(),
            picked: None,
            refusal: None,
            wants_hint: false,
            check: PlayCheck::Due(None),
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

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn picked(&self) -> Option<Pos> {
        self.picked
    }

    pub fn refusal(&self) -> Option<&(Pair, Refusal)> {
        self.refusal.as_ref()
    }

    pub fn wants_hint(&self) -> bool {
        self.wants_hint
    }

    pub fn transition(&self) -> Option<&Transition> {
        self.transition.as_ref()
    }

    /// The solver's answer for the position as it stands. A cleared board has none.
    pub fn check(&self) -> Option<&Answer> {
        match &self.check {
            PlayCheck::Known(answer) => Some(answer),
            PlayCheck::Due(_) | PlayCheck::Asked => None,
        }
    }

    /// The first move of a solution, so it never loses the game.
    pub fn hint(&self) -> Option<&Move> {
        self.check().filter(|_| self.wants_hint)?.moves().first()
    }

    /// What is left as a puzzle, once for each position. `solution` is that of the whole board.
    pub(super) fn take_unchecked_rest(&mut self, solution: &[Move]) -> Option<Box<Puzzle>> {
        let PlayCheck::Due(before) = &self.check else {
            return None;
        };
        let plan = match before {
            _ if self.made.is_empty() => solution,
            Some(answer) => answer.moves(),
            None => &[],
        };
        let last = self.made.last().map(Move::pair);
        let is_still_to_come = |&[a, b]: &Pair| last != Some([a, b]) && last != Some([b, a]);
        let mut rest = Puzzle::new(self.position.board().clone(), self.position.rules());
        rest.solution = plan
            .iter()
            .map(Move::pair)
            .filter(is_still_to_come)
            .collect();
        self.check = PlayCheck::Asked;
        Some(Box::new(rest))
    }

    pub(super) fn take_check(&mut self, answer: Answer) {
        self.check = PlayCheck::Known(answer);
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        Transition::advance(&mut self.transition, seconds);
    }

    pub(super) fn work(&mut self, input: PlayInput) {
        // What the player marks is on the position as it stands, so that is what must show.
        self.transition = None;
        match input {
            PlayInput::Pick(pos) => self.pick(pos),
            PlayInput::Drop => self.drop_pick(),
            PlayInput::Hint => {
                self.refusal = None;
                self.wants_hint = true;
            }
            PlayInput::Undo => self.undo(),
            PlayInput::Redo => self.redo(),
            PlayInput::Restart if self.made.is_empty() => {}
            PlayInput::Restart => {
                self.undone.clear();
                self.rewind_to(0);
            }
        }
    }

    fn drop_pick(&mut self) {
        self.picked = None;
        self.refusal = None;
    }

    fn pick(&mut self, pos: Pos) {
        let board = self.position.board();
        let partner = self
            .picked
            .take()
            .filter(|&first| board.get(pos) == Some(board[first]));
        self.refusal = None;
        match partner {
            None => self.picked = board.kind_at(pos).map(|_| pos),
            Some(first) if first == pos => {}
            Some(first) if self.position.find_move([first, pos]).is_some() => {
                self.undone.clear();
                self.make([first, pos]);
            }
            Some(first) => {
                let pair = [first, pos];
                self.refusal = Some((pair, Refusal::of(board, self.position.rules(), pair)));
            }
        }
    }

    fn undo(&mut self) {
        let Some(event) = self.done.pop() else { return };
        let transition = match &event {
            Event::Move(last) => {
                self.made.pop();
                self.replay();
                Transition::take_back(&self.position, last.pair())
            }
            Event::Rewind(moves) => {
                self.made.extend(moves);
                self.replay();
                None
            }
        };
        self.undone.push(event);
        self.note_new_position(transition);
    }

    fn redo(&mut self) {
        match self.undone.pop() {
            Some(Event::Move(next)) => self.make(next.pair()),
            Some(Event::Rewind(moves)) => self.rewind_to(self.made.len() - moves.len()),
            None => {}
        }
    }

    /// Takes back all but the first `kept` moves, in one undo step.
    fn rewind_to(&mut self, kept: usize) {
        self.done.push(Event::Rewind(self.made.split_off(kept)));
        self.replay();
        self.note_new_position(None);
    }

    fn replay(&mut self) {
        let pairs: Vec<Pair> = self.made.iter().map(Move::pair).collect();
        self.position = self.start.clone();
        self.position.play_all(&pairs);
    }

    fn make(&mut self, pair: Pair) {
        if let Some(transition) = Transition::play(&mut self.position, pair) {
            self.made.push(transition.played());
            self.done.push(Event::Move(transition.played()));
            self.note_new_position(Some(transition));
        }
    }

    fn note_new_position(&mut self, transition: Option<Transition>) {
        self.drop_pick();
        self.wants_hint = false;
        self.transition = transition;
        self.check = PlayCheck::Due(self.check().cloned());
    }
}
