//! What the designer's tools draw on the board.

use eframe::egui::{Align2, Color32};

use super::marks;
use crate::app::state::ShapeStudy;
use crate::app::ui::paint::painter::BoardPainter;
use crate::app::ui::paint::theme;
use crate::design::{Explanation, Route, ShapeFault};
use crate::drawing::figure;
use crate::puzzle::{Board, Census, Kind, Pos};

/// With more tiles at fault than this, dimming the rest says enough.
const MAX_RINGS: usize = 24;

/// The tiles at fault, with the rest dimmed. All their routes at once could not be told apart, so
/// only one kind has them: the one at `pointed`, or else the first.
pub fn draw_explanation(
    painter: &BoardPainter,
    board: &Board,
    why: &Explanation,
    pointed: Option<Pos>,
) {
    let mut is_lit = vec![false; board.cells().len()];
    let blockers = why.routes.iter().flat_map(|route| &route.blockers);
    for &pos in why.tiles.iter().chain(blockers) {
        is_lit[board.index_of(pos)] = true;
    }
    painter.board(board, |pos| {
        board[pos].is_tile() && !is_lit[board.index_of(pos)]
    });
    if why.tiles.len() <= MAX_RINGS {
        painter.rings(why.tiles.iter().copied(), painter.palette.bad);
    }
    let cell_of = |route: &Route| board[route.path.ends()[0]];
    let pointed = pointed
        .filter(|&pos| board.contains(pos))
        .map(|pos| board[pos]);
    let mut cells = why.routes.iter().map(cell_of);
    let shown = cells
        .clone()
        .find(|&cell| Some(cell) == pointed)
        .or(cells.next());
    let routes = why
        .routes
        .iter()
        .filter(|route| Some(cell_of(route)) == shown);
    marks::draw_routes(painter, &routes.cloned().collect::<Vec<_>>());
}

/// The slots that hold stuck tiles most often, those that no path can reach, and one that is over.
pub fn draw_shape_faults(painter: &BoardPainter, board: &Board, study: &ShapeStudy) {
    let palette = painter.palette;
    if study.unreachable().is_empty() {
        let problem_slots = study
            .odds()
            .map(|odds| &odds.problem_slots[..])
            .unwrap_or_default();
        painter.rings(problem_slots.iter().copied(), palette.caution);
    }
    painter.rings(study.unreachable().iter().copied(), palette.bad);
    for &pos in study.unreachable().iter().take(MAX_RINGS) {
        marks::draw_corner_cross(painter, pos);
    }
    if let Some(ShapeFault::OddSlots { .. }) = study.fault() {
        painter.marks(
            board.slots().last(),
            marks::odd_mark(palette),
            Color32::BLACK,
        );
    }
}

/// The board as a fix would leave it, with what it changes ringed.
pub fn draw_preview(painter: &BoardPainter, board: &Board, fixed: &Board) {
    painter.board(fixed, |pos| {
        fixed[pos].is_tile() && fixed[pos] == board[pos]
    });
    painter.rings(
        board.positions().filter(|&pos| fixed[pos] != board[pos]),
        painter.palette.good,
    );
}

/// On each tile, how many rounds of removals its pair waits for.
pub fn draw_waits(painter: &BoardPainter, census: &Census, waits: &[(Kind, usize)]) {
    let palette = painter.palette;
    let radius = (painter.view.cell * 0.19).max(6.5).round();
    let font = theme::strong((radius * 1.25).round());
    for &(kind, wait) in waits {
        for &pos in census.places_of(kind) {
            let [x, y] = figure::centre(pos);
            let centre = painter.view.point([x + 0.3, y + 0.3]);
            painter
                .painter
                .circle(centre, radius, palette.panel, (1.0, palette.faint()));
            painter.painter.text(
                centre,
                Align2::CENTER_CENTER,
                wait,
                font.clone(),
                palette.text(),
            );
        }
    }
}
