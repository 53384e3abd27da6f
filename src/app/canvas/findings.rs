//! What the designer's tools and a game draw on the board.

use eframe::egui::{Align2, Shape, Stroke};

use super::editing::draw_cursor;
use super::{Easel, stepping};
use crate::app::modes::Play;
use crate::app::{App, theme};
use crate::design::{Explanation, Route};
use crate::picture::figure;
use crate::puzzle::{Board, Census, Kind, Move, Pos};

/// With more tiles at fault than this, dimming the rest says enough.
const MAX_RINGS: usize = 24;

/// The tiles at fault and their blocked routes, with the rest dimmed.
pub fn draw_explanation(easel: &Easel, board: &Board, why: &Explanation) {
    let mut is_lit = vec![false; board.cells().len()];
    for &pos in why
        .tiles
        .iter()
        .chain(why.routes.iter().flat_map(|route| &route.blockers))
    {
        is_lit[board.index_of(pos)] = true;
    }
    easel.board(board, |pos| {
        board[pos].is_tile() && !is_lit[board.index_of(pos)]
    });
    if why.tiles.len() <= MAX_RINGS {
        easel.rings(why.tiles.iter().copied(), easel.palette.bad);
    }
    draw_routes(easel, &why.routes);
}

/// Each route dashed from its start to the first thing in its way, and a cross on everything that is.
fn draw_routes(easel: &Easel, routes: &[Route]) {
    let (view, bad) = (&easel.view, easel.palette.bad);
    let width = (view.cell * 0.06).max(1.5);
    for route in routes {
        let mut points = vec![figure::centre(route.path.ends()[0])];
        let first_blocker = route
            .path
            .cells()
            .position(|pos| route.blockers.contains(&pos));
        let cells = route.path.cells().chain([route.path.ends()[1]]);
        points.extend(
            cells
                .take(first_blocker.map_or(usize::MAX, |index| index + 1))
                .map(figure::centre),
        );
        let (last, start) = (
            points.len() - 1,
            figure::between(points[0], points[1], 0.27),
        );
        points[last] = figure::between(points[last], points[last - 1], 0.27);
        points[0] = start;
        let points: Vec<_> = points.into_iter().map(|point| view.point(point)).collect();
        easel.painter.add(Shape::line(
            points.clone(),
            Stroke::new(width * 2.0, theme::to_egui(easel.palette.scheme.board)),
        ));
        easel.painter.extend(Shape::dashed_line(
            &points,
            Stroke::new(width, bad),
            2.0 * width,
            width,
        ));
    }
    for &pos in routes.iter().flat_map(|route| &route.blockers) {
        let ([x, y], arm) = (figure::centre(pos), (view.cell * 0.065).max(2.5));
        let centre = view.point([x + 0.33, y - 0.33]);
        easel.painter.circle(
            centre,
            2.5 * arm,
            bad,
            (1.5, theme::to_egui(easel.palette.scheme.board)),
        );
        for slant in [[arm, arm], [arm, -arm]] {
            easel.painter.line_segment(
                [
                    centre - eframe::egui::Vec2::from(slant),
                    centre + eframe::egui::Vec2::from(slant),
                ],
                (arm * 0.55, easel.palette.panel),
            );
        }
    }
}

/// The board as a fix would leave it, with what it changes ringed.
pub fn draw_preview(easel: &Easel, board: &Board, fixed: &Board) {
    easel.board(fixed, |pos| {
        fixed[pos].is_tile() && fixed[pos] == board[pos]
    });
    easel.rings(
        board.positions().filter(|&pos| fixed[pos] != board[pos]),
        easel.palette.good,
    );
}

/// On each tile, how many rounds of removals its pair waits for.
pub fn draw_waits(easel: &Easel, census: &Census, waits: &[(Kind, usize)]) {
    let radius = (easel.view.cell * 0.19).max(6.5).round();
    for (&pos, wait) in waits
        .iter()
        .flat_map(|&(kind, wait)| census.places_of(kind).iter().map(move |pos| (pos, wait)))
    {
        let [x, y] = figure::centre(pos);
        let centre = easel.view.point([x + 0.3, y + 0.3]);
        easel.painter.circle(
            centre,
            radius,
            easel.palette.panel,
            (1.0, easel.palette.faint()),
        );
        easel.painter.text(
            centre,
            Align2::CENTER_CENTER,
            wait,
            theme::strong((radius * 1.25).round()),
            easel.palette.text(),
        );
    }
}

impl App {
    pub(super) fn draw_play(&self, easel: &Easel, play: &Play) {
        let (board, palette) = (play.position().board(), easel.palette);
        let hinted = self
            .hint()
            .map(Move::pair)
            .filter(|_| play.picked.is_none());
        match &play.transition {
            Some(transition) => stepping::draw_transition(easel, transition),
            None => easel.board(board, |pos| {
                hinted.is_some_and(|pair| board[pos].is_tile() && !pair.contains(&pos))
            }),
        }
        let hovered: Option<Pos> = self
            .pointer
            .hovered
            .filter(|&pos| board[pos].is_tile() && play.transition.is_none());
        easel.rings(hovered, palette.faint());
        if let Some(hint) = self.hint() {
            easel.rings(hint.pair(), palette.good);
            easel.path(&hint.path, hint.kind, 1.0, 0.8);
        }
        if let Some((pair, refusal)) = &play.refusal {
            easel.rings(*pair, palette.bad);
            draw_routes(easel, refusal.route.as_slice());
        }
        if let Some(pos) = play.picked {
            easel.sprite(board[pos], figure::centre(pos), 1.14, 1.0);
            easel.painter.rect_stroke(
                easel.view.cell_rect(pos).expand(easel.view.cell * 0.05),
                easel.view.cell * 0.22,
                (3.0, palette.text()),
                eframe::egui::StrokeKind::Middle,
            );
        }
        if self.pointer.is_idle {
            draw_cursor(easel, self.editor.cursor);
        }
    }
}
