//! Tiles that are cut from a screenshot.

use image::buffer::ConvertBuffer as _;
use image::{RgbImage, RgbaImage, imageops};

use super::face::SIDE;

/// What lies between two corners, which may be outside the picture. It is no larger than a tile needs.
pub fn cut(picture: &RgbImage, min: [f32; 2], max: [f32; 2]) -> RgbaImage {
    let [left, top] = min.map(|side| side.round() as u32);
    let [right, bottom] = max.map(|side| side.round() as u32);
    let piece = imageops::crop_imm(
        picture,
        left,
        top,
        right.saturating_sub(left),
        bottom.saturating_sub(top),
    );
    let piece = piece.to_image();
    let longest = piece.width().max(piece.height());
    if piece.is_empty() {
        return RgbaImage::new(1, 1);
    }
    if longest <= SIDE {
        return piece.convert();
    }
    let [width, height] =
        [piece.width(), piece.height()].map(|length| (length * SIDE / longest).max(1));
    imageops::thumbnail(&piece, width, height).convert()
}
