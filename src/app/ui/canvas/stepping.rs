//! What the canvas shows while stepping through an answer.

use std::collections::{BTreeSet, HashSet};

use super::{analysis, marks};
use crate::app::state::{Overlay, Playback, Transition};
use crate::app::ui::paint::painter::BoardPainter;
use crate::app::ui::scene::Scene;
use crate::design::{Access, Explanation, PairStatus};
use crate::drawing::figure;
use crate::puzzle::{Board, Pos};

/// In points. From this size of cell on, walls do not compete with the current move.
const WALLS_STAY_FROM: f32 = 17.0;
/// The size to which a vanishing tile shrinks.
const VANISHED_SCALE: f32 = 0.35;

pub fn draw(painter: &BoardPainter, scene: &mut Scene, playback: &Playback) {
    if let Some(transition) = playback.transition() {
        return draw_transition(painter, transition, true);
    }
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
            analysis::draw_explanation(painter, board, why);
        }
        _ if next.is_some() => painter.board(board, |pos| is_quiet(painter, board, pos)),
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
    if scene.ui_state.inspects_cursor {
        marks::draw_cursor(painter, session.editor().cursor());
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
