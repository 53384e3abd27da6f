//! What the level list knows about each level. Jobs fill it in, a batch at a time.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Weak};

use super::summary::{PlayTime, Repeats, Summary};
use crate::app::state::document::{Document, Level, UniqueId};
use crate::app::state::effect::Outbox;
use crate::app::state::job::{JobKind, Task};
use crate::app::state::session::{Play, Session};
use crate::design::{DEALS, Grade};

/// About a screenful, so that rows which scroll into sight wait for no more than that.
const BATCH: usize = 16;

#[derive(Default)]
pub struct LevelResults {
    document: Option<UniqueId>,
    version: Option<UniqueId>,
    arrangement: Option<UniqueId>,
    current_board: Option<UniqueId>,
    in_sight: Vec<usize>,
    summaries: HashMap<UniqueId, Summary>,
    repeats: Repeats,
    /// For each board that was played to its end, the seconds that the last such game took.
    times: HashMap<UniqueId, u64>,
    /// The most wanted first. A level that has been edited away drops out by itself.
    waiting: VecDeque<Weak<Level>>,
}

impl LevelResults {
    pub fn summary(&self, level: &Level) -> Option<&Summary> {
        self.summaries.get(&level.board_id())
    }

    pub fn grade(&self, level: &Level) -> Option<Grade> {
        self.summary(level)?.grade
    }

    pub fn has_times(&self) -> bool {
        !self.times.is_empty()
    }

    pub fn play_time(&self, level: &Level) -> Option<PlayTime> {
        if let Some(&seconds) = self.times.get(&level.board_id()) {
            return Some(PlayTime::Timed(seconds));
        }
        let (mut seconds, mut effort) = (0, 0);
        for (board, timed) in &self.times {
            if let Some(grade) = self.summaries.get(board).and_then(|summary| summary.grade) {
                seconds += timed;
                effort += grade.effort;
            }
        }
        let estimate = (self.grade(level)?.effort * seconds + effort / 2).checked_div(effort)?;
        Some(PlayTime::Estimated(estimate.max(1)))
    }

    pub fn original_of(&self, level: &Level) -> Option<usize> {
        self.repeats.get(&level.board_id()).copied()
    }

    pub fn lacks(&self, level: &Level) -> bool {
        level.error().is_none() && self.summary(level).is_none()
    }

    pub fn take_summary(&mut self, level: UniqueId, summary: Summary) {
        self.summaries.insert(level, summary);
    }

    /// Notes the time of a game that is won. The current shape's panel has more time than the list,
    /// which keeps whatever that decides.
    pub fn learn_from(&mut self, session: &Session, document: &Document) {
        let level = &document.levels()[document.current()];
        if let Some(seconds) = session.mode().play().and_then(Play::winning_seconds) {
            self.times.insert(level.board_id(), seconds);
        }
        if let Some(odds) = session.analysis().shape().odds()
            && let Some(summary) = self.summaries.get_mut(&level.board_id())
            && let Some(listed) = &mut summary.odds
        {
            let studied = odds.solvable_among(DEALS);
            if studied.undecided() < listed.undecided() {
                *listed = studied;
            }
        }
    }

    pub fn take_repeats(&mut self, repeats: Repeats) {
        self.repeats = repeats;
    }

    pub fn look_at(&mut self, document: &Document, levels: Vec<usize>) {
        self.hurry(document, levels.iter().copied());
        self.in_sight = levels;
    }

    /// Puts these levels at the head of the queue.
    fn hurry(&mut self, document: &Document, indices: impl DoubleEndedIterator<Item = usize>) {
        for level in indices
            .rev()
            .filter_map(|index| document.levels().get(index))
        {
            if self.lacks(level) {
                self.waiting.push_front(Arc::downgrade(level));
            }
        }
    }

    /// Starts whatever work the document's changes call for. One level has no list, and needs none.
    pub fn follow(&mut self, document: &Document, outbox: &mut Outbox) {
        if self.document != Some(document.id()) {
            *self = Self {
                document: Some(document.id()),
                ..Self::default()
            };
            outbox.cancel(JobKind::CheckLevels);
            outbox.cancel(JobKind::FindRepeats);
        }
        if !document.is_set() {
            return;
        }
        let is_rearranged =
            self.arrangement.replace(document.arrangement()) != Some(document.arrangement());
        if is_rearranged {
            self.waiting.clear();
            self.hurry(document, 0..document.levels().len());
            self.hurry(document, self.in_sight.clone().into_iter());
        }
        let is_edited = self.version.replace(document.version()) != Some(document.version());
        let board = document.level().board_id();
        let is_other_board = self.current_board.replace(board) != Some(board);
        if is_rearranged || (is_edited && is_other_board) {
            self.hurry(document, [document.current()].into_iter());
            outbox.start(Task::FindRepeats(document.levels().clone()));
        }
        if !outbox.is_running(JobKind::CheckLevels) {
            let batch = self.next_batch();
            if !batch.is_empty() {
                outbox.start(Task::CheckLevels(batch));
            }
        }
    }

    fn next_batch(&mut self) -> Vec<Arc<Level>> {
        let mut batch: Vec<Arc<Level>> = Vec::new();
        while batch.len() < BATCH
            && let Some(waiting) = self.waiting.pop_front()
        {
            let is_new = |level: &Arc<Level>| {
                batch
                    .iter()
                    .all(|other| other.board_id() != level.board_id())
            };
            let wanted = waiting
                .upgrade()
                .filter(|level| self.lacks(level) && is_new(level));
            batch.extend(wanted);
        }
        batch
    }
}
