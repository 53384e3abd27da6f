//! A picture as brightness and two colour differences, a little blurred and at a workable size.

use std::borrow::Cow;

use image::{RgbImage, imageops};

use super::grid::lattice::Region;

/// A larger picture is shrunk by a whole factor until it has about this many pixels.
const WORKING_PIXELS: u64 = 2_600_000;

pub struct Planes {
    pub width: usize,
    pub height: usize,
    /// How many of the picture's pixels make one here, along each side.
    pub scale: f32,
    /// Row after row. Brightness comes first.
    pub pixels: Vec<[u8; 3]>,
}

impl Planes {
    pub fn of(picture: &RgbImage) -> Self {
        let (width, height) = picture.dimensions();
        let excess = u64::from(width) * u64::from(height) / WORKING_PIXELS;
        let factor = (excess.isqrt() as u32 + 1).min(width).min(height).max(1);
        let working = if factor == 1 {
            Cow::Borrowed(picture)
        } else {
            let (width, height) = (width / factor, height / factor);
            let whole_blocks = imageops::crop_imm(picture, 0, 0, width * factor, height * factor);
            Cow::Owned(imageops::thumbnail(&*whole_blocks, width, height))
        };
        let (width, height) = (working.width() as usize, working.height() as usize);
        let (rgb, _) = working.as_raw().as_chunks();
        let pixels: Vec<[u8; 3]> = rgb
            .iter()
            .map(|&pixel| brightness_and_colour(pixel))
            .collect();
        Self {
            width,
            height,
            scale: factor as f32,
            pixels: blurred(&blurred(&pixels, 1), width),
        }
    }

    pub fn region(&self) -> Region {
        Region {
            min: [0.0; 2],
            max: [self.width as f32, self.height as f32],
        }
    }

    /// Off the picture, it is the nearest pixel on it.
    #[inline]
    pub fn at(&self, x: isize, y: isize) -> [u8; 3] {
        let x = x.min(self.width as isize - 1).max(0) as usize;
        let y = y.min(self.height as isize - 1).max(0) as usize;
        self.pixels
            .get(y * self.width + x)
            .copied()
            .unwrap_or_default()
    }

    /// The colour at any point. The middle of the first pixel is at (0.5, 0.5).
    #[inline]
    pub fn between(&self, x: f32, y: f32) -> [f32; 3] {
        let x = (x - 0.5).clamp(0.0, self.width as f32);
        let y = (y - 0.5).clamp(0.0, self.height as f32);
        // Truncating is much quicker than `floor`, and the same on the picture.
        let (left, top) = (x as isize, y as isize);
        let mix =
            |a: [f32; 3], b: [f32; 3], share: f32| [0, 1, 2].map(|n| a[n] + (b[n] - a[n]) * share);
        let along = |row: isize| {
            let [a, b] = [left, left + 1].map(|col| self.at(col, row).map(f32::from));
            mix(a, b, x - left as f32)
        };
        mix(along(top), along(top + 1), y - top as f32)
    }
}

#[inline]
pub fn difference(a: [u8; 3], b: [u8; 3]) -> u32 {
    (0..3).map(|n| u32::from(a[n].abs_diff(b[n]))).sum()
}

/// The weights are JPEG's, in 256ths.
pub fn brightness_and_colour(rgb: [u8; 3]) -> [u8; 3] {
    let [red, green, blue] = rgb.map(i32::from);
    let brightness = 77 * red + 150 * green + 29 * blue;
    let blueness = 128 * (256 + blue) - 43 * red - 85 * green;
    let redness = 128 * (256 + red) - 107 * green - 21 * blue;
    [brightness, blueness, redness].map(|value| (value / 256) as u8)
}

/// Each pixel with half as much of those `step` before and after it.
fn blurred(pixels: &[[u8; 3]], step: usize) -> Vec<[u8; 3]> {
    let mut blurred = pixels.to_vec();
    let bytes = pixels.as_flattened();
    let step = (3 * step).min(bytes.len() / 2);
    let around = bytes.iter().zip(&bytes[2 * step..]);
    for (own, (&before, &after)) in blurred.as_flattened_mut()[step..].iter_mut().zip(around) {
        *own = ((u16::from(before) + 2 * u16::from(*own) + u16::from(after) + 2) / 4) as u8;
    }
    blurred
}
