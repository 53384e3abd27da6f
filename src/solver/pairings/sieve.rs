//! A cheap test that rules out most links before the path test sees them, 64 at a time.
//!
//! A path must leave one tile by a free side and enter the other by a free side, and only some
//! sides fit together. A path with up to one turn, or one shaped like a Z, uses a side of each tile
//! that faces the other tile. One shaped like a U uses the same side of both. On a crowded board
//! most tiles have no free side at all, so few links pass. With three turns any free sides may fit.
//!
//! So for each end of a link and each side, the sieve keeps one bit that says whether that side is
//! free, and one that says whether it faces the other end. Taking a tile flips the bits of its
//! neighbours' links.

use crate::puzzle::{Board, Cell, Pair, Pos, Rules};

const SIDES: usize = Pos::DIRECTIONS.len();

/// 64 links, with a bit for each. The outer index is the link's end.
#[derive(Clone, Copy, Default)]
struct Word {
    is_free: [[u64; SIDES]; 2],
    faces: [[u64; SIDES]; 2],
    is_present: [u64; 2],
    /// Tiles that touch need no free side.
    touch: u64,
}

/// The links of one word that have a certain tile at their first end, and at their second.
#[derive(Clone, Copy)]
struct Ends {
    word: usize,
    masks: [u64; 2],
}

pub struct Sieve {
    words: Vec<Word>,
    /// Tile after tile.
    ends: Vec<Ends>,
    /// For each tile, where its part of `ends` starts. One more is for "no tile", and has none.
    first_ends: Vec<usize>,
    /// For each tile and side, the tile that has it on that side.
    neighbours: Vec<[usize; SIDES]>,
    /// All ones if the rules allow a U.
    allows_u: u64,
}

impl Sieve {
    /// `places` has each tile's cell, and `links` each link's tiles.
    pub fn new(board: &Board, rules: Rules, places: &[Pos], links: &[[u16; 2]]) -> Self {
        let Rules {
            max_turns,
            outside,
            gravity: _,
        } = rules;
        let mut tile_at = vec![places.len(); board.cells().len()];
        for (tile, &pos) in places.iter().enumerate() {
            tile_at[board.index_of(pos)] = tile;
        }
        let neighbour = |pos: Pos, (rows, cols): (i16, i16)| {
            let other = pos.offset((-rows, -cols));
            if board.contains(other) {
                tile_at[board.index_of(other)]
            } else {
                places.len()
            }
        };
        let mut sieve = Self {
            words: vec![Word::default(); links.len().div_ceil(64)],
            ends: Vec::with_capacity(2 * places.len()),
            first_ends: Vec::with_capacity(places.len() + 2),
            neighbours: places
                .iter()
                .map(|&pos| Pos::DIRECTIONS.map(|step| neighbour(pos, step)))
                .collect(),
            allows_u: if max_turns >= 2 { u64::MAX } else { 0 },
        };
        for (link, tiles) in links.iter().enumerate() {
            sieve.add_link(link, tiles.map(|tile| places[usize::from(tile)]), rules);
        }
        sieve.list_ends(places.len(), links);
        for (tile, &pos) in places.iter().enumerate() {
            for (side, step) in Pos::DIRECTIONS.into_iter().enumerate() {
                if board.get(pos.offset(step)).map_or(outside, Cell::is_empty) {
                    sieve.toggle_side(tile, side);
                }
            }
        }
        sieve
    }

    fn add_link(&mut self, link: usize, [a, b]: Pair, rules: Rules) {
        let word = &mut self.words[link / 64];
        let bit = |is_set: bool| u64::from(is_set) << (link % 64);
        word.touch |= bit(a.distance(b) == 1);
        for (end, (from, to)) in [(a, b), (b, a)].into_iter().enumerate() {
            word.is_present[end] |= bit(true);
            for (side, (rows, cols)) in Pos::DIRECTIONS.into_iter().enumerate() {
                let ahead = (to.row - from.row) * rows + (to.col - from.col) * cols;
                word.faces[end][side] |= bit(ahead > 0 || rules.max_turns > 2);
            }
        }
    }

    /// A tile's links are among those of its kind, which come together.
    fn list_ends(&mut self, tiles: usize, links: &[[u16; 2]]) {
        let mut spans = vec![(usize::MAX, 0); tiles];
        for (link, ends) in links.iter().enumerate() {
            for &tile in ends {
                let (first, last) = &mut spans[usize::from(tile)];
                *first = (link / 64).min(*first);
                *last = link / 64;
            }
        }
        for &(first, last) in &spans {
            self.first_ends.push(self.ends.len());
            self.ends.extend((first..=last).map(|word| Ends {
                word,
                masks: [0; 2],
            }));
        }
        self.first_ends.extend([self.ends.len(); 2]);
        for (link, ends) in links.iter().enumerate() {
            for (end, tile) in ends.map(usize::from).into_iter().enumerate() {
                let index = self.first_ends[tile] + link / 64 - spans[tile].0;
                self.ends[index].masks[end] |= 1 << (link % 64);
            }
        }
    }

    #[inline]
    fn toggle_side(&mut self, tile: usize, side: usize) {
        for ends in &self.ends[self.first_ends[tile]..self.first_ends[tile + 1]] {
            let word = &mut self.words[ends.word];
            word.is_free[0][side] ^= ends.masks[0];
            word.is_free[1][side] ^= ends.masks[1];
        }
    }

    /// Notes that a tile has been taken, or put back.
    #[inline]
    pub fn toggle(&mut self, tile: usize) {
        for (side, neighbour) in self.neighbours[tile].into_iter().enumerate() {
            self.toggle_side(neighbour, side);
        }
        for ends in &self.ends[self.first_ends[tile]..self.first_ends[tile + 1]] {
            let word = &mut self.words[ends.word];
            word.is_present[0] ^= ends.masks[0];
            word.is_present[1] ^= ends.masks[1];
        }
    }

    /// For each end of the links of one word, whether its tile is there.
    #[inline]
    pub fn present(&self, word: usize) -> [u64; 2] {
        self.words[word].is_present
    }

    /// The links of one word that a path may join.
    #[inline]
    pub fn passing(&self, word: usize) -> u64 {
        let Word {
            is_free,
            faces,
            touch,
            ..
        } = &self.words[word];
        let on_any_side = |a: &[u64; SIDES], b: &[u64; SIDES]| {
            (0..SIDES).fold(0, |any, side| any | (a[side] & b[side]))
        };
        let face_each_other =
            on_any_side(&is_free[0], &faces[0]) & on_any_side(&is_free[1], &faces[1]);
        touch | face_each_other | (on_any_side(&is_free[0], &is_free[1]) & self.allows_u)
    }
}
