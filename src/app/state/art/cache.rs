//! The tile art that the document's levels name, as far as it has been loaded.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::app::state::document::{Document, UniqueId};
use crate::app::state::effect::Outbox;
use crate::app::state::job::{JobKind, Task};
use crate::app::state::notice::{Notice, Notices};
use crate::art::{ArtError, Source, TileSet};
use crate::puzzle::Puzzle;

/// So many sets are loaded for the level list alone. A level that is shown always gets its own.
const MAX_SETS_AHEAD: usize = 64;

struct Entry {
    source: Source,
    /// The last that was loaded. It shows until the next is there.
    set: Option<Result<TileSet, ArtError>>,
    is_outdated: bool,
}

#[derive(Default)]
pub struct ArtCache {
    by_name: HashMap<String, Entry>,
    /// The current level's art, or why it has none.
    current: Option<Result<TileSet, ArtError>>,
    document: Option<UniqueId>,
    arrangement: Option<UniqueId>,
    /// The version and the visit for which `current` holds.
    checked_at: Option<[UniqueId; 2]>,
}

impl ArtCache {
    pub fn current(&self) -> Option<&TileSet> {
        self.current.as_ref()?.as_ref().ok()
    }

    /// `None` if the puzzle shows letters.
    pub fn of(&self, puzzle: &Puzzle) -> Option<TileSet> {
        self.art_of(puzzle)?.ok()
    }

    /// How many pictures the puzzle's art has, once that is known. Art that cannot be read has none.
    pub fn pictures(&self, puzzle: &Puzzle) -> Option<usize> {
        let set = self.by_name.get(puzzle.art.as_ref()?)?.set.as_ref()?;
        Some(set.as_ref().map_or(0, |set| set.pictures().len()))
    }

    fn art_of(&self, puzzle: &Puzzle) -> Option<Result<TileSet, ArtError>> {
        let set = self.by_name.get(puzzle.art.as_ref()?)?.set.clone()?;
        Some(set.and_then(|set| set.check_covers(&puzzle.board).map(|()| set)))
    }

    pub fn folders(&self) -> impl Iterator<Item = &PathBuf> {
        self.by_name
            .values()
            .filter_map(|entry| match &entry.source {
                Source::Folder(folder) => Some(folder),
                Source::BuiltIn | Source::Cut(_) => None,
            })
    }

    /// Every file that a picture was read from.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        let sets = self.by_name.values().filter_map(|entry| entry.set.as_ref());
        sets.flatten().flat_map(TileSet::files)
    }

    /// Reads the art in this folder again, if there is any.
    pub fn reload(&mut self, folder: &Path, outbox: &mut Outbox) {
        let changed = Source::Folder(folder.to_owned());
        for entry in self.by_name.values_mut() {
            entry.is_outdated |= entry.source == changed;
        }
        self.load_outdated(None, outbox);
    }

    pub fn take(&mut self, name: &str, set: Result<TileSet, ArtError>) {
        if let Some(entry) = self.by_name.get_mut(name) {
            entry.set = Some(set);
            entry.is_outdated = false;
            self.checked_at = None;
        }
    }

    pub fn follow(&mut self, document: &Document, outbox: &mut Outbox, notices: &mut Notices) {
        let now = [document.version(), document.visit()];
        if self.checked_at.replace(now) == Some(now) {
            return;
        }
        if self.document.replace(document.id()) != Some(document.id()) {
            self.by_name.clear();
            outbox.cancel(JobKind::Art);
        }
        let shown = document.puzzle().art.as_deref();
        let mut wanted = Vec::from_iter(shown);
        if self.arrangement.replace(document.arrangement()) != Some(document.arrangement()) {
            wanted.extend(document.names_of_art().into_iter().take(MAX_SETS_AHEAD));
        }
        let mut has_news = false;
        for name in wanted {
            has_news |= self.want(name, document.sources().art(name));
        }
        if has_news {
            self.load_outdated(shown, outbox);
        }

        let current = self.art_of(document.puzzle());
        if current != self.current {
            if let Some(Err(error)) = &self.current {
                notices.dismiss(&Notice::NoArt(error.clone()));
            }
            if let Some(Err(error)) = &current {
                notices.add(Notice::NoArt(error.clone()));
            }
            self.current = current;
        }
    }

    /// Says whether it has yet to be asked for.
    fn want(&mut self, name: &str, source: Source) -> bool {
        if self
            .by_name
            .get(name)
            .is_some_and(|entry| entry.source == source)
        {
            return false;
        }
        let entry = Entry {
            source,
            set: self.by_name.remove(name).and_then(|entry| entry.set),
            is_outdated: true,
        };
        self.by_name.insert(name.to_owned(), entry);
        true
    }

    /// The new job takes the place of any other, and so does what that had left.
    fn load_outdated(&self, first: Option<&str>, outbox: &mut Outbox) {
        let outdated = self.by_name.iter().filter(|(_, entry)| entry.is_outdated);
        let mut wanted: Vec<_> = outdated
            .map(|(name, entry)| (name.clone(), entry.source.clone()))
            .collect();
        wanted.sort_by_key(|(name, _)| Some(name.as_str()) != first);
        if !wanted.is_empty() {
            outbox.start(Task::LoadArt(wanted));
        }
    }
}
