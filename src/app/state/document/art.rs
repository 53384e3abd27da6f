//! The names of the levels' tile art.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use super::sources::TileFolder;
use super::{Document, EditName, Levels, UniqueId};
use crate::art;
use crate::puzzle::Puzzle;

impl Document {
    pub fn names_of_art(&self) -> BTreeSet<&str> {
        let mut names = BTreeSet::new();
        names.extend(
            self.levels()
                .iter()
                .filter_map(|level| level.puzzle().art.as_deref()),
        );
        names
    }

    /// The levels, with art that a file in `folder` finds.
    pub fn levels_for(&self, folder: &Path) -> Levels {
        self.levels_with_art(|name| self.sources.named_from(name, folder))
    }

    /// The levels, with art that they find in any document.
    pub fn anchored_levels(&self) -> Levels {
        self.levels_with_art(|name| self.sources.anchored(name))
    }

    /// The tiles that must be written beside a file in `folder`, since they are in no folder yet.
    pub fn tile_folders_in(&self, folder: &Path) -> Vec<TileFolder> {
        let unsaved = |name: &str| match self.sources.screenshot_tiles.get(name)? {
            art::Source::Cut(pictures) => Some(TileFolder {
                name: name.to_owned(),
                path: folder.join(name),
                pictures: pictures.clone(),
            }),
            _ => None,
        };
        self.names_of_art()
            .into_iter()
            .filter_map(unsaved)
            .collect()
    }

    /// From now on these tiles are read from their folder, and never written again.
    pub(in crate::app::state) fn mark_tiles_saved(&mut self, tiles: TileFolder) {
        let all = &mut Arc::make_mut(&mut self.sources).screenshot_tiles;
        all.insert(tiles.name, art::Source::Folder(tiles.path));
        self.arrangement = UniqueId::new();
        self.version = UniqueId::new();
    }

    /// The levels, with each name of art as `rename` gives it.
    fn levels_with_art(&self, rename: impl Fn(&str) -> String) -> Levels {
        let renamed: BTreeMap<&str, String> = (self.names_of_art().into_iter())
            .map(|name| (name, rename(name)))
            .filter(|(old, new)| old != new)
            .collect();
        let mut levels = self.levels().clone();
        for (index, level) in self
            .levels()
            .iter()
            .enumerate()
            .take_while(|_| !renamed.is_empty())
        {
            if let Some(name) = level
                .puzzle()
                .art
                .as_deref()
                .and_then(|name| renamed.get(name))
            {
                let art = Some(name.clone());
                levels.set(
                    index,
                    level.edited(Puzzle {
                        art,
                        ..Puzzle::clone(level.puzzle())
                    }),
                );
            }
        }
        levels
    }

    /// Gives this art to the current level, and to every other that looked like it.
    pub(in crate::app::state) fn share_art(&mut self, name: Option<&str>) {
        let old = self.puzzle().art.clone();
        if old.as_deref() == name {
            return;
        }
        self.edit_each(EditName::Art, 0..self.levels().len(), |_, puzzle| {
            (puzzle.art == old).then(|| Puzzle {
                art: name.map(str::to_owned),
                ..puzzle.clone()
            })
        });
    }
}
