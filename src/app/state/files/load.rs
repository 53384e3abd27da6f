//! From files and pasted text to a document, or to more levels of the open one.

use std::path::PathBuf;
use std::sync::Arc;

use super::contents::{Contents, FileKind, MAX_LEVELS};
use super::request::{Intent, SET_EXTENSION};
use super::unconfirmed::Loaded;
use crate::app::state::State;
use crate::app::state::dialog::Dialog;
use crate::app::state::document::{Document, Imported, Level, Levels, Origin, Set, Sources};
use crate::app::state::job::Task;
use crate::app::state::notice::Notice;
use crate::app::state::preferences::Setting;
use crate::app::state::program::request::{ProgramOffer, ProgramSource};
use crate::app::state::question::{Failure, Question};
use crate::extension::has_extension;
use crate::file_error::FileError;
use crate::format::set::values;
use crate::puzzle::Puzzle;

pub(super) fn origin_of(path: Option<PathBuf>, contents: &Contents) -> Origin {
    let Some(path) = path else {
        return Origin::Pasted;
    };
    let is_ours = match contents.kind {
        FileKind::PuzzleFile => true,
        FileKind::Set => has_extension(&path, SET_EXTENSION),
        FileKind::Other => false,
    };
    if is_ours {
        Origin::File(path, contents.fingerprint)
    } else {
        Origin::Import(path)
    }
}

/// With no path the contents were pasted.
fn document_of(path: Option<PathBuf>, contents: Contents) -> Document {
    let origin = origin_of(path.clone(), &contents);
    let imported = matches!(origin, Origin::Import(_)).then_some(Imported {
        fingerprint: contents.fingerprint,
        options: contents.options,
    });
    let sources = Sources {
        imports: Vec::from_iter(path),
        art_folder: contents.art_folder,
        imported,
        ..Sources::default()
    };
    Document::of_set(contents.set, origin).with_sources(Arc::new(sources))
}

/// Another document's levels, ready to join a set. A lone level with no title goes by its file's
/// name, which the set would otherwise lose.
fn levels_to_add(document: &Document) -> Levels {
    let mut levels = document.anchored_levels();
    // The other set's defaults stay behind, so they become the levels' own values.
    let mut fields = document.settings().fields.clone();
    fields.retain(|field| field.default.is_some());
    if !fields.is_empty() {
        for level in levels.iter_mut().filter(|level| level.error().is_none()) {
            *level = Level::new(values::with_every_field(level.puzzle(), &fields));
        }
    }
    let is_nameless = levels.len() == 1 && document.puzzle().title.is_empty();
    if let Some(stem) = document
        .path()
        .and_then(|path| path.file_stem())
        .filter(|_| is_nameless)
    {
        levels[0] = Level::new(Puzzle {
            title: stem.to_string_lossy().into_owned(),
            ..Puzzle::clone(levels[0].puzzle())
        });
    }
    levels
}

impl State {
    pub fn load(&mut self, paths: Vec<PathBuf>, intent: Intent) {
        self.outbox
            .start(Task::Load(paths, intent, self.known_game()));
    }

    /// One file that is dropped on one board opens. Anything else may be meant for the set.
    pub fn load_dropped(&mut self, paths: Vec<PathBuf>) -> Option<Notice> {
        // What has been typed into a dialog is about the level that is open now.
        match (self.dialogs.top(), &paths[..]) {
            (None, _) => {}
            (Some((_, Dialog::TestProgram(_))), [path]) => {
                self.offer_test(ProgramOffer {
                    source: Some(ProgramSource::File(path.clone())),
                    boards: None,
                });
                return None;
            }
            _ => return Some(Notice::DropOnDialog),
        }
        let intent = if paths.len() > 1 || self.document.is_set() {
            Intent::Ask
        } else {
            Intent::Open
        };
        self.load(paths, intent);
        None
    }

    /// Every file has been read before anything is asked, so a bad one never costs the open board.
    pub fn finish_load(
        &mut self,
        files: Vec<(PathBuf, Result<Contents, FileError>)>,
        intent: Intent,
    ) -> Option<Notice> {
        let is_alone = files.len() == 1;
        let mut loaded = Vec::new();
        for (path, result) in files {
            let contents = match result {
                Ok(contents) => contents,
                Err(error) => return self.fail(path, Failure::Open(error)),
            };
            let mut file = Loaded {
                path: Some(path.clone()),
                is_in_doubt: self.is_in_doubt(&contents),
                contents,
            };
            if is_alone {
                file = self.offer_if_program(file, intent)?;
            }
            if let Some(error) = file.contents.failure().filter(|_| !file.is_in_doubt) {
                return self.fail(path, Failure::Read(error.clone()));
            }
            loaded.push(file);
        }
        self.take_or_ask(loaded, intent)
    }

    /// Asks how to read the files first, if any is in doubt.
    pub fn take_or_ask(&mut self, loaded: Vec<Loaded>, intent: Intent) -> Option<Notice> {
        if loaded.iter().any(|file| file.is_in_doubt) {
            self.ask_how_to_read(loaded, intent);
            return None;
        }
        self.take_files(loaded, intent)
    }

    pub(super) fn take_files(&mut self, files: Vec<Loaded>, intent: Intent) -> Option<Notice> {
        match <[Loaded; 1]>::try_from(files) {
            Ok([only]) => self.take_contents(only.path, only.contents, intent),
            Err(files) => self.take_several(files, intent),
        }
    }

    /// Their levels make one set, which belongs to none of the files.
    fn take_several(&mut self, files: Vec<Loaded>, intent: Intent) -> Option<Notice> {
        let mut levels = Levels::new();
        let mut notices = Vec::new();
        let mut sources = Sources::default();
        let mut is_cut_short = false;
        for Loaded {
            path, mut contents, ..
        } in files
        {
            contents.notices.retain(|notice| !notices.contains(notice));
            notices.append(&mut contents.notices);
            is_cut_short |= contents.is_cut_short;
            let own = document_of(path, contents);
            levels.append(levels_to_add(&own));
            sources.add(own.sources());
        }
        if levels.is_empty() {
            return None;
        }
        if levels.len() > MAX_LEVELS {
            return Some(Notice::TooManyLevels);
        }
        let notice = Notice::of_loading(notices, is_cut_short.then_some(levels.len()));
        self.take_document(
            Document::of_set(Set::new(levels), Origin::Nowhere).with_sources(Arc::new(sources)),
            notice,
            intent,
        )
    }

    pub fn fail(&mut self, path: PathBuf, failure: Failure) -> Option<Notice> {
        self.dialogs.ask(Question::Failed(path, failure));
        None
    }

    /// With no path they were pasted.
    pub fn take_contents(
        &mut self,
        path: Option<PathBuf>,
        contents: Contents,
        intent: Intent,
    ) -> Option<Notice> {
        let held = contents.is_cut_short.then_some(contents.set.levels.len());
        let notice = Notice::of_loading(contents.notices.clone(), held);
        if let Some(path) = &path {
            self.prefer(Setting::RecentFile(path.clone()));
        }
        self.take_document(document_of(path, contents), notice, intent)
    }

    pub fn take_document(
        &mut self,
        document: Document,
        notice: Option<Notice>,
        intent: Intent,
    ) -> Option<Notice> {
        match intent {
            Intent::Open | Intent::Restore => self.open(document, notice),
            Intent::Add => {
                self.document.add_sources(document.sources());
                self.append_levels(levels_to_add(&document)).or(notice)
            }
            Intent::Ask => {
                self.dialogs
                    .ask(Question::AddOrOpen(Box::new(document), notice));
                None
            }
        }
    }
}
