//! Pictures as pixels, by way of their SVG.

use std::collections::HashMap;

use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};
use resvg::usvg::{self, FontdbResolver, Node, Resolvers, Tree};

use super::export::Failure;
use super::sheet::{Panel, Sheet};
use super::{figure, svg};
use crate::puzzle::Cell;
use crate::solver::Budget;

/// An overlay is drawn this many figures at a time, so that it can be cancelled.
const FIGURES_AT_ONCE: usize = 200;

type FaceFilter = fn(&str) -> bool;

/// The built-in typeface, and the system's only if the title needs them.
pub struct Fonts(FontdbResolver);

impl Fonts {
    /// Also says whether they can draw all of `title`.
    pub fn for_title(title: &str, uses_system_fonts: bool) -> (Self, bool) {
        // The fallback is the first font that has the glyph, so the serif ones are kept back at first.
        let choices: [Option<FaceFilter>; 3] =
            [None, Some(|name| !name.contains("Serif")), Some(|_| true)];
        let mut tried = choices
            .into_iter()
            .take(if uses_system_fonts { 3 } else { 1 })
            .map(Self::load);
        tried
            .find(|fonts| fonts.can_draw(title))
            .map_or_else(|| (Self::load(None), false), |fonts| (fonts, true))
    }

    fn load(system_faces: Option<FaceFilter>) -> Self {
        Self(FontdbResolver::new(move || {
            let mut fonts = usvg::fontdb::Database::new();
            fonts.load_font_data(damascene_fonts_inter::INTER_VARIABLE.to_vec());
            if let Some(is_wanted) = system_faces {
                fonts.load_system_fonts();
                let unwanted: Vec<_> = fonts
                    .faces()
                    .filter(|face| !is_wanted(&face.post_script_name))
                    .map(|face| face.id)
                    .collect();
                for face in unwanted {
                    fonts.remove_face(face);
                }
            }
            fonts
        }))
    }

    fn parse(&self, width: u32, height: u32, body: &str) -> Result<Tree, Failure> {
        let resolvers = Resolvers {
            font: &self.0,
            ..Resolvers::default()
        };
        Tree::from_str(
            &svg::document(width, height, body),
            &usvg::Options::default(),
            &resolvers,
        )
        .map_err(Failure::from_error)
    }

    fn can_draw(&self, text: &str) -> bool {
        let figure = figure::Figure::Text {
            centre: [0.0; 2],
            size: 10.0,
            text: text.to_owned(),
            colour: super::Colour::hex(0),
        };
        let is_whole = |node: &Node| match node {
            Node::Text(text) => text
                .layouted()
                .iter()
                .flat_map(|span| &span.positioned_glyphs)
                .all(|glyph| glyph.id.0 != 0),
            _ => false,
        };
        let tree = self.parse(1, 1, &svg::elements(&[figure], [0, 0], 1));
        text.is_empty()
            || tree.is_ok_and(|tree| tree.root().children().first().is_some_and(is_whole))
    }

    fn draw(&self, onto: &mut Pixmap, body: &str) -> Result<(), Failure> {
        resvg::render(
            &self.parse(onto.width(), onto.height(), body)?,
            Transform::identity(),
            &mut onto.as_mut(),
        );
        Ok(())
    }

    fn render(&self, width: u32, height: u32, body: &str) -> Result<Pixmap, Failure> {
        let mut pixmap = Pixmap::new(width, height)
            .ok_or_else(|| Failure::from_error("the picture is too large"))?;
        self.draw(&mut pixmap, body).map(|()| pixmap)
    }
}

/// Draws each kind of cell once and copies it, which is what makes a large board quick.
pub struct Raster<'a> {
    sheet: &'a Sheet,
    fonts: Fonts,
    stamps: HashMap<Cell, Pixmap>,
}

impl<'a> Raster<'a> {
    pub fn new(sheet: &'a Sheet, fonts: Fonts) -> Self {
        Self {
            sheet,
            fonts,
            stamps: HashMap::new(),
        }
    }

    pub fn background(&self, title: &str) -> Result<Pixmap, Failure> {
        self.fonts.render(
            self.sheet.width,
            self.sheet.height,
            &svg::background(self.sheet, title),
        )
    }

    /// `on_progress` hears what share of this panel is done.
    pub fn draw(
        &mut self,
        onto: &mut Pixmap,
        panel: &Panel,
        corner: [u32; 2],
        budget: &mut Budget,
        on_progress: impl Fn(f32),
    ) -> Result<(), Failure> {
        let (side, parts) = (
            self.sheet.cell,
            (panel.board.cells().len() + 10 * panel.overlay.len()) as f32,
        );
        for (done, (pos, &cell)) in panel.board.positions().zip(panel.board.cells()).enumerate() {
            budget.spend(40)?;
            on_progress(done as f32 / parts);
            if !self.stamps.contains_key(&cell) {
                self.stamps.insert(
                    cell,
                    self.fonts.render(
                        side,
                        side,
                        &svg::elements(&figure::cell(cell, &self.sheet.scheme), [0, 0], side),
                    )?,
                );
            }
            let (x, y) = (
                corner[0] + pos.col as u32 * side,
                corner[1] + pos.row as u32 * side,
            );
            onto.draw_pixmap(
                x as i32,
                y as i32,
                self.stamps[&cell].as_ref(),
                &PixmapPaint::default(),
                Transform::identity(),
                None,
            );
        }
        for (chunk, figures) in panel.overlay.chunks(FIGURES_AT_ONCE).enumerate() {
            budget.check()?;
            on_progress((panel.board.cells().len() + 10 * chunk * FIGURES_AT_ONCE) as f32 / parts);
            self.fonts
                .draw(onto, &svg::elements(figures, corner, side))?;
        }
        Ok(())
    }
}
