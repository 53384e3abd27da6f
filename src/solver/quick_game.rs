//! One quick game that takes whatever pair it sees. It wins most large boards, whatever their size.
//!
//! The game sweeps over the tiles, removes each with the first partner that it finds, and never
//! takes a move back. It ends when a whole sweep removes nothing. So a win is a solution, and a
//! loss proves nothing.
//!
//! Its speed comes from trying the cheapest way to find a partner first: a neighbour, then a path
//! test against the next few tiles of the kind, and only then every path that leaves the tile. The
//! tiles of a kind are kept in a ring, so those that are gone cost nothing. Tiles may fall, so each
//! goes by the place where it was drawn.

use super::budget::{Budget, Stopped};
use crate::puzzle::{Board, Cell, Move, Pair, Pos, Position, Reach, Rules, Tracker, WIDE};
use crate::random::Random;

/// How many tiles of a kind are tested one by one before every path is followed instead. That can
/// cost as much as the board has cells, so it is the last resort.
const TESTED_PARTNERS: usize = 128;
/// What a look at a tile's four neighbours costs a budget.
const STEPS_PER_GLANCE: usize = 2;
/// A move costs a few path tests, and a step more for each tile that falls.
const STEPS_PER_MOVE: usize = 4 * WIDE;

/// The tiles before and after one tile in the ring of its kind.
#[derive(Clone, Copy, Default)]
struct RingEntry {
    previous: Pos,
    next: Pos,
}

struct QuickGame {
    tracker: Tracker,
    reach: Reach<WIDE>,
    /// By the cell where a tile was drawn.
    rings: Vec<RingEntry>,
    moves: Vec<Move>,
}

/// Plays until no move is left. Without `random` it works in reading order from the top of the
/// stacks, which suits the regular shapes that people draw.
pub fn play(
    board: &Board,
    rules: Rules,
    random: Option<&mut Random>,
    budget: &mut Budget,
) -> Result<Vec<Move>, Stopped> {
    let mut tiles: Vec<Pos> = board.tiles().into_iter().map(|(pos, _)| pos).collect();
    match random {
        Some(random) => random.shuffle(&mut tiles),
        None => tiles.sort_by_key(|&pos| -rules.gravity.height(board, pos)),
    }
    let mut game = QuickGame::new(Position::new(board.clone(), rules), &tiles);
    let mut pending = Vec::new();
    loop {
        let moves_before = game.moves.len();
        let is_first_sweep = moves_before == 0;
        pending.extend(tiles.iter().rev());
        while let Some(tile) = pending.pop() {
            let Some(pair) = game.take(tile, budget)? else {
                continue;
            };
            // The first sweep keeps to its order. After it, trying the tiles that now see a gap
            // keeps a long chain from needing a sweep for each link.
            if !is_first_sweep {
                let grid = game.tracker.position().grid();
                let in_sight = pair.into_iter().flat_map(|gap| grid.in_sight(gap));
                pending.extend(in_sight.filter_map(|pos| game.tile_at(pos)));
            }
        }
        if game.moves.len() == moves_before {
            return Ok(game.moves);
        }
        tiles.retain(|&tile| game.tracker.now(tile).is_some());
    }
}

impl QuickGame {
    fn new(position: Position, tiles: &[Pos]) -> Self {
        let board = position.board();
        let mut first_of_kind = [None; Cell::CODES];
        let mut rings = vec![RingEntry::default(); board.cells().len()];
        for &tile in tiles {
            let first = *first_of_kind[usize::from(board[tile].code())].get_or_insert(tile);
            let last = if first == tile {
                tile
            } else {
                rings[board.index_of(first)].previous
            };
            rings[board.index_of(tile)] = RingEntry {
                previous: last,
                next: first,
            };
            rings[board.index_of(first)].previous = tile;
            rings[board.index_of(last)].next = tile;
        }
        Self {
            reach: Reach::new(position.grid()),
            tracker: Tracker::new(position),
            rings,
            moves: Vec::new(),
        }
    }

    /// The tile that is now at `pos`.
    fn tile_at(&self, pos: Pos) -> Option<Pos> {
        let board = self.tracker.position().board();
        board.kind_at(pos).map(|_| self.tracker.drawn(pos))
    }

    /// Removes `tile` with a partner, if it can, and says where the two were.
    fn take(&mut self, tile: Pos, budget: &mut Budget) -> Result<Option<Pair>, Stopped> {
        let Some(pos) = self.tracker.now(tile) else {
            return Ok(None);
        };
        let Some(partner) = self.find_partner(tile, pos, budget)? else {
            return Ok(None);
        };
        self.remove_from_ring(tile);
        self.remove_from_ring(self.tracker.drawn(partner));
        let mut falls = 0;
        let played = self.tracker.play([pos, partner], |_| falls += 1);
        self.moves.extend(played);
        budget.spend(STEPS_PER_MOVE + falls)?;
        Ok(Some([pos, partner]))
    }

    fn remove_from_ring(&mut self, tile: Pos) {
        let board = self.tracker.position().board();
        let RingEntry { previous, next } = self.rings[board.index_of(tile)];
        self.rings[board.index_of(previous)].next = next;
        self.rings[board.index_of(next)].previous = previous;
    }

    /// The place of a tile that can be removed with `tile`, which is now at `pos`.
    fn find_partner(
        &mut self,
        tile: Pos,
        pos: Pos,
        budget: &mut Budget,
    ) -> Result<Option<Pos>, Stopped> {
        let board = self.tracker.position().board();
        let grid = self.tracker.position().grid();
        let is_partner = |other: Pos| other != pos && board.get(other) == Some(board[pos]);

        let neighbours = Pos::DIRECTIONS.map(|step| pos.offset(step));
        let touching = neighbours.into_iter().find(|&other| is_partner(other));
        if touching.is_some() || neighbours.into_iter().all(|other| grid.is_blocked(other)) {
            budget.spend(STEPS_PER_GLANCE)?;
            return Ok(touching);
        }

        let mut other = tile;
        for _ in 0..TESTED_PARTNERS {
            other = self.rings[board.index_of(other)].next;
            budget.spend(WIDE)?;
            let is_back_at_start = other == tile;
            let Some(place) = self.tracker.now(other).filter(|_| !is_back_at_start) else {
                return Ok(None);
            };
            if grid.connects(pos, place) {
                return Ok(Some(place));
            }
        }

        let found = self.reach.find(grid, pos, is_partner);
        budget.spend(self.reach.cost())?;
        Ok(found)
    }
}
