//! Draws the shared figures with egui.

mod detail;
mod shapes;
mod stamps;

use eframe::egui::{Color32, Painter, Rect, Ui, Vec2, vec2};

pub use shapes::rounded;

use super::atlas::Atlas;
use super::camera::View;
use super::theme::Palette;
use crate::art::TileSet;
use crate::drawing::figure::{self, Figure, Point};
use crate::drawing::{Colour, TileColours};
use crate::puzzle::{Board, Cell, Kind, Path};

/// Paths are never thinner than they are on cells of this size.
const THINNEST_PATH_CELL: f32 = 24.0;
/// A tiny board is not blown up past this in a thumbnail.
const LARGEST_THUMBNAIL_CELL: f32 = 30.0;

/// How much of a dimmed picture shows.
const DIMMED_OPACITY: f32 = 0.45;

pub struct BoardPainter {
    pub painter: Painter,
    pub view: View,
    pub palette: &'static Palette,
    /// Whether a tile with a picture has its label in a corner.
    pub labels_pictures: bool,
    atlas: Option<Atlas>,
}

impl BoardPainter {
    pub fn new(ui: &Ui, view: View) -> Self {
        Self {
            painter: ui.painter_at(view.rect),
            view,
            palette: Palette::of(ui),
            labels_pictures: true,
            atlas: None,
        }
    }

    /// With no set, tiles show their letters.
    pub fn with_art(self, art: Option<&TileSet>) -> Self {
        let atlas = art.map(|set| Atlas::of(self.painter.ctx(), set));
        Self { atlas, ..self }
    }

    fn picture_of(&self, cell: Cell) -> Option<(&Atlas, Kind, Rect)> {
        let (atlas, kind) = self.atlas.as_ref().zip(cell.kind())?;
        Some((atlas, kind, atlas.part(kind)?))
    }

    /// A painter on which cell (0, 0) fills `rect`.
    pub fn for_one_cell(ui: &Ui, rect: Rect) -> Self {
        Self::new(
            ui,
            View {
                rect: rect.expand(rect.width()),
                origin: rect.min,
                cell: rect.width(),
                aspect: 1.0,
                cells: 1,
            },
        )
    }

    /// A painter on which a whole board fits the middle of `room`.
    pub fn for_thumbnail(ui: &Ui, room: Rect, board: &Board) -> Self {
        let size = vec2(board.cols() as f32, board.rows() as f32);
        let cell = (room.size() / size).min_elem().min(LARGEST_THUMBNAIL_CELL);
        let view = View {
            rect: room.expand(cell.max(2.0)),
            origin: room.center() - size * cell / 2.0,
            cell,
            aspect: 1.0,
            cells: board.cells().len(),
        };
        Self::new(ui, view)
    }

    pub fn draw(&self, figures: impl IntoIterator<Item = Figure>) {
        self.draw_with(&self.view, figures, |colour| colour);
    }

    /// One cell's contents about `centre`, scaled and faded.
    pub fn sprite(&self, cell: Cell, centre: Point, scale: f32, opacity: f32) {
        let size = self.view.cell * scale;
        let view = View {
            origin: self.view.point(centre) - Vec2::splat(size / 2.0),
            cell: size,
            ..self.view
        };
        if let Some((atlas, kind, part)) = self.picture_of(cell) {
            let rect = Rect::from_min_size(view.origin, Vec2::splat(size));
            self.painter.image(
                atlas.texture(),
                rect,
                part,
                Color32::WHITE.gamma_multiply(opacity),
            );
            return self.draw_with(&view, self.corner_label(kind), |colour| {
                colour.faded(opacity)
            });
        }
        // One that is blown up shows the detail that its own size can.
        let figures = if scale > 1.5 {
            figure::cell(cell, &self.palette.scheme)
        } else {
            self.figures(cell)
        };
        self.draw_with(&view, figures, |colour| colour.faded(opacity));
    }

    /// A dimmed tile in the middle of cell (0, 0).
    pub fn dimmed_tile(&self, kind: Kind, scale: f32) {
        if self.picture_of(kind.into()).is_some() {
            return self.sprite(kind.into(), [0.5; 2], scale, DIMMED_OPACITY);
        }
        let corner = [(1.0 - scale) / 2.0; 2];
        self.draw(
            self.dimmed_figures(kind.into())
                .into_iter()
                .map(|figure| figure.placed(corner, scale, 1.0)),
        );
    }

    /// The first `progress` of a path, in its kind's colour.
    pub fn path(&self, path: &Path, kind: Kind, progress: f32, opacity: f32) {
        let colour = TileColours::of(kind)
            .path(&self.palette.scheme)
            .faded(opacity);
        self.draw(figure::path(
            path,
            progress,
            self.path_weight(),
            colour,
            self.palette.scheme.text.faded(opacity),
        ));
    }

    pub fn path_weight(&self) -> f32 {
        (THINNEST_PATH_CELL / self.view.cell).max(1.0)
    }

    fn draw_with(
        &self,
        view: &View,
        figures: impl IntoIterator<Item = Figure>,
        recolour: impl Fn(Colour) -> Colour,
    ) {
        for figure in figures {
            self.painter.add(self.shape(view, figure, &recolour));
        }
    }
}
