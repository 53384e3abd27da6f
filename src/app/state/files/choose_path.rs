//! Asking for a path, with a name to suggest.

use std::path::PathBuf;

use super::request::{PathRequest, Purpose, WriteRequest};
use crate::app::state::State;
use crate::app::state::document::Origin;
use crate::app::state::effect::Effect;
use crate::app::state::job::Task;
use crate::app::state::program::request::ProgramSource;
use crate::disk::Consent;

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
    pub fn ask_for_path(&mut self, purpose: Purpose) {
        let request = self.path_request(purpose);
        self.outbox.start(Task::ChoosePath(request));
    }

    /// Starts beside the file that could not be written.
    pub fn ask_for_another_path(&mut self, refused: WriteRequest) {
        let name = self.another_name(&refused);
        let mut request = self.path_request(refused.purpose);
        request.known_files.insert(0, refused.target.path);
        request.suggested_name = Some(name);
        self.outbox.start(Task::ChoosePath(request));
    }

    fn path_request(&self, purpose: Purpose) -> PathRequest {
        let recent_files = &self.preferences.recent_files;
        let is_whole_set =
            matches!(&purpose, Purpose::GameExport(export) if export.only_level().is_none());
        let target = self.document.export_path().filter(|_| is_whole_set);
        let known_files = target
            .iter()
            .chain(self.document.path())
            .chain(recent_files);
        let target_name = target.as_ref().and_then(|path| path.file_name()?.to_str());
        let new_name = || Some(self.suggested_name(&purpose, purpose.extension()?));
        PathRequest {
            known_files: known_files.cloned().collect(),
            suggested_name: target_name.map(str::to_owned).or_else(new_name),
            purpose,
        }
    }

    /// A name that the file in question does not have.
    pub fn another_name(&self, request: &WriteRequest) -> String {
        let extension = request.purpose.extension().unwrap_or_default();
        let name = self.suggested_name(&request.purpose, extension);
        if request.target.path.ends_with(&name) {
            let stem = name.trim_end_matches(extension).trim_end_matches('.');
            return format!("{stem}-2.{extension}");
        }
        name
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

    pub fn use_path(&mut self, purpose: Purpose, path: PathBuf, consent: Consent) {
        match purpose {
            Purpose::Load(intent) => self.load(vec![path], intent),
            Purpose::Program => self.start_test(ProgramSource::File(path)),
            Purpose::Art => self.outbox.send(Effect::UseArtFolder(path)),
            _ => self.ask_to_write(purpose, path, consent),
        }
    }
}
