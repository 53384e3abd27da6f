//! Exporting for a game, previewing and copying a picture, and what comes of any export.

use std::path::PathBuf;
use std::sync::Arc;

use image::RgbaImage;

use super::State;
use super::dialog::{Dialog, Failure};
use super::document::Fingerprint;
use super::effect::Effect;
use super::file::{Consent, Purpose};
use super::game_export::{CellsInUse, GameExport, GameSettings, LastExport};
use super::job::{JobKind, Task};
use super::notice::Notice;
use super::picture_request::ExportRequest;
use super::preferences::Setting;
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
    pub(super) fn show_export_preview(&mut self, new: Box<ExportPreview>) {
        if let Some(Dialog::Export(preview)) = self.dialogs.owner_of(JobKind::ExportPreview) {
            *preview = Some(new);
        }
    }

    pub(super) fn copy_picture(&mut self, request: Arc<ExportRequest>) {
        self.dialogs.push(Dialog::Exporting {
            path: None,
            progress: 0.0,
        });
        self.outbox.start(Task::CopyPicture(request));
    }

    pub(super) fn finish_copy(&mut self, result: Result<Pixels, ExportError>) -> Notice {
        match result {
            Ok(Pixels { image, notice }) => {
                self.outbox.send(Effect::CopyPicture(image));
                Notice::PictureCopied(notice)
            }
            Err(error) => Notice::PictureNotCopied(error),
        }
    }

    pub(super) fn export_for_game(&mut self, settings: GameSettings) {
        self.prefer(Setting::GameExport(settings));
        let export = GameExport::new(settings, &self.document);
        self.ask_for_path(Purpose::GameExport(Box::new(export)));
    }

    /// It asks nothing, unless the file has changed since, holds another level, or needs other numbers.
    pub(super) fn repeat_export(&mut self) {
        let Some(last) = self.last_export.clone() else {
            return self.dialogs.push(Dialog::GameExport);
        };
        let export = GameExport::new(last.settings, &self.document);
        let is_unreadable = export.only_level().is_some() && export.unreadable() > 0;
        let cells = CellsInUse::of(&self.document, last.settings.form);
        if is_unreadable || cells.check(last.settings.numbers).is_err() {
            return self.dialogs.push(Dialog::GameExport);
        }
        let is_same_level = last.only_level == export.only_level();
        let purpose = Purpose::GameExport(Box::new(export));
        if is_same_level {
            self.use_path(purpose, last.path, Consent::Unchanged(last.fingerprint));
        } else {
            self.ask_for_path(purpose);
        }
    }

    pub(super) fn finish_game_export(
        &mut self,
        path: PathBuf,
        export: &GameExport,
        result: Result<Fingerprint, Failure>,
    ) -> Option<Notice> {
        let fingerprint = match result {
            Ok(fingerprint) => fingerprint,
            Err(failure) => return self.fail(path, failure),
        };
        self.last_export = Some(LastExport {
            path: path.clone(),
            fingerprint,
            only_level: export.only_level(),
            settings: export.settings,
        });
        Some(match export.unreadable() {
            0 => Notice::Exported(path, None),
            count => Notice::ExportedWithout(path, count),
        })
    }

    pub(super) fn finish_export(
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
