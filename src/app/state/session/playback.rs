//! Stepping through an answer.

use std::sync::Arc;

use super::branch::{Branch, Picked, SolveOnRequest};
use super::timeline::{GameKind, Timeline};
use super::transition::Transition;
use crate::design::{PairStatus, opened_by, partners_of};
use crate::puzzle::{Kind, Move, Pair, Pos, Position};

const DRAW_SECONDS: f32 = 0.28;
/// How long a finished path stays before playing goes on.
const HOLD_SECONDS: f32 = 0.3;

#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// Jumps to where so many moves have been made.
    To(usize),
    Back,
    PlayOrPause,
    Forward,
    Last,
}

/// Rests before a move, with that move's path drawn.
#[derive(Debug)]
pub struct Playback {
    timeline: Arc<Timeline>,
    /// How many moves have been made.
    step: usize,
    position: Position,
    /// The kinds that the next move opens, where that is known.
    opened: Option<Vec<Kind>>,
    /// The tile that the user is asking about at this step.
    asked_tile: Option<Pos>,
    /// That of the tile before it stays until this one's is known, so that nothing flickers.
    pair_status: Option<Box<PairStatus>>,
    picked: Option<Picked>,
    /// The games that the user has left, the latest last.
    branches: Vec<Branch>,
    due_search: Option<SolveOnRequest>,
    is_playing: bool,
    transition: Option<Transition>,
    /// Time since the next move's path began to be drawn.
    seconds_shown: f32,
}

impl Playback {
    pub(super) fn new(timeline: Arc<Timeline>) -> Self {
        let mut playback = Self {
            position: timeline.position_at(0),
            timeline,
            step: 0,
            opened: None,
            asked_tile: None,
            pair_status: None,
            picked: None,
            branches: Vec::new(),
            due_search: None,
            is_playing: false,
            transition: None,
            seconds_shown: 0.0,
        };
        playback.look_ahead();
        playback
    }

    fn look_ahead(&mut self) {
        let clears_board = self.step + 1 == self.last_step() && self.timeline.clears_board();
        let next = self.next_move().filter(|_| !clears_board);
        self.opened = next.and_then(|next| opened_by(&self.position, next));
        self.ask_about(None);
        self.picked = None;
    }

    pub fn opened(&self) -> Option<&[Kind]> {
        self.opened.as_deref()
    }

    /// The next move and those after it.
    pub fn rest(&self) -> &[Move] {
        &self.timeline.moves()[self.step..]
    }

    pub fn asked_tile(&self) -> Option<Pos> {
        self.asked_tile
    }

    pub fn pair_status(&self) -> Option<&PairStatus> {
        self.pair_status.as_deref()
    }

    pub(super) fn ask_about(&mut self, tile: Option<Pos>) {
        self.asked_tile = tile;
        if tile.is_none() {
            self.pair_status = None;
        }
    }

    /// It is dropped if the step has changed, since that withdraws the question.
    pub(super) fn take_pair_status(&mut self, status: Option<Box<PairStatus>>) {
        self.pair_status = self.asked_tile.and(status);
    }

    pub fn timeline(&self) -> &Arc<Timeline> {
        &self.timeline
    }

    pub fn step(&self) -> usize {
        self.step
    }

