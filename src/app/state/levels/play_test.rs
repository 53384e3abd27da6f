//! Keeps the time of a game in a field of its level.

use crate::app::state::State;
use crate::app::state::document::{Editable, Entry, SettingsChange, ValueRefusal};
use crate::app::state::session::Play;
use crate::format::set::{Field, FieldType};

impl State {
    pub(super) fn keep_time(&mut self, name: &str) -> Result<(), ValueRefusal> {
        let Some(seconds) = self.session.mode().play().and_then(Play::winning_seconds) else {
            return Ok(());
        };
        let before = self.document.version();
        if self.document.settings().field(name).is_none() {
            let mut change = SettingsChange::of(self.document.settings());
            change.add_field(Field::new(name, FieldType::Number));
            self.document.change_settings(&change)?;
        }
        self.document.enter(&[Entry {
            level: self.document.current(),
            what: Editable::Field(name.to_owned()),
            text: seconds.to_string(),
        }])?;
        if self.document.version() != before {
            self.time_kept_in = Some([self.document.version(), self.document.visit()]);
        }
        Ok(())
    }

    /// Whether Undo takes that back, though in Play it otherwise takes back a move.
    pub fn has_just_kept_time(&self) -> bool {
        self.time_kept_in == Some([self.document.version(), self.document.visit()])
    }
}
