//! The screenshot as a texture.

use eframe::egui::{
    Color32, ColorImage, Context, Painter, Pos2, Rect, TextureFilter, TextureHandle,
    TextureOptions, Vec2, emath::RectTransform, pos2, vec2,
};
use image::{RgbImage, imageops};

use crate::puzzle::Pos;
use crate::screenshot::Lattice;

#[derive(Clone)]
pub struct Photo {
    texture: TextureHandle,
    /// In the screenshot's own pixels, of which the texture may have fewer.
    size: Vec2,
}

pub fn area_of(lattice: Lattice) -> Rect {
    Rect::from_min_max(lattice.min.into(), lattice.max.into())
}

pub fn cell_of(lattice: Lattice, pos: Pos) -> Rect {
    area_of(lattice.part(pos, pos))
}

impl Photo {
    pub fn new(ctx: &Context, picture: &RgbImage) -> Self {
        let size = vec2(picture.width() as f32, picture.height() as f32);
        let max_side = ctx.input(|input| input.max_texture_side) as f32;
        let fitted = (size * (max_side / size.max_elem()).min(1.0))
            .floor()
            .max(Vec2::splat(1.0));
        let pixels = imageops::thumbnail(picture, fitted.x as u32, fitted.y as u32);
        let image = ColorImage::from_rgb([fitted.x as usize, fitted.y as usize], &pixels);
        let options = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
        Self {
            texture: ctx.load_texture("screenshot", image, options),
            size,
        }
    }

    pub fn bounds(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.size)
    }

    /// Draws a part of it as large as fits `room`, and gives the way from its pixels to the screen.
    pub fn paint(&self, painter: &Painter, part: Rect, room: Rect) -> RectTransform {
        let scale = (room.size() / part.size()).min_elem();
        let to_screen = RectTransform::from_to(
            part,
            Rect::from_center_size(room.center(), part.size() * scale),
        );
        self.stretch(painter, part, *to_screen.to());
        to_screen
    }

    /// Draws a part of it so that it fills `rect`.
    pub fn stretch(&self, painter: &Painter, part: Rect, rect: Rect) {
        let to_screen = RectTransform::from_to(part, rect);
        let to_texture = RectTransform::from_to(
            self.bounds(),
            Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
        );
        let shown = part.intersect(self.bounds());
        if shown.is_positive() {
            painter.image(
                self.texture.id(),
                to_screen.transform_rect(shown),
                to_texture.transform_rect(shown),
                Color32::WHITE,
            );
        }
    }
}
