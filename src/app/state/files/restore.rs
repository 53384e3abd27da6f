//! Bringing back the last file at the start. Whatever stands in the way leaves the first board.

use std::path::PathBuf;

use super::contents::Contents;
use super::request::Intent;
use crate::app::state::State;
use crate::app::state::dialog::Dialog;
use crate::app::state::notice::Notice;
use crate::app::state::question::Question;
use crate::file_error::FileError;

impl State {
    pub fn load_last_file(&mut self) {
        if let Some(path) = self.preferences.recent_files.first() {
            self.load(vec![path.clone()], Intent::Restore);
        }
    }

    pub fn restore(
        &mut self,
        mut files: Vec<(PathBuf, Result<Contents, FileError>)>,
    ) -> Option<Notice> {
        let (path, contents) = files.pop()?;
        let contents = contents
            .ok()
            .filter(|own| own.failure().is_none() && !self.is_in_doubt(own))?;
        let is_busy = !matches!(
            self.dialogs.top(),
            None | Some((_, Dialog::Question(Question::Recover(_))))
        );
        if is_busy || self.document.is_modified() {
            return None;
        }
        self.take_contents(Some(path), contents, Intent::Restore)
    }
}
