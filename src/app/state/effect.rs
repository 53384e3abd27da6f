//! What the state asks of the machine.

use std::path::PathBuf;

use image::RgbaImage;

use super::job::{Job, JobId, JobKind, Task, Work};
use super::preferences::Preferences;

#[derive(Debug)]
pub enum Effect {
    Start(Work),
    /// Finds where this folder really is, and makes it the tile art.
    UseArtFolder(PathBuf),
    /// From now on, reports each change to these files and folders, and to no others.
    Watch(Vec<PathBuf>),
    StorePreferences(Preferences),
    /// Makes an orphan's file this window's own recovery file.
    AdoptOrphan(PathBuf),
    DiscardOrphan(PathBuf),
    Copy(String),
    CopyPicture(RgbaImage),
    RequestPaste,
    /// A paste brought no text and no picture, but the clipboard may still hold a PNG or a JPEG.
    PastePictureFile,
    /// Brings the window forward, so that a question is seen.
    Raise,
    Close,
}

/// The effects that are waiting to be handed over, and the jobs whose reports are still wanted.
#[derive(Default)]
pub struct Outbox {
    effects: Vec<Effect>,
    /// At most one of each kind.
    jobs: Vec<Job>,
    jobs_started: u64,
}

impl Outbox {
    pub fn send(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Replaces any job of the same kind.
    pub fn start(&mut self, task: Task) {
        self.cancel(task.kind());
        self.jobs_started += 1;
        let (job, work) = Job::new(JobId(self.jobs_started), task);
        self.jobs.push(job);
        self.send(Effect::Start(work));
    }

    /// Ends a job, and ignores whatever it still reports.
    pub fn cancel(&mut self, kind: JobKind) {
        self.jobs.retain(|job| job.kind() != kind);
    }

    /// Asks a job to end early with what it has.
    pub fn stop(&self, kind: JobKind) {
        for job in self.jobs.iter().filter(|job| job.kind() == kind) {
            job.stop();
        }
    }

    /// `None` if the job has been replaced or cancelled, which makes its reports stale.
    pub fn kind_of(&self, id: JobId) -> Option<JobKind> {
        self.jobs.iter().find(|job| job.id() == id).map(Job::kind)
    }

    pub fn is_running(&self, kind: JobKind) -> bool {
        self.jobs.iter().any(|job| job.kind() == kind)
    }

    #[cfg(test)]
    pub fn has_jobs(&self) -> bool {
        !self.jobs.is_empty()
    }
}
