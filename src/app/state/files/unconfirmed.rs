//! What has been read, and waits in a dialog for the user to confirm it.

use std::path::PathBuf;

use super::contents::Contents;
use super::request::Intent;
use crate::format::ReadOptions;

/// What was read from one file, or from pasted text.
#[derive(Debug)]
pub struct Loaded {
    /// With none it was pasted.
    pub path: Option<PathBuf>,
    pub contents: Contents,
    /// Whether the user is to be asked how to read it.
    pub is_in_doubt: bool,
}

/// Files of which some have numbers, or a member with the cells, that the user is asked about.
#[derive(Debug)]
pub struct Import {
    pub files: Vec<Loaded>,
    pub intent: Intent,
    /// The members that could hold the cells, in any of the files.
    pub keys: Vec<String>,
    pub options: ReadOptions,
    /// Each file in doubt, as the options read it. Empty until the first is known.
    pub previews: Vec<Contents>,
}

impl Import {
    pub fn in_doubt(&self) -> impl Iterator<Item = &Loaded> {
        self.files.iter().filter(|file| file.is_in_doubt)
    }

    /// Whether every file in doubt gives a level.
    pub fn reads(&self) -> bool {
        let gives_level = |contents: &Contents| contents.failure().is_none();
        !self.previews.is_empty() && self.previews.iter().all(gives_level)
    }
}
