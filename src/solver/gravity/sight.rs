//! What a pile of stacks needs in order to know which pairs are open.

use super::tiles::{Link, Tiles};
use crate::puzzle::Pos;

/// A cell's number.
pub type CellId = u32;

/// Follows the tiles from cell to cell, and knows which of them a path can join.
pub trait Sight: Clone + Send + 'static {
    fn cell_id(&self, pos: Pos) -> CellId;

    /// The tile is now in this cell, which is full.
    fn put(&mut self, tile: u16, cell_id: CellId);

    /// The tile is gone, and its stack is lower by the cell `top`.
    fn lower(&mut self, tile: u16, top: CellId);

    /// A stack is higher by the cell `top`, in which a tile has been put.
    fn raise(&mut self, top: CellId);

    /// For two tiles that are there.
    fn is_open(&self, link: Link) -> bool;

    /// Adds the open links to `open`, each with its lower tile first. Gives the steps that it took.
    fn find_open(&self, tiles: &Tiles, open: &mut Vec<Link>) -> usize;
}
