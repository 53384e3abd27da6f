//! Which pairs are open where all tiles fall one way, with no walls, two turns and the outside lane.
//!
//! Those are the usual rules, and under them the tiles form a skyline, so no path needs tracing. A
//! path's middle leg runs up the free part of some stack, along the lane above the stacks, or along
//! the one under them. Each tile has a bit for every such leg that it can get to in a straight line.
//! Two tiles are joined just if they share a bit, or touch.

use wide::{CmpEq as _, i16x8, i32x4};

use super::sight::{CellId, Sight};
use super::tiles::{Link, Tiles};
use crate::puzzle::{Board, Cell, Pass, Pos, Rules};

/// From bit 0 up: a border, a lane, each stack, the other lane and the other border.
type Legs = u32;

const ABOVE: Legs = 1 << 30;
const UNDER: Legs = 1 << 31;
const FIRST_STACK: u32 = 2;
const MAX_STACKS: usize = 27;
/// A cell's number is its height times this, plus its stack's bit.
const STRIDE: u32 = Legs::BITS;
/// The place of a tile that is gone, which touches no cell.
const NOWHERE: i16 = i16::MAX;
/// How many pairs of tiles are compared at once.
const WIDTH: usize = 8;

/// A place in a run. The first run is spare, for the squares that never have a tile.
#[derive(Clone, Copy, Default)]
struct Entry(u16);

impl Entry {
    fn run(self) -> usize {
        usize::from(self.0) / WIDTH
    }

    fn index(self) -> usize {
        usize::from(self.0) % WIDTH
    }
}

#[derive(Clone, Copy, Default)]
struct Square {
    legs: Legs,
    /// That of its tile, while it has one.
    entry: Entry,
}

/// One tile from each of several kinds.
#[derive(Clone)]
#[repr(align(16))]
struct Run {
    legs: [[i32; WIDTH / 2]; 2],
    places: [i16; WIDTH],
    tiles: [u16; WIDTH],
}

impl Run {
    #[inline]
    fn set_legs(&mut self, index: usize, legs: Legs) {
        self.legs.as_flattened_mut()[index] = legs.cast_signed();
    }

    /// A bit for each index in which the two runs hold tiles that are joined.
    #[inline]
    fn joins(&self, other: &Self) -> u8 {
        let share_none = |half: usize| {
            (i32x4::new(self.legs[half]) & i32x4::new(other.legs[half]))
                .cmp_eq(i32x4::ZERO)
                .move_mask()
        };
        let gap = (i16x8::new(self.places) - i16x8::new(other.places)).abs();
        let touch = gap.cmp_eq(i16x8::ONE) | gap.cmp_eq(i16x8::splat(STRIDE as i16));
        (touch.move_mask() | !(share_none(0) | share_none(1) << (WIDTH / 2))) as u8
    }
}

#[derive(Clone)]
pub struct Skyline {
    /// By cell of the board.
    cell_ids: Vec<CellId>,
    cols: usize,
    /// By cell number.
    squares: Vec<Square>,
    /// For each height, a bit for the borders and for each stack that is full there.
    full_at: Vec<Legs>,
    /// By tile.
    entries: Vec<Entry>,
    runs: Vec<Run>,
    /// Each two runs that are of the same kinds.
    batches: Vec<[u16; 2]>,
}

impl Skyline {
    pub fn suits(board: &Board, rules: Rules, pass: Pass) -> bool {
        // A new rule must be weighed here.
        let Rules {
            max_turns,
            outside,
            gravity: _,
        } = rules;
        let Pass::Whole((rows_down, _)) = pass else {
            return false;
        };
        let stacks = if rows_down == 0 {
            board.rows()
        } else {
            board.cols()
        };
        max_turns == 2 && outside && stacks <= MAX_STACKS && !board.cells().contains(&Cell::WALL)
    }

