//! Draws the shared figures with egui, quickly enough for 65,536 cells.

use std::sync::Arc;

use eframe::egui::epaint::Tessellator;
use eframe::egui::{
    Color32, Galley, Id, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, TextureId, Ui, Vec2,
    vec2,
};

use super::atlas::Atlas;
use super::camera::View;
use super::theme::{self, Palette, to_egui};
use crate::art::TileSet;
use crate::drawing::figure::{self, Figure, Point};
use crate::drawing::{Colour, TileColours};
use crate::puzzle::{Board, Cell, Kind, Path, Pos};

/// On a board of more cells than `FEW_CELLS`, cells smaller than this, in points, are flat squares.
const SHAPED_FROM: f32 = 26.0;
/// A small board can afford shaped tiles down to the size at which the shape stops showing.
const SHAPED_FROM_WITH_FEW_CELLS: f32 = 17.0;
const FEW_CELLS: usize = 1500;
/// Cells smaller than this have no label.
const LABELLED_FROM: f32 = 13.0;
/// A flat square has more room for its label than a shaped tile.
const FLAT_LABEL_SCALE: f32 = 1.3;
/// Empty cells smaller than this have no dot.
const DOTTED_FROM: f32 = 7.0;
/// Paths are never thinner than they are on cells of this size.
const THINNEST_PATH_CELL: f32 = 24.0;
/// More marks than this in sight become plain spots, and no more than ten times as many are drawn.
const CROWD: usize = 500;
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

/// What a cell holds, tessellated once and then copied to each place.
struct Stamp {
    mesh: Mesh,
    /// Where in the atlas its picture is, and its tint.
    picture: Option<(Rect, Color32)>,
    label: Option<(Vec2, Arc<Galley>, Color32)>,
}

impl Stamp {
    fn press(&self, onto: &mut Mesh, at: Vec2) {
        let first = onto.vertices.len() as u32;
        onto.indices
            .extend(self.mesh.indices.iter().map(|index| first + index));
        onto.vertices
            .extend(self.mesh.vertices.iter().map(|&(mut vertex)| {
                vertex.pos += at;
                vertex
            }));
    }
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

    /// Every visible cell.
    pub fn board(&self, board: &Board, is_dim: impl Fn(Pos) -> bool) {
        self.cells(
            self.view
                .visible(board)
                .positions()
                .map(|pos| (figure::centre(pos), board[pos], is_dim(pos))),
        );
    }

    /// Cells about the given centres, each dimmed or not.
    pub fn cells(&self, cells: impl Iterator<Item = (Point, Cell, bool)>) {
        let mut stamps: Vec<Option<Stamp>> = std::iter::repeat_with(|| None)
            .take(2 * Cell::CODES)
            .collect();
        let mut mesh = self.spare_mesh();
        let mut pictures = self.spare_mesh();
        let mut labels = Vec::new();
        pictures.texture_id = self.atlas.as_ref().map(Atlas::texture).unwrap_or_default();
        let reach = self.view.rect.expand(self.view.cell);
        for (centre, cell, is_dim) in cells {
            let at = self.view.point(centre);
            if reach.contains(at) {
                let stamp = stamps[2 * usize::from(cell.code()) + usize::from(is_dim)]
                    .get_or_insert_with(|| self.stamp_of(cell, is_dim));
                if let Some((part, tint)) = stamp.picture {
                    pictures.add_rect_with_uv(
                        Rect::from_center_size(at, Vec2::splat(self.view.cell)),
                        part,
                        tint,
                    );
                }
                stamp.press(&mut mesh, at.to_vec2());
                if let Some((offset, galley, colour)) = &stamp.label {
                    labels.push(Shape::galley(at + *offset, galley.clone(), *colour));
                }
            }
        }
        self.add_large(pictures);
        self.add_large(mesh);
        self.painter.extend(labels);
    }

    fn stamp_of(&self, cell: Cell, is_dim: bool) -> Stamp {
        match self.picture_of(cell) {
            None if is_dim => self.stamp(self.dimmed_figures(cell)),
            None => self.stamp(self.figures(cell)),
            Some((_, kind, part)) => {
                let opacity = if is_dim { DIMMED_OPACITY } else { 1.0 };
                let label = self
                    .corner_label(kind)
                    .into_iter()
                    .map(|figure| figure.placed([0.0; 2], 1.0, opacity.sqrt()));
                Stamp {
                    picture: Some((part, Color32::WHITE.gamma_multiply(opacity))),
                    ..self.stamp(label.collect())
                }
            }
        }
    }

