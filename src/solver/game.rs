//! One quick game that takes whatever pair it sees. It wins most large boards, whatever their size.

use super::{Budget, Stopped};
use crate::puzzle::{Board, Cell, Move, Pos, Position, Reach, Rules, Tracker, WIDE};
use crate::random::Random;

/// How many tiles of a kind are tested one by one before every path is followed instead.
const TESTED_PARTNERS: usize = 128;

struct Game {
    tracker: Tracker,
    reach: Reach<WIDE>,
    /// Tiles go by where they were drawn. Those of a kind form a ring: for each, the one before and the one after.
    rings: Vec<[Pos; 2]>,
    moves: Vec<Move>,
}

/// Plays until no move is left. Without `random` it works in reading order from the top of the stacks, which suits
/// the regular shapes that people draw.
pub fn play(
    board: &Board,
    rules: Rules,
    random: Option<&mut Random>,
    budget: &mut Budget,
) -> Result<Vec<Move>, Stopped> {
    let mut tiles: Vec<Pos> = board.tiles().into_iter().map(|(pos, _)| pos).collect();
    match random {
        Some(random) => random.shuffle(&mut tiles),
        None => tiles.sort_by_key(|&pos| -rules.gravity.height(pos)),
    }
    let mut game = Game::new(Position::new(board.clone(), rules), &tiles);
    let mut pending = Vec::new();
    loop {
        let before = game.moves.len();
        pending.extend(tiles.iter().rev());
        while let Some(tile) = pending.pop() {
            if let Some(pair) = game.take(tile, budget)?.filter(|_| before > 0) {
                // Trying the tiles that now see the gap keeps a long chain from needing a sweep for each link.
                let seen = pair
                    .into_iter()
                    .flat_map(|pos| game.tracker.position().grid().in_sight(pos));
                pending.extend(seen.filter_map(|pos| game.tile(pos)));
            }
        }
        if game.moves.len() == before {
            return Ok(game.moves);
        }
        tiles.retain(|&tile| game.tracker.now(tile).is_some());
    }
}

impl Game {
    fn new(position: Position, tiles: &[Pos]) -> Self {
        let (board, mut firsts) = (position.board(), [None; Cell::CODES]);
        let mut rings = vec![[Pos::default(); 2]; board.cells().len()];
        for &tile in tiles {
            rings[board.index_of(tile)] = [tile; 2];
            let first = *firsts[usize::from(board[tile].code())].get_or_insert(tile);
            let last = std::mem::replace(&mut rings[board.index_of(first)][0], tile);
            rings[board.index_of(last)][1] = tile;
            rings[board.index_of(tile)] = [last, first];
        }
        Self {
            reach: Reach::new(position.grid()),
            tracker: Tracker::new(position),
            rings,
            moves: Vec::new(),
        }
    }

    /// The tile that is now at `pos`.
    fn tile(&self, pos: Pos) -> Option<Pos> {
        self.tracker
            .position()
            .board()
            .kind_at(pos)
            .map(|_| self.tracker.drawn(pos))
    }

    /// Removes `tile` with a partner, if it can.
    fn take(&mut self, tile: Pos, budget: &mut Budget) -> Result<Option<[Pos; 2]>, Stopped> {
        let Some(pos) = self.tracker.now(tile) else {
            return Ok(None);
        };
        let Some(partner) = self.partner(tile, pos, budget)? else {
            return Ok(None);
        };
        let board = self.tracker.position().board();
        for tile in [tile, self.tracker.drawn(partner)] {
            let [before, after] = self.rings[board.index_of(tile)];
            (
                self.rings[board.index_of(before)][1],
                self.rings[board.index_of(after)][0],
            ) = (after, before);
        }
        let mut work = 4 * WIDE;
        self.moves
            .extend(self.tracker.play([pos, partner], |_| work += 1));
        budget.spend(work).map(|()| Some([pos, partner]))
    }

    fn partner(
        &mut self,
        tile: Pos,
        pos: Pos,
        budget: &mut Budget,
    ) -> Result<Option<Pos>, Stopped> {
        let (board, grid) = (
            self.tracker.position().board(),
            self.tracker.position().grid(),
        );
        let is_partner = |other: Pos| other != pos && board.get(other) == Some(board[pos]);
        let neighbours = Pos::DIRECTIONS.map(|step| pos.offset(step));
        let touching = neighbours.into_iter().find(|&other| is_partner(other));
        if touching.is_some() || neighbours.into_iter().all(|other| grid.is_blocked(other)) {
            return budget.spend(2).map(|()| touching);
        }
        let mut other = tile;
        for _ in 0..TESTED_PARTNERS {
            other = self.rings[board.index_of(other)][1];
            budget.spend(WIDE)?;
            match self.tracker.now(other).filter(|_| other != tile) {
                Some(place) if !grid.connects(pos, place) => {}
                found => return Ok(found),
            }
        }
        let found = self.reach.find(grid, pos, is_partner);
        budget.spend(self.reach.cost()).map(|()| found)
    }
}
