//! The rules again, cell by cell: slow and plainly right. The fast code is tested and timed
//! against this twin.

use std::collections::HashSet;

use super::board::{Board, Pair, Pos};
use super::cell::{Cell, Kind};
use super::rules::Rules;

fn is_free(board: &Board, rules: Rules, pos: Pos) -> bool {
    let in_lane = (-1..=board.rows() as i16).contains(&pos.row)
        && (-1..=board.cols() as i16).contains(&pos.col);
    board
        .get(pos)
        .map_or(rules.outside && in_lane, Cell::is_empty)
}

/// The turns and length of the best path, found by walking every straight leg from every cell
/// reached so far.
pub fn best_path(board: &Board, rules: Rules, from: Pos, to: Pos) -> Option<(usize, usize)> {
    let mut reached = vec![(from, 0)];
    for turns in 0..=usize::from(rules.max_turns) {
        let mut next = Vec::new();
        for &(start, length) in &reached {
            for direction in Pos::DIRECTIONS {
                let mut pos = start.offset(direction);
                while pos != to && is_free(board, rules, pos) {
                    next.push((pos, length + start.distance(pos)));
                    pos = pos.offset(direction);
                }
                if pos == to {
                    next.push((pos, length + start.distance(pos)));
                }
            }
        }
        next.sort_unstable();
        next.dedup_by_key(|&mut (pos, _)| pos);
        if let Some(&(_, length)) = next.iter().find(|&&(pos, _)| pos == to) {
            return Some((turns, length));
        }
        reached = next;
    }
    None
}

/// Every legal move, the smallest kind first.
pub fn moves(board: &Board, rules: Rules) -> Vec<Pair> {
    let tiles: Vec<Pos> = board
        .positions()
        .filter(|&pos| board[pos].is_tile())
        .collect();
    let pairs = tiles
        .iter()
        .flat_map(|&a| tiles.iter().map(move |&b| [a, b]));
    let mut moves: Vec<Pair> = pairs
        .filter(|&[a, b]| a < b && board[a] == board[b] && best_path(board, rules, a, b).is_some())
        .collect();
    moves.sort_by_key(|pair| board[pair[0]].kind());
    moves
}

/// The board after a move: in each pass, tiles slide a step at a time until none can. It knows each
/// mode by its name alone, and so shares no falling code with the rest.
pub fn after(board: &Board, rules: Rules, pair: Pair) -> Board {
    let mut board = board.clone();
    for pos in pair {
        board[pos] = Cell::EMPTY;
    }
    let passes: &[&str] = match rules.gravity.name() {
        "none" => &[],
        "outward" => &["split-vertical", "split-horizontal"],
        "inward" => &["gather-vertical", "gather-horizontal"],
        only => &[only],
    };
    for pass in passes {
        while let Some((from, to)) = board.positions().find_map(|pos| slide(&board, pass, pos)) {
            board.swap(from, to);
        }
    }
    board
}

/// The step that the tile at `from` can take, if there is one.
fn slide(board: &Board, pass: &str, from: Pos) -> Option<(Pos, Pos)> {
    let [right, down, left, up] = Pos::DIRECTIONS;
    let way = |pos: Pos| {
        let is_top = (pos.row as usize) < board.rows() / 2;
        let is_left = (pos.col as usize) < board.cols() / 2;
        match (pass, is_top, is_left) {
            ("up", ..)
            | ("split-vertical", true, _)
            | ("gather-vertical", false, _)
            | ("shear-vertical", _, false) => up,
            ("down" | "split-vertical" | "gather-vertical" | "shear-vertical", ..) => down,
            ("left", ..)
            | ("split-horizontal", _, true)
            | ("gather-horizontal", _, false)
            | ("shear-horizontal", true, _) => left,
            _ => right,
        }
    };
    let to = from.offset(way(from));
    // Beyond the midline tiles go the other way.
    let can_slide =
        board[from].can_fall() && board.get(to) == Some(Cell::EMPTY) && way(to) == way(from);
    can_slide.then_some((from, to))
}

/// The search was told to give up.
#[derive(Debug)]
pub struct GaveUp;

/// Tries every order of moves, smallest kind first, and gives the first that clears the board.
pub fn solve_unless(
    board: &Board,
    rules: Rules,
    gives_up: impl Fn() -> bool,
) -> Result<Option<Vec<Kind>>, GaveUp> {
    let mut seen = HashSet::new();
    let mut stack = vec![(board.clone(), Vec::new())];
    while let Some((board, order)) = stack.pop() {
        if !board.cells().iter().any(|cell| cell.is_tile()) {
            return Ok(Some(order));
        }
        if gives_up() {
            return Err(GaveUp);
        }
        if seen.insert(board.clone()) {
            for pair in moves(&board, rules).into_iter().rev() {
                let order = order.iter().copied().chain(board[pair[0]].kind()).collect();
                stack.push((after(&board, rules, pair), order));
            }
        }
    }
    Ok(None)
}

#[cfg(test)]
pub use samples::*;

#[cfg(test)]
mod samples {
    use super::*;
    use crate::puzzle::{Gravity, MAX_TURNS, Path};
    use crate::random::Random;

    pub fn is_open(board: &Board, rules: Rules, path: &Path) -> bool {
        let straight = path
            .points()
            .array_windows()
            .all(|[from, to]| (from.row == to.row) != (from.col == to.col));
        straight && path.cells().all(|pos| is_free(board, rules, pos))
    }

    pub fn solve(board: &Board, rules: Rules) -> Option<Vec<Kind>> {
        solve_unless(board, rules, || false).unwrap()
    }

    /// Reads rows that are separated by slashes.
    pub fn board(text: &str) -> Board {
        let rows: Vec<&str> = text.split('/').collect();
        Board::from_fn(rows.len(), rows[0].len(), |pos| {
            match &rows[pos.row as usize][pos.col as usize..][..1] {
                "." => Cell::EMPTY,
                "*" => Cell::WALL,
                "?" => Cell::SLOT,
                label => Kind::from_label(label).unwrap().into(),
            }
        })
    }

    pub fn any_rules(random: &mut Random) -> Rules {
        let gravity = if random.below(2) == 0 {
            Gravity::None
        } else {
            Gravity::ALL[1 + random.below(Gravity::ALL.len() - 1)]
        };
        Rules {
            max_turns: random.below(usize::from(MAX_TURNS) + 1) as u8,
            outside: random.below(2) == 0,
            gravity,
        }
    }

    /// A board with walls and gaps on which each kind has one of the given counts.
    pub fn board_of(
        random: &mut Random,
        max_side: usize,
        max_tiles: usize,
        counts: &[usize],
    ) -> Board {
        let mut board = Board::new(1 + random.below(max_side), 2 + random.below(max_side - 1));
        let mut places: Vec<Pos> = board.positions().collect();
        random.shuffle(&mut places);
        let mut room = (places.len() - random.below(places.len() / 3 + 1)).clamp(2, max_tiles);
        for kind in Kind::all() {
            let count = counts[random.below(counts.len())].min(room / 2 * 2);
            room -= count;
            for pos in places.drain(..count) {
                board[pos] = kind.into();
            }
        }
        for pos in places {
            board[pos] = if random.below(3) == 0 {
                Cell::WALL
            } else {
                Cell::EMPTY
            };
        }
        board
    }

    pub fn any_board(random: &mut Random, max_side: usize, max_tiles: usize) -> Board {
        board_of(random, max_side, max_tiles, &[2, 2, 4, 4, 6, 8])
    }
}
