//! Pictures as pixels, by way of their SVG.

use std::collections::HashMap;

use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::error::ExportError;
use super::fonts::Fonts;
use super::panel::Panel;
use super::sheet::{PixelPos, Sheet};
use super::{figure, svg};
use crate::puzzle::Cell;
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
    fonts: Fonts,
    shows_title: bool,
    stamps: HashMap<Cell, Pixmap>,
}

impl<'a> Raster<'a> {
    /// Without fonts that can draw the title, it is left out.
    pub fn new(sheet: &'a Sheet, title_fonts: Option<Fonts>) -> Self {
        Self {
            sheet,
            shows_title: title_fonts.is_some(),
            fonts: title_fonts.unwrap_or_else(Fonts::built_in),
            stamps: HashMap::new(),
        }
    }

    pub fn background(&self) -> Result<Pixmap, ExportError> {
        let sheet = self.sheet;
        let title = if self.shows_title { &sheet.title } else { "" };
        self.render(sheet.width, sheet.height, &svg::background(sheet, title))
    }

    /// `on_progress` hears what share of this panel is done.
    pub fn draw(
        &mut self,
        canvas: &mut Pixmap,
        panel: &Panel,
        corner: PixelPos,
        budget: &mut Budget,
        on_progress: impl Fn(f32),
    ) -> Result<(), ExportError> {
        let cells = panel.board.cells().len();
        let all_work = (cells + CELLS_PER_FIGURE * panel.overlay.len()) as f32;
        for (cells_done, pos) in panel.board.positions().enumerate() {
            budget.spend(STEPS_PER_CELL)?;
            on_progress(cells_done as f32 / all_work);
            let [x, y] = self.sheet.cell_corner(corner, pos);
            canvas.draw_pixmap(
                x as i32,
                y as i32,
                self.stamp(panel.board[pos])?.as_ref(),
                &PixmapPaint::default(),
                Transform::identity(),
                None,
            );
        }
        for (batch, figures) in panel.overlay.chunks(FIGURES_AT_ONCE).enumerate() {
            budget.check()?;
            let figures_done = batch * FIGURES_AT_ONCE;
            on_progress((cells + CELLS_PER_FIGURE * figures_done) as f32 / all_work);
            let body = svg::elements(figures, corner, self.sheet.cell_side);
            self.render_onto(canvas, &body)?;
        }
        Ok(())
    }

    fn stamp(&mut self, cell: Cell) -> Result<&Pixmap, ExportError> {
        if !self.stamps.contains_key(&cell) {
            let side = self.sheet.cell_side;
            let figures = figure::cell(cell, &self.sheet.scheme);
            let stamp = self.render(side, side, &svg::elements(&figures, [0, 0], side))?;
            self.stamps.insert(cell, stamp);
        }
        Ok(&self.stamps[&cell])
    }

    fn render(&self, width: u32, height: u32, body: &str) -> Result<Pixmap, ExportError> {
        let mut canvas = Pixmap::new(width, height).ok_or(ExportError::CanvasTooLarge)?;
        self.render_onto(&mut canvas, body)?;
        Ok(canvas)
    }

    fn render_onto(&self, canvas: &mut Pixmap, body: &str) -> Result<(), ExportError> {
        let tree = self.fonts.parse(canvas.width(), canvas.height(), body)?;
        resvg::render(&tree, Transform::identity(), &mut canvas.as_mut());
        Ok(())
    }
}
