//! What the canvas shows while stepping through an answer.

use crate::app::state::{Playback, Transition};
use crate::app::ui::painter::BoardPainter;
use crate::picture::figure;

/// The size to which a vanishing tile shrinks.
const VANISHED_SCALE: f32 = 0.35;

pub fn draw(painter: &BoardPainter, playback: &Playback) {
    if let Some(transition) = playback.transition() {
        return draw_transition(painter, transition);
    }
    let board = playback.position().board();
    painter.board(board, |_| false);
    if let Some(next) = playback.next_move() {
        painter.rings(next.pair(), painter.palette.text());
        painter.path(&next.path, next.kind, playback.drawn(), 1.0);
    } else {
        // Whatever is left at the end can never go.
        let left = painter
            .view
            .visible(board)
            .positions()
            .filter(|&pos| board[pos].is_tile());
        painter.rings(left, painter.palette.bad);
    }
}

pub fn draw_transition(painter: &BoardPainter, transition: &Transition) {
    let played = transition.played();
    let left = 1.0 - transition.vanished();
    painter.board(transition.still(), |_| false);
    if left > 0.0 {
        let scale = VANISHED_SCALE + (1.0 - VANISHED_SCALE) * left;
        for pos in played.pair() {
            painter.sprite(played.kind.into(), figure::centre(pos), scale, left.sqrt());
        }
        painter.path(&played.path, played.kind, 1.0, left * left);
    }
    painter.cells(transition.falls().iter().map(|&(fall, cell)| {
        let centre = figure::between(
            figure::centre(fall.from),
            figure::centre(fall.to),
            transition.fallen(),
        );
        (centre, cell, false)
    }));
}
