//! What the canvas shows during a game.

use super::{marks, stepping};
use crate::app::state::Play;
use crate::app::ui::paint::painter::BoardPainter;
use crate::app::ui::scene::Scene;
use crate::design::LosingMove;
use crate::puzzle::Move;

pub fn draw(painter: &BoardPainter, scene: &Scene, play: &Play) {
    let board = play.position().board();
    let palette = painter.palette;
    if let Some(transition) = play.transition() {
        stepping::draw_transition(painter, transition, false);
    } else if let Some(losing_move) = play
        .losing_move()
        .filter(|losing_move| losing_move.step == play.made().len())
    {
        draw_losing_move(painter, losing_move);
    } else {
        let hinted = play
            .hint()
            .map(Move::pair)
            .filter(|_| play.picked().is_none());
        painter.board(board, |pos| {
            board[pos].is_tile() && hinted.is_some_and(|pair| !pair.contains(&pos))
        });
        painter.rings(
            scene
                .ui_state
                .hovered_cell
                .filter(|&pos| board[pos].is_tile()),
            palette.faint(),
        );
    }
    if let Some(hint) = play.hint() {
        painter.rings(hint.pair(), palette.good);
        painter.path(&hint.path, hint.kind, 1.0, 0.8);
    }
    if let Some((pair, refusal)) = play.refusal() {
        painter.rings(*pair, palette.bad);
        match &refusal.detour {
            Some(points) => {
                marks::draw_detour(painter, points, play.position().rules().max_turns.into());
            }
            None => marks::draw_routes(painter, &refusal.routes),
        }
    }
    if let Some(pos) = play.picked() {
        marks::draw_lifted(painter, board, pos, palette.text());
    }
    if scene.ui_state.is_using_keys {
        marks::draw_cursor(painter, scene.state.session().editor().cursor());
    }
}

/// The position before the move that lost, with that move crossed out beside one that wins.
pub fn draw_losing_move(painter: &BoardPainter, losing_move: &LosingMove) {
    let board = losing_move.before.board();
    let lost = losing_move.played.pair();
    painter.board(board, |pos| board[pos].is_tile() && !lost.contains(&pos));
    painter.rings(lost, painter.palette.bad);
    marks::draw_move(painter, &losing_move.better, 1.0, painter.palette.good);
    marks::draw_lost_move(painter, &losing_move.played);
}
