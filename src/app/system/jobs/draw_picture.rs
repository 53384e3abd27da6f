//! The jobs that draw a picture: for a file, for the clipboard and for the export dialog.

use std::cell::Cell;
use std::sync::Arc;

use image::imageops;

use crate::app::state::{ExportPreview, ExportRequest, Miniature, Report};
use crate::disk::Target;
use crate::picture::{ExportError, ExportNotice, Pixels};
use crate::solver::Budget;

/// A progress bar shows no finer step than this.
const PROGRESS_STEP: f32 = 0.01;
/// The longest side of a preview, in pixels: what the dialog shows on a dense screen.
const PREVIEW_SIDE: u32 = 900;

/// Writes nothing if it is cancelled.
pub fn export(
    request: &ExportRequest,
    target: &Target,
    budget: &mut Budget,
    report: &dyn Fn(Report),
) -> Result<Option<ExportNotice>, ExportError> {
    let picture = request.export.make(budget, &progress(report))?;
    budget.check()?;
    target.write(&picture.bytes)?;
    Ok(picture.notice)
}

pub fn draw_for_clipboard(request: &ExportRequest, budget: &mut Budget, report: &dyn Fn(Report)) {
    let result = request.export.pixels(budget, &progress(report));
    report(Report::PictureDrawn(result));
}

pub fn preview(request: Arc<ExportRequest>, budget: &mut Budget, report: &dyn Fn(Report)) {
    let result = request.export.pixels(budget, &|_| {}).map(miniature);
    report(Report::ExportPreviewed(Box::new(ExportPreview {
        request,
        result,
    })));
}

fn miniature(Pixels { image, notice }: Pixels) -> Miniature {
    let full_size = [image.width(), image.height()];
    let longest = image.width().max(image.height());
    let image = if longest > PREVIEW_SIDE {
        let [width, height] = full_size.map(|side| (side * PREVIEW_SIDE).div_ceil(longest));
        imageops::thumbnail(&image, width, height)
    } else {
        image
    };
    Miniature {
        image,
        full_size,
        notice,
    }
}

fn progress(report: &dyn Fn(Report)) -> impl Fn(f32) {
    let reported = Cell::new(0.0);
    move |share| {
        if share >= reported.get() + PROGRESS_STEP {
            reported.set(share);
            report(Report::ExportProgress(share));
        }
    }
}
