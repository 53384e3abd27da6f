//! Exporting for a game, previewing and copying a picture, and what comes of any export.

use std::path::PathBuf;
use std::sync::Arc;

use image::RgbaImage;

use super::game::{CellsInUse, GameExport, GameFormat, GameSettings, LastExport};
use super::picture_request::ExportRequest;
use crate::app::state::State;
use crate::app::state::dialog::{Dialog, Failure};
use crate::app::state::effect::Effect;
use crate::app::state::files::request::{Purpose, Written};
use crate::app::state::job::{JobKind, Task};
use crate::app::state::notice::Notice;
use crate::app::state::preferences::Setting;
use crate::disk::Consent;
use crate::picture::{ExportError, ExportNotice, Pixels};

/// The picture that a request gives, or why it gives none.
#[derive(Debug)]
pub struct ExportPreview {
    pub request: Arc<ExportRequest>,
    pub result: Result<Miniature, ExportError>,
}

/// A picture, scaled down to fit its dialog.
#[derive(Debug)]
pub struct Miniature {
    pub image: RgbaImage,
    /// Across, then down, in pixels.
    pub full_size: [u32; 2],
    pub notice: Option<ExportNotice>,
}

impl State {
    pub fn show_export_preview(&mut self, new: Box<ExportPreview>) {
        if let Some(Dialog::Export(preview)) = self.dialogs.owner_of(JobKind::ExportPreview) {
            *preview = Some(new);
        }
    }

    pub fn copy_picture(&mut self, request: Arc<ExportRequest>) {
        self.dialogs.push(Dialog::Exporting {
            path: None,
            progress: 0.0,
        });
        self.outbox.start(Task::CopyPicture(request));
    }

    pub fn finish_copy(&mut self, result: Result<Pixels, ExportError>) -> Notice {
        match result {
            Ok(Pixels { image, notice }) => {
                self.outbox.send(Effect::CopyPicture(image));
                Notice::PictureCopied(notice)
            }
            Err(error) => Notice::PictureNotCopied(error),
        }
    }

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

    pub fn finish_export(
        &mut self,
        path: PathBuf,
        result: Result<Option<ExportNotice>, ExportError>,
    ) -> Option<Notice> {
        match result {
            Ok(notice) => Some(Notice::Exported(path, notice)),
            Err(error) => self.fail(path, Failure::Export(error)),
        }
    }
}
