//! A folder of PNG and SVG files, one for each kind.

use std::fs;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use image::{ImageFormat, RgbaImage};

use super::error::ArtError;
use crate::disk::{Consent, Target};
use crate::extension::has_extension;
use crate::file_error::FileError;
use crate::puzzle::Kind;

fn name_of(file: &Path) -> String {
    file.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

/// In name order as a file manager has it, with 2 before 10.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>, ArtError> {
    let entries = fs::read_dir(folder)
        .map_err(|error| ArtError::NoFolder(folder.to_owned(), error.into()))?;
    let mut files: Vec<PathBuf> = entries
        .filter_map(|entry| Some(entry.ok()?.path()))
        .filter(|file| has_extension(file, "png") || has_extension(file, "svg"))
        .filter(|file| !name_of(file).starts_with('.') && !file.is_dir())
        .collect();
    if files.is_empty() {
        return Err(ArtError::NoPictures(folder.to_owned()));
    }
    files.sort_by(|a, b| alphanumeric_sort::compare_str(name_of(a), name_of(b)).then(a.cmp(b)));
    files.truncate(Kind::COUNT);
    Ok(files)
}

/// Writes pictures so that they read back in the same order. A file that is already there stays,
/// since it may have been retouched.
pub fn write_folder(folder: &Path, pictures: &[RgbaImage]) -> Result<(), FileError> {
    fs::create_dir_all(folder)?;
    for (number, picture) in (1..).zip(pictures) {
        let target = Target::new(folder.join(format!("{number:03}.png")), Consent::Nothing);
        if !target.path.is_file() {
            target.write(&to_png(picture)?)?;
        }
    }
    Ok(())
}

pub fn to_png(picture: &RgbaImage) -> io::Result<Vec<u8>> {
    let mut bytes = Cursor::new(Vec::new());
    picture
        .write_to(&mut bytes, ImageFormat::Png)
        .map_err(io::Error::other)?;
    Ok(bytes.into_inner())
}
