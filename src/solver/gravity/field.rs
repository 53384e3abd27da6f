//! Where each tile is, and which pairs are open.
//!
//! A path must leave one tile by a free side and enter the other by a free side that fits, as in
//! `pairings::sieve`. Here tiles move, so that test is laid out another way: like
//! tiles are numbered together, and each tile's row, column and free sides are bytes in three
//! arrays. Comparing those arrays with themselves, a few places on, tests sixteen pairs at a time.
//! Only the few pairs that pass get a path test.

use super::sight::{CellId, Sight};
use super::tiles::{Batch, LANES, Link, Tiles, mask};
use crate::puzzle::{Board, Grid, Pos, Rules};

// A tile's free sides, in the order of `Pos::DIRECTIONS`.
const RIGHT: u8 = 1;
const DOWN: u8 = 1 << 1;
const LEFT: u8 = 1 << 2;
const UP: u8 = 1 << 3;
const ALL_FOUR: u8 = RIGHT | DOWN | LEFT | UP;
/// Set for every tile that is still there.
const PRESENT: u8 = 1 << 4;

#[derive(Clone, Copy)]
struct Square {
    /// One past the last tile, where there is none.
    tile: u16,
    row: u8,
    col: u8,
    sides: u8,
}

#[derive(Clone)]
pub struct Field<const W: usize> {
    grid: Grid<W>,
    /// By cell. Rows have a spare cell at each end, and there is a spare row above and below.
    squares: Vec<Square>,
    stride: usize,
    /// By tile, with room for a batch to run past the end.
    rows: Vec<u8>,
    cols: Vec<u8>,
    sides: Vec<u8>,
    no_tile: u16,
    /// The sides that a path shaped like a U can use.
    u_sides: u8,
    /// The sides that fit whichever way the other tile lies.
    any_way_sides: u8,
    /// How far out of line two tiles may be: not at all, where a path may not turn.
    max_skew: u8,
}

impl<const W: usize> Field<W> {
    /// The tiles of `board`, each at its place in `places`.
    pub fn new(board: &Board, rules: Rules, places: &[Pos]) -> Self {
        let Rules {
            max_turns,
            outside: _,
            gravity: _,
        } = rules;
        let stride = board.cols() + 2;
        let no_tile = places.len() as u16;
        let bare = Square {
            tile: no_tile,
            row: 0,
            col: 0,
            sides: 0,
        };
        let by_tile = vec![0; places.len() + LANES];
        let mut field = Self {
            grid: Grid::new(board, rules),
            squares: vec![bare; (board.rows() + 2) * stride],
            stride,
            rows: by_tile.clone(),
            cols: by_tile.clone(),
            sides: by_tile,
            no_tile,
            u_sides: ALL_FOUR & mask(max_turns >= 2),
            any_way_sides: ALL_FOUR & mask(max_turns >= 3),
            max_skew: mask(max_turns >= 1),
        };
        for pos in board.positions() {
            let mut sides = PRESENT;
            for (side, step) in [RIGHT, DOWN, LEFT, UP].into_iter().zip(Pos::DIRECTIONS) {
                sides |= side & mask(!field.grid.is_blocked(pos.offset(step)));
            }
            let cell_id = field.cell_id(pos) as usize;
            field.squares[cell_id] = Square {
                row: pos.row as u8,
                col: pos.col as u8,
                sides,
                ..bare
            };
        }
        for (tile, &pos) in (0..).zip(places) {
            field.put(tile, field.cell_id(pos));
        }
        field
    }

    /// Where a tile is or, if it is gone, where it last was.
    #[inline]
    pub fn place_of(&self, tile: u16) -> Pos {
        let tile = usize::from(tile);
        Pos::new(self.rows[tile].into(), self.cols[tile].into())
    }

    #[inline]
    pub fn tile_in(&self, cell_id: CellId) -> Option<u16> {
        Some(self.squares[cell_id as usize].tile).filter(|&tile| tile != self.no_tile)
    }

    /// Call [`Field::publish`] if the cell stays empty.
    #[inline]
    pub fn vacate(&mut self, cell_id: CellId) {
        self.squares[cell_id as usize].tile = self.no_tile;
    }

    #[inline]
    pub fn discard(&mut self, tile: u16) {
        self.sides[usize::from(tile)] = 0;
    }

