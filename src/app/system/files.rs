//! Reading and writing the user's files and the preferences.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::app::state::{
    Action, Contents, FileAction, Fingerprint, OnDisk, PACK_EXTENSION, PendingAction, Preferences,
    Purpose, WriteRequest, has_extension,
};
use crate::atomic;
use crate::file_error::FileError;
use crate::solver::Budget;

const PREFERENCES_FILE: &str = "preferences.json";

pub fn read(path: &Path, budget: &mut Budget) -> Result<Contents, FileError> {
    let mut contents = Contents::read(File::open(path)?, budget);
    // A pack of one is still a pack.
    if has_extension(path, PACK_EXTENSION)
        && let Some(Ok(first)) = contents.puzzles.first_mut()
    {
        first.is_native = false;
    }
    Ok(contents)
}

pub fn inspect(mut request: WriteRequest) -> Action {
    request.path = std::path::absolute(&request.path).unwrap_or(request.path);
    let on_disk = match request.purpose {
        _ if !request.path.exists() => OnDisk::Nothing,
        Purpose::Save(_) if request.path.is_file() => look_into(&request.path),
        _ => OnDisk::Unread,
    };
    Action::File(FileAction::Inspected(request, on_disk))
}

/// With no time at all only the first puzzle is read, which is enough to tell a pack.
fn look_into(path: &Path) -> OnDisk {
    let Ok(contents) = read(path, &mut Budget::lasting(Duration::ZERO)) else {
        return OnDisk::Unread;
    };
    let is_empty = contents.fingerprint == Fingerprint::of(b"");
    let is_one_puzzle =
        !contents.is_cut_short && matches!(&contents.puzzles[..], [Ok(only)] if only.is_native);
    if is_empty || is_one_puzzle {
        OnDisk::Puzzle(contents.fingerprint)
    } else {
        OnDisk::Other(contents.fingerprint)
    }
}

pub fn save(path: PathBuf, text: &str, then: PendingAction) -> Action {
    let result = atomic::write(&path, text.as_bytes()).map(|()| Fingerprint::of(text.as_bytes()));
    Action::File(FileAction::Saved { path, result, then })
}

pub fn read_preferences(folder: &Path) -> Option<Preferences> {
    serde_json::from_slice(&fs::read(folder.join(PREFERENCES_FILE)).ok()?).ok()
}

pub fn write_preferences(folder: &Path, preferences: &Preferences) -> Result<(), FileError> {
    fs::create_dir_all(folder)?;
    let bytes = serde_json::to_vec_pretty(preferences).map_err(io::Error::from)?;
    atomic::write(&folder.join(PREFERENCES_FILE), &bytes)
}
