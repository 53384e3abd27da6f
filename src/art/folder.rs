//! A folder of PNG and SVG files, one for each kind.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Cursor, Read as _};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use image::{ImageFormat, ImageReader, Limits, RgbaImage};
use rayon::prelude::*;
use resvg::usvg::{FontdbResolver, ImageHrefResolver, Options, Resolvers, Tree, fontdb};

use super::error::ArtError;
use super::face;
use crate::disk::{Consent, Target};
use crate::extension::has_extension;
use crate::file_error::FileError;
use crate::puzzle::Kind;

const MAX_FILE_BYTES: u64 = 16 << 20;
const MAX_SIDE: u32 = 4096;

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

pub fn read(files: Vec<PathBuf>) -> Result<Vec<RgbaImage>, ArtError> {
    let tiles: Vec<_> = files
        .into_par_iter()
        .map(|file| match read_picture(&file) {
            Ok(picture) => Ok(face::wearing(&picture)),
            Err(error) => Err(ArtError::Unreadable {
                file,
                text: error.to_string(),
            }),
        })
        .collect();
    tiles.into_iter().collect()
}

fn read_picture(file: &Path) -> Result<RgbaImage, Box<dyn Error>> {
    let metadata = fs::metadata(file).map_err(FileError::from)?;
    if !metadata.is_file() {
        return Err(FileError::NotAFile.into());
    }
    if metadata.len() > MAX_FILE_BYTES {
        return Err(io::Error::from(io::ErrorKind::FileTooLarge).into());
    }
    let mut bytes = Vec::new();
    File::open(file)
        .and_then(|mut file| file.read_to_end(&mut bytes))
        .map_err(FileError::from)?;
    if has_extension(file, "svg") {
        return draw_svg(&bytes);
    }
    let mut limits = Limits::default();
    limits.max_image_width = Some(MAX_SIDE);
    limits.max_image_height = Some(MAX_SIDE);
    let mut reader =
        ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png).with_guessed_format()?;
    reader.limits(limits);
    Ok(reader.decode()?.into_rgba8())
}

/// It may embed pictures, but every link to another file is ignored.
fn draw_svg(bytes: &[u8]) -> Result<RgbaImage, Box<dyn Error>> {
    static FONTS: LazyLock<FontdbResolver> = LazyLock::new(|| {
        FontdbResolver::new(|| {
            let mut fonts = fontdb::Database::new();
            fonts.load_font_data(damascene_fonts_inter::INTER_VARIABLE.to_vec());
            fonts.load_system_fonts();
            fonts.set_serif_family("Inter Variable");
            fonts
        })
    });
    let resolvers = Resolvers {
        image_href: ImageHrefResolver {
            resolve_string: Box::new(|_, _, _| None),
            ..ImageHrefResolver::default()
        },
        font: &*FONTS,
    };
    let tree = Tree::from_data(bytes, &Options::default(), &resolvers)?;
    Ok(face::render(&tree, face::ROOM).ok_or(resvg::usvg::Error::InvalidSize)?)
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

pub fn to_png(picture: &RgbaImage) -> std::io::Result<Vec<u8>> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    picture
        .write_to(&mut bytes, image::ImageFormat::Png)
        .map_err(std::io::Error::other)?;
    Ok(bytes.into_inner())
}
