//! Exports levels for a game, and again to the same file.

use std::path::{Path, PathBuf};

use super::game::{CellsInUse, GameExport, GameFormat, GameSettings, KnownExport, LastExport};
use crate::app::state::State;
use crate::app::state::dialog::Dialog;
use crate::app::state::document::Origin;
use crate::app::state::files::request::{Purpose, Written};
use crate::app::state::notice::Notice;
use crate::app::state::preferences::Setting;
use crate::app::state::question::{Failure, Question};
use crate::disk::{Consent, Fingerprint};

/// What exporting again would do.
struct Repeat {
    path: PathBuf,
    settings: GameSettings,
    only_level: Option<usize>,
    /// `None` until the user has let this set write there.
    fingerprint: Option<Fingerprint>,
}

impl State {
    /// What the export's dialog starts with.
    pub fn game_settings(&self) -> GameSettings {
        let own = self.document.settings();
        let mut settings = self.preferences.game_export;
        if own.numbers.is_given() || own.export_path.is_some() {
            settings.numbers = own.numbers;
        }
        settings
    }

    /// A set goes by its own settings, unless one of its levels has just been exported alone.
    fn repeat(&self) -> Option<Repeat> {
        let last = self.last_export.as_ref();
        let is_of_one_level = last.is_some_and(|last| last.only_level.is_some());
        let Some(path) = self.document.export_path().filter(|_| !is_of_one_level) else {
            return last.map(|last| Repeat {
                path: last.path.clone(),
                settings: last.settings,
                only_level: last.only_level,
                fingerprint: Some(last.fingerprint),
            });
        };
        Some(Repeat {
            settings: GameSettings {
                format: GameFormat::Grid,
                numbers: self.document.settings().numbers,
            },
            only_level: None,
            fingerprint: self.known_fingerprint(&path),
            path,
        })
    }

    fn known_fingerprint(&self, path: &Path) -> Option<Fingerprint> {
        let last = self.last_export.as_ref().filter(|last| last.path == path);
        let is_this =
            |known: &&KnownExport| Some(&known.set) == self.document.path() && known.path == path;
        let known = self.preferences.known_exports.iter().find(is_this);
        last.map(|last| last.fingerprint)
            .or(known.map(|known| known.fingerprint))
    }

    /// So that exporting again asks nothing after a restart.
    pub fn remember_export(&mut self) {
        if let (Origin::File(set, _), Some(last)) = (self.document.origin(), &self.last_export)
            && last.only_level.is_none()
            && self.document.is_set()
        {
            self.prefer(Setting::KnownExport(KnownExport {
                set: set.clone(),
                path: last.path.clone(),
                fingerprint: last.fingerprint,
            }));
        }
    }

    pub fn export_for_game(&mut self, settings: GameSettings) {
        self.prefer(Setting::GameExport(settings));
        if self.document.is_set() {
            self.document
                .edit_settings(|own| own.numbers = settings.numbers);
        }
        let export = GameExport::new(settings, &self.document);
        self.ask_for_path(Purpose::GameExport(Box::new(export)));
    }

    /// Needs the dialog if there was no export yet, or if its numbers no longer do.
    pub fn check_and_repeat_export(&mut self) {
        let settings = self.repeat().map(|repeat| repeat.settings);
        let still_do = |settings: &GameSettings| {
            let is_unreadable = self.document.level().error().is_some();
            let cells = CellsInUse::of(&self.document, settings.format);
            !(is_unreadable && settings.format == GameFormat::Csv)
                && cells.check(settings.numbers).is_ok()
        };
        self.dialogs.push(match settings.filter(still_do) {
            Some(settings) => Dialog::ExportCheck(settings.format),
            None => Dialog::GameExport,
        });
    }

    /// The check gives way to the export as soon as it has nothing to say.
    pub fn follow_export_check(&mut self) {
        if let Some((_, &Dialog::ExportCheck(format))) = self.dialogs.top()
            && self.export_check(format).is_passed()
        {
            self.repeat_export();
        }
    }

    /// It asks nothing, unless the file is new to this set, has changed since or holds another level.
    pub fn repeat_export(&mut self) {
        self.dialogs
            .close_if(|dialog| matches!(dialog, Dialog::ExportCheck(_)));
        let Some(repeat) = self.repeat() else {
            return;
        };
        let export = Box::new(GameExport::new(repeat.settings, &self.document));
        if repeat.only_level != export.only_level() {
            return self.ask_for_path(Purpose::GameExport(export));
        }
        match repeat.fingerprint.map(Consent::Unchanged) {
            Some(consent) => self.use_path(Purpose::GameExport(export), repeat.path, consent),
            None => self.dialogs.ask(Question::ExportTo(repeat.path, export)),
        }
    }

    pub fn finish_game_export(
        &mut self,
        path: PathBuf,
        export: &GameExport,
        result: Result<Written, Failure>,
    ) -> Option<Notice> {
        let Written {
            fingerprint,
            tile_error,
        } = match result {
            Ok(written) => written,
            Err(failure) => return self.fail(path, failure),
        };
        self.last_export = Some(LastExport {
            path: path.clone(),
            fingerprint,
            only_level: export.only_level(),
            settings: export.settings,
        });
        let is_new_target = self.document.export_path().as_ref() != Some(&path);
        if is_new_target && self.document.is_set() && export.only_level().is_none() {
            self.document
                .edit_settings(|own| own.export_path = path.to_str().map(str::to_owned));
        }
        self.remember_export();
        if let Some(error) = tile_error {
            return self.fail(path, Failure::Tiles(error));
        }
        Some(match export.unreadable() {
            0 => Notice::Exported(path, None),
            count => Notice::ExportedWithout(path, count),
        })
    }
}
