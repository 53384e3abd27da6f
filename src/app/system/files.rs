//! Reading and writing the user's files and the preferences.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::app::state::{
    Action, Consent, Contents, FileAction, Fingerprint, Layout, OnDisk, PACK_EXTENSION,
    PendingAction, Preferences, Purpose, WriteRequest, read_bounded,
};
use crate::atomic;
use crate::extension::has_extension;
use crate::file_error::FileError;
use crate::format::ReadOptions;
use crate::solver::Budget;

const PREFERENCES_FILE: &str = "preferences.json";

pub fn parse(path: &Path, bytes: Vec<u8>, budget: &mut Budget) -> Contents {
    if has_extension(path, PACK_EXTENSION) {
        Contents::read_pack(&bytes.into(), budget)
    } else {
        Contents::read(&bytes.into(), &ReadOptions::default(), budget)
    }
}

pub fn inspect(mut request: WriteRequest) -> Action {
    request.path = std::path::absolute(&request.path).unwrap_or(request.path);
    let on_disk = match request.purpose {
        _ if !request.path.exists() => OnDisk::Nothing,
        Purpose::Save { .. } | Purpose::GameExport(_) if request.path.is_file() => {
            look_into(&request).unwrap_or(OnDisk::Other)
        }
        _ => OnDisk::Other,
    };
    Action::File(FileAction::Inspected(request, on_disk))
}

/// Parses the file only where that could change the answer, since the window waits for it.
fn look_into(request: &WriteRequest) -> io::Result<OnDisk> {
    let bytes = read_bounded(File::open(&request.path)?)?;
    if request.consent == Consent::Unchanged(Fingerprint::of(&bytes)) {
        return Ok(OnDisk::Unchanged);
    }
    if bytes.is_empty() {
        return Ok(OnDisk::Empty);
    }
    // An earlier export is a list, which none of our own files is.
    if bytes.starts_with(b"[") && matches!(request.purpose, Purpose::GameExport(_)) {
        return Ok(OnDisk::Other);
    }
    let contents = parse(&request.path, bytes, &mut Budget::unlimited());
    Ok(match contents.layout {
        Layout::PuzzleFile => OnDisk::Puzzle,
        Layout::Pack => OnDisk::Pack,
        Layout::Other => OnDisk::Other,
    })
}

pub fn save(path: PathBuf, bytes: &[u8], then: PendingAction) -> Action {
    let result = atomic::write(&path, bytes).map(|()| Fingerprint::of(bytes));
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
