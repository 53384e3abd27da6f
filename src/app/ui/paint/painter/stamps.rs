//! Draws many cells as one mesh, quickly enough for 65,536 of them.

use std::sync::Arc;

use eframe::egui::epaint::Tessellator;
use eframe::egui::{Color32, Galley, Id, Mesh, Pos2, Rect, Shape, TextureId, Vec2};

use super::detail::LABELLED_FROM;
use super::{BoardPainter, DIMMED_OPACITY};
use crate::app::ui::paint::atlas::Atlas;
use crate::app::ui::paint::camera::View;
use crate::app::ui::paint::theme;
use crate::drawing::figure::{self, Figure, Point};
use crate::puzzle::{Board, Cell, Pos};

/// More marks than this in sight become plain spots, and no more than ten times as many are drawn.
const CROWD: usize = 500;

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
}
