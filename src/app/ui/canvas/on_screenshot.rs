//! The steps of a solution, drawn on the player's own screenshot so that the two windows look alike.

use eframe::egui::{Color32, Context, Id, Rect, Shape, Stroke, StrokeKind, Vec2};

use super::marks;
use crate::app::state::{Playback, TakenScreenshot, Transition, UniqueId};
use crate::app::ui::paint::painter::{BoardPainter, rounded};
use crate::app::ui::paint::photo::{Photo, area_of, cell_of};
use crate::app::ui::scene::Scene;
use crate::design::Access;
use crate::drawing::figure::{self, Point};
use crate::puzzle::{Board, Cell, Move, Pair, Pos};

/// In cells: how much of the picture shows round the board.
const SURROUND: f32 = 1.0;
/// In cells: how far a tile's side and shadow may reach past its cell.
const OVERHANG: f32 = 0.25;
/// No game's art is this colour all over, and a black edge sets it off from what is near it.
const MARK: Color32 = Color32::from_rgb(255, 32, 160);
/// Over all but the current pair.
const VEIL: Color32 = Color32::from_black_alpha(70);

struct Backdrop<'a> {
    painter: &'a BoardPainter,
    taken: &'a TakenScreenshot,
    photo: Photo,
}

/// The texture is made once for each screenshot.
fn photo_of(ctx: &Context, taken: &TakenScreenshot) -> Photo {
    let id = Id::unique("screenshot");
    let kept: Option<(UniqueId, Photo)> = ctx.data(|data| data.get_temp(id));
    if let Some((_, photo)) = kept.filter(|(own, _)| *own == taken.id) {
        return photo;
    }
    let photo = Photo::new(ctx, &taken.picture);
    ctx.data_mut(|data| data.insert_temp(id, (taken.id, photo.clone())));
    photo
}

impl Backdrop<'_> {
    fn area(&self) -> Rect {
        let (view, lattice) = (&self.painter.view, self.taken.game.lattice);
        let far = [lattice.cols, lattice.rows].map(|lines| lines as f32 + SURROUND);
        Rect::from_min_max(view.point([-SURROUND; 2]), view.point(far))
    }

    /// The picture, with each cell that has changed since painted over.
    fn board(&self, board: &Board) {
        let lattice = self.taken.game.lattice;
        let part = area_of(lattice).expand2(SURROUND * Vec2::from(lattice.pitch()));
        self.photo.stretch(&self.painter.painter, part, self.area());
        let [red, green, blue] = self.taken.blank.0;
        let view = &self.painter.view;
        let first = &self.taken.puzzle.board;
        for pos in board.positions().filter(|&pos| board[pos] != first[pos]) {
            let rect = view.cell_rect(pos).expand(OVERHANG * view.cell);
            self.painter
                .painter
                .rect_filled(rect, 0, Color32::from_rgb(red, green, blue));
        }
        for pos in board.positions().filter(|&pos| !board[pos].is_empty()) {
            if board[pos] == first[pos] {
                self.photo.stretch(
                    &self.painter.painter,
                    cell_of(lattice, pos),
                    view.cell_rect(pos),
                );
            } else {
                self.tile(board[pos], figure::centre(pos), 1.0);
            }
        }
    }

    fn tile(&self, cell: Cell, centre: Point, scale: f32) {
        let (view, first) = (&self.painter.view, &self.taken.puzzle.board);
        if let Some(source) = first.positions().find(|&pos| first[pos] == cell) {
            let rect =
                Rect::from_center_size(view.point(centre), view.cell_rect(source).size() * scale);
            self.photo.stretch(
                &self.painter.painter,
                cell_of(self.taken.game.lattice, source),
                rect,
            );
        }
    }

    fn veil(&self) {
        self.painter.painter.rect_filled(self.area(), 0, VEIL);
    }

    fn transition(&self, transition: &Transition) {
        self.board(transition.still());
        for &(fall, cell) in transition.falls() {
            self.tile(
                cell,
                figure::sliding(fall, transition.gravity(), transition.fallen()),
                1.0,
            );
        }
        self.veil();
        let played = transition.played();
        for pos in played
            .pair()
            .into_iter()
            .filter(|_| transition.vanished() < 1.0)
        {
            self.tile(
                played.kind.into(),
                figure::centre(pos),
                1.0 - transition.vanished(),
            );
        }
    }

    fn line_width(&self) -> f32 {
        (self.painter.view.cell * 0.11).max(3.0)
    }

    /// Lifts a tile out of the veil, and frames it.
    fn mark_boldly(&self, board: &Board, pos: Pos, colour: Color32) {
        self.tile(board[pos], figure::centre(pos), 1.0);
        let (rect, width) = (self.painter.view.cell_rect(pos), self.line_width());
        for (colour, width) in [
            (Color32::BLACK, width + 3.0),
            (Color32::WHITE, width + 1.5),
            (colour, width),
        ] {
            self.painter
                .painter
                .rect_stroke(rect, 2, (width, colour), StrokeKind::Outside);
        }
    }

    fn mark_faintly(&self, pos: Pos) {
        let rect = self.painter.view.cell_rect(pos).shrink(1.5);
        let corners = [
            rect.left_top(),
            rect.right_top(),
            rect.right_bottom(),
            rect.left_bottom(),
            rect.left_top(),
        ];
        let painter = &self.painter.painter;
        painter.line(
            corners.to_vec(),
            Stroke::new(3.0, Color32::from_black_alpha(170)),
        );
        painter.extend(Shape::dashed_line(
            &corners,
            Stroke::new(2.0, Color32::WHITE),
            4.0,
            4.0,
        ));
    }

    fn path(&self, played: &Move, progress: f32) {
        let points = figure::points_so_far(&played.path, 0.0, progress);
        let points: Vec<_> = points
            .into_iter()
            .map(|point| self.painter.view.point(point))
            .collect();
        let width = self.line_width();
        for (colour, width) in [(Color32::BLACK, width + 3.0), (MARK, width)] {
            self.painter
                .painter
                .line(rounded(&points, width), Stroke::new(width, colour));
        }
    }
}

