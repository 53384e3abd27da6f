//! Why a board is impossible.

use super::route::{Route, turns_needed};
use crate::puzzle::{Board, Cell, Census, Kind, Move, Pair, Path, Pos, Position, Rules, Tracker};
use crate::random::Random;
use crate::solver::{self, Budget, Stopped};
use crate::words;

/// A core with more kinds or stuck tiles than this is true, but no help to a person.
const MAX_KINDS: usize = 6;
const MAX_TILES: usize = 16;
/// What the search for a game that gets far may spend.
const GAME_STEPS: u64 = 300_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explanation {
    pub headline: String,
    pub detail: String,
    /// Kinds that are impossible on their own, and not without any one of them. `None` with gravity. If the budget
    /// ran out it is still impossible, but may not be minimal.
    pub core: Option<Vec<Kind>>,
    /// The tiles at fault, where they are drawn. Sorted.
    pub tiles: Vec<Pos>,
    pub routes: Vec<Route>,
    /// The longest game that was found.
    pub furthest: Vec<Move>,
}

/// For a board that is known to be impossible. If the budget runs out, it says what it has found by then.
pub fn explain(board: &Board, rules: Rules, budget: &mut Budget) -> Explanation {
    let mut explanation = Explanation {
        furthest: furthest(board, rules, budget),
        ..Explanation::default()
    };
    let has_played = budget.check().is_ok();
    let frozen = if rules.gravity.has_floating_tiles(board) {
        Vec::new()
    } else {
        solver::frozen_tiles(board, rules, budget).unwrap_or_default()
    };
    if !rules.has_gravity() {
        let mut core = kinds_at(
            board,
            if frozen.is_empty() {
                board.positions().collect()
            } else {
                frozen.clone()
            },
        );
        let is_minimal = minimise(board, rules, &mut core, budget).is_ok();
        if is_minimal && core.len() <= MAX_KINDS {
            let alone = board.with_kinds(|kind| core.contains(&kind));
            let stuck = left_after(&alone, rules, &furthest(&alone, rules, budget));
            if stuck.len() <= MAX_TILES {
                explanation.describe_core(board, rules, &core, &stuck);
            }
        }
        explanation.core = Some(core);
    }
    if !has_played {
        "No cause was found".clone_into(&mut explanation.headline);
        "The board is proved impossible, but the search for the reason ended early."
            .clone_into(&mut explanation.detail);
        explanation.tiles = Census::of(board).places().to_vec();
    } else if explanation.headline.is_empty() {
        explanation.describe_dead_end(board, rules, frozen);
    }
    explanation.tiles.sort_unstable();
    explanation
}

fn kinds_at(board: &Board, places: Vec<Pos>) -> Vec<Kind> {
    let mut kinds: Vec<Kind> = places
        .into_iter()
        .filter_map(|pos| board.kind_at(pos))
        .collect();
    kinds.sort_unstable();
    kinds.dedup();
    kinds
}

/// Drops kinds, many at a time and then one by one, while the rest stay impossible. Taking a whole kind away never
/// harms a board, so a kind that was needed once is needed for good.
fn minimise(
    board: &Board,
    rules: Rules,
    core: &mut Vec<Kind>,
    budget: &mut Budget,
) -> Result<(), Stopped> {
    let mut size = core.len();
    while size > 1 {
        size = size.div_ceil(4);
        let mut start = 0;
        while start < core.len() {
            let rest = [&core[..start], &core[core.len().min(start + size)..]].concat();
            let without = board.with_kinds(|kind| rest.binary_search(&kind).is_ok());
            if !rest.is_empty() && solver::decide(&without, rules, budget)?.is_none() {
                *core = rest;
            } else {
                start += size;
            }
        }
    }
    Ok(())
}

/// The longest of some quick games.
fn furthest(board: &Board, rules: Rules, budget: &mut Budget) -> Vec<Move> {
    let (mut best, mut random) = (
        solver::quick_game(board, rules, None, budget).unwrap_or_default(),
        Random::new(0),
    );
    _ = budget.within(GAME_STEPS, |budget| {
        for _ in 0..40 {
            let game = solver::quick_game(board, rules, Some(&mut random), budget)?;
            if game.len() > best.len() {
                best = game;
            }
        }
        Ok(())
    });
    best
}

