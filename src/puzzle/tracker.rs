//! A position that knows each tile by where it was drawn, however far it has fallen since.

use super::board::{Pair, Pos};
use super::position::{Fall, Move, Position};

#[derive(Clone, Debug)]
pub struct Tracker {
    position: Position,
    /// For each cell: where the tile that is in it was drawn.
    drawn: Vec<Pos>,
    /// For each cell: where the tile that was drawn in it is.
    now: Vec<Option<Pos>>,
}

impl Tracker {
    pub fn new(position: Position) -> Self {
        let board = position.board();
        let now = board
            .positions()
            .map(|pos| board[pos].can_fall().then_some(pos))
            .collect();
        Self {
            drawn: board.positions().collect(),
            now,
            position,
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Where the tile that is now at `pos` was drawn.
    #[inline]
    pub fn drawn(&self, pos: Pos) -> Pos {
        self.drawn[self.position.board().index_of(pos)]
    }

    /// Where the tile that was drawn at `pos` is now, unless it is gone.
    #[inline]
    pub fn now(&self, pos: Pos) -> Option<Pos> {
        self.now[self.position.board().index_of(pos)]
    }

    /// As [`Position::play_watching`].
    pub fn play(&mut self, pair: Pair, mut on_fall: impl FnMut(Fall)) -> Option<Move> {
        let cols = self.position.board().cols();
        let taken = pair.map(|pos| self.drawn(pos));
        let index = |pos: Pos| pos.row as usize * cols + pos.col as usize;
        let played = self.position.play_watching(pair, |fall| {
            let drawn = self.drawn[index(fall.from)];
            self.drawn[index(fall.to)] = drawn;
            self.now[index(drawn)] = Some(fall.to);
            on_fall(fall);
        })?;
        for tile in taken {
            self.now[index(tile)] = None;
        }
        Some(played)
    }
}

/// Where the two tiles of each move of `game` stand in `start`.
pub fn drawn_pairs(start: Position, game: &[Pair]) -> Vec<Pair> {
    let mut tracker = Tracker::new(start);
    let mut pairs = Vec::with_capacity(game.len());
    for &played in game {
        pairs.push(played.map(|pos| tracker.drawn(pos)));
        tracker.play(played, |_| {});
    }
    pairs
}
