//! Whether the game being played can still be won, and how.

use std::sync::Arc;
use std::time::Duration;

use super::App;
use super::job::Job;
use super::modes::{Mode, Playback, Timeline};
use crate::puzzle::Move;
use crate::solver::{self, Answer, Budget};

const TIME_LIMIT: Duration = Duration::from_secs(30);

/// The solver's answer for one position of the game. It is `None` once the board is clear.
pub struct Outlook {
    revision: u64,
    job: Job<Option<Answer>>,
}

impl App {
    /// Asks about the position whenever it changes.
    pub fn follow_play(&mut self) {
        let Mode::Play(play) = &self.mode else { return };
        if self
            .outlook
            .as_ref()
            .is_none_or(|outlook| outlook.revision != play.revision())
        {
            let known = if play.made().is_empty() {
                self.check.answer()
            } else {
                self.outlook
                    .as_ref()
                    .and_then(|old| old.job.result()?.as_ref())
            };
            let rest = play.rest(known.map_or(&[], Answer::moves));
            let job = Job::spawn(&self.ctx, Budget::lasting(TIME_LIMIT), move |budget| {
                solver::solve(&rest, budget).ok()
            });
            self.outlook = Some(Outlook {
                revision: play.revision(),
                job,
            });
        }
    }

    pub fn outlook(&self) -> Option<&Answer> {
        let outlook = self.outlook.as_ref().filter(|outlook| {
            self.mode
                .play()
                .is_some_and(|play| play.revision() == outlook.revision)
        })?;
        outlook.job.result()?.as_ref()
    }

    /// The first move of a solution, so it never loses the game.
    pub fn hint(&self) -> Option<&Move> {
        self.outlook()
            .filter(|_| self.mode.play().is_some_and(|play| play.wants_hint))?
            .moves()
            .first()
    }

    /// Steps on from the player's own moves.
    pub fn solve_from_here(&mut self) {
        let (Some(play), Some(rest)) = (self.mode.play(), self.outlook()) else {
            return;
        };
        let moves = [play.made(), rest.moves()].concat();
        let timeline = Timeline::along(play.start().clone(), rest.clone(), moves);
        let mut playback = Playback::new(Arc::new(timeline));
        playback.seek(play.made().len());
        self.switch_to(Mode::Solution(Some(playback)));
    }

    /// Leaves a game ready to be taken up again, for as long as the board stays the same.
    pub fn switch_to(&mut self, mode: Mode) {
        if let Mode::Play(play) = std::mem::replace(&mut self.mode, mode) {
            self.paused_play = Some(play);
        }
    }

    #[cfg(test)]
    pub fn awaits_outlook(&self) -> bool {
        self.outlook
            .as_ref()
            .is_some_and(|outlook| outlook.job.result().is_none())
    }
}
