//! From the bytes of a PNG, JPEG, WebP, BMP or GIF to its pixels, within limits.
//!
//! An animation gives its first frame.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder as _, ImageFormat, ImageReader, RgbImage};

use super::error::ScreenshotError;

/// More than an 8K screen has.
pub const MAX_PIXELS: u64 = 40_000_000;
pub const MAX_FILE_BYTES: usize = 64 << 20;
/// How much of a file [`is_picture`] needs. A GIF's header is the longest.
pub const SIGNATURE_BYTES: usize = 13;

fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    let start = &bytes[..bytes.len().min(SIGNATURE_BYTES)];
    let format = image::guess_format(start).ok()?;
    match format {
        ImageFormat::Png | ImageFormat::Jpeg => Some(format),
        // These start with letters, as a board may. The sizes that follow are not text.
        ImageFormat::WebP | ImageFormat::Bmp | ImageFormat::Gif if !is_text(start) => Some(format),
        _ => None,
    }
}

fn is_text(bytes: &[u8]) -> bool {
    bytes
        .iter()
        .all(|byte| !byte.is_ascii_control() || byte.is_ascii_whitespace())
}

pub fn is_picture(start: &[u8]) -> bool {
    format_of(start).is_some()
}

pub fn check_size(width: u32, height: u32) -> Result<(), ScreenshotError> {
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(ScreenshotError::TooManyPixels { width, height });
    }
    Ok(())
}

/// The size is checked from the header, before any pixel is decoded.
pub fn decode(bytes: &[u8]) -> Result<RgbImage, ScreenshotError> {
    let damaged = |error: image::ImageError| ScreenshotError::Damaged {
        text: error.to_string(),
    };
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ScreenshotError::TooManyBytes);
    }
    let format = format_of(bytes).unwrap_or(ImageFormat::Png);
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format)
        .into_decoder()
        .map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    if format == ImageFormat::Jpeg && is_cut_off_jpeg(bytes) {
        return Err(ScreenshotError::CutOff);
    }
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    picture.apply_orientation(orientation);
    Ok(picture.into_rgb8())
}

/// The decoder would fill in what is missing with grey.
fn is_cut_off_jpeg(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xDA;
    const END_OF_IMAGE: [u8; 2] = [0xFF, 0xD9];
    // A thumbnail inside a segment, and whatever a phone appends, can hold either marker.
    let mut rest = bytes.get(2..).unwrap_or_default();
    loop {
        let skipped = match *rest {
            [] => return true,
            [0xFF, START_OF_SCAN, ..] => {
                return !rest.array_windows().any(|&two| two == END_OF_IMAGE);
            }
            [0xFF, 0xC0..=0xFE, high, low, ..] => 2 + usize::from(u16::from_be_bytes([high, low])),
            _ => 1,
        };
        rest = rest.get(skipped..).unwrap_or_default();
    }
}
