//! How long a game has taken, and how much help it has had.

use std::time::{Duration, Instant};

#[derive(Debug, Default)]
pub struct GameRecord {
    before_pause: Duration,
    running_since: Option<Instant>,
    pub hints: usize,
    pub reshuffles: usize,
    /// How much Undo could take back when the clock started.
    pub(super) earlier_events: usize,
    /// Whether the solver or an earlier game made some of its moves, so that its time says nothing.
    pub is_partial: bool,
}

impl GameRecord {
    pub fn time(&self) -> Duration {
        self.before_pause
            + self
                .running_since
                .map_or(Duration::ZERO, |start| start.elapsed())
    }

    pub(super) fn run_clock(&mut self, is_running: bool) {
        if is_running != self.running_since.is_some() {
            self.before_pause = self.time();
            self.running_since = is_running.then(Instant::now);
        }
    }
}
