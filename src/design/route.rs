//! Why two tiles do not connect: the way that comes closest, and what is in it.
//!
//! The route finder lets a path cross anything, at a price: a wall costs more than any number of
//! tiles, a tile more than any number of legs (straight stretches), and a leg more than any number
//! of empty cells. It finds the cheapest way to every cell with one leg, from those the cheapest
//! with two, and so on up to the turn limit. Adding a leg takes one sweep along every row and
//! column in each direction, which carries the cheapest leg begun so far. Each cell remembers where
//! its last leg began, so the route is read backwards from the far tile.

use std::collections::VecDeque;

use crate::puzzle::{Board, Cell, Pair, Path, Pos, Rules};

// A route has at most 4 legs and about 1,000 cells, so smaller costs never add up to a larger one.
const WALL_COST: u64 = 1 << 40;
const TILE_COST: u64 = 1 << 24;
const LEG_COST: u64 = 1 << 12;
const EMPTY_COST: u64 = 1;

/// A path within the turn limit, and the cells that block it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub path: Path,
    pub blockers: Vec<Pos>,
}

impl Route {
    /// The route past the fewest walls, then the fewest tiles, then with the fewest turns. `None`
    /// if the rules allow no turn and the two are not in line.
    pub fn least_blocked(board: &Board, rules: Rules, [from, to]: Pair) -> Option<Self> {
        let area = Area::new(board, rules);
        let mut without_legs = vec![None; area.len()];
        without_legs[area.index(from)?] = Some(Arrival {
            cost: 0,
            leg_start: from,
        });
        let mut by_legs = vec![without_legs];
        for legs in 0..=usize::from(rules.max_turns) {
            by_legs.push(with_one_more_leg(&area, &by_legs[legs], to));
        }

        let end = area.index(to)?;
        let (_, best_legs) = (1..by_legs.len())
            .filter_map(|legs| Some((by_legs[legs][end]?.cost, legs)))
            .min()?;
        let mut points = vec![to];
        let mut point = to;
        for arrivals in by_legs[1..=best_legs].iter().rev() {
            point = arrivals[area.index(point)?]?.leg_start;
            points.push(point);
        }
        Some(Self::along(board, Path::new(&points).reversed()))
    }

    pub fn along(board: &Board, path: Path) -> Self {
        let is_blocked = |&pos: &Pos| board.get(pos).is_some_and(|cell| !cell.is_empty());
        Self {
            path,
            blockers: path.cells().filter(is_blocked).collect(),
        }
    }
}

/// A way to reach a cell. The cheaper one is the smaller.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Arrival {
    cost: u64,
    /// Where its last leg began.
    leg_start: Pos,
}

fn keep_cheaper(best: &mut Option<Arrival>, other: Arrival) {
    if best.is_none_or(|best| other < best) {
        *best = Some(other);
    }
}

/// From the cheapest way to each cell with some number of legs, the cheapest with one more.
fn with_one_more_leg(area: &Area, before: &[Option<Arrival>], goal: Pos) -> Vec<Option<Arrival>> {
    let cost_of_entering = |pos: Pos| match area.cell(pos) {
        cell if pos == goal || cell.is_empty() => EMPTY_COST,
        cell if cell.is_tile() => TILE_COST,
        _ => WALL_COST,
    };
    let mut after = vec![None; area.len()];
    for step in Pos::DIRECTIONS {
        for line_start in area.line_starts(step) {
            let mut carried: Option<Arrival> = None;
            for (pos, index) in area.ray(line_start, step) {
                if let Some(leg) = &mut carried {
                    leg.cost += cost_of_entering(pos);
                    keep_cheaper(&mut after[index], *leg);
                }
                if let Some(arrival) = before[index] {
                    let new_leg = Arrival {
                        cost: arrival.cost + LEG_COST,
                        leg_start: pos,
                    };
                    keep_cheaper(&mut carried, new_leg);
                }
            }
        }
    }
    after
}

/// The fewest turns of any path through empty cells, however many. It is a breadth-first search in
/// which one move is a whole leg.
pub fn turns_needed(board: &Board, rules: Rules, [from, to]: Pair) -> Option<usize> {
    let area = Area::new(board, rules);
    let mut turns_to = vec![usize::MAX; area.len()];
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((start, turns)) = queue.pop_front() {
        for step in Pos::DIRECTIONS {
            for (pos, index) in area.ray(start, step) {
                if pos == to {
                    return Some(turns);
                }
                // A cell that was reached sooner has sent a leg of its own this way.
                if !area.cell(pos).is_empty() || turns_to[index] < turns {
                    break;
                }
                if turns_to[index] > turns {
                    turns_to[index] = turns;
                    queue.push_back((pos, turns + 1));
                }
            }
        }
    }
    None
}

/// Every cell that a path may cross, the outside lane included, each with an index.
struct Area<'a> {
    board: &'a Board,
    top_left: Pos,
    rows: i16,
    cols: i16,
}

impl<'a> Area<'a> {
    fn new(board: &'a Board, rules: Rules) -> Self {
        let lane = i16::from(rules.outside);
        Self {
            board,
            top_left: Pos {
                row: -lane,
                col: -lane,
            },
            rows: board.rows() as i16 + 2 * lane,
            cols: board.cols() as i16 + 2 * lane,
        }
    }

    fn len(&self) -> usize {
        self.rows as usize * self.cols as usize
    }

    fn index(&self, pos: Pos) -> Option<usize> {
        let row = pos.row - self.top_left.row;
        let col = pos.col - self.top_left.col;
        let is_inside = (0..self.rows).contains(&row) && (0..self.cols).contains(&col);
        is_inside.then(|| row as usize * self.cols as usize + col as usize)
    }

    fn cell(&self, pos: Pos) -> Cell {
        self.board.get(pos).unwrap_or(Cell::EMPTY)
    }

    /// The cells from `start` to the edge, without `start`, each with its index.
    fn ray(&self, start: Pos, step: (i16, i16)) -> impl Iterator<Item = (Pos, usize)> {
        let mut pos = start;
        std::iter::from_fn(move || {
            pos = pos.offset(step);
            Some((pos, self.index(pos)?))
        })
    }

    /// The places just outside the area from which rays along `step` cover all of it.
    fn line_starts(&self, (down, right): (i16, i16)) -> impl Iterator<Item = Pos> {
        let lines = if down == 0 { self.rows } else { self.cols };
        (0..lines).map(move |line| {
            self.top_left.offset(match (down, right) {
                (0, 1) => (line, -1),
                (0, _) => (line, self.cols),
                (1, _) => (-1, line),
                _ => (self.rows, line),
            })
        })
    }
}

/// Why a player's pair cannot go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub reason: RefusalReason,
    pub route: Option<Route>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefusalReason {
    NeedsTurns {
        turns: usize,
        limit: usize,
    },
    /// No path joins the two, however many turns it takes.
    ShutOff,
}

impl Refusal {
    /// For two like tiles that no legal path joins.
    pub fn of(board: &Board, rules: Rules, pair: Pair) -> Self {
        let limit = usize::from(rules.max_turns);
        let reason = match turns_needed(board, rules, pair) {
            Some(turns) => RefusalReason::NeedsTurns { turns, limit },
            None => RefusalReason::ShutOff,
        };
        Self {
            reason,
            route: Route::least_blocked(board, rules, pair),
        }
    }
}
