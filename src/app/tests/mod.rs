//! `state` tests what the window does, with no window. `window` keeps the journeys that need one.

mod state;
mod window;

use std::path::Path;

use image::{Rgba, RgbaImage, imageops};

use crate::art::{ICONS, TileSet};
use crate::puzzle::{Board, reference};

/// With slashes between the rows.
fn slashed(board: &Board) -> String {
    board.row_texts().collect::<Vec<_>>().join("/")
}

/// A game that uses the built-in pictures.
fn screenshot(board: &str) -> RgbaImage {
    let icons = TileSet::load(ICONS, Path::new("")).unwrap();
    let mut picture = RgbaImage::from_pixel(420, 280, Rgba([30, 90, 60, 255]));
    for (pos, kind) in reference::board(board).tiles() {
        let tile = imageops::thumbnail(icons.picture(kind).unwrap(), 48, 48);
        imageops::overlay(
            &mut picture,
            &tile,
            60 + 48 * i64::from(pos.col),
            70 + 48 * i64::from(pos.row),
        );
    }
    picture
}
