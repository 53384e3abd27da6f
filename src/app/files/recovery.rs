//! Copies of unsaved work that outlive a crash.
//!
//! Each window has a file of its own in the recovery folder, and holds a lock beside it for as long as it lives.
//! A file whose lock is free was therefore left by a window that died.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::Duration;

use crate::puzzle::Puzzle;
use crate::{atomic, format, words};

/// How long changes are gathered before they are written.
const DELAY: Duration = Duration::from_millis(400);

/// The unsaved puzzle and the name it goes by, or `None` once there is nothing to lose.
type Snapshot = Option<(Arc<Puzzle>, String)>;

/// A recovery file is the document's name on one line, then its puzzle file.
#[derive(Debug)]
struct Slot {
    path: PathBuf,
    _lock: File,
}

impl Slot {
    fn create(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let (lock, path) = tempfile::Builder::new()
            .prefix("window-")
            .suffix(".lock")
            .tempfile_in(folder)?
            .keep()?;
        lock.lock()?;
        Ok(Self {
            path: path.with_extension("unsaved"),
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
        lock.try_lock().ok().map(|()| Self { path, _lock: lock })
    }

    fn remove(self) {
        _ = fs::remove_file(&self.path);
        _ = fs::remove_file(self.path.with_extension("lock"));
    }
}

/// Work that a dead window left behind. Dropping it leaves it for the next start.
#[derive(Debug)]
pub struct Orphan {
    slot: Slot,
    pub name: String,
    pub puzzle: Puzzle,
}

impl Orphan {
    pub fn discard(self) {
        self.slot.remove();
    }
}

/// The orphans in `folder`, and the files there that were damaged. Those are renamed, so they are met only once.
pub fn orphans(folder: &Path) -> (Vec<Orphan>, Vec<PathBuf>) {
    let paths = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let slots = paths
        .filter(|path| path.is_file() && path.extension().is_some_and(|own| own == "unsaved"))
        .filter_map(Slot::claim);
    let (mut orphans, mut damaged) = (Vec::new(), Vec::new());
    for slot in slots {
        let text = fs::read_to_string(&slot.path).unwrap_or_default();
        let (name, file) = text.split_once('\n').unwrap_or_default();
        if let Some(reading) = format::read_one(file.as_bytes())
            .ok()
            .filter(|reading| reading.is_native)
        {
            orphans.push(Orphan {
                slot,
                name: words::excerpt(name, 80),
                puzzle: reading.puzzle,
            });
        } else if fs::rename(&slot.path, slot.path.with_extension("damaged")).is_ok() {
            damaged.push(slot.path.with_extension("damaged"));
            slot.remove();
        }
    }
    (orphans, damaged)
}

enum Order {
    Keep(Snapshot),
    /// Take over this file, which already holds the work.
    Adopt(Slot),
}

/// Keeps this window's recovery file up to date, from a thread of its own.
pub struct Recovery {
    writer: Option<(Sender<Order>, JoinHandle<()>)>,
    last: Option<Arc<Puzzle>>,
    error: Arc<Mutex<Option<String>>>,
}

impl Recovery {
    pub fn start(folder: PathBuf, wake: impl Fn() + Send + 'static) -> Self {
        let ((sender, orders), error) = (mpsc::channel(), Arc::new(Mutex::new(None)));
        let (report, mut slot, mut has_failed) = (error.clone(), None, false);
        let thread = std::thread::spawn(move || {
            while let Ok(first) = orders.recv() {
                // Only the end of the window cuts this short.
                std::thread::park_timeout(DELAY);
                let mut snapshot = None;
                for order in [first].into_iter().chain(orders.try_iter()) {
                    match order {
                        Order::Keep(newer) => snapshot = Some(newer),
                        Order::Adopt(adopted) => slot.replace(adopted).map_or((), Slot::remove),
                    }
                }
                let cause = snapshot.and_then(|snapshot| store(&folder, &mut slot, snapshot).err());
                if !std::mem::replace(&mut has_failed, cause.is_some())
                    && let (Some(cause), Ok(mut report)) = (cause, report.lock())
                {
                    *report = Some(words::io_cause(&cause));
                    wake();
                }
            }
        });
        Self {
            writer: Some((sender, thread)),
            last: None,
            error,
        }
    }

    fn send(&self, order: Order) {
        if let Some((sender, _)) = &self.writer {
            _ = sender.send(order);
        }
    }

    /// Call it as often as you like: only a change is written.
    pub fn keep(&mut self, unsaved: Option<Arc<Puzzle>>, name: impl FnOnce() -> String) {
        if unsaved.as_ref().map(Arc::as_ptr) != self.last.as_ref().map(Arc::as_ptr) {
            self.last.clone_from(&unsaved);
            self.send(Order::Keep(unsaved.map(|puzzle| (puzzle, name()))));
        }
    }

    /// Makes the orphan's file this window's own, so that the work is on disk at every moment.
    pub fn adopt(&self, orphan: Orphan) {
        self.send(Order::Adopt(orphan.slot));
    }

    /// Why the file could not be written, once for each run of failures.
    pub fn take_error(&self) -> Option<String> {
        self.error.lock().ok()?.take()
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

fn store(folder: &Path, slot: &mut Option<Slot>, snapshot: Snapshot) -> io::Result<()> {
    let Some((puzzle, name)) = snapshot else {
        if let Some(slot) = slot.take() {
            slot.remove();
        }
        return Ok(());
    };
    let own = slot.take().map_or_else(|| Slot::create(folder), Ok)?;
    fs::create_dir_all(folder)?;
    atomic::write(
        &slot.insert(own).path,
        format!("{name}\n{}", puzzle.to_json()).as_bytes(),
    )
    .map_err(io::Error::other)
}
