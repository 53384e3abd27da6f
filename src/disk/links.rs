//! Where a path really leads.

use std::fs;
use std::path::{Path, PathBuf};

use crate::file_error::FileError;

/// Linux takes a longer chain of symbolic links for a loop.
const MAX_SYMBOLIC_LINKS: usize = 40;

/// Where `path` leads, even if nothing is there yet.
pub fn behind_links(mut path: PathBuf) -> Result<PathBuf, FileError> {
    for _ in 0..MAX_SYMBOLIC_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = path.parent().unwrap_or(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(FileError::LinkLoop)
}

/// The same file or link, by a path whose folders are no links. So `..` leads where it seems to.
pub fn in_real_folder(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let folder = path
        .parent()
        .and_then(|folder| dunce::canonicalize(folder).ok());
    match (folder, path.file_name()) {
        (Some(folder), Some(name)) => folder.join(name),
        _ => path,
    }
}

/// The folder that holds the file's bytes, whichever link it is named by.
pub fn real_folder_of(file: &Path) -> PathBuf {
    let file = behind_links(file.to_owned()).unwrap_or_else(|_| file.to_owned());
    let mut folder = in_real_folder(&file);
    folder.pop();
    folder
}
