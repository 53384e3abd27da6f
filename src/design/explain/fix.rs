//! Small edits that make an impossible board solvable.
//!
//! The explanation names the tiles at fault. Every way to shift one of them a short distance, to
//! put it beside a partner, or to remove a wall near it is a candidate, and the solver tries the
//! candidates from the least disturbing up. If no single edit is enough, a greedy search builds a
//! series: it makes the edit after which a quick game gets furthest until the board is solvable,
//! and then drops the edits that turned out not to be needed.

use super::cause::{Explanation, left_after};
use crate::design::edit::{Candidate, Fix, quick_solution};
use crate::puzzle::{Board, Cell, Census, Pos, Rules};
use crate::solver::{self, Budget, Stopped};

/// How many fixes a user is offered.
pub const MAX_FIXES: usize = 5;
/// What the search for single edits may cost. A user is waiting for it.
const SINGLE_EDITS_STEPS: u64 = 30_000_000;
/// The search for a series is the last resort, and plays many games for each edit.
const SERIES_STEPS: u64 = 4 * SINGLE_EDITS_STEPS;
/// A longer series would be a new board, and not a fix.
pub(super) const MAX_SERIES_LENGTH: usize = 20;
/// About how many edits are compared for each step of a series. Each costs a whole game.
const MAX_EDITS_COMPARED: usize = 1500;
/// Copying a board costs about one step for this many cells.
const CELLS_COPIED_PER_STEP: usize = 4;
/// About how many candidates are drawn up at once. The budget would not reach any more.
const MAX_CANDIDATES: usize = 20_000;
/// Each suspect gives at least one candidate for each direction.
const MAX_SUSPECTS: usize = MAX_CANDIDATES / Pos::DIRECTIONS.len();
/// A tile is tried beside this many tiles of its kind, which is all of them on a usual board.
const MAX_PARTNERS_VISITED: usize = 4;

/// Up to `max_fixes` single edits, the least disturbing first, or else one short series.
pub fn fixes(
    board: &Board,
    rules: Rules,
    why: &Explanation,
    max_fixes: usize,
    budget: &mut Budget,
) -> Vec<Fix> {
    let blockers = why.routes.iter().flat_map(|route| &route.blockers);
    let walls: Vec<Pos> = blockers
        .copied()
        .filter(|&pos| board[pos] == Cell::WALL)
        .collect();
    let candidates = candidates(board, &why.tiles, widest_radius(why.tiles.len()), &walls);

    // Running out of steps only ends a search. What it has found by then still stands.
    let mut found = Vec::new();
    _ = budget.within(SINGLE_EDITS_STEPS, |budget| {
        for candidate in candidates {
            let mut edited = board.clone();
            candidate.apply(&mut edited);
            let solution = quick_solution(&edited, rules, budget)?;
            found.extend(solution.map(|solution| Fix::of(board, &[candidate], solution)));
            if found.len() == max_fixes {
                break;
            }
        }
        Ok(())
    });
    if found.is_empty() {
        _ = budget.within(SERIES_STEPS, |budget| {
            if let Some(series) = greedy_series(board, rules, budget)? {
                let needed = drop_needless(board, rules, series, budget)?;
                let mut fix = Fix::of(board, &needed, Vec::new());
                fix.solution = quick_solution(&fix.board, rules, budget)?.ok_or(Stopped)?;
                found.push(fix);
            }
            Ok(())
        });
    }
    found
}

fn is_proved_solvable(board: &Board, rules: Rules, budget: &mut Budget) -> Result<bool, Stopped> {
    Ok(quick_solution(board, rules, budget)?.is_some())
}

/// How far each suspect may shift. About 2r² cells lie within r steps of a tile.
fn widest_radius(suspects: usize) -> usize {
    let cells_each = MAX_CANDIDATES / suspects.max(1);
    (cells_each / 2).isqrt().max(1)
}