    /// The tiles of a settled `board`, each at its place in `places`.
    pub fn new(board: &Board, pass: Pass, numbering: &Tiles, places: &[Pos]) -> Self {
        let stacks = pass.stacks(board);
        let borders = 1 | 1 << (FIRST_STACK as usize + stacks.len() + 1);
        let mut full_at = vec![borders; stacks[0].len() + 1];
        let mut cell_ids = vec![0; board.cells().len()];
        for (stack, cells) in (FIRST_STACK..).zip(&stacks) {
            for (height, &pos) in cells.iter().enumerate() {
                cell_ids[board.index_of(pos)] = height as u32 * STRIDE + stack;
                full_at[height] |= Legs::from(board[pos].is_tile()) << stack;
            }
        }
        let (entries, batches) = lay_out(&numbering.counts);
        let empty = Run {
            legs: Default::default(),
            places: [NOWHERE; WIDTH],
            tiles: [0; WIDTH],
        };
        let mut skyline = Self {
            squares: vec![Square::default(); full_at.len() * STRIDE as usize],
            runs: vec![empty; batches.last().map_or(0, |&[_, last]| usize::from(last)) + 1],
            cols: board.cols(),
            cell_ids,
            full_at,
            entries,
            batches,
        };
        for (tile, &pos) in (0..).zip(places) {
            let cell_id = skyline.cell_id(pos);
            let entry = skyline.entries[usize::from(tile)];
            skyline.runs[entry.run()].tiles[entry.index()] = tile;
            skyline.squares[cell_id as usize].legs = skyline.legs_of(cell_id);
            skyline.put(tile, cell_id);
        }
        skyline
    }

    /// The cell's own stack, and those that are free on both sides of it at its height.
    #[inline]
    fn free_span(&self, cell_id: CellId) -> Legs {
        let full = self.full_at[(cell_id / STRIDE) as usize];
        let after = full & (!1 << (cell_id % STRIDE));
        let before = full & !(!0 << (cell_id % STRIDE));
        // Each is a single bit, so their difference is every bit from `first` up to `end`.
        let first = 2 << (before | 1).ilog2();
        let end = after & after.wrapping_neg();
        end - first
    }

    fn legs_of(&self, cell_id: CellId) -> Legs {
        let own = 1 << (cell_id % STRIDE);
        let is_covered = self.full_at[(cell_id / STRIDE) as usize + 1] & own != 0;
        let upward = if is_covered { 0 } else { own | ABOVE };
        let downward = if cell_id < STRIDE { UNDER } else { 0 };
        (self.free_span(cell_id) ^ own) | upward | downward
    }

    /// Empties a stack's top cell, or fills it again. The tile under it and the two that see it gain
    /// or lose legs. Moves are taken back in order, so the cell's own legs will be as it left them.
    #[inline]
    fn toggle(&mut self, top: CellId) {
        let own: Legs = 1 << (top % STRIDE);
        self.full_at[(top / STRIDE) as usize] ^= own;
        let span = self.free_span(top);
        let border = top - top % STRIDE;
        self.toggle_legs(
            border + span.trailing_zeros() - 1,
            span & own.wrapping_neg(),
        );
        self.toggle_legs(border + (span | 1).ilog2() + 1, span & (2 * own - 1));
        self.toggle_legs(top.saturating_sub(STRIDE), own | ABOVE);
    }

    #[inline]
    fn toggle_legs(&mut self, cell_id: CellId, legs: Legs) {
        let square = &mut self.squares[cell_id as usize];
        square.legs ^= legs;
        self.runs[square.entry.run()].set_legs(square.entry.index(), square.legs);
    }

    #[inline]
    fn set_entry(&mut self, entry: Entry, legs: Legs, place: i16) {
        let run = &mut self.runs[entry.run()];
        run.set_legs(entry.index(), legs);
        run.places[entry.index()] = place;
    }
}

/// Each tile's entry, and the batches that hold every link. The commonest kinds come first.
fn lay_out(counts: &[u16]) -> (Vec<Entry>, Vec<[u16; 2]>) {
    let mut entries = Vec::new();
    let mut batches = Vec::new();
    let mut first_run = 1;
    for group in counts.chunks(WIDTH) {
        for (index, &count) in (0..).zip(group) {
            entries.extend((0..count).map(|copy| Entry((first_run + copy) * WIDTH as u16 + index)));
        }
        let runs = first_run..first_run + group[0];
        batches.extend(
            runs.clone()
                .flat_map(|a| (a + 1..runs.end).map(move |b| [a, b])),
        );
        first_run = runs.end;
    }
    (entries, batches)
}

impl Sight for Skyline {
    fn cell_id(&self, pos: Pos) -> CellId {
        self.cell_ids[pos.row as usize * self.cols + pos.col as usize]
    }

