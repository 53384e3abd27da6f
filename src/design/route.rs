//! Why two tiles do not connect: the way that comes closest, and what is in it.

use std::collections::VecDeque;

use crate::puzzle::{Board, Cell, Pair, Path, Pos, Rules};
use crate::words;

/// A path within the turn limit, and the cells that block it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub path: Path,
    pub blockers: Vec<Pos>,
}

/// Every cell that a path may cross, the lane included, numbered.
struct Field<'a> {
    board: &'a Board,
    margin: i16,
}

impl<'a> Field<'a> {
    fn new(board: &'a Board, rules: Rules) -> Self {
        Self {
            board,
            margin: rules.outside.into(),
        }
    }

    fn len(&self) -> usize {
        (self.board.rows() + 2) * (self.board.cols() + 2)
    }

    fn index(&self, pos: Pos) -> Option<usize> {
        let within =
            |line: i16, count: usize| (-self.margin..count as i16 + self.margin).contains(&line);
        let is_inside = within(pos.row, self.board.rows()) && within(pos.col, self.board.cols());
        is_inside.then(|| (pos.row + 1) as usize * (self.board.cols() + 2) + (pos.col + 1) as usize)
    }

    fn cell(&self, pos: Pos) -> Cell {
        self.board.get(pos).unwrap_or(Cell::EMPTY)
    }

    /// The cells from `start` to the edge, without `start`, each with its number.
    fn ray(&self, start: Pos, step: (i16, i16)) -> impl Iterator<Item = (Pos, usize)> {
        (1..)
            .map(move |n| start.offset((step.0 * n, step.1 * n)))
            .map_while(|pos| Some((pos, self.index(pos)?)))
    }
}

impl Route {
    /// The route past the fewest walls, then the fewest tiles, then with the fewest turns. `None` if the rules
    /// allow no turn and the two are not in line.
    pub fn least_blocked(board: &Board, rules: Rules, [from, to]: Pair) -> Option<Self> {
        const WALL: u64 = 1 << 40;
        const TILE: u64 = 1 << 24;
        const LEG: u64 = 1 << 12;
        let field = Field::new(board, rules);
        let toll = |pos: Pos| match field.cell(pos) {
            cell if pos == to || cell.is_empty() => 1,
            cell if cell.is_tile() => TILE,
            _ => WALL,
        };
        // For each number of legs and each cell: the least cost, and where the last leg began.
        let mut layers = vec![vec![None; field.len()]];
        layers[0][field.index(from)?] = Some((0, from));
        let corners = [
            Pos {
                row: -field.margin,
                col: -field.margin,
            },
            Pos::new(board.rows() - 1, board.cols() - 1).offset((field.margin, field.margin)),
        ];
        for legs in 0..=usize::from(rules.max_turns) {
            let mut next: Vec<Option<(u64, Pos)>> = vec![None; field.len()];
            for step in Pos::DIRECTIONS {
                let corner = corners[usize::from(step.0 + step.1 < 0)];
                let across = (step.1, step.0);
                for (edge, _) in field.ray(corner.offset((-across.0, -across.1)), across) {
                    let mut best: Option<(u64, Pos)> = None;
                    for (pos, index) in field.ray(edge.offset((-step.0, -step.1)), step) {
                        best = best.map(|(cost, start)| (cost + toll(pos), start));
                        next[index] = next[index].into_iter().chain(best).min();
                        best = best
                            .into_iter()
                            .chain(layers[legs][index].map(|(cost, _)| (cost + LEG, pos)))
                            .min();
                    }
                }
            }
            layers.push(next);
        }
        let end = field.index(to)?;
        let (_, legs) = (1..layers.len())
            .filter_map(|legs| Some((layers[legs][end]?.0, legs)))
            .min()?;
        let mut points = vec![to];
        for layer in layers[1..=legs].iter().rev() {
            points.push(layer[field.index(points[points.len() - 1])?]?.1);
        }
        Some(Self::along(board, Path::new(&points).reversed()))
    }

    pub fn along(board: &Board, path: Path) -> Self {
        Self {
            path,
            blockers: path
                .cells()
                .filter(|&pos| board.get(pos).is_some_and(|cell| !cell.is_empty()))
                .collect(),
        }
    }
}

/// The fewest turns of any path through empty cells, however many.
pub fn turns_needed(board: &Board, rules: Rules, [from, to]: Pair) -> Option<usize> {
    let field = Field::new(board, rules);
    let (mut turns_to, mut queue) = (vec![usize::MAX; field.len()], VecDeque::from([(from, 0)]));
    while let Some((start, turns)) = queue.pop_front() {
        for step in Pos::DIRECTIONS {
            for (pos, index) in field.ray(start, step) {
                if pos == to {
                    return Some(turns);
                } else if !field.cell(pos).is_empty() || turns_to[index] < turns {
                    break;
                } else if std::mem::replace(&mut turns_to[index], turns) > turns {
                    queue.push_back((pos, turns + 1));
                }
            }
        }
    }
    None
}

/// Why a player's pair cannot go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub reason: String,
    pub route: Option<Route>,
}

impl Refusal {
    /// For two like tiles that no legal path joins.
    pub fn of(board: &Board, rules: Rules, pair: Pair) -> Self {
        let reason = match turns_needed(board, rules, pair) {
            Some(turns) => {
                format!(
                    "That pair needs {}; the limit is {}.",
                    words::count(turns, "turn"),
                    rules.max_turns
                )
            }
            None => "That pair is shut off: no path at all joins the two.".to_owned(),
        };
        Self {
            reason,
            route: Route::least_blocked(board, rules, pair),
        }
    }
}
