//! The question about files of numbers: what those mean, and which member holds the cells.

use std::path::PathBuf;

use super::contents::{Contents, FileKind};
use super::request::Intent;
use super::unconfirmed::Import;
use crate::app::state::State;
use crate::app::state::dialog::Dialog;
use crate::app::state::job::{JobKind, Task};
use crate::app::state::notice::Notice;
use crate::format::{self, Numbers, ReadOptions};

impl State {
    /// Someone who exports with numbers of their own may well be opening such an export.
    pub fn is_in_doubt(&self, contents: &Contents) -> bool {
        if contents.kind == FileKind::Pack && contents.set.needs_pack() {
            return false;
        }
        let has_own_numbers = self.preferences.game_export.numbers.is_given();
        contents.ambiguity().is_some()
            || contents.has_doubtful_numbers()
            || contents.likely_slot().is_some()
            || (has_own_numbers && contents.has_numbers())
    }

    pub fn ask_how_to_read(&mut self, path: Option<PathBuf>, contents: &Contents, intent: Intent) {
        let keys = contents
            .ambiguity()
            .map(|ambiguity| ambiguity.keys)
            .unwrap_or_default();
        let numbers = match contents.likely_slot() {
            Some(slot) => Numbers {
                slot: Some(slot),
                ..Numbers::default()
            },
            None => self.preferences.game_export.numbers,
        };
        let options = ReadOptions {
            numbers,
            key: keys.first().cloned(),
        };
        self.dialogs.push(Dialog::Import(Box::new(Import {
            path,
            intent,
            bytes: contents.bytes.clone(),
            art_folder: contents.art_folder.clone(),
            keys,
            options: options.clone(),
            preview: None,
        })));
        self.preview_import(options);
    }

    pub fn preview_import(&mut self, options: ReadOptions) {
        if let Some(Dialog::Import(import)) = self.dialogs.owner_of(JobKind::ImportPreview) {
            import.options = options.clone();
            self.outbox
                .start(Task::PreviewImport(import.bytes.clone(), options));
        }
    }

    pub fn take_import_preview(&mut self, contents: Contents) {
        if let Some(Dialog::Import(import)) = self.dialogs.owner_of(JobKind::ImportPreview) {
            import.preview = Some(contents);
        }
    }

    pub fn accept_import(&mut self) -> Option<Notice> {
        let is_outdated = self.is_running(JobKind::ImportPreview);
        let Some(Dialog::Import(import)) = self.dialogs.owner_of(JobKind::ImportPreview) else {
            return None;
        };
        let mut contents = import
            .preview
            .take_if(|contents| !is_outdated && contents.failure().is_none())?;
        // The user has just said what the numbers mean, and a save would not write numbers back.
        contents.notices.retain(|notice| {
            !matches!(
                notice,
                format::Notice::NumbersAsCells | format::Notice::MayBeShape { .. }
            )
        });
        contents.kind = FileKind::Other;
        contents.art_folder = import.art_folder.take();
        let path = import.path.take();
        let intent = import.intent;
        self.dialogs
            .close_if(|dialog| matches!(dialog, Dialog::Import(_)));
        self.take_contents(path, contents, intent)
    }
}