    pub fn last_step(&self) -> usize {
        self.timeline.moves().len()
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn transition(&self) -> Option<&Transition> {
        self.transition.as_ref()
    }

    pub fn next_move(&self) -> Option<&Move> {
        self.timeline.moves().get(self.step)
    }

    /// How much of the next move's path shows, from 0 to 1.
    pub fn drawn(&self) -> f32 {
        (self.seconds_shown / DRAW_SECONDS).min(1.0)
    }

    pub fn is_animating(&self) -> bool {
        self.is_playing || self.transition.is_some() || self.drawn() < 1.0
    }

    pub(super) fn go(&mut self, step: Step) {
        match step {
            Step::To(step) => self.seek(step),
            Step::Back => self.back(),
            Step::PlayOrPause => self.play_or_pause(),
            Step::Forward => {
                self.is_playing = false;
                self.make_move();
            }
            Step::Last => self.seek(self.last_step()),
        }
    }

    /// Jumps, and pauses.
    fn seek(&mut self, step: usize) {
        self.step = step.min(self.last_step());
        self.position = self.timeline.position_at(self.step);
        self.look_ahead();
        self.is_playing = false;
        self.transition = None;
        self.seconds_shown = DRAW_SECONDS;
    }

    fn back(&mut self) {
        if self.step > 0 {
            self.seek(self.step - 1);
            let pair = self.timeline.moves()[self.step].pair();
            self.transition = Transition::take_back(&self.position, pair);
        }
    }

    fn play_or_pause(&mut self) {
        self.picked = None;
        if !self.is_playing && self.step == self.last_step() {
            self.seek(0);
        }
        self.is_playing = !self.is_playing && self.next_move().is_some();
    }

    fn make_move(&mut self) {
        if let Some(pair) = self.next_move().map(Move::pair) {
            self.transition = Transition::play(&mut self.position, pair);
            self.step += 1;
            self.look_ahead();
            self.seconds_shown = 0.0;
        }
        self.is_playing &= self.next_move().is_some();
    }

    pub(super) fn advance(&mut self, seconds: f32, has_motion: bool) {
        if !has_motion {
            self.transition = None;
            self.seconds_shown = self.seconds_shown.max(DRAW_SECONDS);
        }
        Transition::advance(&mut self.transition, seconds);
        if self.transition.is_none() {
            self.seconds_shown += seconds;
            if self.is_playing && self.seconds_shown >= DRAW_SECONDS + HOLD_SECONDS {
                self.make_move();
                self.advance(0.0, has_motion);
            }
        }
    }
}

/// Moves of the user's own.
impl Playback {
    pub fn picked(&self) -> Option<&Picked> {
        self.picked.as_ref()
    }

    /// `None` unless this game has a move of the user's own.
    pub fn branch(&self) -> Option<&Branch> {
        self.branches.last()
    }

    pub fn is_unfinished(&self) -> bool {
        self.timeline.kind() == GameKind::Unfinished
    }

    /// Picks an open tile, or removes it with the one that is picked. Anything else drops the pick.
    /// On a board of pairs one tile says which move is meant.
    pub(super) fn pick(&mut self, tile: Option<Pos>, is_of_pairs: bool) {
        let earlier = self.picked.take().map(|picked| picked.tile);
        let Some(tile) = tile.filter(|&tile| Some(tile) != earlier) else {
            return;
        };
        let partners = partners_of(&self.position, tile);
        match (earlier, &partners[..]) {
            (_, []) => {}
            (Some(first), _) if partners.contains(&first) => self.play_pair([first, tile]),
            (_, &[partner]) if is_of_pairs => self.play_pair([tile, partner]),
            _ => {
                self.seek(self.step);
                self.picked = Some(Picked { tile, partners });
            }
        }
    }

    fn play_pair(&mut self, [a, b]: Pair) {
        let Some(played) = self.position.find_move([a.min(b), a.max(b)]) else {
            return;
        };
        let is_this_pair = |pair: &Pair| pair.contains(&a) && pair.contains(&b);
        let mut plan: Vec<Pair> = self.rest().iter().map(Move::pair).collect();
        if !plan.first().is_some_and(is_this_pair) {
            plan.retain(|pair| !is_this_pair(pair));
            self.note_branch();
            let moves = [&self.timeline.moves()[..self.step], &[played]].concat();
            let game = Timeline::new(self.timeline.position_at(0), moves, GameKind::Unfinished);
            self.timeline = Arc::new(game);
            self.due_search = Some(SolveOnRequest {
                game: self.timeline.clone(),
                plan,
            });
        }
        self.go(Step::Forward);
    }

    /// A game of the user's that does not win is not worth going back to, so one step back skips it.
    fn note_branch(&mut self) {
        match self.branches.last_mut() {
            Some(branch) if !self.timeline.clears_board() => {
                branch.has_more_moves = self.step > branch.step;
                branch.step = branch.step.min(self.step);
            }
            _ => self.branches.push(Branch {
                left: self.timeline.clone(),
                step: self.step,
                has_more_moves: false,
            }),
        }
    }

    pub(super) fn take_back_own_move(&mut self) {
        if let Some(branch) = self.branches.pop() {
            self.timeline = branch.left;
            self.seek(branch.step);
        }
    }

    pub(super) fn take_request(&mut self) -> Option<SolveOnRequest> {
        self.due_search.take()
    }

    /// `game` begins with the moves of the unfinished one, so the step on show stays as it is.
    pub(super) fn finish(&mut self, game: Arc<Timeline>) {
        let picked = self.picked.take();
        self.timeline = game;
        self.look_ahead();
        self.picked = picked;
    }
}