    /// Lets paths and neighbours know whether the cell is full. Says whether that has changed.
    #[inline]
    pub fn publish(&mut self, cell_id: CellId) -> bool {
        let cell_id = cell_id as usize;
        let square = self.squares[cell_id];
        let pos = Pos::new(square.row.into(), square.col.into());
        match (square.tile != self.no_tile, self.grid.is_blocked(pos)) {
            (true, false) => self.grid.block(pos),
            (false, true) => self.grid.free(pos),
            _ => return false,
        }
        let stride = self.stride;
        for (other, side) in [
            (cell_id - 1, RIGHT),
            (cell_id - stride, DOWN),
            (cell_id + 1, LEFT),
            (cell_id + stride, UP),
        ] {
            let neighbour = &mut self.squares[other];
            neighbour.sides ^= side;
            self.sides[usize::from(neighbour.tile)] = neighbour.sides;
        }
        true
    }

    /// 1 for each pair of the batch that a path may join. It has no branch, so that it vectorises.
    #[inline(never)]
    fn sieve(&self, batch: &Batch) -> [u8; LANES] {
        let both = |bytes: &[u8]| {
            [batch.first, batch.first + batch.offset].map(|from| {
                let mut lanes = [0; LANES];
                lanes.copy_from_slice(&bytes[usize::from(from)..][..LANES]);
                lanes
            })
        };
        let [row_a, row_b] = both(&self.rows);
        let [col_a, col_b] = both(&self.cols);
        let [sides_a, sides_b] = both(&self.sides);
        let mut passed = [0; LANES];
        for n in 0..LANES {
            let right = col_b[n].saturating_sub(col_a[n]);
            let left = col_a[n].saturating_sub(col_b[n]);
            let down = row_b[n].saturating_sub(row_a[n]);
            let up = row_a[n].saturating_sub(row_b[n]);
            let touch = PRESENT & mask((right | left).saturating_add(down | up) == 1);
            let facing = |[right, down, left, up]: [u8; 4]| {
                let across = (RIGHT & mask(right != 0)) | (LEFT & mask(left != 0));
                let along = (DOWN & mask(down != 0)) | (UP & mask(up != 0));
                across | along | touch | self.any_way_sides
            };
            let a_faces = sides_a[n] & facing([right, down, left, up]);
            let b_faces = sides_b[n] & facing([left, up, right, down]);
            let shared = sides_a[n] & sides_b[n] & self.u_sides;
            let is_in_line = mask((right | left).min(down | up) <= self.max_skew);
            passed[n] = (a_faces.min(b_faces) | shared).min(1) & is_in_line & batch.is_link[n];
        }
        passed
    }
}

impl<const W: usize> Sight for Field<W> {
    #[inline]
    fn cell_id(&self, pos: Pos) -> CellId {
        ((pos.row as usize + 1) * self.stride + pos.col as usize + 1) as CellId
    }

    #[inline]
    fn put(&mut self, tile: u16, cell_id: CellId) {
        let square = &mut self.squares[cell_id as usize];
        square.tile = tile;
        let tile = usize::from(tile);
        self.rows[tile] = square.row;
        self.cols[tile] = square.col;
        self.sides[tile] = square.sides;
    }

    #[inline]
    fn is_open(&self, [a, b]: Link) -> bool {
        self.grid.connects(self.place_of(a), self.place_of(b))
    }

    fn find_open(&self, tiles: &Tiles, open: &mut Vec<Link>) -> usize {
        let start = open.len();
        for batch in &tiles.batches {
            let mut passed = u128::from_le_bytes(self.sieve(batch));
            while passed != 0 {
                let tile = batch.first + (passed.trailing_zeros() / u8::BITS) as u16;
                open.push([tile, tile + batch.offset]);
                // This clears the lowest bit.
                passed &= passed - 1;
            }
        }
        let tests = open.len() - start;
        let mut kept = start;
        for index in start..open.len() {
            open[kept] = open[index];
            kept += usize::from(self.is_open(open[index]));
        }
        open.truncate(kept);
        tiles.sieving_steps() + W * tests
    }

    #[inline]
    fn lower(&mut self, tile: u16, top: CellId) {
        self.discard(tile);
        self.vacate(top);
        self.publish(top);
    }

    #[inline]
    fn raise(&mut self, top: CellId) {
        self.publish(top);
    }
}
