//! Small edits that make an impossible board solvable.

use super::explain::{Explanation, left_after};
use crate::puzzle::{Board, Cell, Census, MAX_TURNS, Pos, Rules};
use crate::solver::{self, Budget, Stopped};

/// How many fixes a user is offered.
pub const MAX_FIXES: usize = 5;
/// What one candidate may cost, and what each of the two searches may. A candidate that is hard to prove is
/// passed over, since there are plenty more.
const TRIAL_STEPS: u64 = 150_000;
const SEARCH_STEPS: u64 = 30_000_000;
const LONGEST_SERIES: usize = 20;
/// About how many edits are drawn up at once.
const MAX_CANDIDATES: usize = 20_000;

/// A change that the solver has proved enough.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    /// One sentence for each edit.
    pub steps: Vec<String>,
    pub board: Board,
}

impl Fix {
    fn of(board: &Board, edits: &[Edit]) -> Self {
        let mut board = board.clone();
        let steps = edits
            .iter()
            .map(|edit| (edit.describe(&board), edit.apply(&mut board)).0)
            .collect();
        Self { steps, board }
    }

    pub fn description(&self) -> String {
        self.steps.join("; ")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Edit {
    /// With an empty cell this is a move.
    Swap(Pos, Pos),
    RemoveWall(Pos),
}

impl Edit {
    fn apply(self, board: &mut Board) {
        match self {
            Self::Swap(a, b) => board.swap(a, b),
            Self::RemoveWall(pos) => board[pos] = Cell::EMPTY,
        }
    }

    /// A move disturbs one tile and a swap two, each by its distance. A wall counts as a little more than a step.
    fn disturbance(self, board: &Board) -> usize {
        match self {
            Self::Swap(a, b) => {
                2 * a.distance(b) + usize::from(board[a].is_tile() && board[b].is_tile())
            }
            Self::RemoveWall(_) => 4,
        }
    }

    fn describe(self, board: &Board) -> String {
        match self {
            Self::Swap(to, from) | Self::Swap(from, to) if board[to].is_empty() => {
                format!("Move {} from {from} to {to}", board[from])
            }
            Self::Swap(a, b) => format!("Swap {} {a} and {} {b}", board[a], board[b]),
            Self::RemoveWall(pos) => format!("Remove the wall at {pos}"),
        }
    }
}

/// Up to `most` single edits, the least disturbing first, or else one short series.
pub fn fixes(
    board: &Board,
    rules: Rules,
    why: &Explanation,
    most: usize,
    budget: &mut Budget,
) -> Vec<Fix> {
    let mut found = Vec::new();
    let walls = why
        .routes
        .iter()
        .flat_map(|route| &route.blockers)
        .filter(|&&pos| board[pos] == Cell::WALL);
    let reach = (1..=100)
        .take_while(|reach| 2 * reach * reach * why.tiles.len().max(1) <= MAX_CANDIDATES)
        .last()
        .unwrap_or(1);
    let edits = candidates(board, &why.tiles, reach, walls.copied());
    _ = budget.within(SEARCH_STEPS, |budget| {
        for edit in edits {
            let fix = Fix::of(board, &[edit]);
            if is_solvable(&fix.board, rules, budget)? {
                found.push(fix);
            }
            if found.len() == most {
                break;
            }
        }
        Ok(())
    });
    if found.is_empty() {
        found.extend(
            budget
                .within(4 * SEARCH_STEPS, |budget| series(board, rules, budget))
                .ok()
                .flatten()
                .flatten(),
        );
    }
    found
}

/// The changes of rule that would make the board solvable as it is, each with a phrase for it.
pub fn rule_remedies(
    board: &Board,
    rules: Rules,
    budget: &mut Budget,
) -> Vec<(&'static str, Rules)> {
    let remedies = [
        (
            "one more turn",
            Rules {
                max_turns: MAX_TURNS.min(rules.max_turns + 1),
                ..rules
            },
        ),
        (
            "the outside lane",
            Rules {
                outside: true,
                ..rules
            },
        ),
    ];
    let mut works = |eased: Rules| {
        matches!(
            budget.within(SEARCH_STEPS, |budget| solver::decide(board, eased, budget)),
            Ok(Some(Some(_)))
        )
    };
    remedies
        .into_iter()
        .filter(|&(_, eased)| eased != rules && works(eased))
        .collect()
}

fn is_solvable(board: &Board, rules: Rules, budget: &mut Budget) -> Result<bool, Stopped> {
    let steps = TRIAL_STEPS + 100 * board.cells().len() as u64;
    Ok(budget
        .within(steps, |budget| solver::decide(board, rules, budget))?
        .flatten()
        .is_some())
}

/// Edits that shift a suspect by up to `reach` cells or next to a partner, or remove a wall near one.
fn candidates(
    board: &Board,
    suspects: &[Pos],
    reach: usize,
    walls: impl Iterator<Item = Pos>,
) -> Vec<Edit> {
    let (census, reach) = (Census::of(board), reach as i16);
    let mut edits: Vec<Edit> = walls.map(Edit::RemoveWall).collect();
    for &from in suspects.iter().take(MAX_CANDIDATES / 4) {
        let near = (-reach..=reach).flat_map(|rows| {
            (rows.abs() - reach..=reach - rows.abs()).map(move |cols| from.offset((rows, cols)))
        });
        let partners = board[from]
            .kind()
            .map_or(&[][..], |kind| census.places_of(kind))
            .iter()
            .take(4);
        for to in near
            .chain(partners.flat_map(|partner| Pos::DIRECTIONS.map(|step| partner.offset(step))))
        {
            match board.get(to) {
                Some(Cell::WALL) => edits.push(Edit::RemoveWall(to)),
                Some(cell) if cell != board[from] => {
                    edits.push(Edit::Swap(from.min(to), from.max(to)))
                }
                _ => {}
            }
        }
    }
    edits.sort_unstable_by_key(|&edit| (edit.disturbance(board), edit));
    edits.dedup();
    edits
}

/// Makes the edit after which a quick game gets furthest, again and again, then drops the edits that were not needed.
fn series(start: &Board, rules: Rules, budget: &mut Budget) -> Result<Option<Fix>, Stopped> {
    let (mut board, mut edits) = (start.clone(), Vec::new());
    while !is_solvable(&board, rules, budget)? {
        let game = solver::quick_game(&board, rules, None, budget)?;
        let mut best = (game.len(), None);
        let options = candidates(
            &board,
            &left_after(&board, rules, &game),
            1,
            std::iter::empty(),
        );
        // Spread over the list, since the edits that bring partners together are at its far end.
        for &edit in options.iter().step_by(options.len() / 1500 + 1) {
            let mut trial = board.clone();
            edit.apply(&mut trial);
            budget.spend(trial.cells().len() / 4)?;
            let length = solver::quick_game(&trial, rules, None, budget)?.len();
            if length > best.0 {
                best = (length, Some(edit));
            }
        }
        let Some(edit) = best.1.filter(|_| edits.len() < LONGEST_SERIES) else {
            return Ok(None);
        };
        edit.apply(&mut board);
        edits.push(edit);
    }
    for index in (0..edits.len()).rev() {
        let fewer = [&edits[..index], &edits[index + 1..]].concat();
        let mut trial = start.clone();
        // Without an earlier edit, a later one may no longer be about a tile, or about a wall.
        let is_sensible = fewer.iter().all(|&edit| {
            let fits = match edit {
                Edit::Swap(a, b) => {
                    trial[a] != trial[b] && trial[a] != Cell::WALL && trial[b] != Cell::WALL
                }
                Edit::RemoveWall(pos) => trial[pos] == Cell::WALL,
            };
            edit.apply(&mut trial);
            fits
        });
        if is_sensible && is_solvable(&trial, rules, budget)? {
            edits = fewer;
        }
    }
    Ok(Some(Fix::of(start, &edits)))
}
