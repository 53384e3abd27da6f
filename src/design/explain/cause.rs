//! Why a board is impossible.
//!
//! Without gravity, the best explanation is a core: a few kinds that are impossible even with every
//! other tile gone. Where there is none small enough to help, the explanation names the tiles that
//! can never go or, failing those, the tiles that outlast the longest game found.

use crate::design::play::route::{Route, turns_needed};
use crate::puzzle::{Board, Cell, Census, Kind, Move, Pair, Pos, Position, Rules, Tracker};
use crate::random::Random;
use crate::solver::{self, Budget, Stopped};

/// A core with more kinds than this is true, but no help to a person.
const MAX_CORE_KINDS: usize = 6;
/// Nor is one that leaves more tiles than this stuck.
const MAX_STUCK_TILES: usize = 16;
/// Several pairs are drawn at once, so each gets only its two simplest routes.
const MAX_ROUTES_EACH: usize = 2;
/// How many random games are tried for one that gets far. It only has to be worth watching.
const RANDOM_GAMES: usize = 40;
/// What those games may spend together, so that a large board plays fewer.
const RANDOM_GAMES_STEPS: u64 = 300_000;
/// Each pass over a core drops batches this many times smaller than the pass before. Most kinds are
/// not needed, so large batches save many searches.
const BATCH_DIVISOR: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub cause: Cause,
    /// Kinds that are impossible on their own, and not without any one of them. `None` with
    /// gravity. If the budget ran out it is still impossible, but may not be minimal.
    pub core: Option<Vec<Kind>>,
    /// The tiles at fault, where they are drawn. Sorted.
    pub tiles: Vec<Pos>,
    pub routes: Vec<Route>,
    /// The longest game that was found.
    pub furthest: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The budget ran out first.
    NotFound,
    /// Walls leave no path between two tiles, however many turns it takes.
    WalledOff(StuckPair),
    /// The way round the walls takes more turns than the rules allow.
    TooManyTurns {
        pair: StuckPair,
        turns: usize,
        limit: usize,
    },
    /// The rules allow no turn, and the two tiles share no row or column.
    NotInLine {
        pair: StuckPair,
        turns: usize,
        limit: usize,
    },
    /// These kinds have two tiles each, and every pair waits for another.
    PairsBlockEachOther(Vec<Kind>),
    /// Some of these kinds have a choice of partners, and every choice loses.
    KindsBlockEachOther(Vec<Kind>),
    NoFirstMove,
    /// No partner ever comes within reach of `count` tiles.
    FrozenTiles {
        count: usize,
        longest: LongestGame,
    },
    EveryGameGetsStuck {
        longest: LongestGame,
    },
}

/// Two tiles that are left when their kind is alone on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StuckPair {
    pub kind: Kind,
    pub places: Pair,
    /// How many tiles of the kind the board has.
    pub copies: usize,
}

/// How far a lost game gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LongestGame {
    pub moves: usize,
    pub tiles_left: usize,
}

/// For a board that is known to be impossible. If the budget runs out, it says what it has found by
/// then, which may be a plainer cause than the whole search would give.
pub fn explain(board: &Board, rules: Rules, budget: &mut Budget) -> Explanation {
    let mut explanation = Explanation {
        cause: Cause::NotFound,
        core: None,
        tiles: Vec::new(),
        routes: Vec::new(),
        furthest: furthest_game(board, rules, budget),
    };
    let games_were_finished = budget.check().is_ok();
    let frozen = if rules.gravity.has_floating_tiles(board) {
        Vec::new()
    } else {
        solver::frozen_tiles(board, rules, budget).unwrap_or_default()
    };
    if rules.move_only_opens_paths() {
        let mut core = suspect_kinds(board, &frozen);
        let is_minimal = minimise(board, rules, &mut core, budget).is_ok();
        if is_minimal && core.len() <= MAX_CORE_KINDS {
            let alone = board.with_kinds(|kind| core.contains(&kind));
            let stuck = left_after(&alone, rules, &furthest_game(&alone, rules, budget));
            // A game that was cut short leaves tiles that are not stuck.
            if budget.check().is_ok() && stuck.len() <= MAX_STUCK_TILES {
                explanation.blame_core(board, rules, &core, &stuck);
            }
        }
        explanation.core = Some(core);
    }
    if !games_were_finished {
        explanation.cause = Cause::NotFound;
        explanation.tiles = Census::of(board).places().to_vec();
    } else if explanation.cause == Cause::NotFound {
        explanation.blame_dead_end(board, rules, frozen);
    }
    explanation.tiles.sort_unstable();
    explanation
}