/// Where the pair after the next one is now, before its tiles have fallen.
fn following_pair(playback: &Playback) -> Option<Pair> {
    let [next, following, ..] = playback.rest() else {
        return None;
    };
    let (_, _, falls) = playback.position().clone().play_apart(next.pair())?;
    let before_fall = |pos| {
        falls
            .iter()
            .find(|(fall, _)| fall.to == pos)
            .map_or(pos, |(fall, _)| fall.from)
    };
    Some(following.pair().map(before_fall))
}

pub fn draw(painter: &BoardPainter, scene: &mut Scene, taken: &TakenScreenshot) {
    let backdrop = Backdrop {
        painter,
        taken,
        photo: photo_of(painter.painter.ctx(), taken),
    };
    let Some(playback) = scene.state.session().mode().playback() else {
        return backdrop.board(&taken.puzzle.board);
    };
    if let Some(transition) = playback.transition() {
        return backdrop.transition(transition);
    }
    let board = playback.position().board();
    backdrop.board(board);
    backdrop.veil();
    if let Some(picked) = playback.picked() {
        for &pos in picked.partners.iter().chain([&picked.tile]) {
            backdrop.mark_boldly(board, pos, painter.palette.good);
        }
    } else if let Some(next) = playback.next_move() {
        for pos in following_pair(playback).into_iter().flatten() {
            backdrop.mark_faintly(pos);
        }
        backdrop.path(next, playback.drawn());
        for pos in next.pair() {
            backdrop.mark_boldly(board, pos, MARK);
        }
    }
    // In the compact view the pointer crosses the board on its way to Next.
    if !scene.is_compact()
        && let Some(Access::Blocked { routes, .. }) =
            scene.pair_status().map(|status| &status.access)
    {
        marks::draw_routes(painter, routes);
    }
    if scene.ui_state.inspects_cursor {
        marks::draw_cursor(painter, scene.state.session().editor().cursor());
    }
}
