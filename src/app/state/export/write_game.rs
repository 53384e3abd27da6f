//! Exports levels for a game, and again to the same file.

use std::path::PathBuf;

use super::game::{CellsInUse, GameExport, GameFormat, GameSettings, LastExport};
use crate::app::state::State;
use crate::app::state::dialog::Dialog;
use crate::app::state::files::request::{Purpose, Written};
use crate::app::state::notice::Notice;
use crate::app::state::preferences::Setting;
use crate::app::state::question::Failure;
use crate::disk::Consent;

impl State {
    pub fn export_for_game(&mut self, settings: GameSettings) {
        self.prefer(Setting::GameExport(settings));
        let export = GameExport::new(settings, &self.document);
        self.ask_for_path(Purpose::GameExport(Box::new(export)));
    }

    /// Needs the dialog if there was no export yet, or if its numbers no longer do.
    pub fn check_and_repeat_export(&mut self) {
        let settings = self.last_export.as_ref().map(|last| last.settings);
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

    /// It asks nothing, unless the file has changed since or holds another level.
    pub fn repeat_export(&mut self) {
        self.dialogs
            .close_if(|dialog| matches!(dialog, Dialog::ExportCheck(_)));
        let Some(last) = self.last_export.clone() else {
            return;
        };
        let export = GameExport::new(last.settings, &self.document);
        let is_same_level = last.only_level == export.only_level();
        let purpose = Purpose::GameExport(Box::new(export));
        if is_same_level {
            self.use_path(purpose, last.path, Consent::Unchanged(last.fingerprint));
        } else {
            self.ask_for_path(purpose);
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
        if let Some(error) = tile_error {
            return self.fail(path, Failure::Tiles(error));
        }
        Some(match export.unreadable() {
            0 => Notice::Exported(path, None),
            count => Notice::ExportedWithout(path, count),
        })
    }
}