    /// Nothing, where it would be too small to read.
    fn corner_label(&self, kind: Kind) -> Vec<Figure> {
        if self.view.cell < SHAPED_FROM || !self.labels_pictures {
            Vec::new()
        } else {
            figure::corner_label(kind)
        }
    }

    /// An empty mesh that keeps the memory of one from an earlier frame. Allocating megabytes afresh in every
    /// frame costs ten times more, in page faults, than filling them does.
    fn spare_mesh(&self) -> Mesh {
        let spare = self.with_spares(|spares| {
            let unused = spares
                .iter()
                .position(|mesh| Arc::strong_count(mesh) == 1)?;
            Arc::into_inner(spares.remove(unused))
        });
        let mut mesh = spare.unwrap_or_default();
        mesh.vertices.clear();
        mesh.indices.clear();
        mesh.texture_id = TextureId::default();
        mesh
    }

    fn add_large(&self, mesh: Mesh) {
        let mesh = Arc::new(mesh);
        self.with_spares(|spares| spares.push(mesh.clone()));
        // A clip rectangle of its own keeps egui from appending later shapes to its copy, which would double it.
        self.painter
            .with_clip_rect(self.view.rect.shrink(0.01))
            .add(Shape::Mesh(mesh));
    }

    fn with_spares<R>(&self, action: impl FnOnce(&mut Vec<Arc<Mesh>>) -> R) -> R {
        self.painter
            .ctx()
            .data_mut(|data| action(data.get_temp_mut_or_default(Id::unique("spare meshes"))))
    }

    /// The same mark on many cells. `figures` are drawn as for cell (0, 0); in a crowd each is a spot of `colour`.
    pub fn marks(
        &self,
        places: impl IntoIterator<Item = Pos>,
        figures: Vec<Figure>,
        colour: Color32,
    ) {
        let (min, max) = if self.view.cell < LABELLED_FROM {
            ([0.25; 2], [0.75; 2])
        } else {
            ([0.7, 0.05], [0.95, 0.3])
        };
        let spot = Figure::RoundedRect {
            min,
            max,
            radius: 0.0,
            colour: theme::to_picture(colour),
        };
        let reach = self.view.rect.expand(self.view.cell);
        let mut mesh = self.spare_mesh();
        let centre = |pos: Pos| self.view.point(figure::centre(pos));
        let places: Vec<Pos> = places
            .into_iter()
            .filter(|&pos| reach.contains(centre(pos)))
            .collect();
        let stamp = self.stamp(if places.len() > CROWD {
            vec![spot]
        } else {
            figures
        });
        // Thinning by diagonals leaves a hatching.
        let every = places.len().div_ceil(10 * CROWD) as i16;
        for pos in places
            .into_iter()
            .filter(|pos| (pos.row + pos.col) % every == 0)
        {
            stamp.press(&mut mesh, centre(pos).to_vec2());
        }
        self.add_large(mesh);
    }

    pub fn rings(&self, places: impl IntoIterator<Item = Pos>, colour: Color32) {
        self.marks(
            places,
            vec![figure::ring(Pos::default(), theme::to_picture(colour))],
            colour,
        );
    }

    fn is_flat(&self) -> bool {
        let has_few_cells = self.view.cells <= FEW_CELLS;
        self.view.cell
            < if has_few_cells {
                SHAPED_FROM_WITH_FEW_CELLS
            } else {
                SHAPED_FROM
            }
    }

    /// As much of a cell's figures as its size can show.
    fn figures(&self, cell: Cell) -> Vec<Figure> {
        let size = self.view.cell;
        let scheme = &self.palette.scheme;
        let mut figures = figure::cell(cell, scheme);
        if self.is_flat() {
            figures.retain_mut(|figure| match figure {
                Figure::Text {
                    centre,
                    size: text_size,
                    ..
                } => {
                    *centre = [0.5; 2];
                    *text_size *= FLAT_LABEL_SCALE;
                    size >= LABELLED_FROM
                }
                _ => false,
            });
            let (inset, colour) = figure::square(cell, scheme);
            if !cell.is_empty() || size >= DOTTED_FROM {
                figures.insert(
                    0,
                    Figure::RoundedRect {
                        min: [inset; 2],
                        max: [1.0 - inset; 2],
                        radius: 0.0,
                        colour,
                    },
                );
            }
        }
        figures
    }

