//! Pictures for tiles to wear in place of their letters.

mod cut;
mod error;
mod face;
mod folder;
mod icons;
pub mod limits;
mod name;
mod picture_file;
mod svg;
mod svg_process;
#[cfg(test)]
mod tests;

use std::fmt;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use image::RgbaImage;

pub use cut::cut;
pub use error::{ArtError, PictureError};
pub use face::SIDE;
pub use folder::write_folder;
pub use name::{ICONS, anchored, relative_to};
pub use svg_process::draw_svg_if_asked;

use crate::puzzle::{Board, Kind};

/// A square picture of a whole tile for each of the first so many kinds.
#[derive(Clone)]
pub struct TileSet(Arc<[RgbaImage]>);

impl TileSet {
    /// `name` is that of the built-in set, or the path of a folder.
    pub fn load(name: &str, folder_of_file: &Path) -> Result<Self, ArtError> {
        static BUILT_IN: LazyLock<TileSet> = LazyLock::new(|| TileSet(icons::draw_all().into()));
        if name == ICONS {
            return Ok(BUILT_IN.clone());
        }
        folder::read(&folder_of_file.join(name)).map(|tiles| Self(tiles.into()))
    }

    /// Puts each picture on the face of a tile.
    pub fn of_pictures(pictures: &[RgbaImage]) -> Self {
        Self(pictures.iter().map(face::wearing).collect())
    }

    pub fn pictures(&self) -> &[RgbaImage] {
        &self.0
    }

    pub fn picture(&self, kind: Kind) -> Option<&RgbaImage> {
        self.0.get(kind.index())
    }

    pub fn check_covers(&self, board: &Board) -> Result<(), ArtError> {
        let last = board.cells().iter().filter_map(|cell| cell.kind()).max();
        match last.filter(|&kind| self.picture(kind).is_none()) {
            Some(kind) => Err(ArtError::TooFew {
                pictures: self.0.len(),
                kind,
            }),
            None => Ok(()),
        }
    }
}

/// Two sets are the same if they were loaded as one.
impl PartialEq for TileSet {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} tile pictures", self.0.len())
    }
}
