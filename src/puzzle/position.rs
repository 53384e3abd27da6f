//! A game in progress, and the one function that applies a move.

use std::collections::BTreeMap;

use super::board::{Board, Pair, Pos};
use super::cell::{Cell, Kind};
use super::gravity::Track;
use super::grid::{Grid, WIDE};
use super::path::Path;
use super::rules::{Motion, Rules};

/// The removal of two tiles of one kind along a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub(crate) kind: Kind,
    pub(crate) path: Path,
}

impl Move {
    /// The label of the two tiles, from `A` to `ZZ`.
    #[must_use]
    pub fn tile(&self) -> String {
        self.kind.to_string()
    }

    /// The start, each corner and the end of the path as `(row, column)`, counted from 0, on the
    /// board as it stands before this move. The outside lane is at -1 and at the row or column
    /// count.
    #[must_use]
    pub fn path(&self) -> Vec<(i32, i32)> {
        self.path
            .points()
            .iter()
            .map(|pos| (pos.row.into(), pos.col.into()))
            .collect()
    }

    pub(crate) fn pair(&self) -> Pair {
        self.path.ends()
    }
}

/// One tile's slide under gravity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    pub from: Pos,
    pub to: Pos,
}

type FallingTile = (Fall, Cell);

/// A board under its rules, ready to be played.
#[derive(Clone, Debug)]
pub struct Position {
    board: Board,
    rules: Rules,
    grid: Grid<WIDE>,
    /// A board starts as drawn, so its tiles may float until the first move.
    settled: bool,
    /// Where tiles change stacks: the cells that the last pass filled or emptied, which may have
    /// left tiles floating for the next.
    disturbed: Vec<Pos>,
}

