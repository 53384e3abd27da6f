//! The picture that the export dialog would write, beside its fields.

use std::sync::Arc;

use eframe::egui::{
    Color32, ColorImage, Rect, Role, Sense, TextureFilter, TextureHandle, TextureOptions, Ui,
    WidgetInfo, pos2, vec2,
};

use crate::app::state::{ExportPreview, ExportRequest};
use crate::app::ui::language::tr;
use crate::app::ui::paint::theme::{self, Palette};

const HEIGHT: f32 = 360.0;
const MARGIN: f32 = 8.0;
/// The opacity of a picture that is about to be replaced.
const STALE_OPACITY: f32 = 0.35;

/// Holds the texture of the last preview, so that it is sent to the screen once.
#[derive(Default)]
pub struct PicturePreview {
    shown: Option<(Arc<ExportRequest>, TextureHandle)>,
}

impl PicturePreview {
    /// The last picture stays, faded, until the next is drawn.
    pub fn show(&mut self, ui: &mut Ui, preview: Option<&ExportPreview>, is_current: bool) {
        let size = vec2(ui.available_width(), HEIGHT);
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("picture-preview")));
        ui.painter()
            .rect_filled(rect, theme::RADIUS, Palette::of(ui).sunken);
        let Some(texture) = preview.and_then(|preview| self.texture(ui, preview)) else {
            return;
        };
        let room = rect.shrink(MARGIN);
        let scale = (room.size() / texture.resolution_vec2())
            .min_elem()
            .min(1.0);
        let opacity = if is_current { 1.0 } else { STALE_OPACITY };
        ui.painter().image(
            texture.id(),
            Rect::from_center_size(room.center(), texture.resolution_vec2() * scale),
            Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
            Color32::WHITE.gamma_multiply(opacity),
        );
    }

    fn texture(&mut self, ui: &Ui, preview: &ExportPreview) -> Option<&TextureHandle> {
        let image = &preview.result.as_ref().ok()?.image;
        self.shown
            .take_if(|(request, _)| !Arc::ptr_eq(request, &preview.request));
        let (_, texture) = self.shown.get_or_insert_with(|| {
            let size = [image.width() as usize, image.height() as usize];
            let pixels = ColorImage::from_rgba_premultiplied(size, image.as_raw());
            let options = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
            let texture = ui.ctx().load_texture("export preview", pixels, options);
            (preview.request.clone(), texture)
        });
        Some(texture)
    }
}
