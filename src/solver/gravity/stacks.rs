//! A settled board whose tiles keep to their stacks.

use super::pile::{MAX_PROMISE, Pile};
use super::sight::{CellId, Sight};
use super::tiles::{Link, Tiles};
use crate::puzzle::{Board, Pass, Pos};

/// Being the last pair counts for as much as shifting this many tiles fewer.
const LAST_PAIR_PROMISE: usize = 8;

/// The cells that the tiles fill once settled are numbered stack by stack, from the bottom up.
#[derive(Clone)]
pub struct Stacks<S> {
    sight: S,
    /// By cell.
    cells: Vec<StackCell>,
    tiles: Vec<Tile>,
    /// For each stack, one past its highest filled cell.
    tops: Vec<u16>,
    /// For each stack, its lowest cell.
    floors: Vec<u16>,
    /// By kind.
    left: Vec<Remaining>,
    /// A bit for each tile that is gone, but for the last of each kind, which the others tell.
    gone: Vec<u64>,
}

#[derive(Clone, Copy)]
struct StackCell {
    cell_id: CellId,
    tile: u16,
}

#[derive(Clone, Copy, Default)]
struct Tile {
    stack: u16,
    /// Kept when the tile is taken, for putting it back.
    cell: u16,
    kind: u16,
    key_word: u16,
    key_bit: u64,
}

/// The tiles of one kind that are left.
#[derive(Clone, Copy, Default)]
struct Remaining {
    count: u16,
    /// The XOR of their numbers. Of the last two, it gives each from the other.
    mix: u16,
}

impl<S: Sight> Stacks<S> {
    /// `sight_of` is given the settled board, and each tile's place on it.
    pub fn new(
        board: &Board,
        pass: Pass,
        numbering: &Tiles,
        sight_of: impl FnOnce(&Board, &[Pos]) -> S,
    ) -> Self {
        let mut tile_at = vec![0; board.cells().len()];
        let mut left = vec![Remaining::default(); numbering.counts.len()];
        for ((tile, &pos), &kind) in (0..).zip(&numbering.drawn).zip(&numbering.kinds) {
            tile_at[board.index_of(pos)] = tile;
            left[usize::from(kind)].count += 1;
            left[usize::from(kind)].mix ^= tile;
        }

        let mut settled = board.clone();
        let mut places = numbering.drawn.clone();
        let mut tiles = vec![Tile::default(); places.len()];
        let mut order = Vec::new();
        let mut tops = Vec::new();
        let mut floors = Vec::new();
        for stack in pass.stacks(board) {
            floors.push(order.len() as u16);
            let filled = stack.iter().filter(|&&pos| board[pos].is_tile());
            for (&from, &to) in filled.zip(&stack) {
                let tile = tile_at[board.index_of(from)];
                settled.swap(from, to);
                places[usize::from(tile)] = to;
                let kind = numbering.kinds[usize::from(tile)];
                let is_last = numbering.kinds.get(usize::from(tile) + 1) != Some(&kind);
                let bit = if is_last { 0 } else { tile - kind };
                tiles[usize::from(tile)] = Tile {
                    stack: tops.len() as u16,
                    cell: order.len() as u16,
                    kind,
                    key_word: bit / 64,
                    key_bit: u64::from(!is_last) << (bit % 64),
                };
                order.push(tile);
            }
            tops.push(order.len() as u16);
        }

        let sight = sight_of(&settled, &places);
        let cell_of = |tile: u16| StackCell {
            cell_id: sight.cell_id(places[usize::from(tile)]),
            tile,
        };
        Self {
            cells: order.into_iter().map(cell_of).collect(),
            gone: vec![0; (tiles.len() - left.len()).div_ceil(64).max(1)],
            sight,
            tiles,
            tops,
            floors,
            left,
        }
    }

    #[inline]
    fn place(&mut self, tile: u16, cell: usize) {
        self.cells[cell].tile = tile;
        self.tiles[usize::from(tile)].cell = cell as u16;
        self.sight.put(tile, self.cells[cell].cell_id);
    }