impl Position {
    pub fn new(board: Board, rules: Rules) -> Self {
        Self {
            grid: Grid::new(&board, rules),
            board,
            rules,
            settled: false,
            disturbed: Vec::new(),
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn grid(&self) -> &Grid<WIDE> {
        &self.grid
    }

    /// The move that removes this pair, if it is legal. Any two places may be asked about.
    pub fn find_move(&self, [a, b]: Pair) -> Option<Move> {
        let kind = self.board.kind_at(a)?;
        if a == b || self.board.kind_at(b) != Some(kind) {
            return None;
        }
        Some(Move {
            kind,
            path: self.grid.path(a, b)?,
        })
    }

    /// Makes a move if it is legal, and tells `on_fall` of every slide. Where gravity has two
    /// passes, a tile may slide twice.
    pub fn play_watching(&mut self, pair: Pair, mut on_fall: impl FnMut(Fall)) -> Option<Move> {
        let played = self.find_move(pair)?;
        for pos in pair {
            self.board[pos] = Cell::EMPTY;
            self.grid.free(pos);
        }
        match self.rules.motion() {
            Motion::None => {}
            _ if !self.settled => self.pack_all(&mut on_fall),
            Motion::WithinStacks(pass) => {
                // The lower hole goes first, so that a tile above both falls once.
                let mut holes = pair;
                holes.sort_by_key(|&pos| pass.height(&self.board, pos));
                for hole in holes {
                    self.compact(pass.track(&self.board, hole), hole, &mut on_fall);
                }
            }
            Motion::AcrossStacks => self.pack_disturbed(pair, &mut on_fall),
        }
        Some(played)
    }

    pub fn play(&mut self, pair: Pair) -> Option<Move> {
        self.play_watching(pair, |_| {})
    }

    /// Makes a move if it is legal, and splits what is left into the cells that stay still and
    /// the tiles that fall, each from where it was to where it ends.
    pub fn play_apart(&mut self, pair: Pair) -> Option<(Move, Board, Vec<FallingTile>)> {
        let mut origins = BTreeMap::new();
        let played = self.play_watching(pair, |fall| {
            let origin = origins.remove(&fall.from).unwrap_or(fall.from);
            origins.insert(fall.to, origin);
        })?;
        let mut still = self.board.clone();
        let falls = origins
            .into_iter()
            .map(|(to, from)| {
                (
                    Fall { from, to },
                    std::mem::replace(&mut still[to], Cell::EMPTY),
                )
            })
            .collect();
        Some((played, still, falls))
    }

    /// Plays the pairs in turn. Gives `None` at the first that is not legal.
    pub fn play_all(&mut self, pairs: &[Pair]) -> Option<Vec<Move>> {
        pairs.iter().map(|&pair| self.play(pair)).collect()
    }

    /// The pairs as moves, if each is legal in its turn and they leave no tile.
    pub fn replay_solution(mut self, pairs: &[Pair]) -> Option<Vec<Move>> {
        let moves = self.play_all(pairs)?;
        let has_tiles = self.board.cells().iter().any(|cell| cell.is_tile());
        (!has_tiles).then_some(moves)
    }

    /// Lets tiles fall until none floats.
    pub fn settle(&mut self, mut on_fall: impl FnMut(Fall)) {
        while self.rules.gravity.has_floating_tiles(&self.board) {
            self.pack_all(&mut on_fall);
        }
    }

    fn pack_all(&mut self, on_fall: &mut impl FnMut(Fall)) {
        for pass in self.rules.gravity.passes() {
            self.pack(pass.tracks(&self.board), on_fall);
        }
        self.settled = true;
    }

    /// Does what [`Position::pack_all`] would, but looks only where a tile can be floating.
    fn pack_disturbed(&mut self, holes: Pair, on_fall: &mut impl FnMut(Fall)) {
        for pass in self.rules.gravity.passes() {
            let places = self.disturbed.iter().chain(&holes);
            let mut tracks: Vec<Track> = places.map(|&pos| pass.track(&self.board, pos)).collect();
            tracks.sort_unstable();
            tracks.dedup();
            self.pack(tracks, on_fall);
        }
    }

    fn pack(&mut self, tracks: Vec<Track>, on_fall: &mut impl FnMut(Fall)) {
        let mut touched = Vec::new();
        for track in tracks {
            self.compact(track, track.floor, &mut |fall| {
                touched.extend([fall.from, fall.to]);
                on_fall(fall);
            });
        }
        // A cell that one tile left and another took is as full as it was.
        touched.sort_unstable();
        let changed = touched
            .chunk_by(PartialEq::eq)
            .filter(|same| same.len() == 1);
        self.disturbed = changed.map(|same| same[0]).collect();
    }

    /// Closes the gaps from `start` to the top of its track, treating whatever is under `start` as
    /// solid.
    fn compact(&mut self, track: Track, start: Pos, on_fall: &mut impl FnMut(Fall)) {
        let mut to = start;
        for from in track.up_from(start) {
            let cell = self.board[from];
            if cell == Cell::WALL {
                to = from.offset(track.upward);
            } else if cell.can_fall() {
                if from != to {
                    self.board.swap(from, to);
                    self.grid.free(from);
                    self.grid.block(to);
                    on_fall(Fall { from, to });
                }
                to = to.offset(track.upward);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::reference;
    use crate::random::Random;

    #[test]
    fn moves_and_falls_match_the_plain_rules() {
        let mut random = Random::new(2);
        for _ in 0..4000 {
            let mut board = reference::any_board(&mut random, 6, 24);
            let rules = reference::any_rules(&mut random);
            let mut position = Position::new(board.clone(), rules);
            while let Some(&pair) = random.pick(&reference::moves(&board, rules)) {
                board = reference::after(&board, rules, pair);
                let before = position.board().clone();
                let (_, mut still, falls) = position.play_apart(pair).unwrap();
                assert_eq!(position.board(), &board, "{rules:?}");
                for (fall, cell) in falls {
                    assert_eq!(before[fall.from], cell);
                    still[fall.to] = cell;
                }
                assert_eq!(still, board);
            }
        }
    }

    #[test]
    fn a_slot_blocks_paths_and_falls_but_is_never_matched() {
        let mut position = Position::new(reference::board("B?B/A?./A.."), Rules::FRIENDS);
        assert_eq!(position.play([Pos::new(0, 0), Pos::new(0, 2)]), None);
        assert_eq!(position.play([Pos::new(0, 1), Pos::new(1, 1)]), None);
        let mut position = Position::new(position.board().clone(), Rules::SHISEN_GRAVITY);
        assert!(position.play([Pos::new(1, 0), Pos::new(2, 0)]).is_some());
        assert_eq!(position.board(), &reference::board(".../.?./B?B"));
    }

    #[test]
    fn an_illegal_pair_changes_nothing() {
        let board = reference::board("AB*/BA*");
        let mut position = Position::new(board.clone(), Rules::FRIENDS);
        let blocked = [Pos::new(0, 0), Pos::new(1, 1)];
        let unlike = [Pos::new(0, 0), Pos::new(0, 1)];
        let one_tile = [Pos::new(0, 0), Pos::new(0, 0)];
        let walls = [Pos::new(0, 2), Pos::new(1, 2)];
        let off_the_board = [Pos::new(0, 0), Pos::new(9, 300)];
        for pair in [blocked, unlike, one_tile, walls, off_the_board] {
            assert_eq!(position.play(pair), None, "{pair:?}");
        }
        assert_eq!(position.board(), &board);
    }
}
