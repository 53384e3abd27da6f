//! The built-in set: glyphs of the Lucide font, on each kind's own colour.

use image::RgbaImage;
use lucide_icons::Icon;
use resvg::usvg::Options;

use super::face::{self, MIDDLE, SIDE};
use crate::drawing::TileColours;
use crate::puzzle::Kind;

/// In pixels. It leaves the corner free for a letter.
const GLYPH_SIZE: u32 = 76;
/// Saved puzzles rely on this order. Neighbours are unlike in outline.
#[rustfmt::skip]
const GLYPHS: [Icon; 60] = [
    Icon::Apple, Icon::Anchor, Icon::Star, Icon::Ghost, Icon::Leaf, Icon::Fish,
    Icon::Crown, Icon::Key, Icon::Heart, Icon::Rocket, Icon::Bell, Icon::Cat,
    Icon::Moon, Icon::Umbrella, Icon::Zap, Icon::Car, Icon::Flower, Icon::Gem,
    Icon::Music, Icon::TreePine, Icon::Bird, Icon::Flame, Icon::Gift, Icon::Hourglass,
    Icon::Cherry, Icon::Plane, Icon::Snowflake, Icon::Bone, Icon::House, Icon::Turtle,
    Icon::Flag, Icon::Coffee, Icon::Scissors, Icon::Sun, Icon::Carrot, Icon::Guitar,
    Icon::Cloud, Icon::Bug, Icon::Trophy, Icon::Sailboat, Icon::Droplet, Icon::Rabbit,
    Icon::Hammer, Icon::Lightbulb, Icon::Grape, Icon::Shirt, Icon::Mountain, Icon::Bike,
    Icon::Feather, Icon::Cake, Icon::Glasses, Icon::Snail, Icon::Sword, Icon::Pizza,
    Icon::Camera, Icon::Banana, Icon::Clover, Icon::Dog, Icon::Shell, Icon::Diamond,
];

pub fn draw_all() -> Vec<RgbaImage> {
    let mut options = Options::default();
    options
        .fontdb_mut()
        .load_font_data(lucide_icons::LUCIDE_FONT_BYTES.to_vec());
    let left = (SIDE - GLYPH_SIZE) / 2;
    let baseline = MIDDLE + GLYPH_SIZE / 2;
    let draw = |(kind, icon): (Kind, Icon)| {
        let colours = TileColours::of(kind);
        let style = format!(
            r#"font-family="lucide" font-size="{GLYPH_SIZE}" fill="{}""#,
            face::hex(colours.label)
        );
        let glyph = format!(
            r#"<text x="{left}" y="{baseline}" {style}>{}</text>"#,
            icon.unicode()
        );
        face::draw(colours.edge, colours.face, &glyph, &options)
    };
    Kind::all().zip(GLYPHS).map(draw).collect()
}
