//! A board whose tiles change stacks, because gravity has two passes.

use std::ops::Range;

use super::field::Field;
use super::pile::Pile;
use super::sight::{CellId, Sight as _};
use super::tiles::{Link, Tiles};
use crate::puzzle::{Board, Pass, Rules};

/// The stacks of one pass.
#[derive(Clone)]
struct PassStacks {
    /// Stack after stack, each from the bottom up.
    cell_ids: Vec<CellId>,
    /// For each cell, its stack's part of `cell_ids`.
    stack_of: Vec<Range<u32>>,
}

/// How long the two logs were before a move, and where the latest disturbance began.
#[derive(Clone, Copy)]
struct Mark {
    slides: usize,
    disturbed: usize,
    latest: usize,
}

/// It starts as drawn.
#[derive(Clone)]
pub struct Drift<const W: usize> {
    field: Field<W>,
    passes: Vec<PassStacks>,
    /// By tile: the number of its kind, from 1.
    codes: Vec<u64>,
    /// Each cell's code. Number 0 is no cell, so its bit is set to keep the key from being 0.
    key: Vec<u64>,
    /// A power of two, so that no code lies in two words.
    code_bits: usize,
    /// Every slide so far, from a cell and to a cell.
    slides: Vec<[CellId; 2]>,
    /// Every cell that a pass has filled or emptied so far. A tile can float only in the stacks of
    /// those from `latest` on.
    disturbed: Vec<CellId>,
    latest: usize,
    marks: Vec<Mark>,
}

impl<const W: usize> Drift<W> {
    pub fn new(board: &Board, rules: Rules, tiles: &Tiles) -> Self {
        let field = Field::new(board, rules, &tiles.drawn);
        let cell_count = (board.rows() + 2) * (board.cols() + 2);
        let stacks = |pass: &Pass| {
            let mut stacks = PassStacks {
                cell_ids: Vec::new(),
                stack_of: vec![0..0; cell_count],
            };
            for stack in pass.stacks(board) {
                let start = stacks.cell_ids.len() as u32;
                for &pos in &stack {
                    stacks.stack_of[field.cell_id(pos) as usize] =
                        start..start + stack.len() as u32;
                    stacks.cell_ids.push(field.cell_id(pos));
                }
            }
            stacks
        };
        let code_bits = (tiles.counts.len().max(1).ilog2() as usize + 1).next_power_of_two();
        let mut drift = Self {
            passes: rules.gravity.passes().iter().map(stacks).collect(),
            disturbed: tiles.drawn.iter().map(|&pos| field.cell_id(pos)).collect(),
            codes: tiles
                .kinds
                .iter()
                .map(|&kind| u64::from(kind) + 1)
                .collect(),
            key: vec![0; (cell_count * code_bits).div_ceil(64)],
            code_bits,
            slides: Vec::new(),
            latest: 0,
            marks: Vec::new(),
            field,
        };
        drift.key[0] = 1;
        for (tile, &pos) in (0..).zip(&tiles.drawn) {
            drift.toggle_in_key(tile, drift.field.cell_id(pos));
        }
        drift
    }

    #[inline]
    fn toggle_in_key(&mut self, tile: u16, cell_id: CellId) {
        let bit = cell_id as usize * self.code_bits;
        self.key[bit / 64] ^= self.codes[usize::from(tile)] << (bit % 64);
    }

    #[inline]
    fn slot_of(&self, tile: u16) -> CellId {
        self.field.cell_id(self.field.place_of(tile))
    }

    #[inline]
    fn slide(&mut self, from: CellId, to: CellId) {
        if let Some(tile) = self.field.tile_in(from) {
            self.field.vacate(from);
            self.field.put(tile, to);
            self.toggle_in_key(tile, from);
            self.toggle_in_key(tile, to);
        }
    }

    /// Packs the stack that `cell_id` is in.
    fn pack(&mut self, pass: usize, cell_id: CellId) {
        let stack = self.passes[pass].stack_of[cell_id as usize].clone();
        let mut free = stack.start as usize;
        for index in stack {
            let from = self.passes[pass].cell_ids[index as usize];
            if self.field.tile_in(from).is_some() {
                let to = self.passes[pass].cell_ids[free];
                free += 1;
                if from != to {
                    self.slide(from, to);
                    self.slides.push([from, to]);
                }
            }
        }
    }
}

impl<const W: usize> Pile for Drift<W> {
    const STEPS_PER_KEY: usize = 12;

    #[inline]
    fn find_open(&self, tiles: &Tiles, open: &mut Vec<Link>) -> usize {
        self.field.find_open(tiles, open)
    }

    /// Even a tile that nothing rests on decides which stack the next pass shifts.
    fn safe_link(&self) -> Option<Link> {
        None
    }

    fn promise(&self, _: Link) -> usize {
        0
    }

    fn take(&mut self, link: Link) {
        let is_first_move = self.marks.is_empty();
        self.marks.push(Mark {
            slides: self.slides.len(),
            disturbed: self.disturbed.len(),
            latest: self.latest,
        });
        let holes = link.map(|tile| self.slot_of(tile));
        for (tile, hole) in link.into_iter().zip(holes) {
            self.toggle_in_key(tile, hole);
            self.field.discard(tile);
            self.field.vacate(hole);
            self.field.publish(hole);
        }
        for pass in 0..self.passes.len() {
            let first_slide = self.slides.len();
            for index in self.latest..self.disturbed.len() {
                self.pack(pass, self.disturbed[index]);
            }
            for hole in holes {
                self.pack(pass, hole);
            }
            // As drawn, any tile may float for the second pass too.
            if !(is_first_move && pass == 0) {
                self.latest = self.disturbed.len();
            }
            for index in first_slide..self.slides.len() {
                for cell_id in self.slides[index] {
                    if self.field.publish(cell_id) {
                        self.disturbed.push(cell_id);
                    }
                }
            }
        }
    }

    fn put_back(&mut self, link: Link) {
        let Some(mark) = self.marks.pop() else {
            return;
        };
        for index in (mark.slides..self.slides.len()).rev() {
            let [from, to] = self.slides[index];
            self.slide(to, from);
        }
        for tile in link {
            let hole = self.slot_of(tile);
            self.toggle_in_key(tile, hole);
            self.field.put(tile, hole);
            self.field.publish(hole);
        }
        for index in mark.disturbed..self.disturbed.len() {
            self.field.publish(self.disturbed[index]);
        }
        self.slides.truncate(mark.slides);
        self.disturbed.truncate(mark.disturbed);
        self.latest = mark.latest;
    }

    /// The whole board, since here the tiles that are gone do not fix the position.
    #[inline]
    fn key(&self) -> &[u64] {
        &self.key
    }

    fn key_after(&mut self, link: Link, key: &mut [u64]) {
        self.take(link);
        key.copy_from_slice(&self.key);
        self.put_back(link);
    }
}