    #[inline]
    fn put(&mut self, tile: u16, cell_id: CellId) {
        let square = &mut self.squares[cell_id as usize];
        square.entry = self.entries[usize::from(tile)];
        let Square { legs, entry } = *square;
        self.set_entry(entry, legs, cell_id as i16);
    }

    #[inline]
    fn lower(&mut self, tile: u16, top: CellId) {
        self.set_entry(self.entries[usize::from(tile)], 0, NOWHERE);
        self.toggle(top);
    }

    #[inline]
    fn raise(&mut self, top: CellId) {
        self.toggle(top);
    }

    #[inline]
    fn is_open(&self, [a, b]: Link) -> bool {
        let (a, b) = (self.entries[usize::from(a)], self.entries[usize::from(b)]);
        self.runs[a.run()].joins(&self.runs[b.run()]) >> a.index() & 1 == 1
    }

    #[inline]
    fn find_open(&self, _: &Tiles, open: &mut Vec<Link>) -> usize {
        let runs = &self.runs[..];
        // A branch on each batch would often be guessed wrong, so their bits are gathered first.
        for batches in self.batches.chunks(u64::BITS as usize / WIDTH) {
            let mut joined = 0_u64;
            for &[a, b] in batches.iter().rev() {
                joined =
                    joined << WIDTH | u64::from(runs[usize::from(a)].joins(&runs[usize::from(b)]));
            }
            while joined != 0 {
                let bit = joined.trailing_zeros() as usize;
                let [a, b] = batches[bit / WIDTH];
                let tile_of = |run: u16| runs[usize::from(run)].tiles[bit % WIDTH];
                open.push([tile_of(a), tile_of(b)]);
                // This clears the lowest bit.
                joined &= joined - 1;
            }
        }
        self.batches.len() / 4
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Census, Gravity, Kind, Position, Tracker, reference};
    use crate::random::Random;
    use crate::solver::gravity::pile::Pile as _;
    use crate::solver::gravity::stacks::Stacks;

    #[test]
    fn the_open_pairs_are_those_of_the_plain_rules_through_moves_and_back() {
        let mut random = Random::new(1);
        for round in 0..400 {
            let gravity = [Gravity::Down, Gravity::Up, Gravity::Left, Gravity::Right][round % 4];
            let rules = Rules {
                gravity,
                ..Rules::SHISEN
            };
            let pass = gravity.passes()[0];
            let (rows, cols) = match round {
                0 => (2, MAX_STACKS),
                _ => (1 + random.below(6), 2 + random.below(6)),
            };
            let kinds = 1 + random.below(12);
            let mut cells = vec![Cell::EMPTY; rows * cols];
            for pair in cells.chunks_exact_mut(2) {
                pair.fill(Kind::new(random.below(kinds)).unwrap().into());
            }
            random.shuffle(&mut cells);
            let mut start =
                Position::new(Board::from_fn(rows, cols, |_| cells.pop().unwrap()), rules);
            start.settle(|_| {});
            assert!(Skyline::suits(start.board(), rules, pass));

            let tiles = Tiles::of(&Census::of(start.board()));
            let sight = |board: &Board, places: &[Pos]| Skyline::new(board, pass, &tiles, places);
            let mut pile = Stacks::new(start.board(), pass, &tiles, sight);
            let mut game = vec![(Tracker::new(start), None)];
            for _ in 0..rows * cols {
                let (mut tracker, last) = game[game.len() - 1].clone();
                let pair_of = |link: &Link| {
                    let [a, b] =
                        link.map(|tile| tracker.now(tiles.drawn[usize::from(tile)]).unwrap());
                    [a.min(b), a.max(b)]
                };
                let mut open = Vec::new();
                pile.find_open(&tiles, &mut open);
                let mut pairs: Vec<_> = open.iter().map(pair_of).collect();
                pairs.sort();
                let mut plain = reference::moves(tracker.position().board(), rules);
                plain.sort();
                assert_eq!(pairs, plain, "{gravity:?} {:?}", tracker.position().board());
                if let Some(link) = random.pick(&open).filter(|_| random.below(4) > 0) {
                    pile.take(*link);
                    let pair = pair_of(link);
                    tracker.play(pair, |_| {});
                    game.push((tracker, Some(*link)));
                } else if let Some(link) = last {
                    pile.put_back(link);
                    game.pop();
                }
            }
        }
    }
}