/// The kinds of the frozen tiles or, where none is frozen, every kind. Sorted.
fn suspect_kinds(board: &Board, frozen: &[Pos]) -> Vec<Kind> {
    let kind_at = |pos| board.kind_at(pos);
    let mut kinds: Vec<Kind> = if frozen.is_empty() {
        board.positions().filter_map(kind_at).collect()
    } else {
        frozen.iter().copied().filter_map(kind_at).collect()
    };
    kinds.sort_unstable();
    kinds.dedup();
    kinds
}

/// Drops kinds, many at a time and then one by one, while the rest stay impossible. Taking a whole
/// kind away never harms a board, so a kind that was needed once is needed for good.
fn minimise(
    board: &Board,
    rules: Rules,
    core: &mut Vec<Kind>,
    budget: &mut Budget,
) -> Result<(), Stopped> {
    let mut batch = core.len();
    while batch > 1 {
        batch = batch.div_ceil(BATCH_DIVISOR);
        let mut start = 0;
        while start < core.len() {
            let end = core.len().min(start + batch);
            let rest = [&core[..start], &core[end..]].concat();
            let without_batch = board.with_kinds(|kind| rest.binary_search(&kind).is_ok());
            if rest.is_empty() || solver::decide(&without_batch, rules, budget)?.is_solved() {
                start = end;
            } else {
                *core = rest;
            }
        }
    }
    Ok(())
}

/// The longest of some quick games.
fn furthest_game(board: &Board, rules: Rules, budget: &mut Budget) -> Vec<Move> {
    let mut longest = solver::quick_game(board, rules, None, budget).unwrap_or_default();
    let mut random = Random::new(0);
    _ = budget.within(RANDOM_GAMES_STEPS, |budget| {
        for _ in 0..RANDOM_GAMES {
            // Setting up a game spends no steps, and is slow on a large board.
            budget.check()?;
            let game = solver::quick_game(board, rules, Some(&mut random), budget)?;
            if game.len() > longest.len() {
                longest = game;
            }
        }
        Ok(())
    });
    longest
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
    /// `stuck` is what is left when the kinds of `core` are played on their own.
    fn blame_core(&mut self, board: &Board, rules: Rules, core: &[Kind], stuck: &[Pos]) {
        let ending = Board::from_fn(board.rows(), board.cols(), |pos| {
            if board[pos] == Cell::WALL || stuck.contains(&pos) {
                board[pos]
            } else {
                Cell::EMPTY
            }
        });
        let pairs = nearest_pairs(&ending, stuck);
        self.routes = pairs
            .iter()
            .flat_map(|&pair| {
                Route::closest(&ending, rules, pair)
                    .into_iter()
                    .take(MAX_ROUTES_EACH)
            })
            .collect();

        let census = Census::of(board);
        self.cause = if let (&[kind], Some(&places)) = (core, pairs.first()) {
            let pair = StuckPair {
                kind,
                places,
                copies: census.count(kind),
            };
            let limit = usize::from(rules.max_turns);
            match turns_needed(&ending, rules, places) {
                None => Cause::WalledOff(pair),
                Some(turns) if self.routes.is_empty() => Cause::NotInLine { pair, turns, limit },
                Some(turns) => Cause::TooManyTurns { pair, turns, limit },
            }
        } else if core.iter().all(|&kind| census.count(kind) == 2) {
            Cause::PairsBlockEachOther(core.to_vec())
        } else {
            Cause::KindsBlockEachOther(core.to_vec())
        };

        self.tiles = if core.len() == 1 {
            stuck.to_vec()
        } else {
            let places = core.iter().flat_map(|&kind| census.places_of(kind));
            places.copied().collect()
        };
    }

    fn blame_dead_end(&mut self, board: &Board, rules: Rules, frozen: Vec<Pos>) {
        let moves = self.furthest.len();
        let longest = LongestGame {
            moves,
            tiles_left: board.tiles().len() - 2 * moves,
        };
        if frozen.is_empty() {
            self.cause = Cause::EveryGameGetsStuck { longest };
            self.tiles = left_after(board, rules, &self.furthest);
            return;
        }
        let count = frozen.len();
        self.cause = if moves == 0 {
            Cause::NoFirstMove
        } else {
            Cause::FrozenTiles { count, longest }
        };
        self.tiles = frozen;
    }
}

/// Each of `tiles` with the nearest other one of its kind. Sorted.
fn nearest_pairs(board: &Board, tiles: &[Pos]) -> Vec<Pair> {
    let with_nearest = |&tile: &Pos| {
        let nearest = *tiles
            .iter()
            .filter(|&&other| other != tile && board[other] == board[tile])
            .min_by_key(|other| other.distance(tile))?;
        Some([tile.min(nearest), tile.max(nearest)])
    };
    let mut pairs: Vec<Pair> = tiles.iter().filter_map(with_nearest).collect();
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}
