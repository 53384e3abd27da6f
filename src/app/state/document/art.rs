//! The names of the levels' tile art.

use std::path::Path;
use std::sync::Arc;

use super::{Document, EditName, Level, Levels, Unique};
use crate::puzzle::Puzzle;

fn wearing(level: &Arc<Level>, art: Option<String>) -> Arc<Level> {
    if level.error().is_some() || level.puzzle().art == art {
        return level.clone();
    }
    level.edited(Puzzle {
        art,
        ..Puzzle::clone(level.puzzle())
    })
}

impl Document {
    pub fn art_folder(&self) -> Option<&Path> {
        self.art_folder.as_deref()
    }

    /// The levels, with each name of art as `rename` gives it.
    pub fn levels_with_art(&self, rename: impl Fn(&str) -> String) -> Levels {
        let renamed =
            |level: &Arc<Level>| wearing(level, level.puzzle().art.as_deref().map(&rename));
        self.levels().iter().map(renamed).collect()
    }

    /// Gives this art to the current level, and to every other that looked like it.
    pub(in crate::app::state) fn share_art(&mut self, name: Option<&str>) {
        let old = &self.puzzle().art;
        let dressed = |level: &Arc<Level>| {
            if level.puzzle().art == *old {
                wearing(level, name.map(str::to_owned))
            } else {
                level.clone()
            }
        };
        let levels: Levels = self.levels().iter().map(dressed).collect();
        if levels != *self.levels() {
            self.end_stroke();
            self.record(EditName::Art, levels, self.current);
            self.end_stroke();
            self.arrangement = Unique::new();
            self.note_change();
        }
    }
}
