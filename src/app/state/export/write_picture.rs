//! Sends a picture to its preview, its file or the clipboard.

use std::path::PathBuf;
use std::sync::Arc;

use super::picture::{ExportPreview, ExportRequest};
use crate::app::state::State;
use crate::app::state::dialog::Dialog;
use crate::app::state::effect::Effect;
use crate::app::state::job::{JobKind, Task};
use crate::app::state::notice::Notice;
use crate::app::state::question::Failure;
use crate::picture::{ExportError, ExportNotice, Pixels};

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
