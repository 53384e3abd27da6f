//! Any picture gives a board or a message.
//!
//! Random bytes are hardly ever a picture, so those that do not start as one are drawn as tiles.
#![no_main]

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};

const MAX_TILES: usize = 64;

fn drawn([width, height, cols, margin]: [u8; 4], tiles: &[u8]) -> RgbImage {
    let [width, height] = [width, height].map(|side| u32::from(side % 32) + 1);
    let cols = u32::from(cols % 12) + 1;
    let rows = (tiles.len().min(MAX_TILES) as u32).div_ceil(cols).max(1);
    let margin = u32::from(margin % 24);
    RgbImage::from_fn(cols * width + margin, rows * height + margin, |x, y| {
        let tile = tiles
            .get((y / height * cols + x / width) as usize)
            .filter(|_| x / width < cols);
        let spot = x % width / 3 * 31 + y % height / 3 + 1;
        let noise = (u32::from(*tile.unwrap_or(&0)) * spot * spot).wrapping_mul(0x9E37_79B9);
        let [red, green, blue, _] = noise.to_be_bytes();
        Rgb([red, green, blue])
    })
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut file = bytes.to_vec();
    if image::guess_format(bytes).is_err()
        && let Some((layout, tiles)) = bytes.split_first_chunk()
    {
        file.clear();
        drawn(*layout, tiles)
            .write_to(&mut Cursor::new(&mut file), ImageFormat::Png)
            .expect("memory takes a PNG");
    }
    sacheon::hooks::read_all(&file);
});
