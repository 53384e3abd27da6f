//! PNG and SVG files, read within limits.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use image::{DynamicImage, ImageDecoder as _, ImageFormat, ImageReader, RgbaImage};
use rayon::prelude::*;

use super::error::{ArtError, PictureError};
use super::limits::{self, FILES_AT_ONCE, MAX_FILE_BYTES};
use super::{face, svg_process};
use crate::extension::has_extension;
use crate::file_error::FileError;

/// A tile for each file. It stops at the first that is refused, so slow files do not add up.
pub fn read_tiles(files: &[PathBuf]) -> Result<Vec<RgbaImage>, ArtError> {
    files
        .chunks(FILES_AT_ONCE)
        .flat_map(|batch| Vec::from_par_iter(batch.par_iter().map(|file| read_tile(file))))
        .collect()
}

fn read_tile(file: &Path) -> Result<RgbaImage, ArtError> {
    let picture = read_picture(file).map_err(|cause| ArtError::Unreadable {
        file: file.to_owned(),
        cause,
    })?;
    Ok(face::with_picture(&picture))
}

fn read_picture(file: &Path) -> Result<RgbaImage, PictureError> {
    let metadata = fs::metadata(file)?;
    if !metadata.is_file() {
        return Err(PictureError::File(FileError::NotAFile));
    }
    if metadata.len() > MAX_FILE_BYTES {
        return Err(PictureError::TooManyBytes);
    }
    let bytes = fs::read(file)?;
    if has_extension(file, "svg") {
        svg_process::draw(&bytes)
    } else {
        decode(&bytes)
    }
}

/// The size is checked from the header, before any pixel is decoded.
fn decode(bytes: &[u8]) -> Result<RgbaImage, PictureError> {
    let decoder = ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png)
        .with_guessed_format()?
        .into_decoder()
        .map_err(PictureError::damaged)?;
    let (width, height) = decoder.dimensions();
    limits::check_size(width as usize, height as usize)?;
    let picture = DynamicImage::from_decoder(decoder).map_err(PictureError::damaged)?;
    Ok(picture.into_rgba8())
}
