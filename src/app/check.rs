//! The live verdict: what the solver says about the document as it now stands.

use std::sync::Arc;
use std::time::{Duration, Instant};

use eframe::egui::Context;

use super::document::Document;
use super::insight::{Findings, Insight};
use super::job::Job;
use super::modes::Timeline;
use crate::puzzle::{Draft, Move, Verdict};
use crate::solver::{self, Answer, Budget};

const TIME_LIMIT: Duration = Duration::from_secs(10);
const LONGEST_LIMIT: Duration = Duration::from_hours(6);
/// A search that ends sooner than this never shows as one, so the badge does not flicker.
const GRACE: Duration = Duration::from_millis(150);
/// More open pairs than this would be a thicket of lines.
pub const MAX_OPEN_PAIRS: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Searching,
    Draft(Draft),
    Decided(Verdict),
}

pub struct Check {
    revision: u64,
    job: Job<Result<Arc<Timeline>, Draft>>,
    started: Instant,
    time_limit: Duration,
    insight: Option<Insight>,
    open_pairs: Option<Job<Vec<Move>>>,
    /// The last status known, and when an edit outdated it.
    outdated: (Status, Instant),
}

impl Check {
    pub fn start(ctx: &Context, document: &Document) -> Self {
        Self::lasting(ctx, document, TIME_LIMIT)
    }

    pub fn lasting(ctx: &Context, document: &Document, time_limit: Duration) -> Self {
        let puzzle = document.shared_puzzle();
        let job = Job::spawn(ctx, Budget::lasting(time_limit), move |budget| {
            let answer = solver::solve(&puzzle, budget)?;
            Ok(Arc::new(Timeline::new(puzzle.start(), answer)))
        });
        let started = Instant::now();
        Self {
            revision: document.revision(),
            job,
            started,
            time_limit,
            insight: None,
            open_pairs: None,
            outdated: (Status::Searching, started),
        }
    }

    pub fn restart(&mut self, ctx: &Context, document: &Document) {
        let outdated = match self.status() {
            Status::Searching => self.outdated.clone(),
            known => (known, Instant::now()),
        };
        *self = Self {
            outdated,
            ..Self::start(ctx, document)
        };
    }

    /// Starts over with six times as long.
    pub fn search_longer(&mut self, ctx: &Context, document: &Document) {
        *self = Self::lasting(ctx, document, self.longer_limit());
    }

    pub fn longer_limit(&self) -> Duration {
        (6 * self.time_limit).clamp(TIME_LIMIT, LONGEST_LIMIT)
    }

    /// Ends the search with an unknown verdict, or the study with what it has.
    pub fn stop(&self) {
        self.job.stop();
        self.insight.iter().for_each(Insight::stop);
    }

    /// Sets the designer's tools to work, once there is a verdict.
    pub fn study(&mut self, ctx: &Context, document: &Document) {
        if let (None, Some(timeline)) = (&self.insight, self.timeline()) {
            self.insight = Some(Insight::start(
                ctx,
                document.shared_puzzle(),
                timeline.clone(),
            ));
        }
    }

    pub fn is_studying(&self) -> bool {
        self.insight.as_ref().is_some_and(Insight::is_working)
    }

    pub fn findings(&self) -> Option<Arc<Findings>> {
        self.insight
            .as_ref()
            .map(|insight| insight.findings.clone())
    }

    /// The time spent, and the time allowed.
    pub fn progress(&self) -> (Duration, Duration) {
        (self.started.elapsed(), self.time_limit)
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn status(&self) -> Status {
        match self.job.result() {
            None => Status::Searching,
            Some(Err(draft)) => Status::Draft(draft.clone()),
            Some(Ok(timeline)) => Status::Decided(timeline.answer.verdict()),
        }
    }

    /// What to draw: the status, except that the last one keeps its place for the first moments of a search.
    pub fn shown_status(&self, ctx: &Context) -> Status {
        match (self.status(), GRACE.checked_sub(self.outdated.1.elapsed())) {
            (Status::Searching, Some(left)) => {
                ctx.request_repaint_after(left);
                self.outdated.0.clone()
            }
            (status, _) => status,
        }
    }

    pub fn timeline(&self) -> Option<&Arc<Timeline>> {
        self.job.result()?.as_ref().ok()
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.timeline().map(|timeline| &timeline.answer)
    }

    /// The moves that can be made at the start. They are looked for on the first call.
    pub fn open_pairs(&mut self, ctx: &Context, document: &Document) -> Option<&Vec<Move>> {
        let job = self.open_pairs.get_or_insert_with(|| {
            let puzzle = document.shared_puzzle();
            Job::spawn(ctx, Budget::unlimited(), move |budget| {
                let position = puzzle.start();
                let pairs =
                    solver::open_pairs(&position, MAX_OPEN_PAIRS, budget).unwrap_or_default();
                pairs
                    .into_iter()
                    .filter_map(|pair| position.find_move(pair))
                    .collect()
            })
        });
        job.result()
    }

    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        self.job.result().is_none()
            || self.is_studying()
            || self
                .open_pairs
                .as_ref()
                .is_some_and(|job| job.result().is_none())
    }
}
