//! Tiles take a folder's pictures in name order, so a file that comes or goes moves all the later
//! ones. This remembers the order, from run to run, to say when that has happened.

use serde::{Deserialize, Serialize};

use crate::art::TileSet;
use crate::puzzle::Kind;

/// The files of one folder of tile art, as they were last seen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ArtOrder {
    pub folder: String,
    files: Vec<String>,
}

/// The first kind whose picture has moved.
#[derive(Clone, Debug, PartialEq)]
pub struct ArtShift {
    pub kind: Kind,
    pub old_file: String,
    pub new_file: String,
}

impl ArtOrder {
    /// `None` unless the set is from a folder.
    pub fn of(set: &TileSet) -> Option<Self> {
        let names = set.files().iter().filter_map(|file| file.file_name());
        Some(Self {
            folder: set
                .files()
                .first()?
                .parent()?
                .to_string_lossy()
                .into_owned(),
            files: names
                .map(|name| name.to_string_lossy().into_owned())
                .collect(),
        })
    }

    /// A file that was renamed in its place, or added at the end, moves nothing.
    pub fn shift_since(&self, old: &Self) -> Option<ArtShift> {
        let has_moved = |(_, (was, is)): &(Kind, (&String, &String))| {
            was != is && (self.files.contains(was) || old.files.contains(is))
        };
        let pairs = old.files.iter().zip(&self.files);
        let (kind, (was, is)) = Kind::all().zip(pairs).find(has_moved)?;
        Some(ArtShift {
            kind,
            old_file: was.clone(),
            new_file: is.clone(),
        })
    }
}