    /// The tile fades into the board, but its label stays readable.
    fn dimmed_figures(&self, cell: Cell) -> Vec<Figure> {
        let scheme = &self.palette.scheme;
        let mut figures = self.figures(cell);
        for figure in &mut figures {
            match figure {
                Figure::Text { colour, .. } => *colour = scheme.dimmed_label(),
                Figure::RoundedRect { colour, .. } => *colour = scheme.dimmed(*colour),
                _ => {}
            }
        }
        figures
    }

    /// Figures for cell (0, 0), placed about the point (0, 0).
    fn stamp(&self, figures: Vec<Figure>) -> Stamp {
        let view = View {
            origin: Pos2::ZERO - Vec2::splat(self.view.cell / 2.0),
            ..self.view
        };
        let options = eframe::egui::epaint::TessellationOptions {
            round_rects_to_pixels: false,
            ..Default::default()
        };
        let mut tessellator =
            Tessellator::new(self.painter.pixels_per_point(), options, [1, 1], Vec::new());
        let mut stamp = Stamp {
            mesh: Mesh::default(),
            picture: None,
            label: None,
        };
        for figure in figures {
            match self.shape(&view, figure, |colour| colour) {
                Shape::Text(text) => {
                    stamp.label = Some((text.pos.to_vec2(), text.galley, text.fallback_color));
                }
                Shape::Rect(flat)
                    if flat.corner_radius.nw == 0 && flat.stroke.is_empty() && self.is_flat() =>
                {
                    stamp.mesh.add_colored_rect(flat.rect, flat.fill);
                }
                shape => tessellator.tessellate_shape(shape, &mut stamp.mesh),
            }
        }
        stamp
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

    fn shape(&self, view: &View, figure: Figure, recolour: impl Fn(Colour) -> Colour) -> Shape {
        let ink = |colour: Colour| to_egui(recolour(colour));
        let cell = view.cell;
        let rect = |min: Point, max: Point| Rect::from_min_max(view.point(min), view.point(max));
        match figure {
            Figure::RoundedRect {
                min,
                max,
                radius,
                colour,
            } => Shape::rect_filled(rect(min, max), radius * cell, ink(colour)),
            Figure::Frame {
                min,
                max,
                radius,
                width,
                colour,
            } => Shape::rect_stroke(
                rect(min, max),
                radius * cell,
                ((width * cell).max(1.5), ink(colour)),
                StrokeKind::Middle,
            ),
            Figure::Disc {
                centre,
                radius,
                colour,
            } => Shape::circle_filled(view.point(centre), radius * cell, ink(colour)),
            Figure::Line {
                points,
                width,
                colour,
            } => {
                let points: Vec<_> = points.into_iter().map(|point| view.point(point)).collect();
                Shape::line(
                    rounded(&points, width * cell),
                    Stroke::new(width * cell, ink(colour)),
                )
            }
            Figure::Text {
                centre,
                size,
                text,
                colour,
            } => {
                // Whole sizes keep a smooth zoom from filling the font atlas.
                let font = theme::strong((size * cell).round().max(1.0));
                let galley = self
                    .painter
                    .layout_no_wrap(text, font, Color32::PLACEHOLDER);
                let middle = vec2(
                    galley.rect.center().x,
                    galley.mesh_bounds.top()
                        + crate::picture::HALF_CAP_HEIGHT * (size * cell).round()
                        + 0.5,
                );
                Shape::galley(view.point(centre) - middle, galley, ink(colour))
            }
        }
    }
}

/// `points` with each corner cut into a curve, which egui's lines lack.
pub fn rounded(points: &[Pos2], width: f32) -> Vec<Pos2> {
    let mut curve = points[..1].to_vec();
    for corner in points.windows(3) {
        let arm = |end: Pos2| {
            corner[1]
                + (end - corner[1]).normalized() * (0.75 * width).min(end.distance(corner[1]) / 2.0)
        };
        let from = arm(corner[0]);
        let to = arm(corner[2]);
        curve.extend(
            [0.0, 0.25, 0.5, 0.75, 1.0]
                .map(|t| from.lerp(corner[1], t).lerp(corner[1].lerp(to, t), t)),
        );
    }
    curve.extend(points[1..].last());
    curve
}
