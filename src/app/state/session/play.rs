//! Trying the board as a player.

use super::game_record::GameRecord;
use super::transition::Transition;
use crate::design::{LosingMove, Refusal};
use crate::puzzle::{Move, Pair, Pos, Position, Puzzle, Verdict};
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
    /// Goes back to just before the move that lost the game.
    TakeBackLosingMove,
}

/// A starting position, and the moves made from it. A reshuffle starts a new one.
#[derive(Clone, Debug)]
struct Game {
    start: Position,
    made: Vec<Move>,
}

/// Something that Undo takes back.
#[derive(Debug)]
enum Event {
    Move(Move),
    /// A restart, a reshuffle or a leap, with the game on the other side of it.
    Jump(Box<Game>),
}

/// Whether the position can still be won.
#[derive(Debug)]
enum PlayCheck {
    /// With moves that may well still win, which spares a search.
    Due(Vec<Pair>),
    Asked,
    Known(Answer),
}

#[derive(Debug)]
pub struct PlayCheckRequest {
    /// What is left, as a puzzle.
    pub rest: Puzzle,
    pub start: Position,
    pub made: Vec<Move>,
}

/// Every click acts on the position at once. Animations only follow it, so no click is lost or
/// doubled.
#[derive(Debug)]
pub struct Play {
    /// The board as drawn, or as its shape was dealt.
    origin: Position,
    game: Game,
    position: Position,
    tiles_left: usize,
    done: Vec<Event>,
    undone: Vec<Event>,
    picked: Option<Pos>,
    refusal: Option<(Pair, Refusal)>,
    wants_hint: bool,
    check: PlayCheck,
    /// The move that lost this game, or that has just been taken back for it.
    losing_move: Option<LosingMove>,
    transition: Option<Transition>,
    pub(super) record: GameRecord,
}

impl Play {
    pub(super) fn new(origin: Position) -> Self {
        Self {
            game: Game {
                start: origin.clone(),
                made: Vec::new(),
            },
            position: origin.clone(),
            tiles_left: origin.board().tiles().len(),
            origin,
            done: Vec::new(),
            undone: Vec::new(),
            picked: None,
            refusal: None,
            wants_hint: false,
            check: PlayCheck::Due(Vec::new()),
            losing_move: None,
            transition: None,
            record: GameRecord::default(),
        }
    }

    pub fn start(&self) -> &Position {
        &self.game.start
    }

    pub fn tiles_left(&self) -> usize {
        self.tiles_left
    }

    pub fn record(&self) -> &GameRecord {
        &self.record
    }

    /// Rounded up. `None` unless the player has cleared the whole board.
    pub fn winning_seconds(&self) -> Option<u64> {
        (self.tiles_left == 0 && !self.record.is_partial).then(|| self.record.time().as_secs() + 1)
    }

    pub fn is_at_origin(&self) -> bool {
        self.position.board() == self.origin.board()
    }

    pub fn is_lost(&self) -> bool {
        self.check()
            .is_some_and(|rest| rest.verdict() == Verdict::Impossible)
    }

    /// Whether no move at all is left.
    pub fn is_stuck(&self) -> bool {
        self.is_lost()
            && self
                .check()
                .is_some_and(|rest| rest.stuck_game().is_empty())
    }

    pub fn losing_move(&self) -> Option<&LosingMove> {
        self.losing_move.as_ref()
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn made(&self) -> &[Move] {
        &self.game.made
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

    /// What to ask the solver, once for each position. `solution` is that of the whole board.
    pub(super) fn take_request(&mut self, solution: &[Move]) -> Option<Box<PlayCheckRequest>> {
        let PlayCheck::Due(plan) = &self.check else {
            return None;
        };
        let mut rest = Puzzle::new(self.position.board().clone(), self.position.rules());
        rest.solution = if self.is_at_origin() {
            solution.iter().map(Move::pair).collect()
        } else {
            plan[..].into()
        };
        self.check = PlayCheck::Asked;
        let Game { start, made } = self.game.clone();
        Some(Box::new(PlayCheckRequest { rest, start, made }))
    }

    pub(super) fn take_losing_move(&mut self, losing_move: LosingMove) {
        self.losing_move = Some(losing_move);
    }

    /// Leaves for another game, in one undo step. `plan` is a way to win that one, if any is known.
    pub(super) fn jump(&mut self, start: Position, made: Vec<Move>, plan: Vec<Pair>) {
        self.undone.clear();
        let left = self.exchange_game(Game { start, made });
        self.done.push(left);
        self.check = PlayCheck::Due(plan);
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
                self.record.hints += usize::from(!self.wants_hint);
                self.wants_hint = true;
            }
            PlayInput::Undo => self.undo(),
            PlayInput::Redo => self.redo(),
            PlayInput::Restart => {
                self.record = GameRecord::default();
                if !self.is_at_origin() {
                    self.jump(self.origin.clone(), Vec::new(), Vec::new());
                }
                self.record.earlier_events = self.done.len();
            }
            PlayInput::TakeBackLosingMove => {
                if let Some(losing_move) = self
                    .losing_move
                    .take_if(|losing_move| losing_move.step < self.game.made.len())
                {
                    let kept = self.game.made[..losing_move.step].to_vec();
                    self.jump(self.game.start.clone(), kept, Vec::new());
                    self.losing_move = Some(losing_move);
                }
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
        let undone = match self.done.pop() {
            None => return,
            Some(Event::Jump(game)) => self.exchange_game(*game),
            Some(Event::Move(last)) => {
                self.game.made.pop();
                self.replay();
                self.transition = Transition::take_back(&self.position, last.pair());
                Event::Move(last)
            }
        };
        self.undone.push(undone);
        self.record.is_partial |= self.done.len() < self.record.earlier_events;
    }

    fn redo(&mut self) {
        match self.undone.pop() {
            None => {}
            Some(Event::Move(next)) => self.make(next.pair()),
            Some(Event::Jump(game)) => {
                let left = self.exchange_game(*game);
                self.done.push(left);
            }
        }
    }

    /// Gives the event that would bring the old game back.
    fn exchange_game(&mut self, game: Game) -> Event {
        let left = std::mem::replace(&mut self.game, game);
        self.replay();
        Event::Jump(Box::new(left))
    }

    fn replay(&mut self) {
        let pairs: Vec<Pair> = self.game.made.iter().map(Move::pair).collect();
        self.position = self.game.start.clone();
        self.position.play_all(&pairs);
        self.note_new_position(Vec::new());
    }

    fn make(&mut self, pair: Pair) {
        let Some(transition) = Transition::play(&mut self.position, pair) else {
            return;
        };
        self.game.made.push(transition.played());
        self.done.push(Event::Move(transition.played()));
        // The rest of the last solution often still serves.
        let solution = self.check().map(Answer::moves).unwrap_or_default();
        let is_still_to_come = |&[a, b]: &Pair| pair != [a, b] && pair != [b, a];
        self.note_new_position(
            solution
                .iter()
                .map(Move::pair)
                .filter(is_still_to_come)
                .collect(),
        );
        self.transition = Some(transition);
    }

    fn note_new_position(&mut self, plan: Vec<Pair>) {
        self.drop_pick();
        self.tiles_left = self.position.board().tiles().len();
        self.wants_hint = false;
        self.losing_move = None;
        self.transition = None;
        self.check = PlayCheck::Due(plan);
    }
}
