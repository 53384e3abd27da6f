//! The file that keeps the preferences.

use std::path::Path;
use std::{fs, io};

use crate::app::state::Preferences;
use crate::disk::{Consent, Target};
use crate::file_error::FileError;

const FILE: &str = "preferences.json";

pub fn read(folder: &Path) -> Option<Preferences> {
    serde_json::from_slice(&fs::read(folder.join(FILE)).ok()?).ok()
}

pub fn write(folder: &Path, preferences: &Preferences) -> Result<(), FileError> {
    fs::create_dir_all(folder)?;
    let bytes = serde_json::to_vec_pretty(preferences).map_err(io::Error::from)?;
    Target::new(folder.join(FILE), Consent::Replace).write(&bytes)
}
