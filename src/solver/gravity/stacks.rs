//! A settled board whose tiles can be taken out and put back.

use crate::puzzle::{Board, Grid, Pair, Pos, Rules};
use crate::solver::sieve::{Sieve, Slot};

/// Two tiles of one kind, by number.
pub type Link = [u16; 2];

/// Tiles are numbered stack by stack from the bottom up, and so are the cells that they fill once
/// settled.
pub struct Stacks<const W: usize> {
    grid: Grid<W>,
    sieve: Sieve,
    cells: Vec<StackCell>,
    tiles: Vec<Tile>,
    /// For each tile, where it is now. Apart from `tiles` because the search reads little else.
    slots: Vec<Slot>,
    /// For each stack, one past its highest filled cell.
    tops: Vec<u16>,
    /// Each tile as the board was drawn.
    pub drawn: Vec<Pos>,
}

#[derive(Clone, Copy)]
struct StackCell {
    pos: Pos,
    slot: Slot,
    tile: u16,
}

#[derive(Clone, Copy)]
struct Tile {
    stack: u16,
    /// Kept when the tile is taken, for putting it back.
    cell: u16,
}

impl<const W: usize> Stacks<W> {
    pub fn new(board: &Board, rules: Rules) -> Self {
        let mut settled = board.clone();
        let mut drawn = Vec::new();
        let mut places = Vec::new();
        let mut tiles = Vec::new();
        let mut tops = Vec::new();
        for stack in rules.gravity.stacks(board) {
            let filled = stack.iter().filter(|&&pos| board[pos].is_tile());
            for (&from, &to) in filled.zip(&stack) {
                settled.swap(from, to);
                tiles.push(Tile {
                    stack: tops.len() as u16,
                    cell: places.len() as u16,
                });
                drawn.push(from);
                places.push(to);
            }
            tops.push(places.len() as u16);
        }
        let sieve = Sieve::new(&settled, rules);
        let cells: Vec<_> = (0..)
            .zip(places)
            .map(|(tile, pos)| StackCell {
                pos,
                slot: sieve.slot(pos),
                tile,
            })
            .collect();
        let slots = cells.iter().map(|cell| cell.slot).collect();
        Self {
            grid: Grid::new(&settled, rules),
            sieve,
            cells,
            tiles,
            slots,
            tops,
            drawn,
        }
    }

    #[inline]
    pub fn pair(&self, link: Link) -> Pair {
        link.map(|tile| self.cells[usize::from(self.tiles[usize::from(tile)].cell)].pos)
    }

    /// False if either tile is gone, and for most links that are closed.
    #[inline]
    pub fn may_be_open(&self, [a, b]: Link) -> bool {
        self.sieve
            .passes(self.slots[usize::from(a)], self.slots[usize::from(b)])
    }

    #[inline]
    pub fn is_open(&self, link: Link) -> bool {
        let [a, b] = self.pair(link);
        self.grid.connects(a, b)
    }

    /// Removes both tiles, and lets those above them fall.
    pub fn take(&mut self, link: Link) {
        for tile in link.map(usize::from) {
            let Tile { stack, cell } = self.tiles[tile];
            self.tops[usize::from(stack)] -= 1;
            let top = usize::from(self.tops[usize::from(stack)]);
            for lower in usize::from(cell)..top {
                self.place(self.cells[lower + 1].tile, lower);
            }
            self.slots[tile] = Sieve::NOWHERE;
            self.grid.free(self.cells[top].pos);
            self.sieve.toggle(self.cells[top].slot);
        }
    }

    /// Undoes the last [`Stacks::take`].
    pub fn put_back(&mut self, [a, b]: Link) {
        for tile in [b, a] {
            let Tile { stack, cell } = self.tiles[usize::from(tile)];
            let top = usize::from(self.tops[usize::from(stack)]);
            self.tops[usize::from(stack)] += 1;
            for lower in (usize::from(cell)..top).rev() {
                self.place(self.cells[lower].tile, lower + 1);
            }
            self.place(tile, usize::from(cell));
            self.grid.block(self.cells[top].pos);
            self.sieve.toggle(self.cells[top].slot);
        }
    }

    #[inline]
    fn place(&mut self, tile: u16, cell: usize) {
        self.cells[cell].tile = tile;
        self.tiles[usize::from(tile)].cell = cell as u16;
        self.slots[usize::from(tile)] = self.cells[cell].slot;
    }
}
