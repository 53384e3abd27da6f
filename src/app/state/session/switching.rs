//! Going from one mode to another, and passing input to the one that is showing.

use std::sync::Arc;

use super::Session;
use super::analysis::Claim;
use super::mode::{Mode, Tab};
use super::play::{Play, PlayInput};
use super::playback::{Playback, Step};
use super::timeline::{GameKind, Timeline};
use crate::app::state::document::Document;
use crate::app::state::preferences::Preferences;
use crate::design::{self, Dealer, Judgement, LosingMove};
use crate::puzzle::{Move, Pos, Position, Puzzle, Verdict};
use crate::random::{Random, fresh_seed};
use crate::solver::Answer;

/// A shape is dealt afresh, as its game would deal it. A level that cannot be played is edited.
fn new_game(document: &Document) -> Mode {
    let puzzle = document.puzzle();
    let start = match Dealer::of(puzzle) {
        _ if document.census().draft().is_none() => puzzle.start(),
        Ok(dealer) if document.is_shape() => Position::new(
            dealer.deal(&mut Random::new(fresh_seed().into())),
            puzzle.rules,
        ),
        _ => return Mode::Edit,
    };
    Mode::Play(Box::new(Play::new(start)))
}

impl Session {
    pub(in crate::app::state) fn show(&mut self, tab: Tab, document: &Document) {
        let mode = match tab {
            Tab::Edit => Mode::Edit,
            Tab::Solution => Mode::Solution(
                self.timeline()
                    .map(|timeline| Box::new(Playback::new(timeline.clone()))),
            ),
            Tab::Play if self.tab() == Tab::Play => return,
            Tab::Play => match self.board.paused_play.take() {
                Some(paused) if !document.is_shape() => Mode::Play(paused),
                _ => new_game(document),
            },
        };
        self.switch_to(mode);
    }

    /// Leaves a game ready to be taken up again, for as long as the board stays the same.
    fn switch_to(&mut self, mode: Mode) {
        if mode.tab() != Tab::Edit {
            self.editor.deselect();
        }
        if let Mode::Play(mut play) = std::mem::replace(&mut self.board.mode, mode) {
            play.record.run_clock(false);
            self.board.paused_play = Some(play);
        }
    }

    fn step_through(&mut self, timeline: Arc<Timeline>, step: Step) {
        self.switch_to(Mode::Solution(Some(Box::new(Playback::new(timeline)))));
        self.step(step);
    }

    pub(in crate::app::state) fn step(&mut self, step: Step) {
        if let Mode::Solution(Some(playback)) = &mut self.board.mode {
            playback.go(step);
        }
    }

    pub(in crate::app::state) fn pick_in_solution(&mut self, tile: Option<Pos>) {
        let is_of_pairs = self.is_of_pairs();
        if let Mode::Solution(Some(playback)) = &mut self.board.mode {
            playback.pick(tile, is_of_pairs);
        }
    }

    pub(in crate::app::state) fn take_back_own_move(&mut self) {
        if let Mode::Solution(Some(playback)) = &mut self.board.mode {
            playback.take_back_own_move();
        }
    }

    pub(in crate::app::state) fn take_finished_game(&mut self, game: Arc<Timeline>) {
        if let Mode::Solution(Some(playback)) = &mut self.board.mode {
            playback.finish(game);
        }
    }

    pub(in crate::app::state) fn step_to_dead_end(&mut self) {
        if let Some(game) = self.furthest_game() {
            self.step_through(game.clone(), Step::Last);
        }
    }

    /// Steps on from the player's own moves.
    pub(in crate::app::state) fn solve_from_here(&mut self) {
        let Some(play) = self.mode().play() else {
            return;
        };
        let Some(rest) = play
            .check()
            .filter(|rest| rest.verdict() == Verdict::Solvable)
        else {
            // Asking for a hint is what reveals a lost game.
            return self.play(PlayInput::Hint);
        };
        let moves = [play.made(), rest.moves()].concat();
        let timeline = Timeline::new(play.start().clone(), moves, GameKind::Solution);
        self.step_through(Arc::new(timeline), Step::To(play.made().len()));
    }

    pub(in crate::app::state) fn play(&mut self, input: PlayInput) {
        if let Mode::Play(play) = &mut self.board.mode {
            play.work(input);
        }
    }

    pub(in crate::app::state) fn deal_new_game(&mut self, shape: &Document) {
        if self.tab() == Tab::Play {
            self.board.mode = new_game(shape);
        }
    }

    /// The clock of a game that is showing runs until it is won, unless something covers it.
    pub(in crate::app::state) fn run_clock(&mut self, is_in_sight: bool) {
        if let Mode::Play(play) = &mut self.board.mode {
            play.record.run_clock(is_in_sight && play.tiles_left() > 0);
        }
    }

    pub(in crate::app::state) fn animate(&mut self, seconds: f32, preferences: &Preferences) {
        match &mut self.board.mode {
            Mode::Edit | Mode::Solution(None) => {}
            Mode::Solution(Some(playback)) => {
                playback.advance(seconds * preferences.speed, preferences.has_motion);
            }
            Mode::Play(play) => play.advance(if preferences.has_motion {
                seconds
            } else {
                f32::INFINITY
            }),
        }
    }

    /// Takes up the game at the step that is showing.
    pub(in crate::app::state) fn play_from_here(&mut self, document: &Document) {
        let Some(playback) = self.mode().playback() else {
            return;
        };
        let start = playback.timeline().position_at(0);
        let made = playback.timeline().moves()[..playback.step()].to_vec();
        let plan = playback.rest().iter().map(Move::pair).collect();
        self.show(Tab::Play, document);
        if let Some(play) = self.game() {
            play.record.is_partial |= !made.is_empty();
            play.jump(start, made, plan);
        }
    }

    /// The game, whether it is showing or paused.
    fn game(&mut self) -> Option<&mut Play> {
        match &mut self.board.mode {
            Mode::Play(play) => Some(play),
            _ => self.board.paused_play.as_deref_mut(),
        }
    }

    pub(in crate::app::state) fn take_play_check(&mut self, answer: Answer) {
        if let Some(play) = self.game() {
            play.take_check(answer);
        }
    }

    pub(in crate::app::state) fn take_losing_move(&mut self, losing_move: LosingMove) {
        if let Some(play) = self.game() {
            play.take_losing_move(losing_move);
        }
    }

    pub(in crate::app::state) fn take_reshuffle(&mut self, dealt: &Puzzle) {
        if let Some(play) = self.game() {
            play.record.reshuffles += 1;
            play.jump(dealt.start(), Vec::new(), dealt.solution.to_vec());
        }
    }

    pub(in crate::app::state) fn check_answer(&mut self, text: String, document: &Document) {
        self.board.claim = (!text.trim().is_empty()).then_some(Claim {
            text,
            judgement: None,
        });
        self.judge_claim(document);
    }

    /// Shows where the claim first goes wrong, as soon as the solver has answered.
    pub(in crate::app::state) fn judge_claim(&mut self, document: &Document) {
        let (Some(claim), Some(solved)) = (&mut self.board.claim, self.board.solved.clone()) else {
            return;
        };
        claim.judgement = design::judge(document.puzzle(), &solved.answer, &claim.text);
        let step = match &claim.judgement {
            None | Some(Judgement::Right) => return,
            Some(Judgement::NotImpossible) => 0,
            Some(Judgement::Wrong(mistake)) => mistake.step,
        };
        self.step_through(solved.timeline.clone(), Step::To(step));
    }
}
