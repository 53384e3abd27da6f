//! Runs a job on a thread of its own, and carries its reports to the window.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::thread::JoinHandle;

use crate::app::state::{Action, Ending, JobId, Report};

/// Carries actions from any thread to the window, and wakes it for them.
#[derive(Clone)]
pub struct Messenger {
    sender: Sender<Action>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Messenger {
    pub fn new(sender: Sender<Action>, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            sender,
            wake: Arc::new(wake),
        }
    }

    pub fn send(&self, action: Action) {
        if self.sender.send(action).is_ok() {
            (self.wake)();
        }
    }
}

/// Runs `work` on a thread of its own. However it ends, the window hears that it has.
pub fn spawn(
    id: JobId,
    messenger: Messenger,
    work: impl FnOnce(&dyn Fn(Report)) + Send + 'static,
) -> JoinHandle<()> {
    std::thread::spawn(move || {
        let report = |report| messenger.send(Action::Report(id, report));
        let ending = match catch_unwind(AssertUnwindSafe(|| work(&report))) {
            Ok(()) => Ending::Finished,
            Err(_) => Ending::Panicked,
        };
        messenger.send(Action::JobEnded(id, ending));
    })
}
