//! Changes a set's settings, and with them every level's values, in one undo step.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::entries::{Editable, ValueFault, ValueRefusal};
use super::history::bytes_of;
use super::{Document, EditName, Level, Set};
use crate::format::set::{Field, SetSettings, values};
use crate::puzzle::Puzzle;

#[derive(Clone, Debug)]
pub struct SettingsChange {
    pub settings: SetSettings,
    /// For each of its fields, the name that it has had so far. A new one has none.
    pub old_names: Vec<Option<String>>,
}

impl SettingsChange {
    /// One that changes nothing yet.
    pub fn of(settings: &SetSettings) -> Self {
        Self {
            old_names: (settings.fields.iter())
                .map(|field| Some(field.name.clone()))
                .collect(),
            settings: settings.clone(),
        }
    }

    pub fn add_field(&mut self, field: Field) {
        self.settings.fields.push(field);
        self.old_names.push(None);
    }
}

impl Document {
    /// Where the set's settings send its export, if that names a place on this machine.
    pub fn export_path(&self) -> Option<PathBuf> {
        let name = self.settings().export_path.as_ref()?;
        Some(PathBuf::from(self.sources.anchored(name))).filter(|path| path.is_absolute())
    }

    /// The set, with the paths that a file in `folder` must give its art and its export.
    pub fn set_for(&self, folder: &Path) -> Set {
        let mut set = self.set.with_levels(self.levels_for(folder));
        // An id that was taken back may have been exported.
        set.keep_ids_below(self.next_id);
        if let Some(name) = &self.settings().export_path {
            Arc::make_mut(&mut set.settings).export_path =
                Some(self.sources.named_from(name, folder));
        }
        set
    }

    /// For a change that leaves the fields as they are.
    pub(in crate::app::state) fn edit_settings(&mut self, change: impl FnOnce(&mut SetSettings)) {
        let mut set = self.set.clone();
        change(Arc::make_mut(&mut set.settings));
        self.take_settings(set);
    }

    pub(in crate::app::state) fn change_settings(
        &mut self,
        change: &SettingsChange,
    ) -> Result<(), ValueRefusal> {
        self.take_settings(self.set_after(change)?);
        Ok(())
    }

    fn take_settings(&mut self, set: Set) {
        if !set.is_same_as(&self.set) {
            let pairs = self.levels().iter().zip(&set.levels);
            let replaced = pairs.filter(|(old, new)| !Arc::ptr_eq(old, new));
            let bytes: usize = replaced.map(|(old, _)| bytes_of(old)).sum();
            self.record_whole(
                EditName::Settings,
                set,
                self.current,
                bytes + size_of::<SetSettings>(),
            );
            self.note_change();
        }
    }

    /// Values follow a field that is renamed, and go with one that is deleted. A new field takes
    /// the values that the levels have under its name, and a new id numbers the others.
    pub fn set_after(&self, change: &SettingsChange) -> Result<Set, ValueRefusal> {
        let mut set = self.set.clone();
        set.settings = Arc::new(change.settings.clone());
        for (index, level) in self.levels().iter().enumerate() {
            if let Some(puzzle) = self.level_after(index, level, change)? {
                set.levels.set(index, level.edited(puzzle));
            }
        }
        let first_id = set.first_free_id().max(self.next_id);
        for field in change.settings.id_fields() {
            let lacks_id = |level: &&mut Arc<Level>| {
                level.error().is_none() && level.values().get(&field.name).is_none()
            };
            for (id, level) in (first_id..).zip(set.levels.iter_mut().filter(lacks_id)) {
                let mut puzzle = Puzzle::clone(level.puzzle());
                values::set(&mut puzzle, &field.name, Some(&id.to_string()));
                *level = level.edited(puzzle);
            }
        }
        Ok(set)
    }

    /// `None` if the level stays as it is.
    fn level_after(
        &self,
        index: usize,
        level: &Level,
        change: &SettingsChange,
    ) -> Result<Option<Puzzle>, ValueRefusal> {
        let old_fields = self.settings().fields.iter();
        let mut wanted: Vec<(&str, Option<String>)> =
            old_fields.map(|old| (&old.name[..], None)).collect();
        for (field, old_name) in change.settings.fields.iter().zip(&change.old_names) {
            let value = self
                .value_after(level, field, old_name.as_deref())
                .map_err(|fault| ValueRefusal {
                    level: index,
                    what: Editable::Field(field.name.clone()),
                    fault,
                })?;
            wanted.retain(|(name, _)| *name != field.name);
            wanted.push((&field.name, value));
        }
        wanted.retain(|(name, value)| level.values().get(name) != value.as_deref());
        if wanted.is_empty() {
            return Ok(None);
        }
        let mut puzzle = Puzzle::clone(level.puzzle());
        for (name, value) in wanted {
            values::set(&mut puzzle, name, value.as_deref());
        }
        Ok(Some(puzzle))
    }

    fn value_after(
        &self,
        level: &Level,
        field: &Field,
        old_name: Option<&str>,
    ) -> Result<Option<String>, ValueFault> {
        let old = old_name.and_then(|name| self.settings().field(name));
        let is_name_free = self.settings().field(&field.name).is_none();
        let undefined = level.values().get(&field.name).filter(|_| is_name_free);
        let own = old.and_then(|old| level.values().get(&old.name));
        if own.is_some() && undefined.is_some() {
            return Err(ValueFault::NameInUse);
        }
        let Some(json) = own.or(undefined) else {
            return Ok(None);
        };
        if field.value_type.holds(json) || old.is_some_and(|old| old.value_type == field.value_type)
        {
            return Ok(Some(json.to_owned()));
        }
        let converted = field.value_type.read(&Field::text_of(json));
        converted.map(Some).map_err(ValueFault::WrongType)
    }
}