/// Where the tiles that outlast `game` were drawn.
pub fn left_after(board: &Board, rules: Rules, game: &[Move]) -> Vec<Pos> {
    let mut tracker = Tracker::new(Position::new(board.clone(), rules));
    for played in game {
        tracker.play(played.pair(), |_| {});
    }
    board
        .positions()
        .filter(|&pos| tracker.now(pos).is_some())
        .collect()
}

impl Explanation {
    fn describe_core(&mut self, board: &Board, rules: Rules, core: &[Kind], stuck: &[Pos]) {
        let end = Board::from_fn(board.rows(), board.cols(), |pos| {
            if board[pos] == Cell::WALL || stuck.contains(&pos) {
                board[pos]
            } else {
                Cell::EMPTY
            }
        });
        let nearest = |&a: &Pos| {
            stuck
                .iter()
                .filter(|&&b| b != a && end[b] == end[a])
                .min_by_key(|b| b.distance(a))
                .map(|&b| [a.min(b), a.max(b)])
        };
        let mut pairs: Vec<Pair> = stuck.iter().filter_map(nearest).collect();
        pairs.sort_unstable();
        pairs.dedup();
        self.routes = pairs
            .iter()
            .flat_map(|&pair| routes(&end, rules, pair))
            .collect();
        let census = Census::of(board);
        if let ([kind], Some(&[a, b])) = (core, pairs.first()) {
            let (headline, cause) = match turns_needed(&end, rules, [a, b]) {
                None => (
                    format!("Walls shut {kind} off"),
                    "walls leave no way between them".to_owned(),
                ),
                Some(turns) => {
                    let way = if self.routes.is_empty() {
                        "they are not in line, so a path"
                    } else {
                        "the way round the walls"
                    };
                    let cause = format!(
                        "{way} needs {}, and the limit is {}",
                        words::count(turns, "turn"),
                        rules.max_turns
                    );
                    (format!("{kind} cannot be joined"), cause)
                }
            };
            let opening = if census.count(*kind) > 2 {
                "However they are paired, some are left. For those"
            } else {
                "For the tiles"
            };
            (self.headline, self.detail) =
                (headline, format!("{opening} at {a} and {b}, {cause}."));
        } else {
            self.headline = format!("{} block each other", words::list(core, MAX_KINDS));
            let cause = if core.iter().all(|&kind| census.count(kind) == 2) {
                "Every route of each of these pairs crosses another of them or a wall, so none can go first."
            } else {
                "Whichever of their tiles are paired first, the rest end up in each other's way."
            };
            self.detail = format!("{cause} That holds even with every other tile gone.");
        }
        self.tiles = core
            .iter()
            .flat_map(|&kind| census.places_of(kind))
            .copied()
            .filter(|pos| core.len() > 1 || stuck.contains(pos))
            .collect();
    }

    fn describe_dead_end(&mut self, board: &Board, rules: Rules, frozen: Vec<Pos>) {
        let moves = self.furthest.len();
        let left = words::count(board.tiles().len() - 2 * moves, "tile");
        let furthest = format!(
            "The longest game found sticks after {}, with {left} left.",
            words::count(moves, "move")
        );
        if frozen.is_empty() {
            (self.headline, self.detail) = ("Every game gets stuck".to_owned(), furthest);
            self.tiles = left_after(board, rules, &self.furthest);
        } else if moves == 0 {
            (self.headline, self.detail) = (
                "No pair can go".to_owned(),
                "There is not even a first move.".to_owned(),
            );
            self.tiles = frozen;
        } else {
            self.headline = format!("{} can never go", words::count(frozen.len(), "tile"));
            self.detail =
                format!("Whatever is played, no partner ever comes within reach. {furthest}");
            self.tiles = frozen;
        }
    }
}

/// With one turn there are only two ways, and both are worth showing.
fn routes(board: &Board, rules: Rules, [a, b]: Pair) -> Vec<Route> {
    if rules.max_turns == 1 && a.row != b.row && a.col != b.col {
        let corners = [Pos { col: b.col, ..a }, Pos { row: b.row, ..a }];
        return corners
            .map(|corner| Route::along(board, Path::new(&[a, corner, b])))
            .into();
    }
    Vec::from_iter(Route::least_blocked(board, rules, [a, b]))
}
