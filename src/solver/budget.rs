//! What stops a search: a deadline, a cancellation, or a number of steps.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// Steps between two looks at the clock. A step is about one path test on a small board, so this
/// many take a few milliseconds at most.
const STEPS_PER_CHECK: u64 = 4096;

/// The budget ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// A switch that stops, from any thread, the work that was given it.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// For a signal handler, which can do no more than set it.
    pub fn flag(&self) -> Arc<AtomicBool> {
        self.0.clone()
    }

    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Counts work. Only a limit in steps gives the same result on every machine.
#[derive(Clone, Debug)]
pub struct Budget {
    deadline: Option<Instant>,
    cancel: Option<Cancel>,
    has_all_cores: bool,
    spent: u64,
    last_step: u64,
    next_check: u64,
}

impl Budget {
    pub fn unlimited() -> Self {
        Self {
            deadline: None,
            cancel: None,
            has_all_cores: false,
            spent: 0,
            last_step: u64::MAX,
            next_check: STEPS_PER_CHECK,
        }
    }

    /// A limit too far off for the clock is no limit.
    pub fn lasting(limit: Duration) -> Self {
        Self {
            deadline: Instant::now().checked_add(limit),
            ..Self::unlimited()
        }
    }

    /// A budget of its own that also ends when this one's time does, or when it is cancelled.
    pub fn for_at_most(&self, limit: Duration) -> Self {
        let deadline = self
            .deadline
            .into_iter()
            .chain(Instant::now().checked_add(limit))
            .min();
        Self {
            deadline,
            cancel: self.cancel.clone(),
            has_all_cores: self.has_all_cores,
            ..Self::unlimited()
        }
    }

    pub fn cancelled_by(self, cancel: Cancel) -> Self {
        Self {
            cancel: Some(cancel),
            ..self
        }
    }

    /// Lets a search run its parts side by side. That changes how soon it ends, and never how.
    pub fn on_all_cores(self) -> Self {
        Self {
            has_all_cores: true,
            ..self
        }
    }

    pub fn has_all_cores(&self) -> bool {
        self.has_all_cores
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<(), Stopped> {
        self.spent += steps as u64;
        if self.spent < self.next_check {
            Ok(())
        } else {
            self.check()
        }
    }

    /// Looks at the limits now.
    #[cold]
    pub fn check(&mut self) -> Result<(), Stopped> {
        let is_out_of_steps = self.spent >= self.last_step;
        let is_cancelled = self.cancel.as_ref().is_some_and(Cancel::is_cancelled);
        let is_late = || self.deadline.is_some_and(|end| Instant::now() >= end);
        if is_out_of_steps || is_cancelled || is_late() {
            self.next_check = 0;
            return Err(Stopped);
        }
        self.next_check = self.last_step.min(self.spent + STEPS_PER_CHECK);
        Ok(())
    }

    /// Lends `work` at most `steps`. Gives `None` if those run out, and an error only if this
    /// budget does.
    pub fn within<T>(
        &mut self,
        steps: u64,
        work: impl FnOnce(&mut Self) -> Result<T, Stopped>,
    ) -> Result<Option<T>, Stopped> {
        let own_last_step = self.last_step;
        self.last_step = own_last_step.min(self.spent.saturating_add(steps));
        self.next_check = self.next_check.min(self.last_step);
        let result = work(self);
        self.last_step = own_last_step;
        match result {
            Ok(value) => Ok(Some(value)),
            Err(Stopped) => self.check().map(|()| None),
        }
    }
}
