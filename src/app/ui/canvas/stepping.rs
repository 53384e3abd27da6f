//! What the canvas shows while stepping through an answer.

use std::collections::{BTreeSet, HashSet};

use eframe::egui::{CursorIcon, PointerButton, Response};

use super::wrong_step::WrongStep;
use super::{analysis, marks};
use crate::app::state::{Action, EditorInput, GameKind, Overlay, Playback, Tab, Transition};
use crate::app::ui::paint::camera::View;
use crate::app::ui::paint::painter::BoardPainter;
use crate::app::ui::scene::Scene;
use crate::design::{Access, Explanation, PairStatus};
use crate::drawing::figure;
use crate::puzzle::{Board, Pos};

/// In points. From this size of cell on, walls do not compete with the current move.
const WALLS_STAY_FROM: f32 = 17.0;
/// The size to which a vanishing tile shrinks.
const VANISHED_SCALE: f32 = 0.35;

/// A click picks a tile. A drag is no click, so it still pans.
pub fn follow_click(scene: &mut Scene, canvas: &Response, view: &View) {
    let is_listening =
        scene.state.session().tab() == Tab::Solution && !scene.ui_state.menu_was_open;
    if is_listening
        && canvas.clicked_by(PointerButton::Primary)
        && let Some(at) = canvas.interact_pointer_pos()
    {
        let pos = view.pos_at(at);
        scene.queue(Action::Editor(EditorInput::MoveCursor(pos)));
        scene.queue(Action::PickInSolution(Some(pos)));
    }
}

pub fn draw<'a>(painter: &BoardPainter, scene: &mut Scene<'a>, playback: &'a Playback) {
    if let Some(transition) = playback.transition() {
        return draw_transition(painter, transition, true);
    }
    let board = playback.position().board();
    if let Some(picked) = playback.picked() {
        let is_lit = |pos| picked.partners.binary_search(&pos).is_ok();
        painter.board(board, |pos| is_quiet(painter, board, pos) && !is_lit(pos));
        painter.rings(picked.partners.iter().copied(), painter.palette.good);
        marks::draw_lifted(painter, board, picked.tile, painter.palette.text());
    } else if let Some(wrong_step) = WrongStep::shown(scene, playback) {
        wrong_step.draw(painter, board);
    } else {
        draw_step(painter, scene, playback);
    }
    if scene.ui_state.inspects_cursor {
        marks::draw_cursor(painter, scene.state.session().editor().cursor());
    } else if is_pointer_on_open_tile(scene) {
        painter
            .painter
            .ctx()
            .set_cursor_icon(CursorIcon::PointingHand);
    }
}

fn is_pointer_on_open_tile(scene: &mut Scene) -> bool {
    let access = scene.pair_status().map(|status| &status.access);
    let is_pointing = scene.pointed_tile().is_some() && scene.ui_state.held.is_none();
    is_pointing && matches!(access, Some(Access::Open { .. }))
}

fn draw_step(painter: &BoardPainter, scene: &mut Scene, playback: &Playback) {
    let board = playback.position().board();
    let session = scene.state.session();
    let pair_status = scene
        .pair_status()
        .filter(|pair_status| !pair_status.goes_now());
    let next = playback.next_move();
    let cause = session
        .analysis()
        .explanation()
        .filter(|_| next.is_none() && session.shows(Overlay::Cause));
    match (&pair_status, cause) {
        (Some(pair_status), _) => draw_pair_status(painter, board, pair_status),
        (None, Some(why)) if board_holds(board, why) => {
            analysis::draw_explanation(painter, board, why, None);
        }
        _ if next.is_some() => painter.board(board, |pos| is_quiet(painter, board, pos)),
        _ if playback.timeline().kind() == GameKind::Unfinished => painter.board(board, |_| false),
        _ => {
            painter.board(board, |_| false);
            // Whatever is left at the end of this game is stuck.
            let left = painter
                .view
                .visible(board)
                .positions()
                .filter(|&pos| board[pos].is_tile());
            painter.rings(left, painter.palette.bad);
        }
    }
    if let Some(next) = next {
        marks::draw_move(painter, next, playback.drawn(), painter.palette.text());
    }
    if let Some(PairStatus {
        access: Access::Blocked { routes, .. },
        ..
    }) = pair_status
    {
        marks::draw_routes(painter, routes);
    }
}

/// Tiles make way for the current move. On a large board the walls would drown it, so they do too.
fn is_quiet(painter: &BoardPainter, board: &Board, pos: Pos) -> bool {
    board[pos].is_tile() || painter.view.cell < WALLS_STAY_FROM
}

/// Whether the tiles that the explanation names are all still where it names them.
fn board_holds(board: &Board, why: &Explanation) -> bool {
    why.core.is_some() && why.tiles.iter().all(|&pos| board[pos].is_tile())
}

/// The tile stays lit with its open partners, or with one partner and whatever is in the way.
fn draw_pair_status(painter: &BoardPainter, board: &Board, pair_status: &PairStatus) {
    let (partners, routes, colour) = match &pair_status.access {
        Access::Open { partners, .. } => (&partners[..], &[][..], painter.palette.good),
        Access::Blocked { routes, .. } => (&[][..], &routes[..], painter.palette.bad),
    };
    let ringed: BTreeSet<Pos> = partners.iter().chain(&pair_status.pair).copied().collect();
    let blockers = routes.iter().flat_map(|route| &route.blockers);
    let lit: HashSet<Pos> = blockers.chain(&ringed).copied().collect();
    painter.board(board, |pos| {
        is_quiet(painter, board, pos) && !lit.contains(&pos)
    });
    painter.rings(ringed, colour);
    if let Access::Open { joining, .. } = &pair_status.access {
        painter.path(&joining.path, joining.kind, 1.0, 0.8);
    }
}

pub fn draw_transition(painter: &BoardPainter, transition: &Transition, is_dimmed: bool) {
    let played = transition.played();
    let left = 1.0 - transition.vanished();
    painter.board(transition.still(), |pos| {
        is_dimmed && is_quiet(painter, transition.still(), pos)
    });
    if left > 0.0 {
        let scale = VANISHED_SCALE + (1.0 - VANISHED_SCALE) * left;
        for pos in played.pair() {
            painter.sprite(played.kind.into(), figure::centre(pos), scale, left.sqrt());
        }
        painter.path(&played.path, played.kind, 1.0, left * left);
    }
    painter.cells(transition.falls().iter().map(|&(fall, cell)| {
        let centre = figure::sliding(fall, transition.gravity(), transition.fallen());
        (centre, cell, is_dimmed)
    }));
}
