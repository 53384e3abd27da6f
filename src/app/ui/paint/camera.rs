//! Which part of the board shows, and how large.

use eframe::egui::{Pos2, Rect, Vec2, emath::GuiRounding as _, vec2};

use crate::app::state::Area;
use crate::drawing::figure::{self, Point};
use crate::puzzle::{Board, Path, Pos};

const SMALLEST_CELL: f32 = 1.0;
const LARGEST_CELL: f32 = 200.0;
/// A small board is not blown up past this to fill the window.
const LARGEST_FITTED_CELL: f32 = 96.0;
/// Room round a fitted board for the row and column numbers.
const FIT_MARGIN: f32 = 30.0;
/// The cell size that is called 100%.
const NATURAL_CELL: f32 = 48.0;

/// Cells of whole pixels make every tile alike. Under this many, rounding down wastes too much room.
const WHOLE_PIXELS_FROM: f32 = 16.0;
/// How far one key press pans, in points.
const NUDGE: f32 = 80.0;
/// Far outside any board, and far inside what a [`Pos`] can hold.
const FURTHEST_CELL: f32 = 2000.0;

/// The board's place on the screen in one frame.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub rect: Rect,
    pub origin: Pos2,
    /// The side of a cell, in points.
    pub cell: f32,
    /// A cell's height over its width. It is 1 except on a screenshot.
    pub aspect: f32,
    /// How many cells the board has, which bounds how much there is to draw.
    pub cells: usize,
}

impl View {
    fn cell_size(&self) -> Vec2 {
        self.cell * vec2(1.0, self.aspect)
    }

    pub fn point(&self, point: Point) -> Pos2 {
        self.origin + Vec2::from(point) * self.cell_size()
    }

    pub fn cell_rect(&self, pos: Pos) -> Rect {
        Rect::from_center_size(self.point(figure::centre(pos)), self.cell_size())
    }

    pub fn area_rect(&self, area: Area) -> Rect {
        self.cell_rect(area.min).union(self.cell_rect(area.max))
    }

    /// The cell under a point. It may be off the board, but is never far enough off to overflow.
    pub fn pos_at(&self, point: Pos2) -> Pos {
        let cells = ((point - self.origin) / self.cell_size())
            .floor()
            .clamp(Vec2::splat(-FURTHEST_CELL), Vec2::splat(FURTHEST_CELL));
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

/// The size of a cell, and the board point at the middle of the canvas.
#[derive(Clone, Copy, Debug)]
struct Framing {
    cell: f32,
    aspect: f32,
    middle: Vec2,
}

impl Framing {
    fn cell_size(self) -> Vec2 {
        self.cell * vec2(1.0, self.aspect)
    }
}

/// How a board is laid on the canvas.
#[derive(Clone, Copy)]
pub struct Layout {
    pub has_lane: bool,
    /// Whether it needs room for the row and column numbers.
    pub has_rulers: bool,
    pub aspect: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Camera {
    /// `None` fits the board.
    chosen: Option<Framing>,
    /// The last frame's framing, with its canvas.
    last: Option<(Framing, Rect)>,
    /// The move that was last brought into sight.
    followed: Option<Path>,
}

impl Camera {
    pub fn on_middle(board: &Board, cell: f32) -> Self {
        let middle = vec2(board.cols() as f32, board.rows() as f32) / 2.0;
        Self {
            chosen: Some(Framing {
                cell,
                aspect: 1.0,
                middle,
            }),
            ..Self::default()
        }
    }

    pub fn view(
        &mut self,
        rect: Rect,
        board: &Board,
        Layout {
            has_lane,
            has_rulers,
            aspect,
        }: Layout,
        pixels_per_point: f32,
    ) -> View {
        let size = vec2(board.cols() as f32, board.rows() as f32);
        let room = rect.size() - Vec2::splat(if has_rulers { 2.0 * FIT_MARGIN } else { 0.0 });
        let extent = (size + Vec2::splat(2.0 * figure::margin(has_lane))) * vec2(1.0, aspect);
        let fitted = Framing {
            cell: (room / extent)
                .min_elem()
                .clamp(SMALLEST_CELL, LARGEST_FITTED_CELL),
            aspect,
            middle: size / 2.0,
        };
        // The board can be pushed to the middle of the canvas but never out of it.
        if let Some(chosen) = &mut self.chosen {
            chosen.aspect = aspect;
            chosen.middle = chosen.middle.clamp(Vec2::ZERO, size);
        }
        let framing = self.chosen.unwrap_or(fitted);
        self.last = Some((framing, rect));
        let pixels = framing.cell * pixels_per_point;
        let cell = if pixels > WHOLE_PIXELS_FROM {
            pixels.floor() / pixels_per_point
        } else {
            framing.cell
        };
        View {
            rect,
            origin: (rect.center() - framing.middle * cell * vec2(1.0, aspect))
                .round_to_pixels(pixels_per_point),
            cell,
            aspect,
            cells: board.cells().len(),
        }
    }

    fn current(&self) -> Option<(Framing, Rect)> {
        self.last
            .map(|(framing, rect)| (self.chosen.unwrap_or(framing), rect))
    }

    /// Keeps the board point under `pointer`, or at the middle, where it is.
    pub fn zoom(&mut self, factor: f32, pointer: Option<Pos2>) {
        if let Some((framing, rect)) = self.current() {
            let cell = (framing.cell * factor).clamp(SMALLEST_CELL, LARGEST_CELL);
            let arm = pointer.map_or(Vec2::ZERO, |at| at - rect.center());
            let zoomed = Framing { cell, ..framing };
            self.chosen = Some(Framing {
                middle: framing.middle + arm / framing.cell_size() - arm / zoomed.cell_size(),
                ..zoomed
            });
        }
    }

    /// Drags the board by so many points.
    pub fn pan(&mut self, by: Vec2) {
        self.chosen = self.current().map(|(framing, _)| Framing {
            middle: framing.middle - by / framing.cell_size(),
            ..framing
        });
    }

    /// Looks a little way further in a direction, given as rows and columns.
    pub fn nudge(&mut self, (rows, cols): (i16, i16)) {
        self.pan(vec2(cols.into(), rows.into()) * -NUDGE);
    }

    /// Brings each new move into sight, and then leaves the user to look about.
    pub fn follow(&mut self, path: Option<Path>) {
        if std::mem::replace(&mut self.followed, path) != path
            && let Some(path) = path
        {
            self.reveal(path.reversed().points());
        }
    }

    /// Pans no more than it must to show these cells. The last wins if they do not all fit.
    pub fn reveal(&mut self, places: &[Pos]) {
        if let (Some(framing), Some((_, rect))) = (&mut self.chosen, self.last) {
            let reach = (rect.size() / 2.0 - Vec2::splat(FIT_MARGIN)) / framing.cell_size();
            let slack = (reach - Vec2::splat(0.5)).max(Vec2::ZERO);
            for centre in places.iter().map(|&pos| Vec2::from(figure::centre(pos))) {
                framing.middle = framing.middle.clamp(centre - slack, centre + slack);
            }
        }
    }

    /// `None` while the board is fitted.
    pub fn zoom_percent(&self) -> Option<usize> {
        self.chosen
            .map(|framing| (100.0 * framing.cell / NATURAL_CELL).round() as usize)
    }
}
