//! Which part of the board shows, and how large.

use eframe::egui::{Pos2, Rect, Vec2, emath::GuiRounding as _, vec2};

use crate::app::document::Area;
use crate::picture::figure::{self, Point};
use crate::puzzle::{Board, Pos};

const SMALLEST_CELL: f32 = 1.0;
const LARGEST_CELL: f32 = 200.0;
/// A small board is not blown up past this to fill the window.
const LARGEST_FITTED_CELL: f32 = 96.0;
/// Room round a fitted board for the row and column numbers.
const FIT_MARGIN: f32 = 30.0;
/// The cell size that is called 100%.
const NATURAL_CELL: f32 = 48.0;

/// The board's place on the screen in one frame.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub rect: Rect,
    pub origin: Pos2,
    /// The side of a cell, in points.
    pub cell: f32,
    /// How many cells the board has, which bounds how much there is to draw.
    pub cells: usize,
}

impl View {
    pub fn point(&self, point: Point) -> Pos2 {
        self.origin + Vec2::from(point) * self.cell
    }

    pub fn cell_rect(&self, pos: Pos) -> Rect {
        Rect::from_center_size(self.point(figure::centre(pos)), Vec2::splat(self.cell))
    }

    pub fn area_rect(&self, area: Area) -> Rect {
        self.cell_rect(area.min).union(self.cell_rect(area.max))
    }

    /// The cell under a point. It may be off the board, but is never far enough off to overflow.
    pub fn pos_at(&self, point: Pos2) -> Pos {
        let cells = ((point - self.origin) / self.cell)
            .floor()
            .clamp(Vec2::splat(-2000.0), Vec2::splat(2000.0));
        Pos {
            row: cells.y as i16,
            col: cells.x as i16,
        }
    }

    pub fn visible(&self, board: &Board) -> Area {
        let whole = Area::whole(board);
        Area::between(
            whole.nearest(self.pos_at(self.rect.min)),
            whole.nearest(self.pos_at(self.rect.max)),
        )
    }
}

#[derive(Clone, Debug, Default)]
pub struct Camera {
    /// The size of a cell and the board point at the middle of the canvas. `None` fits the board.
    chosen: Option<(f32, Vec2)>,
    /// The same for the last frame, with the canvas.
    last: Option<(f32, Vec2, Rect)>,
}

impl Camera {
    pub fn on_middle(board: &Board, cell: f32) -> Self {
        Self {
            chosen: Some((cell, vec2(board.cols() as f32, board.rows() as f32) / 2.0)),
            last: None,
        }
    }

    pub fn view(
        &mut self,
        rect: Rect,
        board: &Board,
        has_lane: bool,
        pixels_per_point: f32,
    ) -> View {
        let size = vec2(board.cols() as f32, board.rows() as f32);
        let room = (rect.size() - Vec2::splat(2.0 * FIT_MARGIN))
            / (size + Vec2::splat(2.0 * figure::margin(has_lane)));
        let fitted = room.min_elem().clamp(SMALLEST_CELL, LARGEST_FITTED_CELL);
        // The board can be pushed to the middle of the canvas but never out of it.
        self.chosen = self
            .chosen
            .map(|(cell, middle)| (cell, middle.clamp(Vec2::ZERO, size)));
        let (exact, middle) = self.chosen.unwrap_or((fitted, size / 2.0));
        self.last = Some((exact, middle, rect));
        // Whole pixels make every tile alike, where rounding down does not waste much of the canvas.
        let pixels = exact * pixels_per_point;
        let cell = if pixels > 16.0 {
            pixels.floor() / pixels_per_point
        } else {
            exact
        };
        View {
            rect,
            origin: (rect.center() - middle * cell).round_to_pixels(pixels_per_point),
            cell,
            cells: board.cells().len(),
        }
    }

    fn current(&self) -> Option<(f32, Vec2, Rect)> {
        self.last.map(|(cell, middle, rect)| {
            self.chosen
                .map_or((cell, middle, rect), |own| (own.0, own.1, rect))
        })
    }

    /// Keeps the board point under `pointer`, or at the middle, where it is.
    pub fn zoom(&mut self, factor: f32, pointer: Option<Pos2>) {
        if let Some((cell, middle, rect)) = self.current() {
            let (zoomed, arm) = (
                (cell * factor).clamp(SMALLEST_CELL, LARGEST_CELL),
                pointer.map_or(Vec2::ZERO, |at| at - rect.center()),
            );
            self.chosen = Some((zoomed, middle + arm / cell - arm / zoomed));
        }
    }

    /// Drags the board by so many points.
    pub fn pan(&mut self, by: Vec2) {
        self.chosen = self
            .current()
            .map(|(cell, middle, _)| (cell, middle - by / cell));
    }

    /// Looks a little way further in a direction, given as rows and columns.
    pub fn nudge(&mut self, (rows, cols): (i16, i16)) {
        self.pan(vec2(cols.into(), rows.into()) * -80.0);
    }

    /// Pans no more than it must to show these cells. The last wins if they do not all fit.
    pub fn reveal(&mut self, places: &[Pos]) {
        if let (Some((cell, middle)), Some((_, _, rect))) = (&mut self.chosen, self.last) {
            let slack = ((rect.size() / 2.0 - Vec2::splat(FIT_MARGIN)) / *cell - Vec2::splat(0.5))
                .max(Vec2::ZERO);
            for centre in places.iter().map(|&pos| Vec2::from(figure::centre(pos))) {
                *middle = middle.clamp(centre - slack, centre + slack);
            }
        }
    }

    pub fn zoom_text(&self) -> String {
        self.chosen.map_or("Fit".to_owned(), |(cell, _)| {
            format!("{:.0}%", 100.0 * cell / NATURAL_CELL)
        })
    }
}
