//! A board's tiles grouped by kind, and what an unfinished board lacks.

use std::ops::Range;

use super::board::{Board, Pair, Pos, Scan};
use super::cell::Kind;
use super::rules::Rules;

/// Where the tiles of each kind are. Kinds come in label order, and a kind's tiles in reading
/// order.
#[derive(Clone, Debug, Default)]
pub struct Census {
    places: Vec<Pos>,
    groups: Vec<Group>,
    first_slot: Option<Pos>,
}

/// One kind that is on the board.
#[derive(Clone, Debug)]
struct Group {
    kind: Kind,
    /// Its part of the census's places.
    range: Range<usize>,
}

impl Census {
    pub fn of(board: &Board) -> Self {
        let Scan {
            mut tiles,
            first_slot,
        } = board.scan();
        // One number for each tile sorts several times faster than a stable sort by kind.
        tiles.sort_unstable_by_key(|&(pos, kind)| {
            (kind.index() as u64) << 32 | (pos.row as u64) << 16 | pos.col as u64
        });
        let mut groups = Vec::with_capacity(tiles.len().min(Kind::COUNT));
        let mut start = 0;
        for alike in tiles.chunk_by(|(_, a), (_, b)| a == b) {
            let (_, kind) = alike[0];
            let range = start..start + alike.len();
            start = range.end;
            groups.push(Group { kind, range });
        }
        Self {
            places: tiles.iter().map(|&(pos, _)| pos).collect(),
            groups,
            first_slot,
        }
    }

    pub fn groups(&self) -> impl ExactSizeIterator<Item = (Kind, &[Pos])> + Clone {
        self.groups
            .iter()
            .map(|group| (group.kind, &self.places[group.range.clone()]))
    }

    /// Every tile's place, kind after kind.
    pub fn places(&self) -> &[Pos] {
        &self.places
    }

    pub fn places_of(&self, kind: Kind) -> &[Pos] {
        match self.groups.binary_search_by_key(&kind, |group| group.kind) {
            Ok(found) => &self.places[self.groups[found].range.clone()],
            Err(_) => &[],
        }
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.places_of(kind).len()
    }

    /// How many pairs of like tiles there are.
    pub fn links(&self) -> usize {
        self.groups()
            .map(|(_, places)| places.len() * (places.len() - 1) / 2)
            .sum()
    }

    /// Whether the answer is the alphabetically first order: there are two of each kind, and a
    /// move only opens paths.
    pub fn has_alphabetical_order(&self, rules: Rules) -> bool {
        rules.move_only_opens_paths() && self.groups().all(|(_, places)| places.len() == 2)
    }

    /// Each kind's first two tiles, which on a board with an alphabetical order is all of them.
    pub fn pairs(&self) -> Vec<Pair> {
        self.groups()
            .map(|(_, places)| [places[0], places[1]])
            .collect()
    }

    pub fn odd_groups(&self) -> impl Iterator<Item = (Kind, &[Pos])> {
        self.groups().filter(|(_, places)| places.len() % 2 == 1)
    }

    /// What keeps the board from being a puzzle, if anything does.
    pub fn draft(&self) -> Option<Draft> {
        let odd: Vec<_> = self
            .odd_groups()
            .map(|(kind, places)| (kind, places.len()))
            .collect();
        let first_slot = self.first_slot;
        let is_draft = first_slot.is_some() || self.places.is_empty() || !odd.is_empty();
        is_draft.then_some(Draft { odd, first_slot })
    }
}

/// Why a board has no verdict yet: it has no tiles, an odd number of some kinds, or a slot (`?`)
/// that is still to be dealt. The message names the kinds, or the first slot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Draft {
    /// Each kind with an odd number of tiles, and that number.
    pub(crate) odd: Vec<(Kind, usize)>,
    /// Set if the board is a shape. With neither this nor an odd kind, the board has no tiles.
    pub(crate) first_slot: Option<Pos>,
}
