//! Why two tiles do not connect: the routes that come closest, and what is in their way.
//!
//! A route within the turn limit is fixed by the way that it sets off and by the lines of its middle
//! legs, of which there are at most two. So every route is listed, crossing whatever it meets. Running
//! totals along each row and column price a leg in one subtraction, and the cheapest routes are kept.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use crate::puzzle::{Board, Cell, Pair, Path, Pos, Rules};

/// A wall never goes, so it costs more than all the tiles that a route can cross.
const WALL_COST: u32 = 1 << 12;
/// More routes than this, drawn at once, could not be told apart.
const MAX_ROUTES: usize = 8;

/// A path within the turn limit, and the cells that block it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub path: Path,
    pub blockers: Vec<Pos>,
}

impl Route {
    /// The routes past the fewest walls and then the fewest tiles, the simplest first. Of those with
    /// the same blockers, only the simplest is given. With one turn there are only two ways, so both
    /// are given whatever they cross. Empty if the rules allow no turn and the two are not in line.
    pub fn closest(board: &Board, rules: Rules, pair: Pair) -> Vec<Self> {
        let area = PathCells::new(board, rules);
        let mut paths = every_path(&area, pair, rules.max_turns);
        if rules.max_turns > 1 {
            let costs = Costs::new(&area, pair);
            let least = paths.iter().map(|path| costs.of(path)).min();
            paths.retain(|path| Some(costs.of(path)) == least);
        }
        paths.sort_by_key(|path| (path.turns(), path.length()));
        let mut routes: Vec<Self> = Vec::new();
        for path in paths {
            let route = Self::along(board, path);
            if routes.iter().all(|known| known.blockers != route.blockers) {
                routes.push(route);
            }
            if routes.len() == MAX_ROUTES || routes[0].blockers.is_empty() {
                break;
            }
        }
        routes
    }

    fn along(board: &Board, path: Path) -> Self {
        let is_blocked = |&pos: &Pos| board.get(pos).is_some_and(|cell| !cell.is_empty());
        Self {
            path,
            blockers: path.cells().filter(is_blocked).collect(),
        }
    }
}

/// Every path of up to `max_turns` turns, whatever stands in its way.
fn every_path(area: &PathCells, [from, to]: Pair, max_turns: u8) -> Vec<Path> {
    let at = |row, col| Pos { row, col };
    let mut paths = Vec::new();
    let mut add = |points: &[Pos]| {
        let has_every_leg = points.array_windows().all(|[start, end]| start != end);
        if has_every_leg && points.len() <= usize::from(max_turns) + 2 {
            paths.push(Path::new(points));
        }
    };
    if from.row == to.row || from.col == to.col {
        add(&[from, to]);
    }
    add(&[from, at(from.row, to.col), to]);
    add(&[from, at(to.row, from.col), to]);
    for col in area.cols.clone() {
        add(&[from, at(from.row, col), at(to.row, col), to]);
    }
    for row in area.rows.clone() {
        add(&[from, at(row, from.col), at(row, to.col), to]);
        for col in area.cols.clone().filter(|_| max_turns > 2) {
            add(&[from, at(from.row, col), at(row, col), at(row, to.col), to]);
            add(&[from, at(row, from.col), at(row, col), at(to.row, col), to]);
        }
    }
    paths
}

/// For each cell, the cost of its row and of its column up to and including it.
struct Costs<'a> {
    area: &'a PathCells<'a>,
    pair: Pair,
    along_row: Vec<u32>,
    along_col: Vec<u32>,
}

impl<'a> Costs<'a> {
    fn new(area: &'a PathCells, pair: Pair) -> Self {
        let mut costs = Self {
            area,
            pair,
            along_row: Vec::new(),
            along_col: Vec::new(),
        };
        for pos in area.positions() {
            let own = costs.of_cell(pos);
            let left = area
                .index(pos.offset((0, -1)))
                .map_or(0, |index| costs.along_row[index]);
            let above = area
                .index(pos.offset((-1, 0)))
                .map_or(0, |index| costs.along_col[index]);
            costs.along_row.push(left + own);
            costs.along_col.push(above + own);
        }
        costs
    }

