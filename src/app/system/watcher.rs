//! Tells the window when another program changes a file or a folder that it shows.
//!
//! It looks at sizes and times, which works on every file system, shared folders included.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, SystemTime};

use super::jobs::runner::Messenger;
use crate::app::state::{Action, FileAction};

/// A change shows by the time that one has switched windows.
const INTERVAL: Duration = Duration::from_millis(500);

/// Each file's path, length and time: of one file, or of all in a folder.
type FileStamp = Vec<(PathBuf, u64, Option<SystemTime>)>;

fn stamp(path: &Path) -> FileStamp {
    let mut files: Vec<PathBuf> = match fs::read_dir(path) {
        Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
        Err(_) => vec![path.to_owned()],
    };
    files.sort();
    let stamp_one = |file: PathBuf| {
        let metadata = fs::metadata(&file).ok()?;
        Some((file, metadata.len(), metadata.modified().ok()))
    };
    files.into_iter().filter_map(stamp_one).collect()
}

/// Its thread ends when it is dropped.
pub struct Watcher(Sender<Vec<PathBuf>>);

impl Watcher {
    pub fn start(messenger: Messenger) -> Self {
        let (sender, orders) = mpsc::channel();
        std::thread::spawn(move || run(&orders, &messenger));
        Self(sender)
    }

    /// In place of those that were watched.
    pub fn watch(&self, paths: Vec<PathBuf>) {
        _ = self.0.send(paths);
    }
}

fn run(orders: &Receiver<Vec<PathBuf>>, messenger: &Messenger) {
    let mut stamps: HashMap<PathBuf, FileStamp> = HashMap::new();
    loop {
        match orders.recv_timeout(INTERVAL) {
            Ok(paths) => {
                stamps.retain(|path, _| paths.contains(path));
                for path in paths {
                    stamps.entry(path).or_insert_with_key(|path| stamp(path));
                }
            }
            Err(RecvTimeoutError::Timeout) => {
                for (path, known) in &mut stamps {
                    let now = stamp(path);
                    if now != *known {
                        *known = now;
                        messenger.send(Action::File(FileAction::Changed(path.clone())));
                    }
                }
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
