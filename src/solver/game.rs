//! One quick game that takes whatever pair it sees. It wins most large boards, whatever their size.

use super::{Budget, Stopped};
use crate::puzzle::{Board, Cell, Move, Pos, Position, Reach, Rules, WIDE};
use crate::random::Random;

/// How many tiles of a kind are tested one by one before every path is followed instead.
const TESTED_PARTNERS: usize = 128;

struct Game {
    position: Position,
    reach: Reach<WIDE>,
    /// For each tile, where it is; for each cell, which tile it holds.
    places: Vec<Option<Pos>>,
    tile_at: Vec<u32>,
    /// The tiles of a kind form a ring: for each, the one before and the one after.
    rings: Vec<[u32; 2]>,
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
    let (mut left, mut pending): (Vec<u32>, Vec<u32>) = ((0..tiles.len() as u32).collect(), Vec::new());
    loop {
        let before = game.moves.len();
        pending.extend(left.iter().rev());
        while let Some(tile) = pending.pop() {
            if let Some(pair) = game.take(tile, budget)?.filter(|_| before > 0) {
                // Trying the tiles that now see the gap keeps a long chain from needing a sweep for each link.
                let seen = pair.into_iter().flat_map(|pos| game.position.grid().in_sight(pos));
                pending.extend(seen.filter_map(|pos| game.tile(pos)));
            }
        }
        if game.moves.len() == before {
            return Ok(game.moves);
        }
        left.retain(|&tile| game.places[tile as usize].is_some());
    }
}

impl Game {
    fn new(position: Position, tiles: &[Pos]) -> Self {
        let board = position.board();
        let (mut tile_at, mut rings) = (vec![0; board.cells().len()], Vec::<[u32; 2]>::with_capacity(tiles.len()));
        let mut firsts = [None; Cell::CODES];
        for (tile, &pos) in (0..).zip(tiles) {
            tile_at[board.index_of(pos)] = tile;
            rings.push([tile; 2]);
            let first = *firsts[usize::from(board[pos].code())].get_or_insert(tile);
            let last = std::mem::replace(&mut rings[first as usize][0], tile);
            rings[last as usize][1] = tile;
            rings[tile as usize] = [last, first];
        }
        let places = tiles.iter().copied().map(Some).collect();
        Self { reach: Reach::new(position.grid()), position, places, tile_at, rings, moves: Vec::new() }
    }

    fn tile(&self, pos: Pos) -> Option<u32> {
        self.position.board().kind_at(pos).map(|_| self.tile_at[self.position.board().index_of(pos)])
    }

    /// Removes `tile` with a partner, if it can.
    fn take(&mut self, tile: u32, budget: &mut Budget) -> Result<Option<[Pos; 2]>, Stopped> {
        let Some(pos) = self.places[tile as usize] else { return Ok(None) };
        let Some(partner) = self.partner(tile, pos, budget)? else { return Ok(None) };
        for tile in [Some(tile), self.tile(partner)].into_iter().flatten() {
            let [before, after] = self.rings[tile as usize];
            (self.rings[before as usize][1], self.rings[after as usize][0]) = (after, before);
            self.places[tile as usize] = None;
        }
        let (cols, mut work) = (self.position.board().cols(), 4 * WIDE);
        let index = |pos: Pos| pos.row as usize * cols + pos.col as usize;
        let played = self.position.play_watching([pos, partner], |fall| {
            let tile = self.tile_at[index(fall.from)];
            (self.tile_at[index(fall.to)], self.places[tile as usize]) = (tile, Some(fall.to));
            work += 1;
        });
        self.moves.extend(played);
        budget.spend(work).map(|()| Some([pos, partner]))
    }

    fn partner(&mut self, tile: u32, pos: Pos, budget: &mut Budget) -> Result<Option<Pos>, Stopped> {
        let (board, grid) = (self.position.board(), self.position.grid());
        let is_partner = |other: Pos| other != pos && board.get(other) == Some(board[pos]);
        let neighbours = Pos::DIRECTIONS.map(|step| pos.offset(step));
        let touching = neighbours.into_iter().find(|&other| is_partner(other));
        if touching.is_some() || neighbours.into_iter().all(|other| grid.is_blocked(other)) {
            return budget.spend(2).map(|()| touching);
        }
        let mut other = tile;
        for _ in 0..TESTED_PARTNERS {
            other = self.rings[other as usize][1];
            budget.spend(WIDE)?;
            match self.places[other as usize].filter(|_| other != tile) {
                Some(place) if !grid.connects(pos, place) => {}
                found => return Ok(found),
            }
        }
        let found = self.reach.find(grid, pos, is_partner);
        budget.spend(self.reach.cost()).map(|()| found)
    }
}
