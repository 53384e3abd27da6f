//! What the designer's tools say about the document. They start only once the verdict is in, so never delay it.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use eframe::egui::Context;

use super::job::Job;
use super::modes::Timeline;
use crate::design::{self, Explanation, Fix, Rating, Remedy};
use crate::puzzle::{Puzzle, Rules, Verdict};
use crate::solver::Budget;

const EXPLAINING_TIME: Duration = Duration::from_secs(5);

/// Each part appears as soon as it is known.
#[derive(Default)]
pub struct Findings {
    /// With the game that gets furthest.
    pub why: OnceLock<(Explanation, Arc<Timeline>)>,
    pub fixes: OnceLock<Vec<Fix>>,
    pub remedies: OnceLock<Vec<(Remedy, Rules)>>,
    pub rating: OnceLock<Rating>,
    /// For moves of the solution: the index, and how many were open.
    pub open_counts: OnceLock<Vec<(usize, usize)>>,
}

pub struct Insight {
    pub findings: Arc<Findings>,
    job: Job<()>,
}

impl Insight {
    pub fn start(ctx: &Context, puzzle: Arc<Puzzle>, timeline: Arc<Timeline>) -> Self {
        let findings = Arc::<Findings>::default();
        let (found, waker) = (findings.clone(), ctx.clone());
        let job = Job::spawn(
            ctx,
            Budget::lasting(Duration::from_mins(1)),
            move |budget| {
                let (board, rules) = (&puzzle.board, puzzle.rules);
                if timeline.answer.verdict() == Verdict::Solvable {
                    _ = design::rate(board, rules, budget).map(|rating| found.rating.set(rating));
                    waker.request_repaint();
                    _ = design::open_counts(board, rules, timeline.moves(), budget)
                        .map(|counts| found.open_counts.set(counts));
                } else if timeline.answer.verdict() == Verdict::Impossible {
                    let why =
                        design::explain(board, rules, &mut budget.for_at_most(EXPLAINING_TIME));
                    let game = Timeline::along(
                        puzzle.start(),
                        timeline.answer.clone(),
                        why.furthest.clone(),
                    );
                    let (why, _) = found.why.get_or_init(|| (why, Arc::new(game)));
                    waker.request_repaint();
                    _ = found.fixes.set(design::fixes(
                        board,
                        rules,
                        why,
                        design::MAX_FIXES,
                        budget,
                    ));
                    waker.request_repaint();
                    _ = found
                        .remedies
                        .set(design::rule_remedies(board, rules, budget));
                }
            },
        );
        Self { findings, job }
    }

    pub fn is_working(&self) -> bool {
        self.job.result().is_none()
    }

    pub fn stop(&self) {
        self.job.stop();
    }
}
