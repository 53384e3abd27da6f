//! The screenshot that the open board was taken from. It is kept until the window closes.

use std::sync::Arc;

use image::{Rgb, RgbImage};

use crate::app::state::document::UniqueId;
use crate::puzzle::{Board, Pos, Puzzle};
use crate::screenshot::{KnownGame, Lattice};

pub struct TakenScreenshot {
    pub id: UniqueId,
    pub picture: Arc<RgbImage>,
    pub game: KnownGame,
    /// As it was taken.
    pub puzzle: Puzzle,
    /// What a cell is painted with once its tile has gone.
    pub blank: Rgb<u8>,
    pub(super) has_been_shown: bool,
}

/// The middling colour of the empty cells or, on a full board, of those round it.
pub(super) fn blank_colour(picture: &RgbImage, lattice: Lattice, board: &Board) -> Rgb<u8> {
    let colour_at = |pos: Pos| {
        let [x, y] = [0, 1].map(|axis| lattice.corner(pos)[axis] + lattice.pitch()[axis] / 2.0);
        picture.get_pixel_checked(x as u32, y as u32).copied()
    };
    let empty = board.positions().filter(|&pos| board[pos].is_empty());
    let mut colours: Vec<Rgb<u8>> = empty.filter_map(colour_at).collect();
    if colours.is_empty() {
        let neighbours = board
            .positions()
            .flat_map(|pos| Pos::DIRECTIONS.map(|way| pos.offset(way)));
        colours.extend(
            neighbours
                .filter(|&pos| !board.contains(pos))
                .filter_map(colour_at),
        );
    }
    colours.sort_by_key(|colour| colour.0.map(u32::from).iter().sum::<u32>());
    colours
        .get(colours.len() / 2)
        .copied()
        .unwrap_or(Rgb([0; 3]))
}