/// The cells at most `radius` steps from `centre`, on the board or off it.
fn cells_around(centre: Pos, radius: usize) -> impl Iterator<Item = Pos> {
    let radius = radius as i16;
    (-radius..=radius).flat_map(move |rows| {
        let width = radius - rows.abs();
        (-width..=width).map(move |cols| centre.offset((rows, cols)))
    })
}

/// Ways to shift a suspect by up to `radius` cells or next to a partner, or to remove a wall that
/// is there or among `walls`. The least disturbing come first.
fn candidates(board: &Board, suspects: &[Pos], radius: usize, walls: &[Pos]) -> Vec<Candidate> {
    let census = Census::of(board);
    let mut candidates: Vec<_> = walls.iter().copied().map(Candidate::RemoveWall).collect();
    for &from in suspects.iter().take(MAX_SUSPECTS) {
        let partners = match board[from].kind() {
            Some(kind) => census.places_of(kind),
            None => &[],
        };
        let beside_partners = partners
            .iter()
            .take(MAX_PARTNERS_VISITED)
            .flat_map(|partner| Pos::DIRECTIONS.map(|step| partner.offset(step)));
        for to in cells_around(from, radius).chain(beside_partners) {
            match board.get(to) {
                Some(Cell::WALL) => candidates.push(Candidate::RemoveWall(to)),
                Some(cell) if cell != board[from] => {
                    candidates.push(Candidate::Swap(from.min(to), from.max(to)));
                }
                _ => {}
            }
        }
    }
    candidates.sort_unstable_by_key(|&candidate| (candidate.disturbance(board), candidate));
    candidates.dedup();
    candidates
}

/// Makes the most helpful edit until the board is solvable. `None` if no edit helps, or too many
/// are needed.
fn greedy_series(
    start: &Board,
    rules: Rules,
    budget: &mut Budget,
) -> Result<Option<Vec<Candidate>>, Stopped> {
    let mut board = start.clone();
    let mut series = Vec::new();
    while !is_proved_solvable(&board, rules, budget)? {
        match most_helpful(&board, rules, budget)? {
            Some(candidate) if series.len() < MAX_SERIES_LENGTH => {
                candidate.apply(&mut board);
                series.push(candidate);
            }
            _ => return Ok(None),
        }
    }
    Ok(Some(series))
}

/// The edit after which a quick game gets furthest, if that is further than it gets now.
fn most_helpful(
    board: &Board,
    rules: Rules,
    budget: &mut Budget,
) -> Result<Option<Candidate>, Stopped> {
    let game = solver::quick_game(board, rules, None, budget)?;
    let candidates = candidates(board, &left_after(board, rules, &game), 1, &[]);
    let mut best = None;
    let mut longest = game.len();
    // Spread over the list, since the edits that bring partners together are at its far end.
    let stride = candidates.len() / MAX_EDITS_COMPARED + 1;
    for &candidate in candidates.iter().step_by(stride) {
        let mut trial = board.clone();
        candidate.apply(&mut trial);
        budget.spend(trial.cells().len() / CELLS_COPIED_PER_STEP)?;
        let length = solver::quick_game(&trial, rules, None, budget)?.len();
        if length > longest {
            best = Some(candidate);
            longest = length;
        }
    }
    Ok(best)
}

/// Leaves out each edit, from the last to the first, without which the series still works.
fn drop_needless(
    start: &Board,
    rules: Rules,
    mut series: Vec<Candidate>,
    budget: &mut Budget,
) -> Result<Vec<Candidate>, Stopped> {
    for index in (0..series.len()).rev() {
        let mut shorter = series.clone();
        shorter.remove(index);
        if let Some(trial) = board_after(start, &shorter)
            && is_proved_solvable(&trial, rules, budget)?
        {
            series = shorter;
        }
    }
    Ok(series)
}

/// `None` if some edit makes no sense, as can happen once an earlier one is left out.
fn board_after(start: &Board, series: &[Candidate]) -> Option<Board> {
    let mut board = start.clone();
    for candidate in series {
        if !candidate.makes_sense_on(&board) {
            return None;
        }
        candidate.apply(&mut board);
    }
    Some(board)
}
