//! What the canvas shows while stepping through an answer.

use super::Easel;
use crate::app::modes::{Playback, Transition};
use crate::picture::figure;

pub fn draw(easel: &Easel, playback: &Playback) {
    if let Some(transition) = playback.transition() {
        return draw_transition(easel, transition);
    }
    let board = playback.position().board();
    let Some(next) = playback.next_move() else {
        easel.board(board, |_| false);
        // Whatever is left at the end can never go.
        let left = easel
            .view
            .visible(board)
            .positions()
            .filter(|&pos| board[pos].is_tile());
        return easel.rings(left, easel.palette.bad);
    };
    easel.board(board, |_| false);
    easel.rings(next.pair(), easel.palette.text());
    easel.path(&next.path, next.kind, playback.drawn(), 1.0);
}

pub fn draw_transition(easel: &Easel, transition: &Transition) {
    let (played, left, fallen) = (
        transition.played,
        1.0 - transition.vanished(),
        transition.fallen(),
    );
    easel.board(&transition.still, |_| false);
    if left > 0.0 {
        for pos in played.pair() {
            easel.sprite(
                played.kind.into(),
                figure::centre(pos),
                0.35 + 0.65 * left,
                left.sqrt(),
            );
        }
        easel.path(&played.path, played.kind, 1.0, left * left);
    }
    easel.cells(transition.falls.iter().map(|&(fall, cell)| {
        (
            figure::between(figure::centre(fall.from), figure::centre(fall.to), fallen),
            cell,
            false,
        )
    }));
}
