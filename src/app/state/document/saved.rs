//! Whether a document differs from what was saved.

use super::{Document, Origin, Set, UniqueId};

impl Document {
    pub(in crate::app::state) fn mark_unsaved(&mut self) {
        self.saved = None;
        self.is_modified = true;
        self.version = UniqueId::new();
    }

    /// `saved` is the set as it was when its file was written.
    pub(in crate::app::state) fn mark_saved(&mut self, saved: Set, origin: Origin) {
        self.history.seal();
        self.saved = Some(saved);
        self.origin = origin;
        self.compare_with_saved();
    }

    /// A level that differed last time mostly still does, which spares a walk over them all.
    pub(super) fn compare_with_saved(&mut self) {
        let Some(saved) = self
            .saved
            .as_ref()
            .filter(|saved| saved.levels.len() == self.levels().len())
        else {
            self.is_modified = true;
            return;
        };
        let differs = |&index: &usize| saved.levels.get(index) != self.levels().get(index);
        let known = [self.current, self.unsaved_level].into_iter().find(differs);
        let found = known.or_else(|| {
            saved
                .levels
                .iter()
                .zip(self.levels())
                .position(|(old, new)| old != new)
        });
        self.is_modified = found.is_some() || saved.settings != self.set.settings;
        self.unsaved_level = found.unwrap_or_default();
    }
}
