//! A shape is a board with slots. This says which tiles are dealt into one, and what is wrong with
//! one before any deal.
//!
//! A number of kinds always counts the whole dealt board, so the kinds that are drawn are among
//! them. They stay even where they alone are more than that number.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::puzzle::{Board, Cell, Census, Grid, Kind, Motion, Pos, Puzzle, Reach, Rules, WIDE};

/// Why a shape cannot be dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ShapeFault {
    /// One slot is left over when the lone tiles have their partners and the rest are paired.
    OddSlots { slots: usize },
    /// `lone` kinds are drawn an odd number of times, and each needs a slot for its partner.
    TooFewSlots { slots: usize, lone: usize },
    /// The number of kinds is not from 1 to `most`.
    BadKinds { kinds: usize, most: usize },
}

/// How many tiles a kind usually has: two under rules like Little Friends, and four under others.
pub fn usual_copies(rules: Rules) -> usize {
    let is_like_friends = rules.max_turns <= Rules::FRIENDS.max_turns && !rules.has_gravity();
    if is_like_friends { 2 } else { 4 }
}

/// The number of kinds for a shape that names none. It is always from 1 to [`most_kinds`].
pub fn usual_kinds(board: &Board, rules: Rules) -> usize {
    let census = Census::of(board);
    let tiles = census.places().len() + board.slots().count();
    let kinds = (tiles / usual_copies(rules)).max(census.groups().len());
    kinds.clamp(1, most_kinds(board))
}

/// How many kinds a level has or, if it is a shape, is dealt with.
pub fn kinds_of(level: &Puzzle) -> usize {
    if level.board.is_shape() {
        return level
            .kinds
            .unwrap_or_else(|| usual_kinds(&level.board, level.rules));
    }
    Census::of(&level.board).groups().len()
}

/// The first picture is that of A, so a level needs one for each kind up to its last.
pub fn pictures_needed(level: &Puzzle) -> usize {
    let kinds = level.board.cells().iter().filter_map(|cell| cell.kind());
    kinds
        .max()
        .map_or(0, |last| last.index() + 1)
        .max(kinds_of(level))
}

/// The drawn kinds, and one more for each pair of slots that no lone tile needs. At least 1.
pub fn most_kinds(board: &Board) -> usize {
    let census = Census::of(board);
    let lone = census.odd_groups().count();
    let free_pairs = board.slots().count().saturating_sub(lone) / 2;
    (census.groups().len() + free_pairs).clamp(1, Kind::COUNT)
}

/// One kind for each slot, in label order.
///
/// Each lone tile gets its partner. The first unused labels make the drawn kinds up to `kinds`.
/// Then pair after pair goes to the kind that has the fewest tiles, so all counts are even, and
/// they differ by at most 2 unless the drawn tiles rule that out.
pub fn slot_stock(board: &Board, kinds: usize) -> Result<Vec<Kind>, ShapeFault> {
    let census = Census::of(board);
    let slots = board.slots().count();
    let mut stock: Vec<Kind> = census.odd_groups().map(|(kind, _)| kind).collect();
    let lone = stock.len();
    if slots < lone {
        return Err(ShapeFault::TooFewSlots { slots, lone });
    }
    if (slots - lone) % 2 == 1 {
        return Err(ShapeFault::OddSlots { slots });
    }
    let most = most_kinds(board);
    if !(1..=most).contains(&kinds) {
        return Err(ShapeFault::BadKinds { kinds, most });
    }

    let drawn = census.groups().map(|(kind, _)| kind);
    let unused = Kind::all().filter(|&kind| census.count(kind) == 0);
    let added = unused.take(kinds.saturating_sub(drawn.len()));
    let mut rarest_first: BinaryHeap<_> = drawn
        .chain(added)
        .map(|kind| Reverse((census.count(kind).next_multiple_of(2), kind)))
        .collect();
    while stock.len() < slots
        && let Some(Reverse((count, kind))) = rarest_first.pop()
    {
        stock.extend([kind; 2]);
        rarest_first.push(Reverse((count + 2, kind)));
    }
    stock.sort_unstable();
    Ok(stock)
}

/// The board with a slot in place of every tile.
pub fn shape_of(board: &Board) -> Board {
    with_tiles_and_slots_as(board, Cell::SLOT)
}

fn with_tiles_and_slots_as(board: &Board, cell: Cell) -> Board {
    Board::from_fn(board.rows(), board.cols(), |pos| {
        if board[pos].can_fall() {
            cell
        } else {
            board[pos]
        }
    })
}

/// The slots that no path can ever join to another slot or tile, in reading order. One of them
/// makes every deal impossible.
///
/// Only walls block the paths that are tried here. Without gravity, that is the whole test. With
/// it, a path may also end at any cell that another tile could fall to. A slot that shares its
/// stack can reach its neighbour there, and one that is alone in it is only ever where it is drawn
/// or at the bottom, so paths start from those two cells. Where tiles change stacks, any other
/// cell could come to hold a partner.
pub fn unreachable_slots(board: &Board, rules: Rules) -> Vec<Pos> {
    let landings = landings(board, rules);
    let walls = Grid::<WIDE>::new(&with_tiles_and_slots_as(board, Cell::EMPTY), rules);
    let mut reach = Reach::new(&walls);
    let drifts = rules.motion() == Motion::AcrossStacks;
    let mut is_reachable = |slot: Pos| {
        let could_hold_another = |place: Pos| {
            board.get(place).is_some_and(|cell| {
                let landing = landings[board.index_of(place)];
                let may_fill = cell.can_fall() || (drifts && cell.is_empty());
                (may_fill && place != slot)
                    || landing.is_some_and(|landing| landing.highest != slot)
            })
        };
        let bottom = landings[board.index_of(slot)].map(|landing| landing.bottom);
        let mut starts = std::iter::once(slot).chain(bottom);
        starts.any(|start| reach.find_any(&walls, start, could_hold_another).is_some())
    };
    board.slots().filter(|&slot| !is_reachable(slot)).collect()
}

/// What is known of a cell that a tile is in, or could fall to.
#[derive(Clone, Copy)]
struct Landing {
    /// The highest tile or slot of the cell's stack.
    highest: Pos,
    /// The lowest cell of that stack.
    bottom: Pos,
}

/// One entry for each cell. Unless tiles keep to stacks, all are `None`.
fn landings(board: &Board, rules: Rules) -> Vec<Option<Landing>> {
    let mut landings = vec![None; board.cells().len()];
    let Motion::WithinStacks(pass) = rules.motion() else {
        return landings;
    };
    for stack in pass.stacks(board) {
        let Some(top) = stack.iter().rposition(|&pos| board[pos].can_fall()) else {
            continue;
        };
        let landing = Landing {
            highest: stack[top],
            bottom: stack[0],
        };
        for &pos in &stack[..=top] {
            landings[board.index_of(pos)] = Some(landing);
        }
    }
    landings
}
