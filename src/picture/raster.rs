//! Pictures as pixels, by way of their SVG.

use std::collections::HashMap;

use resvg::tiny_skia::{ColorU8, FilterQuality, Pixmap, PixmapPaint, Transform};

use super::error::ExportError;
use super::fonts::Fonts;
use super::panel::{LooseTile, Panel};
use super::sheet::{BoardPlace, Sheet};
use super::stamp::{Stamp, StampKey};
use super::svg;
use crate::solver::Budget;

/// An overlay is drawn this many figures at a time, so that it can be cancelled.
const FIGURES_AT_ONCE: usize = 200;
/// What copying a cell costs a budget, so that it looks for a cancellation every hundred cells.
const STEPS_PER_CELL: usize = 40;
/// A figure is drawn from scratch and a cell is only copied, so in the progress it counts for more.
const CELLS_PER_FIGURE: usize = 10;

/// Draws each kind of cell once and copies it, which is what makes a large board quick.
pub struct Raster<'a> {
    sheet: &'a Sheet,
    fonts: &'a Fonts,
    stamps: HashMap<StampKey, Pixmap>,
}

impl<'a> Raster<'a> {
    pub fn new(sheet: &'a Sheet, fonts: &'a Fonts) -> Self {
        Self {
            sheet,
            fonts,
            stamps: HashMap::new(),
        }
    }

    pub fn background(&self) -> Result<Pixmap, ExportError> {
        let sheet = self.sheet;
        let labels = sheet.labels.iter();
        let labels: Vec<_> = labels.flat_map(|label| self.fonts.set(label)).collect();
        let mut canvas = blank(sheet.width, sheet.height)?;
        self.render_onto(&mut canvas, &svg::background(sheet, &labels))?;
        Ok(canvas)
    }

    /// `on_progress` hears what share of this panel is done.
    pub fn draw(
        &mut self,
        canvas: &mut Pixmap,
        panel: &Panel,
        place: &BoardPlace,
        budget: &mut Budget,
        on_progress: impl Fn(f32),
    ) -> Result<(), ExportError> {
        let cells = panel.board.cells().len();
        let all_work = (cells + CELLS_PER_FIGURE * panel.overlay.len()) as f32;
        for (cells_done, pos) in panel.board.positions().enumerate() {
            budget.spend(STEPS_PER_CELL)?;
            on_progress(cells_done as f32 / all_work);
            let [x, y] = place.cell_corner(pos);
            canvas.draw_pixmap(
                x as i32,
                y as i32,
                self.pixels_of(&Stamp::new(panel.board[pos], place))?
                    .as_ref(),
                &PixmapPaint::default(),
                Transform::identity(),
                None,
            );
        }
        for tile in &panel.loose_tiles {
            budget.spend(STEPS_PER_CELL)?;
            self.draw_loose(canvas, tile, place)?;
        }
        for (batch, figures) in panel.overlay.chunks(FIGURES_AT_ONCE).enumerate() {
            budget.check()?;
            let figures_done = batch * FIGURES_AT_ONCE;
            on_progress((cells + CELLS_PER_FIGURE * figures_done) as f32 / all_work);
            let body = svg::elements(figures, place.corner, place.cell_side);
            self.render_onto(canvas, &body)?;
        }
        Ok(())
    }

    fn draw_loose(
        &mut self,
        canvas: &mut Pixmap,
        tile: &LooseTile,
        place: &BoardPlace,
    ) -> Result<(), ExportError> {
        let [x, y] = [0, 1].map(|axis| {
            let in_cells = tile.centre[axis] - tile.scale / 2.0;
            (place.corner[axis] as f32 + in_cells * place.cell_side as f32).round()
        });
        let paint = PixmapPaint {
            opacity: tile.opacity,
            quality: FilterQuality::Bilinear,
            ..PixmapPaint::default()
        };
        let transform = Transform::from_scale(tile.scale, tile.scale).post_translate(x, y);
        let pixels = self.pixels_of(&Stamp::new(tile.cell, place))?;
        canvas.draw_pixmap(0, 0, pixels.as_ref(), &paint, transform, None);
        Ok(())
    }

    fn pixels_of(&mut self, stamp: &Stamp) -> Result<&Pixmap, ExportError> {
        let key = stamp.key();
        if !self.stamps.contains_key(&key) {
            let mut canvas = blank(stamp.side, stamp.side)?;
            if let Some(picture) = stamp.picture(stamp.side) {
                for (pixel, source) in canvas.pixels_mut().iter_mut().zip(picture.pixels()) {
                    let [red, green, blue, alpha] = source.0;
                    *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
                }
            }
            let figures = stamp.figures(&self.sheet.scheme);
            self.render_onto(&mut canvas, &svg::elements(&figures, [0, 0], stamp.side))?;
            self.stamps.insert(key, canvas);
        }
        Ok(&self.stamps[&key])
    }

    fn render_onto(&self, canvas: &mut Pixmap, body: &str) -> Result<(), ExportError> {
        let tree = self.fonts.parse(canvas.width(), canvas.height(), body)?;
        resvg::render(&tree, Transform::identity(), &mut canvas.as_mut());
        Ok(())
    }
}

fn blank(width: u32, height: u32) -> Result<Pixmap, ExportError> {
    Pixmap::new(width, height).ok_or(ExportError::CanvasTooLarge)
}
