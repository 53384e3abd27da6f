//! What one step of a game does, and where any other pair stands at that step.

use super::route::Route;
use crate::puzzle::{Census, Kind, Move, Pair, Pos, Position, Tracker};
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

/// A tile and its partner at one step of a game. Steps are counted from that one, which is 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub kind: Kind,
    pub pair: Pair,
    pub access: Access,
    /// `None` if the game ends first.
    pub goes_at: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Access {
    Open(Move),
    Blocked {
        routes: Vec<Route>,
        /// The first step at which the two can be joined, if there is one.
        opens_at: Option<usize>,
    },
}

impl Standing {
    /// The partner is the one that `rest`, the moves still to come, gives the tile. If they give it
    /// none, it is the nearest like tile that is left at the end. `None` if there is no tile at `tile`.
    pub fn of(position: &Position, rest: &[Move], tile: Pos) -> Option<Self> {
        let kind = position.board().kind_at(tile)?;
        let (partner, goes_at) = partner_in(position, rest, tile, kind)?;
        let pair = [tile.min(partner), tile.max(partner)];
        let access = match position.find_move(pair) {
            Some(open) => Access::Open(open),
            None => Access::Blocked {
                routes: Route::closest(position.board(), position.rules(), pair),
                opens_at: first_open_step(position, rest, pair),
            },
        };
        Some(Self {
            kind,
            pair,
            access,
            goes_at,
        })
    }
}

/// Where the partner stands in `position`, and the step at which the two go.
fn partner_in(
    position: &Position,
    rest: &[Move],
    tile: Pos,
    kind: Kind,
) -> Option<(Pos, Option<usize>)> {
    let mut tracker = Tracker::new(position.clone());
    for (step, played) in rest.iter().enumerate() {
        let taken = played.pair().map(|pos| tracker.drawn(pos));
        if let Some(end) = taken.iter().position(|&pos| pos == tile) {
            return Some((taken[1 - end], Some(step)));
        }
        tracker.play(played.pair(), |_| {});
    }
    let census = Census::of(position.board());
    let left = census
        .places_of(kind)
        .iter()
        .filter(|&&other| other != tile && tracker.now(other).is_some());
    left.min_by_key(|other| other.distance(tile))
        .map(|&partner| (partner, None))
}

fn first_open_step(position: &Position, rest: &[Move], [a, b]: Pair) -> Option<usize> {
    let mut tracker = Tracker::new(position.clone());
    for (step, played) in (1..).zip(rest) {
        tracker.play(played.pair(), |_| {});
        if tracker
            .position()
            .grid()
            .connects(tracker.now(a)?, tracker.now(b)?)
        {
            return Some(step);
        }
    }
    None
}