    /// No real path runs through one of its own two tiles, so those cost as much as a whole line of
    /// walls. Every route pays that once, for arriving.
    fn of_cell(&self, pos: Pos) -> u32 {
        match self.area.cell(pos) {
            _ if self.pair.contains(&pos) => WALL_COST * WALL_COST,
            Cell::EMPTY => 0,
            Cell::WALL => WALL_COST,
            _ => 1,
        }
    }

    fn of(&self, path: &Path) -> u32 {
        path.points()
            .array_windows()
            .map(|&[start, end]| self.of_leg(start, end))
            .sum()
    }

    /// Without the cell that it starts on.
    fn of_leg(&self, start: Pos, end: Pos) -> u32 {
        let totals = if start.row == end.row {
            &self.along_row
        } else {
            &self.along_col
        };
        let total = |pos: Pos| self.area.index(pos).map_or(0, |index| totals[index]);
        let first = start.min(end);
        total(start.max(end)) - total(first) + self.of_cell(first) - self.of_cell(start)
    }
}

/// The start, corners and end of a path through empty cells with the fewest turns, however many. It
/// is a breadth-first search in which one move is a whole leg.
pub fn detour(board: &Board, rules: Rules, [from, to]: Pair) -> Option<Vec<Pos>> {
    let area = PathCells::new(board, rules);
    // For each cell that has been reached: after how many turns, and where that leg began.
    let mut reached: Vec<Option<(usize, Pos)>> = vec![None; area.positions().count()];
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((start, turns)) = queue.pop_front() {
        for step in Pos::DIRECTIONS {
            for (pos, index) in area.ray(start, step) {
                if pos == to {
                    let leg_start = |&corner: &Pos| Some(reached[area.index(corner)?]?.1);
                    let mut points = vec![to];
                    points.extend(std::iter::successors(Some(start), leg_start));
                    points.reverse();
                    return Some(points);
                }
                // A cell that was reached sooner has sent a leg of its own this way.
                if !area.cell(pos).is_empty()
                    || reached[index].is_some_and(|(known, _)| known < turns)
                {
                    break;
                }
                if reached[index].is_none() {
                    reached[index] = Some((turns, start));
                    queue.push_back((pos, turns + 1));
                }
            }
        }
    }
    None
}

pub fn turns_needed(board: &Board, rules: Rules, pair: Pair) -> Option<usize> {
    detour(board, rules, pair).map(|points| points.len() - 2)
}

/// Every cell that a path may cross, the outside lane included, each with an index.
struct PathCells<'a> {
    board: &'a Board,
    rows: RangeInclusive<i16>,
    cols: RangeInclusive<i16>,
}

impl<'a> PathCells<'a> {
    fn new(board: &'a Board, rules: Rules) -> Self {
        let lane = i16::from(rules.outside);
        let lines = |count: usize| -lane..=count as i16 - 1 + lane;
        Self {
            board,
            rows: lines(board.rows()),
            cols: lines(board.cols()),
        }
    }

    /// In the order of their indices.
    fn positions(&self) -> impl Iterator<Item = Pos> {
        self.rows
            .clone()
            .flat_map(|row| self.cols.clone().map(move |col| Pos { row, col }))
    }

    fn index(&self, pos: Pos) -> Option<usize> {
        let is_inside = self.rows.contains(&pos.row) && self.cols.contains(&pos.col);
        is_inside.then(|| {
            let row = (pos.row - self.rows.start()) as usize;
            row * self.cols.len() + (pos.col - self.cols.start()) as usize
        })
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
}

/// Why a player's pair cannot be removed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub reason: RefusalReason,
    /// The path that takes too many turns, if there is one.
    pub detour: Option<Vec<Pos>>,
    pub routes: Vec<Route>,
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
        let detour = detour(board, rules, pair);
        let limit = usize::from(rules.max_turns);
        let reason = match &detour {
            Some(points) => RefusalReason::NeedsTurns {
                turns: points.len() - 2,
                limit,
            },
            None => RefusalReason::ShutOff,
        };
        Self {
            reason,
            detour,
            routes: Route::closest(board, rules, pair),
        }
    }
}
