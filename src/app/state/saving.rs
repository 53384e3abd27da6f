//! Saving and exporting, and the questions that come before a file is replaced.

use std::path::PathBuf;

use super::State;
use super::dialog::{Dialog, Failure, Question};
use super::document::{Fingerprint, Origin};
use super::effect::Effect;
use super::file::{
    Consent, OnDisk, PACK_EXTENSION, PathRequest, PendingAction, Purpose, WriteRequest,
    has_extension,
};
use super::job::Task;
use super::notice::Notice;
use super::preferences::Setting;
use crate::file_error::FileError;
use crate::format;
use crate::picture::{ExportError, ExportNotice};

/// A longer name would be cut off in most file dialogs.
const MAX_STEM_CHARACTERS: usize = 48;

/// A file name made from a title.
fn file_stem(title: &str) -> String {
    let words: Vec<&str> = title
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    if words.is_empty() {
        return "untitled".to_owned();
    }
    words
        .join("-")
        .to_lowercase()
        .chars()
        .take(MAX_STEM_CHARACTERS)
        .collect()
}

impl State {
    pub(super) fn save(&mut self, then: PendingAction) {
        let purpose = Purpose::Save(then);
        let Origin::File(path, fingerprint) = self.document.origin().clone() else {
            return self.ask_for_path(purpose);
        };
        let consent = Consent::Unchanged(fingerprint);
        self.outbox.send(Effect::Inspect(WriteRequest {
            path,
            purpose,
            consent,
        }));
    }

    pub(super) fn ask_for_path(&mut self, purpose: Purpose) {
        let known_files = self
            .document
            .path()
            .into_iter()
            .chain(&self.preferences.recent_files);
        self.outbox.start(Task::ChoosePath(PathRequest {
            known_files: known_files.cloned().collect(),
            suggested_name: purpose
                .extension()
                .map(|extension| self.suggested_name(extension)),
            purpose,
        }));
    }

    fn suggested_name(&self, extension: &str) -> String {
        let stem = match self.document.path().and_then(|path| path.file_stem()) {
            Some(stem) => stem.to_string_lossy().into_owned(),
            None => file_stem(&self.document.puzzle().title),
        };
        match self.document.origin() {
            Origin::Import(path) if path.extension() == Some(extension.as_ref()) => {
                format!("{stem}-puzzle.{extension}")
            }
            _ => format!("{stem}.{extension}"),
        }
    }

    pub(super) fn use_path(&mut self, purpose: Purpose, path: PathBuf, consent: Consent) {
        match purpose {
            Purpose::Open => self.outbox.start(Task::Load(path)),
            _ => self.outbox.send(Effect::Inspect(WriteRequest {
                path,
                purpose,
                consent,
            })),
        }
    }

    /// A file that exists is written under exactly the name that was chosen, or not at all.
    pub(super) fn write_if_safe(&mut self, mut request: WriteRequest, on_disk: OnDisk) {
        let is_own_file = matches!(request.consent, Consent::Unchanged(_));
        let is_named_well = is_own_file || request.purpose.suits(&request.path);
        let refusal = match (&request.purpose, on_disk) {
            (_, OnDisk::Puzzle(found) | OnDisk::Other(found))
                if request.consent == Consent::Unchanged(found) =>
            {
                return self.write(request);
            }
            (purpose, OnDisk::Nothing) if !is_named_well => {
                request
                    .path
                    .add_extension(purpose.extension().unwrap_or_default());
                // Whatever the user agreed to was another file.
                request.consent = Consent::Nothing;
                return self.outbox.send(Effect::Inspect(request));
            }
            (_, OnDisk::Nothing) => return self.write(request),
            (Purpose::Save(_), OnDisk::Other(_) | OnDisk::Unread) => {
                Some(Failure::SaveWouldDestroy)
            }
            (Purpose::Export(_), _) if !is_named_well => Some(Failure::ExportWouldDestroy),
            _ => None,
        };
        match (refusal, request.consent) {
            (Some(failure), _) => self.dialogs.ask(Question::Failed(request.path, failure)),
            (None, Consent::Nothing) => self.dialogs.ask(Question::Replace(request)),
            (None, Consent::Unchanged(_)) => self.dialogs.ask(Question::ChangedOnDisk(request)),
            (None, Consent::Replace) => self.write(request),
        }
    }

    fn write(&mut self, WriteRequest { path, purpose, .. }: WriteRequest) {
        match purpose {
            Purpose::Open => {}
            Purpose::Save(then) => self.write_document(path, then),
            Purpose::Export(request) => {
                self.dialogs.push(Dialog::Exporting {
                    path: path.clone(),
                    progress: 0.0,
                });
                self.outbox.start(Task::Export { request, path });
            }
        }
    }

    /// Writes the solution in hand too, where finding it again would take a search.
    fn write_document(&mut self, path: PathBuf, then: PendingAction) {
        let mut puzzle = self.document.puzzle().clone();
        if let Some(answer) = self.session.answer() {
            answer.store_in(&mut puzzle);
        }
        let text = if has_extension(&path, PACK_EXTENSION) {
            format::to_line(&puzzle) + "\n"
        } else {
            puzzle.to_json()
        };
        if text.len() > format::MAX_BYTES {
            return self
                .dialogs
                .ask(Question::Failed(path, Failure::SaveTooLarge));
        }
        self.outbox.send(Effect::Save { path, text, then });
    }

    pub(super) fn finish_save(
        &mut self,
        path: PathBuf,
        result: Result<Fingerprint, FileError>,
        then: PendingAction,
    ) -> Option<Notice> {
        let fingerprint = match result {
            Ok(fingerprint) => fingerprint,
            Err(error) => {
                self.dialogs
                    .ask(Question::Failed(path, Failure::Save(error)));
                return None;
            }
        };
        self.prefer(Setting::RecentFile(path.clone()));
        self.document.mark_saved(Origin::File(path, fingerprint));
        match then {
            // What was read from this file is older than what has just been written to it.
            PendingAction::Open(document, _) if document.path() == self.document.path() => None,
            then => self.go_on(then),
        }
    }

    pub(super) fn finish_export(
        &mut self,
        path: PathBuf,
        result: Result<Option<ExportNotice>, ExportError>,
    ) -> Option<Notice> {
        match result {
            Ok(notice) => Some(Notice::Exported(path, notice)),
            Err(error) => {
                self.dialogs
                    .ask(Question::Failed(path, Failure::Export(error)));
                None
            }
        }
    }
}