    /// How many tiles rest on this one.
    #[inline]
    fn load_on(&self, tile: u16) -> usize {
        let Tile { stack, cell, .. } = self.tiles[usize::from(tile)];
        usize::from(self.tops[usize::from(stack)] - cell - 1)
    }

    #[inline]
    fn left_of_kind(&mut self, tile: u16) -> &mut Remaining {
        &mut self.left[usize::from(self.tiles[usize::from(tile)].kind)]
    }
}

#[inline]
fn toggle(gone: &mut [u64], tiles: &[Tile], link: Link) {
    for tile in link {
        let Tile {
            key_word, key_bit, ..
        } = tiles[usize::from(tile)];
        gone[usize::from(key_word)] ^= key_bit;
    }
}

impl<S: Sight> Pile for Stacks<S> {
    const STEPS_PER_KEY: usize = 2;

    #[inline]
    fn find_open(&self, tiles: &Tiles, open: &mut Vec<Link>) -> usize {
        self.sight.find_open(tiles, open)
    }

    /// A kind's last pair, with nothing else resting on it. Taking it moves no tile and leaves no
    /// choice of partners, so it only opens paths.
    #[inline]
    fn safe_link(&self) -> Option<Link> {
        let filled = self
            .tops
            .iter()
            .zip(&self.floors)
            .filter(|(top, floor)| top > floor);
        filled
            .map(|(&top, _)| self.cells[usize::from(top - 1)].tile)
            .find_map(|tile| {
                let own = self.tiles[usize::from(tile)];
                let left = self.left[usize::from(own.kind)];
                let partner = (left.count == 2).then_some(left.mix ^ tile)?;
                let is_under_it = self.tiles[usize::from(partner)].stack == own.stack;
                let is_bare = self.load_on(partner) == usize::from(is_under_it);
                let link = [tile.min(partner), tile.max(partner)];
                (is_bare && self.sight.is_open(link)).then_some(link)
            })
    }

    /// A kind's last pair leaves no partner to choose wrongly, and a move that shifts few tiles
    /// spoils few others.
    #[inline]
    fn promise(&self, [a, b]: Link) -> usize {
        let is_last = self.left[usize::from(self.tiles[usize::from(a)].kind)].count == 2;
        let stillness =
            (MAX_PROMISE - LAST_PAIR_PROMISE).saturating_sub(self.load_on(a) + self.load_on(b));
        stillness + LAST_PAIR_PROMISE * usize::from(is_last)
    }

    fn take(&mut self, link: Link) {
        for tile in link {
            let Tile { stack, cell, .. } = self.tiles[usize::from(tile)];
            self.tops[usize::from(stack)] -= 1;
            let top = usize::from(self.tops[usize::from(stack)]);
            for lower in usize::from(cell)..top {
                self.place(self.cells[lower + 1].tile, lower);
            }
            self.sight.lower(tile, self.cells[top].cell_id);
        }
        toggle(&mut self.gone, &self.tiles, link);
        let left = self.left_of_kind(link[0]);
        left.count -= 2;
        left.mix ^= link[0] ^ link[1];
    }

    fn put_back(&mut self, [a, b]: Link) {
        for tile in [b, a] {
            let Tile { stack, cell, .. } = self.tiles[usize::from(tile)];
            let top = usize::from(self.tops[usize::from(stack)]);
            self.tops[usize::from(stack)] += 1;
            for lower in (usize::from(cell)..top).rev() {
                self.place(self.cells[lower].tile, lower + 1);
            }
            self.place(tile, usize::from(cell));
            self.sight.raise(self.cells[top].cell_id);
        }
        toggle(&mut self.gone, &self.tiles, [a, b]);
        let left = self.left_of_kind(a);
        left.count += 2;
        left.mix ^= a ^ b;
    }

    /// The tiles that are gone, which here fix the position.
    #[inline]
    fn key(&self) -> &[u64] {
        &self.gone
    }

    #[inline]
    fn key_after(&mut self, link: Link, key: &mut [u64]) {
        key.copy_from_slice(&self.gone);
        toggle(key, &self.tiles, link);
    }
}
