//! Choosing tile art, and keeping its name true as levels go from folder to folder.

use std::path::Path;

use super::State;
use super::document::{Document, Levels, Set};
use crate::art;

impl State {
    pub(super) fn choose_art(&mut self, name: Option<&str>) {
        if let Some(name) = name {
            self.art.forget(name);
        }
        self.document.share_art(name);
    }

    /// The levels, with art that a file in `folder` would find.
    pub(super) fn set_as_saved_in(&self, folder: &Path) -> Set {
        let home = self.document.art_folder();
        let levels = self.document.levels_with_art(|name| {
            let is_at_home = home == Some(folder) && Path::new(name).is_relative();
            if is_at_home || self.art.is_cut(name) {
                return name.to_owned();
            }
            art::relative_to(
                &home.map_or_else(|| name.to_owned(), |home| art::anchored(name, home)),
                folder,
            )
        });
        Set {
            levels,
            ..self.document.set().clone()
        }
    }

    /// Another document's levels, with art that they find from anywhere.
    pub(super) fn with_anchored_art(&self, document: &Document) -> Levels {
        document.levels_with_art(|name| match document.art_folder() {
            Some(folder) if !self.art.is_cut(name) => art::anchored(name, folder),
            _ => name.to_owned(),
        })
    }
}
