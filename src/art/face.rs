//! The blank tile that a picture is put on.

use std::sync::LazyLock;

use image::RgbaImage;
use image::imageops::{self, FilterType};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use crate::drawing::Colour;
use crate::drawing::figure::{self, Figure};

/// The width and the height of a tile's picture, in pixels.
pub const SIDE: u32 = 128;
/// The side of the square on a tile's face that a picture is fitted into.
pub const ROOM: u32 = 102;
/// How far down the middle of the face lies.
pub const MIDDLE: u32 = 60;
const FACE: Colour = Colour::hex(0xFB_F8F0);
const EDGE: Colour = Colour::hex(0xC4_BAA3);

pub fn hex(Colour([red, green, blue, _]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// A tile in these colours, with some SVG elements on it.
pub fn draw(edge: Colour, face: Colour, elements: &str, options: &Options) -> RgbaImage {
    let layers = figure::blank_tile(edge, face).map(|layer| {
        match layer.placed([0.0; 2], SIDE as f32, 1.0) {
            Figure::RoundedRect {
                min: [x, y],
                max: [right, bottom],
                radius,
                colour,
            } => {
                let size = format!(r#"width="{}" height="{}""#, right - x, bottom - y);
                format!(
                    r#"<rect x="{x}" y="{y}" {size} rx="{radius}" fill="{}"/>"#,
                    hex(colour)
                )
            }
            _ => String::new(),
        }
    });
    let layers = layers.concat();
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{SIDE}" height="{SIDE}">{layers}{elements}</svg>"#
    );
    Tree::from_str(&svg, options)
        .ok()
        .and_then(|tree| render(&tree, SIDE))
        .unwrap_or_else(|| RgbaImage::new(SIDE, SIDE))
}

/// The drawing with its longer side at `longest` pixels.
pub fn render(tree: &Tree, longest: u32) -> Option<RgbaImage> {
    let size = tree.size();
    let scale = longest as f32 / size.width().max(size.height());
    let [width, height] =
        [size.width(), size.height()].map(|length| ((length * scale).round() as u32).max(1));
    let mut canvas = Pixmap::new(width, height)?;
    resvg::render(
        tree,
        Transform::from_scale(scale, scale),
        &mut canvas.as_mut(),
    );
    RgbaImage::from_raw(width, height, canvas.take_demultiplied())
}

/// A pale tile with the picture in the middle of its face, as large as fits.
pub fn with_picture(picture: &RgbaImage) -> RgbaImage {
    static BLANK: LazyLock<RgbaImage> = LazyLock::new(|| draw(EDGE, FACE, "", &Options::default()));
    let longest = picture.width().max(picture.height()).max(1);
    let [width, height] =
        [picture.width(), picture.height()].map(|length| (length * ROOM / longest).max(1));
    // Scaling would otherwise smear the colour of clear pixels, often black, into the outline.
    let mut opaque = RgbaImage::from_pixel(picture.width(), picture.height(), FACE.0.into());
    imageops::overlay(&mut opaque, picture, 0, 0);
    let fitted = imageops::resize(&opaque, width, height, FilterType::CatmullRom);
    let mut tile = BLANK.clone();
    imageops::replace(
        &mut tile,
        &fitted,
        ((SIDE - width) / 2).into(),
        (MIDDLE - height / 2).into(),
    );
    tile
}
