//! A set's tile pictures in one texture, so that a whole board is one mesh.

use eframe::egui::{
    Color32, ColorImage, Context, Id, Rect, TextureFilter, TextureHandle, TextureId,
    TextureOptions, Vec2, pos2,
};
use image::imageops;

use crate::art::{self, TileSet};
use crate::puzzle::Kind;

/// The side of a texture that any graphics driver takes.
const MAX_SIDE: usize = 2048;
/// More sets than the level list can show at once.
const MAX_KEPT: usize = 40;

#[derive(Clone)]
pub struct Atlas {
    set: TileSet,
    texture: TextureHandle,
    across: usize,
}

impl Atlas {
    /// It is made the first time, and kept while it is in use.
    pub fn of(ctx: &Context, set: &TileSet) -> Self {
        let id = Id::unique("tile atlases");
        let kept = ctx.data_mut(|data| {
            let kept: &mut Vec<Self> = data.get_temp_mut_or_default(id);
            Some(kept.remove(kept.iter().position(|atlas| atlas.set == *set)?))
        });
        let atlas = kept.unwrap_or_else(|| Self::new(ctx, set));
        ctx.data_mut(|data| {
            let kept: &mut Vec<Self> = data.get_temp_mut_or_default(id);
            kept.insert(0, atlas.clone());
            kept.truncate(MAX_KEPT);
        });
        atlas
    }

    fn new(ctx: &Context, set: &TileSet) -> Self {
        let across = set.pictures().len().saturating_sub(1).isqrt() + 1;
        let side = (art::SIDE as usize).min(MAX_SIDE / across);
        let mut image = ColorImage::filled([across * side; 2], Color32::TRANSPARENT);
        for (index, picture) in set.pictures().iter().enumerate() {
            let [left, top] = [index % across * side, index / across * side];
            for (x, y, pixel) in
                imageops::thumbnail(picture, side as u32, side as u32).enumerate_pixels()
            {
                let [red, green, blue, alpha] = pixel.0;
                image[(left + x as usize, top + y as usize)] =
                    Color32::from_rgba_unmultiplied(red, green, blue, alpha);
            }
        }
        let options = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
        Self {
            set: set.clone(),
            texture: ctx.load_texture("tile art", image, options),
            across,
        }
    }

    pub fn texture(&self) -> TextureId {
        self.texture.id()
    }

    /// The part of the texture that shows a kind, if the set has it.
    pub fn part(&self, kind: Kind) -> Option<Rect> {
        self.set.picture(kind)?;
        let side = 1.0 / self.across as f32;
        let corner = pos2(
            (kind.index() % self.across) as f32,
            (kind.index() / self.across) as f32,
        );
        Some(Rect::from_min_size(corner * side, Vec2::splat(side)))
    }
}
