//! What has been read, and waits in a dialog for the user to confirm it.

use std::path::PathBuf;
use std::sync::Arc;

use image::RgbImage;

use super::contents::Contents;
use super::request::Intent;
use crate::format::ReadOptions;
use crate::screenshot::Sighting;

/// Text whose numbers, or whose member with the cells, the user is asked about.
#[derive(Debug)]
pub struct Import {
    /// With none it was pasted.
    pub path: Option<PathBuf>,
    pub intent: Intent,
    pub bytes: Arc<[u8]>,
    pub art_folder: Option<PathBuf>,
    /// The members that could hold the cells.
    pub keys: Vec<String>,
    pub options: ReadOptions,
    pub preview: Option<Contents>,
}

#[derive(Debug)]
pub struct Screenshot {
    /// With none it was pasted.
    pub path: Option<PathBuf>,
    pub intent: Intent,
    pub picture: Arc<RgbImage>,
    /// `None` if no grid was found, until the user places one.
    pub sighting: Option<Sighting>,
}
