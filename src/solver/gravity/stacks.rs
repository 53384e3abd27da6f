//! A settled board whose tiles can be taken out and put back.

use crate::puzzle::{Board, Grid, Pair, Pos, Rules};
use crate::solver::sieve::{Sieve, Slot};

/// Two tiles of one kind, by number.
pub type Link = [u16; 2];

/// Tiles are numbered stack by stack from the bottom up, and so are the berths that they fill once settled.
pub struct Stacks<const W: usize> {
    grid: Grid<W>,
    sieve: Sieve,
    berths: Vec<Berth>,
    tiles: Vec<Tile>,
    /// For each tile, where it is now. Apart from `tiles` because the search reads little else.
    slots: Vec<Slot>,
    /// For each stack, one past its highest filled berth.
    tops: Vec<u16>,
    /// Each tile as the board was drawn.
    pub drawn: Vec<Pos>,
}

#[derive(Clone, Copy)]
struct Berth {
    pos: Pos,
    slot: Slot,
    tile: u16,
}

#[derive(Clone, Copy)]
struct Tile {
    stack: u16,
    /// Kept when the tile is taken, for putting it back.
    berth: u16,
}

impl<const W: usize> Stacks<W> {
    pub fn new(board: &Board, rules: Rules) -> Self {
        let mut settled = board.clone();
        let (mut drawn, mut places, mut tiles, mut tops) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for stack in rules.gravity.stacks(board) {
            for (&from, &to) in stack
                .iter()
                .filter(|&&pos| board[pos].is_tile())
                .zip(&stack)
            {
                settled.swap(from, to);
                tiles.push(Tile {
                    stack: tops.len() as u16,
                    berth: places.len() as u16,
                });
                drawn.push(from);
                places.push(to);
            }
            tops.push(places.len() as u16);
        }
        let sieve = Sieve::new(&settled, rules);
        let berths: Vec<_> = (0..)
            .zip(places)
            .map(|(tile, pos)| Berth {
                pos,
                slot: sieve.slot(pos),
                tile,
            })
            .collect();
        let slots = berths.iter().map(|berth| berth.slot).collect();
        Self {
            grid: Grid::new(&settled, rules),
            sieve,
            berths,
            tiles,
            slots,
            tops,
            drawn,
        }
    }

    #[inline]
    pub fn pair(&self, link: Link) -> Pair {
        link.map(|tile| self.berths[usize::from(self.tiles[usize::from(tile)].berth)].pos)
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

    pub fn take(&mut self, link: Link) {
        for tile in link.map(usize::from) {
            let Tile { stack, berth } = self.tiles[tile];
            self.tops[usize::from(stack)] -= 1;
            let top = usize::from(self.tops[usize::from(stack)]);
            for berth in usize::from(berth)..top {
                self.lodge(self.berths[berth + 1].tile, berth);
            }
            self.slots[tile] = Sieve::NOWHERE;
            self.grid.free(self.berths[top].pos);
            self.sieve.toggle(self.berths[top].slot);
        }
    }

    /// Undoes the last [`Stacks::take`].
    pub fn put_back(&mut self, [a, b]: Link) {
        for tile in [b, a] {
            let Tile { stack, berth } = self.tiles[usize::from(tile)];
            let top = usize::from(self.tops[usize::from(stack)]);
            self.tops[usize::from(stack)] += 1;
            for berth in (usize::from(berth)..top).rev() {
                self.lodge(self.berths[berth].tile, berth + 1);
            }
            self.lodge(tile, usize::from(berth));
            self.grid.block(self.berths[top].pos);
            self.sieve.toggle(self.berths[top].slot);
        }
    }

    #[inline]
    fn lodge(&mut self, tile: u16, berth: usize) {
        self.berths[berth].tile = tile;
        self.tiles[usize::from(tile)].berth = berth as u16;
        self.slots[usize::from(tile)] = self.berths[berth].slot;
    }
}
