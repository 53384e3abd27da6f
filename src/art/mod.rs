//! Tile art: pictures that tiles show in place of their letters.

mod error;
mod face;
mod folder;
mod icons;
pub mod limits;
mod name;
mod picture_file;
mod screenshot_tiles;
mod svg;
mod svg_process;
#[cfg(test)]
mod tests;

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use image::RgbaImage;

pub use error::{ArtError, PictureError};
pub use face::SIDE;
pub use folder::{to_png, write_folder};
pub use name::{ICONS, anchored, relative_to, renamed, starting_folder};
pub use screenshot_tiles::cut;
pub use svg_process::draw_svg_if_asked;

use crate::puzzle::{Board, Kind};

/// Where a set's pictures are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    BuiltIn,
    Folder(PathBuf),
    /// They were cut from a screenshot, and are in no folder yet.
    Cut(Arc<Vec<RgbaImage>>),
}

impl Source {
    /// `name` is that of the built-in set, or the path of a folder.
    pub fn named(name: &str, folder_of_file: &Path) -> Self {
        if name == ICONS {
            Self::BuiltIn
        } else {
            Self::Folder(folder_of_file.join(name))
        }
    }

    /// How many pictures there are. A folder's are not read.
    pub fn count(&self) -> Result<usize, ArtError> {
        match self {
            Self::Folder(folder) => Ok(folder::list(folder)?.len()),
            Self::BuiltIn | Self::Cut(_) => Ok(self.load()?.pictures.len()),
        }
    }

    pub fn load(&self) -> Result<TileSet, ArtError> {
        static BUILT_IN: LazyLock<TileSet> = LazyLock::new(|| TileSet::new(icons::draw_all()));
        match self {
            Self::BuiltIn => Ok(BUILT_IN.clone()),
            Self::Cut(pictures) => Ok(TileSet::of_pictures(pictures)),
            Self::Folder(folder) => {
                let files = folder::list(folder)?;
                Ok(TileSet {
                    files: files[..].into(),
                    pictures: picture_file::read_tiles(&files)?.into(),
                })
            }
        }
    }
}

/// A square picture of a whole tile for each of the first so many kinds.
#[derive(Clone)]
pub struct TileSet {
    pictures: Arc<[RgbaImage]>,
    files: Arc<[PathBuf]>,
}

impl TileSet {
    fn new(pictures: Vec<RgbaImage>) -> Self {
        Self {
            pictures: pictures.into(),
            files: Arc::default(),
        }
    }

    pub fn load(name: &str, folder_of_file: &Path) -> Result<Self, ArtError> {
        Source::named(name, folder_of_file).load()
    }

    /// The file of each picture, if they are from a folder.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// Puts each picture on the face of a tile.
    pub fn of_pictures(pictures: &[RgbaImage]) -> Self {
        Self::new(pictures.iter().map(face::with_picture).collect())
    }

    pub fn pictures(&self) -> &[RgbaImage] {
        &self.pictures
    }

    pub fn picture(&self, kind: Kind) -> Option<&RgbaImage> {
        self.pictures.get(kind.index())
    }

    pub fn check_covers(&self, board: &Board) -> Result<(), ArtError> {
        let last = board.cells().iter().filter_map(|cell| cell.kind()).max();
        match last.filter(|&kind| self.picture(kind).is_none()) {
            Some(kind) => Err(ArtError::TooFew {
                pictures: self.pictures.len(),
                kind,
            }),
            None => Ok(()),
        }
    }
}

/// Two sets are the same if they were loaded as one.
impl PartialEq for TileSet {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.pictures, &other.pictures)
    }
}

impl fmt::Debug for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} tile pictures", self.pictures.len())
    }
}
