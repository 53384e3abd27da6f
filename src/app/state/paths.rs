//! Choosing a path, and the questions that come before a file is replaced.

use std::path::PathBuf;

use super::State;
use super::dialog::{Dialog, Failure, Question};
use super::document::Origin;
use super::effect::Effect;
use super::file::{Consent, OnDisk, PathRequest, Purpose, WriteRequest};
use super::job::Task;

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
                .map(|extension| self.suggested_name(&purpose, extension)),
            purpose,
        }));
    }

    fn suggested_name(&self, purpose: &Purpose, extension: &str) -> String {
        let stem = match self.document.path().and_then(|path| path.file_stem()) {
            Some(stem) => stem.to_string_lossy().into_owned(),
            None if self.document.is_set() => "levels".to_owned(),
            None => file_stem(&self.document.puzzle().title),
        };
        match (purpose, self.document.origin()) {
            (Purpose::GameExport(export), _) => match export.only_level() {
                Some(index) if self.document.is_set() => {
                    format!("{stem}-{}.{extension}", index + 1)
                }
                _ => format!("{stem}-game.{extension}"),
            },
            (Purpose::Export(request), _) => format!("{stem}{}.{extension}", request.name_ending),
            (_, Origin::Import(path)) if path.extension() == Some(extension.as_ref()) => {
                format!("{stem}-puzzle.{extension}")
            }
            _ => format!("{stem}.{extension}"),
        }
    }

    pub(super) fn use_path(&mut self, purpose: Purpose, path: PathBuf, consent: Consent) {
        match purpose {
            Purpose::Load(intent) => self.outbox.start(Task::Load(vec![path], intent)),
            Purpose::Art => {
                let folder = std::path::absolute(&path).unwrap_or(path);
                self.choose_art(Some(&folder.to_string_lossy()));
            }
            _ => self.outbox.send(Effect::Inspect(WriteRequest {
                path,
                purpose,
                consent,
            })),
        }
    }

    /// A file that exists is written under exactly the name that was chosen, or not at all.
    pub(super) fn write_if_safe(&mut self, mut request: WriteRequest, on_disk: OnDisk) {
        let is_own_file = matches!(request.consent, Consent::Unchanged(_) | Consent::Overwrite);
        let is_named_well = is_own_file || request.purpose.suits(&request.path);
        let refusal = match (&request.purpose, on_disk) {
            (purpose, OnDisk::Nothing) if !is_named_well => {
                request
                    .path
                    .add_extension(purpose.extension().unwrap_or_default());
                // Whatever the user agreed to was another file.
                request.consent = Consent::Nothing;
                return self.outbox.send(Effect::Inspect(request));
            }
            (_, OnDisk::Nothing | OnDisk::Unchanged) => return self.write(request),
            (
                Purpose::Save {
                    needs_pack: true, ..
                },
                _,
            ) if !is_named_well => Some(Failure::SetNeedsPack),
            (
                Purpose::Save {
                    needs_pack: false, ..
                },
                OnDisk::Pack,
            ) if !is_own_file => Some(Failure::SaveWouldDestroy),
            (Purpose::Save { .. }, OnDisk::Other) => Some(Failure::SaveWouldDestroy),
            (Purpose::Export(_) | Purpose::GameExport(_), _) if !is_named_well => {
                Some(Failure::ExportWouldDestroy)
            }
            (Purpose::GameExport(_), OnDisk::Puzzle | OnDisk::Pack) => {
                Some(Failure::ExportWouldDestroy)
            }
            _ => None,
        };
        match (refusal, request.consent) {
            (Some(failure), _) => self.dialogs.ask(Question::Failed(request.path, failure)),
            (None, Consent::Nothing) => self.dialogs.ask(Question::Replace(request)),
            (None, Consent::Unchanged(_)) => self.dialogs.ask(Question::ChangedOnDisk(request)),
            (None, Consent::Overwrite | Consent::Replace) => self.write(request),
        }
    }

    fn write(&mut self, WriteRequest { path, purpose, .. }: WriteRequest) {
        match purpose {
            Purpose::Load(_) | Purpose::Art => {}
            Purpose::GameExport(export) => self.outbox.start(Task::GameExport { export, path }),
            Purpose::Save { then, .. } => self.write_document(path, then),
            Purpose::Export(request) => {
                self.dialogs.push(Dialog::Exporting {
                    path: Some(path.clone()),
                    progress: 0.0,
                });
                self.outbox.start(Task::Export { request, path });
            }
        }
    }
}
