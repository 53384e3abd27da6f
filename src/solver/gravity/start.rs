//! The board as drawn, which every search of it shares.

use super::field::Field;
use super::sight::Sight as _;
use super::tiles::{Link, Tiles};
use crate::puzzle::{Board, Census, Pair, Position, Rules, Tracker};

pub struct Start {
    pub board: Board,
    pub rules: Rules,
    pub tiles: Tiles,
    /// Tiles may float before the first move, so these may not be the moves of the settled board.
    pub first_moves: Vec<Link>,
}

impl Start {
    pub fn new<const W: usize>(board: &Board, rules: Rules, census: &Census) -> Self {
        let tiles = Tiles::of(census);
        let mut first_moves = Vec::new();
        Field::<W>::new(board, rules, &tiles.drawn).find_open(&tiles, &mut first_moves);
        Self {
            board: board.clone(),
            rules,
            tiles,
            first_moves,
        }
    }

    pub fn is_won_after(&self, moves: usize) -> bool {
        2 * moves == self.tiles.drawn.len()
    }

    /// The moves of `game`, each in the places that its tiles have at the time.
    pub fn pairs_of(&self, game: &[Link]) -> Vec<Pair> {
        let mut tracker = Tracker::new(Position::new(self.board.clone(), self.rules));
        let play = |link: &Link| {
            let [a, b] = link.map(|tile| tracker.now(self.tiles.drawn[usize::from(tile)]));
            tracker.play([a?, b?], |_| {}).map(|played| played.pair())
        };
        game.iter().map_while(play).collect()
    }
}
