//! Work off the UI thread.

use std::sync::{Arc, OnceLock};

use eframe::egui::Context;

use crate::solver::{Budget, Cancel};

/// Runs on its own thread and wakes the window when it ends. Dropping it cancels the work and discards the
/// result, so whoever replaces a job can never see a stale one.
pub struct Job<T> {
    result: Arc<OnceLock<T>>,
    cancel: Cancel,
}

impl<T: Send + Sync + 'static> Job<T> {
    /// `work` gets `budget`, tied to this job's cancellation.
    pub fn spawn(
        ctx: &Context,
        budget: Budget,
        work: impl FnOnce(&mut Budget) -> T + Send + 'static,
    ) -> Self {
        let job = Self {
            result: Arc::default(),
            cancel: Cancel::default(),
        };
        let (result, ctx, mut budget) = (
            job.result.clone(),
            ctx.clone(),
            budget.cancelled_by(job.cancel.clone()),
        );
        std::thread::spawn(move || {
            result.get_or_init(|| work(&mut budget));
            if Arc::strong_count(&result) > 1 {
                ctx.request_repaint();
            }
        });
        job
    }
}

impl<T> Job<T> {
    pub fn result(&self) -> Option<&T> {
        self.result.get()
    }

    /// Asks the work to end early with whatever it has.
    pub fn stop(&self) {
        self.cancel.cancel();
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop();
    }
}

/// A job that works down a list, whose results can each be read as soon as they are known.
pub struct Survey<T> {
    results: Arc<[OnceLock<T>]>,
    job: Job<()>,
}

impl<T: Send + Sync + 'static> Survey<T> {
    /// `work` gets each index below `count`, and gives `None` for an item that has no result.
    pub fn spawn(
        ctx: &Context,
        count: usize,
        work: impl Fn(usize, &mut Budget) -> Option<T> + Send + 'static,
    ) -> Self {
        let results: Arc<[OnceLock<T>]> = (0..count).map(|_| OnceLock::new()).collect();
        let slots = results.clone();
        let job = Job::spawn(ctx, Budget::unlimited(), move |budget| {
            for (index, slot) in slots.iter().enumerate() {
                if budget.check().is_err() {
                    break;
                }
                if let Some(result) = work(index, budget) {
                    _ = slot.set(result);
                }
            }
        });
        Self { results, job }
    }

    pub fn get(&self, index: usize) -> Option<&T> {
        self.results[index].get()
    }

    pub fn is_working(&self) -> bool {
        self.job.result().is_none()
    }
}
