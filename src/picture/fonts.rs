//! The typefaces that an export is drawn with, and text set in several of them.

use std::collections::BTreeSet;
use std::sync::Arc;

use resvg::usvg::fontdb::{Database, FaceInfo, Style};
use resvg::usvg::{Node, Options, Tree};

use super::error::ExportError;
use super::label::Label;
use super::svg;
use crate::drawing::Colour;
use crate::drawing::figure::Figure;

/// The glyph that a font gives for a character that it lacks.
const MISSING_GLYPH: u32 = 0;
/// The weight of all text on a picture.
const SEMIBOLD: u16 = 600;
/// The size at which text is measured.
const SAMPLE_SIZE: f32 = 100.0;
/// The width of a space between two runs.
const SPACE_EMS: f32 = 0.25;

/// The built-in typeface, and the system's only if some text needs them.
pub struct Fonts {
    faces: Arc<Database>,
    /// The characters of the labels that no font has.
    missing: BTreeSet<char>,
}

/// A stretch of text that can be drawn in one piece.
#[derive(Default)]
struct Run {
    text: String,
    ems: f32,
}

impl Fonts {
    pub fn for_labels(labels: &[Label], uses_system_fonts: bool) -> Self {
        let chars = labels.iter().flat_map(|label| label.text.chars());
        let fonts = Self::load(false, chars.filter(|c| !c.is_ascii()).collect());
        if uses_system_fonts && !fonts.has_every_character() {
            Self::load(true, fonts.missing)
        } else {
            fonts
        }
    }

    pub fn has_every_character(&self) -> bool {
        self.missing.is_empty()
    }

    /// The label without the characters that no font has.
    pub fn set(&self, label: &Label) -> Vec<Figure> {
        let mut kept = label.clone();
        kept.text.retain(|c| !self.missing.contains(&c));
        if kept.text.is_ascii() || self.width_in_ems(&kept.text).is_some() {
            return vec![kept.figure()];
        }
        let runs = self.runs(&kept.text);
        let width = runs.iter().map(|run| run.ems).sum::<f32>() * label.size;
        let mut left = label.centre[0] - width / 2.0;
        let mut figures = Vec::new();
        for Run { text, ems } in runs {
            figures.push(Figure::Text {
                centre: [left + ems * label.size / 2.0, label.centre[1]],
                size: label.size,
                text,
                colour: label.colour,
            });
            left += ems * label.size;
        }
        figures
    }

    /// Reads SVG elements as a document of this size, and sets their text in these fonts.
    pub fn parse(&self, width: u32, height: u32, body: &str) -> Result<Tree, ExportError> {
        let options = Options {
            fontdb: self.faces.clone(),
            ..Options::default()
        };
        Tree::from_str(&svg::document(width, height, body), &options).map_err(ExportError::encoding)
    }

    fn load(has_system_faces: bool, mut wanted: BTreeSet<char>) -> Self {
        let mut faces = Database::new();
        faces.load_font_data(damascene_fonts_inter::INTER_VARIABLE.to_vec());
        if has_system_faces {
            for face in system_faces() {
                faces.push_face_info(face);
            }
        }
        let mut fonts = Self {
            faces: Arc::new(faces),
            missing: BTreeSet::new(),
        };
        // The stop gives the renderer something to draw beside a character that has no outline.
        wanted.retain(|c| fonts.width_in_ems(&format!("{c} .")).is_none());
        fonts.missing = wanted;
        fonts
    }

    /// The renderer mixes fonts only where they agree on the number of glyphs, which a ligature or a
    /// joined emoji undoes. So a run ends where the next character would spoil it.
    fn runs(&self, text: &str) -> Vec<Run> {
        let mut runs = Vec::new();
        let mut run = Run::default();
        for c in text.chars() {
            let longer = format!("{}{c}", run.text);
            if let Some(ems) = self.width_in_ems(&longer) {
                run = Run { text: longer, ems };
            } else {
                let is_spaced = run.text.ends_with(' ');
                runs.push(run);
                // The renderer drops a space at the end of a text.
                runs.extend(is_spaced.then(|| Run {
                    text: String::new(),
                    ems: SPACE_EMS,
                }));
                let text = c.to_string();
                let ems = self.width_in_ems(&text).unwrap_or_default();
                run = Run { text, ems };
            }
        }
        runs.push(run);
        runs
    }

    /// `None` if the text cannot be drawn whole.
    fn width_in_ems(&self, text: &str) -> Option<f32> {
        let sample = Figure::Text {
            centre: [0.0; 2],
            size: SAMPLE_SIZE,
            text: text.to_owned(),
            colour: Colour::hex(0),
        };
        let body = svg::elements(&[sample], [0, 0], 1);
        let tree = self.parse(1, 1, &body).ok()?;
        let Node::Text(set_text) = tree.root().children().first()? else {
            return None;
        };
        let spans = set_text.layouted().iter();
        spans
            .flat_map(|span| &span.positioned_glyphs)
            .all(|glyph| glyph.id.0 != MISSING_GLYPH)
            .then(|| set_text.bounding_box().width() / SAMPLE_SIZE)
    }
}

/// The fallback is the first face that has the glyph, so those most like the built-in one lead.
fn system_faces() -> Vec<FaceInfo> {
    let mut system = Database::new();
    system.load_system_fonts();
    let mut faces: Vec<FaceInfo> = system.faces().cloned().collect();
    faces.sort_by_key(|face| {
        (
            face.post_script_name.contains("Serif"),
            face.monospaced,
            face.style != Style::Normal,
            face.weight.0.abs_diff(SEMIBOLD),
        )
    });
    faces
}
