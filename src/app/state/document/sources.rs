//! What a document was made from, apart from its own file: imported files, and tile art.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use image::RgbaImage;

use crate::art;
use crate::disk::Fingerprint;
use crate::format::ReadOptions;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sources {
    /// The files that levels were read from, which no export may replace.
    pub imports: Vec<PathBuf>,
    /// Where the levels' relative names of art start.
    pub art_folder: Option<PathBuf>,
    /// Tiles that were cut from screenshots, by their name of art. A save puts them in a folder.
    pub screenshot_tiles: BTreeMap<String, art::Source>,
    pub imported: Option<Imported>,
}

/// How the file that the document was opened from was read, so that it can be read again.
#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    pub fingerprint: Fingerprint,
    pub options: ReadOptions,
}

/// Tiles from a screenshot that are to be written beside a file.
#[derive(Clone, Debug)]
pub struct TileFolder {
    pub name: String,
    pub path: PathBuf,
    pub pictures: Arc<Vec<RgbaImage>>,
}

impl Sources {
    /// Gives the name of art for a puzzle to know them by.
    pub fn add_screenshot_tiles(&mut self, pictures: Vec<RgbaImage>) -> String {
        let pixels: Vec<&[u8]> = pictures
            .iter()
            .map(|picture| &picture.as_raw()[..])
            .collect();
        let name = format!("screenshot-{}", Fingerprint::of(&pixels.concat()).short());
        let source = art::Source::Cut(Arc::new(pictures));
        self.screenshot_tiles.insert(name.clone(), source);
        name
    }

    /// For levels that join this document, with their art [anchored](Self::anchored).
    pub fn add(&mut self, other: &Self) {
        self.imports.extend_from_slice(&other.imports);
        self.screenshot_tiles.extend(other.screenshot_tiles.clone());
    }

    pub fn art(&self, name: &str) -> art::Source {
        let folder = self.art_folder.as_deref().unwrap_or(Path::new(""));
        let cut = self.screenshot_tiles.get(name).cloned();
        cut.unwrap_or_else(|| art::Source::named(name, folder))
    }

    /// The same art by a name that holds in any document.
    pub fn anchored(&self, name: &str) -> String {
        match (self.screenshot_tiles.get(name), &self.art_folder) {
            (Some(art::Source::Folder(saved)), _) => saved.to_string_lossy().into_owned(),
            (None, Some(folder)) => art::anchored(name, folder),
            _ => name.to_owned(),
        }
    }

    /// The same art by the name that a file in `folder` must give it.
    pub fn named_from(&self, name: &str, folder: &Path) -> String {
        match &self.art_folder {
            Some(own) if !self.screenshot_tiles.contains_key(name) => {
                art::renamed(name, own, folder)
            }
            _ => art::relative_to(&self.anchored(name), folder),
        }
    }
}
