//! Keeps this window's recovery file up to date, and finds those that dead windows left.
//!
//! Each window has a file of its own in the recovery folder, and holds a lock beside it for as long as it lives.
//! A file whose lock is free was therefore left by a window that died.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use super::journal::{self, Journal};
use crate::app::state::{Action, FileAction, Notice, Orphan, UniqueId, UnsavedWork};
use crate::app::system::jobs::runner::Messenger;
use crate::file_error::FileError;

/// Changes are gathered for this long, so that a stroke is not written cell by cell.
const DELAY: Duration = Duration::from_millis(400);

/// A recovery file, and its lock.
struct LockedFile {
    path: PathBuf,
    journal: Journal,
    _lock: File,
}

/// Where the file system has no locks, offering a living window's work is better than keeping none.
fn unless_unsupported(error: io::Error) -> io::Result<()> {
    if error.kind() == io::ErrorKind::Unsupported {
        Ok(())
    } else {
        Err(error)
    }
}

impl LockedFile {
    fn create(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let (lock, path) = tempfile::Builder::new()
            .prefix("window-")
            .suffix(".lock")
            .tempfile_in(folder)?
            .keep()?;
        lock.lock().or_else(unless_unsupported)?;
        Ok(Self {
            path: path.with_extension("unsaved"),
            journal: Journal::default(),
            _lock: lock,
        })
    }

    /// `None` while its window lives.
    fn claim(path: PathBuf) -> Option<Self> {
        let lock = File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(path.with_extension("lock"))
            .ok()?;
        lock.try_lock()
            .map_err(io::Error::from)
            .or_else(unless_unsupported)
            .ok()?;
        Some(Self {
            path,
            journal: Journal::default(),
            _lock: lock,
        })
    }

    fn remove(self) {
        _ = fs::remove_file(&self.path);
        _ = fs::remove_file(self.path.with_extension("lock"));
    }
}

/// The recovery files in `folder` that no living window holds.
fn claim_orphans(folder: &Path) -> Vec<LockedFile> {
    let paths = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    paths
        .filter(|path| path.is_file() && path.extension().is_some_and(|own| own == "unsaved"))
        .filter_map(LockedFile::claim)
        .collect()
}

enum Instruction {
    /// `None` once there is nothing to lose.
    Keep(Option<UnsavedWork>),
    /// Take over this file, which already holds the work.
    Adopt(LockedFile),
}

/// Keeps this window's recovery file up to date, and holds the files of dead windows while they are
/// on offer.
pub struct Recovery {
    writer: Option<(Sender<Instruction>, JoinHandle<()>)>,
    /// The version of the work that was last handed over.
    last: Option<UniqueId>,
    orphans: Vec<LockedFile>,
}

impl Recovery {
    /// Tells the window of each orphan. A damaged file is renamed, so it is met only once.
    pub fn start(folder: PathBuf, messenger: Messenger) -> Self {
        let mut orphans = Vec::new();
        for slot in claim_orphans(&folder) {
            let damaged = slot.path.with_extension("damaged");
            if let Some(work) = journal::read(&slot.path) {
                let recovery_file = slot.path.clone();
                messenger.send(Action::File(FileAction::OrphanFound(Orphan {
                    recovery_file,
                    work,
                })));
                orphans.push(slot);
            } else if fs::rename(&slot.path, &damaged).is_ok() {
                messenger.send(Action::Notify(Notice::RecoveryDamaged(damaged)));
                slot.remove();
            }
        }
        let (sender, orders) = mpsc::channel();
        let thread = std::thread::spawn(move || follow_orders(&folder, &orders, &messenger));
        Self {
            writer: Some((sender, thread)),
            last: None,
            orphans,
        }
    }

    fn send(&self, order: Instruction) {
        if let Some((sender, _)) = &self.writer {
            _ = sender.send(order);
        }
    }

    pub fn keep(&mut self, work: Option<UnsavedWork>) {
        let version = work.as_ref().and_then(|work| work.version);
        if std::mem::replace(&mut self.last, version) != version {
            self.send(Instruction::Keep(work));
        }
    }

    fn take_orphan(&mut self, file: &Path) -> Option<LockedFile> {
        let index = self.orphans.iter().position(|slot| slot.path == file)?;
        Some(self.orphans.remove(index))
    }

    /// Makes the orphan's file this window's own, so that the work is on disk at every moment.
    pub fn adopt(&mut self, file: &Path) {
        if let Some(slot) = self.take_orphan(file) {
            self.send(Instruction::Adopt(slot));
        }
    }

    pub fn discard(&mut self, file: &Path) {
        if let Some(slot) = self.take_orphan(file) {
            slot.remove();
        }
    }
}

/// Waits for the last order to be carried out.
impl Drop for Recovery {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            thread.thread().unpark();
            _ = thread.join();
        }
    }
}

/// Warns once for each run of failures, and takes the warning back when a write succeeds.
fn follow_orders(folder: &Path, orders: &Receiver<Instruction>, messenger: &Messenger) {
    let mut slot: Option<LockedFile> = None;
    let mut warning: Option<Notice> = None;
    while let Ok(first) = orders.recv() {
        // Only the end of the window cuts this short.
        std::thread::park_timeout(DELAY);
        let mut newest = None;
        for order in [first].into_iter().chain(orders.try_iter()) {
            match order {
                Instruction::Keep(work) => newest = Some(work),
                Instruction::Adopt(adopted) => {
                    if let Some(own) = slot.replace(adopted) {
                        own.remove();
                    }
                }
            }
        }
        let Some(work) = newest else { continue };
        match store(folder, &mut slot, work) {
            Err(error) if warning.is_none() => {
                let notice = warning.insert(Notice::RecoveryFailing(error));
                messenger.send(Action::Notify(notice.clone()));
            }
            Err(_) => {}
            Ok(()) => {
                if let Some(notice) = warning.take() {
                    messenger.send(Action::Dismiss(notice));
                }
            }
        }
    }
}

fn store(
    folder: &Path,
    slot: &mut Option<LockedFile>,
    work: Option<UnsavedWork>,
) -> Result<(), FileError> {
    let Some(work) = work else {
        if let Some(slot) = slot.take() {
            slot.remove();
        }
        return Ok(());
    };
    let own = match slot {
        Some(own) => own,
        None => slot.insert(LockedFile::create(folder)?),
    };
    fs::create_dir_all(folder)?;
    own.journal.write(&own.path, work)
}
