//! Whether a pair is open or blocked at one step of a game, and which pairs that step opens.

use super::route::Route;
use crate::puzzle::{Census, Kind, Move, Pair, Pos, Position, Reach, Tracker, WIDE};
use crate::solver::{self, Budget};

/// With more tiles than this, one move opens too many pairs to name, and finding them takes longer
/// than a frame.
const MAX_TILES_TO_COMPARE: usize = 1000;
/// Enough to list the open pairs of such a board twice, unless nearly all its tiles are alike.
const COMPARING_STEPS: u64 = 400_000;

/// The kinds that have a pair which `played` opens, in label order. `None` on a board too large to
/// say.
pub fn opened_by(position: &Position, played: &Move) -> Option<Vec<Kind>> {
    if position
        .board()
        .cells()
        .iter()
        .filter(|cell| cell.is_tile())
        .count()
        > MAX_TILES_TO_COMPARE
    {
        return None;
    }
    let mut after = Tracker::new(position.clone());
    after.play(played.pair(), |_| {});
    let open = Budget::unlimited().within(COMPARING_STEPS, |budget| {
        solver::open_pairs(after.position(), usize::MAX, budget)
    });
    let was_closed = |pair: &Pair| {
        position
            .find_move(pair.map(|pos| after.drawn(pos)))
            .is_none()
    };
    let opened = open.ok()??.into_iter().filter(was_closed);
    let mut kinds: Vec<Kind> = opened
        .filter_map(|[tile, _]| after.position().board().kind_at(tile))
        .collect();
    kinds.dedup();
    Some(kinds)
}

/// A tile and its partners at one step of a game. Steps are counted from that one, which is 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PairStatus {
    pub kind: Kind,
    /// How many tiles of the kind are on the board.
    pub copies: usize,
    /// The tile, and a partner that it can be joined to as soon as to any other.
    pub pair: Pair,
    pub access: Access,
    /// `None` if the game ends first.
    pub removal: Option<Removal>,
}

/// When the game removes a tile, and with which other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Removal {
    pub step: usize,
    /// Where it stands at step 0.
    pub partner: Pos,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Access {
    Open {
        /// The move that joins the pair.
        joining: Move,
        /// Every tile that it can be removed with, in reading order.
        partners: Vec<Pos>,
    },
    Blocked {
        routes: Vec<Route>,
        /// The first step at which the tile can be joined to any other, if there is one.
        opens_at: Option<usize>,
    },
}

impl PairStatus {
    /// `rest` are the moves still to come. Of partners that open equally soon, the pair has the one
    /// that those moves give the tile, or else the nearest. If none ever opens, it has the nearest
    /// that is left at the end. `None` if there is no tile at `tile`.
    pub fn of(position: &Position, rest: &[Move], tile: Pos) -> Option<Self> {
        let kind = position.board().kind_at(tile)?;
        let census = Census::of(position.board());
        let mut tracker = Tracker::new(position.clone());
        let mut reach = Reach::new(position.grid());
        let mut opens_at = None;
        let mut partners = Vec::new();
        let mut removal = None;
        for step in 0..=rest.len() {
            if opens_at.is_none() {
                partners = open_partners(&tracker, tile, &mut reach);
                opens_at = (!partners.is_empty()).then_some(step);
            }
            let Some(played) = rest.get(step) else { break };
            let taken = played.pair().map(|pos| tracker.drawn(pos));
            if let Some(end) = taken.iter().position(|&pos| pos == tile) {
                let partner = taken[1 - end];
                removal = Some(Removal { step, partner });
                break;
            }
            tracker.play(played.pair(), |_| {});
        }
        if opens_at.is_none() {
            let is_left = |other: &&Pos| **other != tile && tracker.now(**other).is_some();
            partners.extend(census.places_of(kind).iter().filter(is_left));
        }

        let planned = removal.map(|removal| removal.partner);
        let rank = |other: &&Pos| (Some(**other) != planned, other.distance(tile));
        let partner = *partners.iter().min_by_key(rank)?;
        let pair = [tile.min(partner), tile.max(partner)];
        let access = match position.find_move(pair) {
            Some(joining) => Access::Open { joining, partners },
            None => Access::Blocked {
                routes: Route::closest(position.board(), position.rules(), pair),
                opens_at,
            },
        };
        Some(Self {
            kind,
            copies: census.count(kind),
            pair,
            access,
            removal,
        })
    }

    pub fn goes_now(&self) -> bool {
        self.removal.is_some_and(|removal| removal.step == 0)
    }
}

/// The tiles that `tile` can be removed with, in reading order.
pub fn partners_of(position: &Position, tile: Pos) -> Vec<Pos> {
    if position.board().kind_at(tile).is_none() {
        return Vec::new();
    }
    let tracker = Tracker::new(position.clone());
    open_partners(&tracker, tile, &mut Reach::new(position.grid()))
}

/// The tiles that `tile` can be removed with by now. All places are those at the tracker's start.
fn open_partners(tracker: &Tracker, tile: Pos, reach: &mut Reach<WIDE>) -> Vec<Pos> {
    let Some(start) = tracker.now(tile) else {
        return Vec::new();
    };
    let position = tracker.position();
    let kind = position.board().kind_at(start);
    let mut partners = Vec::new();
    reach.find(position.grid(), start, |other| {
        if other != start && position.board().kind_at(other) == kind {
            partners.push(tracker.drawn(other));
        }
        false
    });
    partners.sort_unstable();
    partners.dedup();
    partners
}
