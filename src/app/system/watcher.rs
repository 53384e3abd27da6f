//! Tells the window when another program changes a file or a folder that it shows.
//!
//! It looks at sizes and times, which works on every file system, shared folders included. A
//! change is told once it has stood for a whole interval, so that a writer has time to finish.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, SystemTime};

use super::jobs::runner::Messenger;
use crate::app::state::{Action, FileAction};

/// After two of these a change shows, about when one has switched windows.
const INTERVAL: Duration = Duration::from_millis(400);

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

struct Watched {
    stamp: FileStamp,
    has_untold_change: bool,
}

impl Watched {
    fn new(path: &Path) -> Self {
        Self {
            stamp: stamp(path),
            has_untold_change: false,
        }
    }

    /// Says whether a change has just come to rest.
    fn look(&mut self, path: &Path) -> bool {
        let now = stamp(path);
        let is_changing = now != self.stamp;
        let has_settled = self.has_untold_change && !is_changing;
        self.stamp = now;
        self.has_untold_change = is_changing;
        has_settled
    }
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
    let mut all: HashMap<PathBuf, Watched> = HashMap::new();
    loop {
        match orders.recv_timeout(INTERVAL) {
            Ok(paths) => {
                all.retain(|path, _| paths.contains(path));
                for path in paths {
                    all.entry(path)
                        .or_insert_with_key(|path| Watched::new(path));
                }
            }
            Err(RecvTimeoutError::Timeout) => {
                for (path, watched) in &mut all {
                    if watched.look(path) {
                        messenger.send(Action::File(FileAction::Changed(path.clone())));
                    }
                }
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_is_told_once_and_only_when_the_writing_has_stopped() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("board.txt");
        let mut watched = Watched::new(&path);
        for text in ["AB\n", "AB\nAB\n"] {
            fs::write(&path, text).unwrap();
            assert!(!watched.look(&path));
        }
        assert!(watched.look(&path));
        assert!(!watched.look(&path));
    }
}
