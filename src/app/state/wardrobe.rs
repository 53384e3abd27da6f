//! The tile art that the document's levels name, as far as it has been loaded.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use image::RgbaImage;

use super::document::{Document, Fingerprint, Unique};
use super::effect::{Effect, Outbox};
use super::job::{JobKind, Task};
use super::notice::{Notice, Notices};
use crate::art::{ArtError, TileSet};
use crate::puzzle::Puzzle;

/// So many sets are loaded for the level list alone. A level that is shown always gets its own.
const MAX_SETS_AHEAD: usize = 64;

/// The tiles that were cut from a screenshot. They are in no folder until their puzzle is saved.
struct Cuttings {
    pictures: Arc<[RgbaImage]>,
    set: TileSet,
}

#[derive(Default)]
pub struct Wardrobe {
    /// By name. `None` while it is being loaded.
    loaded: HashMap<String, Option<Result<TileSet, ArtError>>>,
    cuttings: HashMap<String, Cuttings>,
    /// What the current level wears, or why it cannot.
    worn: Option<Result<TileSet, ArtError>>,
    document: Option<Unique>,
    arrangement: Option<Unique>,
    /// The version and the visit for which `worn` holds.
    fitted: Option<[Unique; 2]>,
}

impl Wardrobe {
    pub fn current(&self) -> Option<&TileSet> {
        self.worn.as_ref()?.as_ref().ok()
    }

    /// `None` if the puzzle shows letters.
    pub fn of(&self, puzzle: &Puzzle) -> Option<TileSet> {
        self.fit(puzzle)?.ok()
    }

    fn fit(&self, puzzle: &Puzzle) -> Option<Result<TileSet, ArtError>> {
        let name = puzzle.art.as_ref()?;
        let set = match self.cuttings.get(name) {
            Some(cuttings) => Ok(cuttings.set.clone()),
            None => self.loaded.get(name)?.clone()?,
        };
        Some(set.and_then(|set| set.check_covers(&puzzle.board).map(|()| set)))
    }

    pub(super) fn is_cut(&self, name: &str) -> bool {
        self.cuttings.contains_key(name)
    }

    /// Gives the name for a puzzle to know them by.
    pub(super) fn keep_cuttings(&mut self, pictures: Vec<RgbaImage>) -> String {
        let pixels: Vec<u8> = pictures
            .iter()
            .flat_map(|picture| picture.iter())
            .copied()
            .collect();
        let name = format!("screenshot-{}", Fingerprint::of(&pixels).short());
        let set = TileSet::of_pictures(&pictures);
        self.cuttings.insert(
            name.clone(),
            Cuttings {
                pictures: pictures.into(),
                set,
            },
        );
        name
    }

    /// Asks for the cut tiles that the document wears to be written into `folder`.
    pub(super) fn save_cuttings(&self, document: &Document, folder: &Path, outbox: &mut Outbox) {
        for name in names_in(document) {
            if let Some(cuttings) = self.cuttings.get(name) {
                outbox.send(Effect::SaveTiles(
                    folder.join(name),
                    cuttings.pictures.clone(),
                ));
            }
        }
    }

    /// The folder may have changed, so it is read again when it is next worn.
    pub(super) fn forget(&mut self, name: &str) {
        self.loaded.remove(name);
        self.fitted = None;
    }

    pub(super) fn take(&mut self, name: String, set: Result<TileSet, ArtError>) {
        self.loaded.insert(name, Some(set));
        self.fitted = None;
    }

    pub(super) fn follow(
        &mut self,
        document: &Document,
        outbox: &mut Outbox,
        notices: &mut Notices,
    ) {
        let now = [document.version(), document.visit()];
        if self.fitted.replace(now) == Some(now) {
            return;
        }
        if self.document.replace(document.id()) != Some(document.id()) {
            self.loaded.clear();
            outbox.cancel(JobKind::Art);
        }
        let mut wanted = Vec::from_iter(document.puzzle().art.as_deref());
        if self.arrangement.replace(document.arrangement()) != Some(document.arrangement()) {
            wanted.extend(names_in(document).into_iter().take(MAX_SETS_AHEAD));
        }
        self.load(wanted, document.art_folder().map(Path::to_owned), outbox);

        let worn = self.fit(document.puzzle());
        if worn != self.worn {
            if let Some(Err(error)) = &self.worn {
                notices.dismiss(&Notice::NoArt(error.clone()));
            }
            if let Some(Err(error)) = &worn {
                notices.add(Notice::NoArt(error.clone()));
            }
            self.worn = worn;
        }
    }

    fn load(&mut self, mut wanted: Vec<&str>, folder: Option<PathBuf>, outbox: &mut Outbox) {
        wanted.retain(|name| !self.is_cut(name) && !self.loaded.contains_key(*name));
        if wanted.is_empty() {
            return;
        }
        self.loaded
            .extend(wanted.iter().map(|&name| (name.to_owned(), None)));
        // The new job takes the place of any other, and so does what that had left.
        let waiting = self.loaded.iter().filter(|(_, set)| set.is_none());
        let mut names: Vec<String> = waiting.map(|(name, _)| name.clone()).collect();
        names.sort_by_key(|name| name != wanted[0]);
        outbox.start(Task::LoadArt(names, folder.unwrap_or_default()));
    }
}

fn names_in(document: &Document) -> BTreeSet<&str> {
    document
        .levels()
        .iter()
        .filter_map(|level| level.puzzle().art.as_deref())
        .collect()
}
