//! From the bytes of an SVG to its pixels. Nothing here bounds the memory: see `svg_process`.

use std::sync::{Arc, LazyLock, OnceLock};

use image::RgbaImage;
use resvg::usvg::{self, FontResolver, ImageHrefResolver, Options, Tree, fontdb};

use super::error::PictureError;
use super::{face, limits};

static FONTS: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::new();
    fonts.load_font_data(damascene_fonts_inter::INTER_VARIABLE.to_vec());
    fonts.load_system_fonts();
    fonts.set_serif_family("Inter Variable");
    Arc::new(fonts)
});

/// It may embed pictures, but every link to another file is ignored.
pub fn draw(bytes: &[u8]) -> Result<RgbaImage, PictureError> {
    let tree = parse(bytes)?;
    let picture = face::render(&tree, face::ROOM).ok_or(PictureError::RendererFailed)?;
    if picture.pixels().all(|pixel| pixel[3] == 0) {
        return Err(PictureError::Blank);
    }
    Ok(picture)
}

fn parse(bytes: &[u8]) -> Result<Tree, PictureError> {
    // The parser goes on without a picture that is refused, so the refusal is kept here.
    let refusal = OnceLock::new();
    let embed = ImageHrefResolver::default_data_resolver();
    let select_font = FontResolver::default_font_selector();
    let options = Options {
        image_href_resolver: ImageHrefResolver {
            resolve_data: Box::new(|mime, data, options| {
                if let Err(error) = check_embedded(&data) {
                    _ = refusal.set(error);
                    return None;
                }
                embed(mime, data, options)
            }),
            resolve_string: Box::new(|_, _| None),
        },
        // Only a drawing with text waits for the system's fonts.
        font_resolver: FontResolver {
            select_font: Box::new(|font, fonts| {
                *fonts = FONTS.clone();
                select_font(font, fonts)
            }),
            ..FontResolver::default()
        },
        ..Options::default()
    };
    let tree = Tree::from_data(bytes, &options);
    if let Some(error) = refusal.get() {
        return Err(error.clone());
    }
    tree.map_err(|error| match error {
        usvg::Error::SvgzFeatureNotEnabled => PictureError::Compressed,
        error => PictureError::damaged(error),
    })
}

/// An embedded SVG has no size in pixels, and what it embeds in turn comes here too.
fn check_embedded(bytes: &[u8]) -> Result<(), PictureError> {
    match imagesize::blob_size(bytes) {
        Ok(size) => limits::check_size(size.width, size.height),
        Err(_) => Ok(()),
    }
}
