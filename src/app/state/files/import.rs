//! The question about files of numbers: what those mean, and which member holds the cells.

use super::contents::{Contents, FileKind};
use super::request::Intent;
use super::unconfirmed::{Import, Loaded};
use crate::app::state::State;
use crate::app::state::dialog::Dialog;
use crate::app::state::job::{JobKind, Task};
use crate::app::state::notice::Notice;
use crate::format::{self, Numbers, ReadOptions};

impl State {
    /// Someone who exports with numbers of their own may well be opening such an export.
    pub fn is_in_doubt(&self, contents: &Contents) -> bool {
        if contents.kind == FileKind::Set && contents.set.needs_set_file() {
            return false;
        }
        let has_own_numbers = self.preferences.game_export.numbers.is_given();
        contents.ambiguity().is_some()
            || contents.has_doubtful_numbers()
            || (has_own_numbers && contents.has_numbers())
    }

    /// One question serves all the files that are in doubt. The others wait for its answer.
    pub fn ask_how_to_read(&mut self, files: Vec<Loaded>, intent: Intent) {
        let in_doubt = || files.iter().filter(|file| file.is_in_doubt);
        let mut keys = Vec::new();
        for key in in_doubt().flat_map(|file| file.contents.keys()) {
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
        let numbers = match in_doubt().find_map(|file| file.contents.likely_slot()) {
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
            files,
            intent,
            keys,
            options: options.clone(),
            previews: Vec::new(),
        })));
        self.preview_import(options);
    }

    pub fn preview_import(&mut self, options: ReadOptions) {
        let Some(Dialog::Import(import)) = self.dialogs.owner_of(JobKind::ImportPreview) else {
            return;
        };
        let readings = import.in_doubt().map(|Loaded { contents, .. }| {
            let mut own = options.clone();
            own.key.take_if(|key| !contents.keys().contains(key));
            (contents.bytes.clone(), own)
        });
        self.outbox.start(Task::PreviewImport(readings.collect()));
        import.options = options;
    }

    pub fn take_import_previews(&mut self, previews: Vec<Contents>) {
        if let Some(Dialog::Import(import)) = self.dialogs.owner_of(JobKind::ImportPreview) {
            import.previews = previews;
        }
    }

    pub fn accept_import(&mut self) -> Option<Notice> {
        let is_outdated = self.is_running(JobKind::ImportPreview);
        let Some(Dialog::Import(import)) = self.dialogs.owner_of(JobKind::ImportPreview) else {
            return None;
        };
        if is_outdated || !import.reads() {
            return None;
        }
        let mut files = std::mem::take(&mut import.files);
        let in_doubt = files.iter_mut().filter(|file| file.is_in_doubt);
        for (file, mut contents) in in_doubt.zip(import.previews.drain(..)) {
            // The user has just said what the numbers mean, and a save would not write numbers back.
            contents.notices.retain(|notice| {
                *notice != format::Notice::NumbersAsCells && !notice.doubts_numbers()
            });
            contents.kind = FileKind::Other;
            contents.art_folder = file.contents.art_folder.take();
            file.contents = contents;
        }
        let intent = import.intent;
        self.dialogs
            .close_if(|dialog| matches!(dialog, Dialog::Import(_)));
        self.take_files(files, intent)
    }
}
