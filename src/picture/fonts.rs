//! The typefaces that an export is drawn with.

use resvg::usvg::{self, FontdbResolver, Node, Resolvers, Tree};

use super::colour::Colour;
use super::error::ExportError;
use super::figure::Figure;
use super::svg;

/// The glyph that a font gives for a character that it lacks.
const MISSING_GLYPH: u32 = 0;

/// Which of the system's typefaces stand behind the built-in one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SystemFaces {
    None,
    NoSerifs,
    All,
}

/// The built-in typeface, and the system's only if the title needs them.
pub struct Fonts {
    resolver: FontdbResolver,
}

impl Fonts {
    pub fn built_in() -> Self {
        Self::load(SystemFaces::None)
    }

    /// The fewest fonts that can draw all of `text`, if any can.
    pub fn that_can_draw(text: &str, uses_system_fonts: bool) -> Option<Self> {
        // The fallback is the first font that has the glyph, so serif ones are kept back at first.
        let choices: &[SystemFaces] = if uses_system_fonts {
            &[SystemFaces::None, SystemFaces::NoSerifs, SystemFaces::All]
        } else {
            &[SystemFaces::None]
        };
        choices
            .iter()
            .map(|&faces| Self::load(faces))
            .find(|fonts| fonts.can_draw(text))
    }

    /// Reads SVG elements as a document of this size, and sets their text in these fonts.
    pub fn parse(&self, width: u32, height: u32, body: &str) -> Result<Tree, ExportError> {
        let resolvers = Resolvers {
            font: &self.resolver,
            ..Resolvers::default()
        };
        let document = svg::document(width, height, body);
        Tree::from_str(&document, &usvg::Options::default(), &resolvers)
            .map_err(ExportError::encoding)
    }

    fn load(system_faces: SystemFaces) -> Self {
        let resolver = FontdbResolver::new(move || {
            let mut fonts = usvg::fontdb::Database::new();
            fonts.load_font_data(damascene_fonts_inter::INTER_VARIABLE.to_vec());
            if system_faces != SystemFaces::None {
                fonts.load_system_fonts();
            }
            if system_faces == SystemFaces::NoSerifs {
                let serifs: Vec<_> = fonts
                    .faces()
                    .filter(|face| face.post_script_name.contains("Serif"))
                    .map(|face| face.id)
                    .collect();
                for face in serifs {
                    fonts.remove_face(face);
                }
            }
            fonts
        });
        Self { resolver }
    }

    fn can_draw(&self, text: &str) -> bool {
        if text.is_empty() {
            return true;
        }
        let sample = Figure::Text {
            centre: [0.0; 2],
            size: 10.0,
            text: text.to_owned(),
            colour: Colour::hex(0),
        };
        let Ok(tree) = self.parse(1, 1, &svg::elements(&[sample], [0, 0], 1)) else {
            return false;
        };
        let Some(Node::Text(set_text)) = tree.root().children().first() else {
            return false;
        };
        set_text
            .layouted()
            .iter()
            .flat_map(|span| &span.positioned_glyphs)
            .all(|glyph| glyph.id.0 != MISSING_GLYPH)
    }
}
