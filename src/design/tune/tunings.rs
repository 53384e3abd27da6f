//! Makes a solvable board harder or easier by small edits.
//!
//! A round draws a few variants of the board, glances at each, and gives the most promising ones a
//! full score. The Harder and Easier buttons offer the variants that gain enough. The generator
//! takes the best one and goes on from there, until the board is as hard as was asked.

use super::tuning_edit::{Direction, EditScope, Tuner, Variant};
use crate::design::edit::Fix;
use crate::design::explain::fix::MAX_FIXES;
use crate::design::rate::hardness::Hardness;
use crate::design::rate::score::{Aim, Score};
use crate::puzzle::{Cell, Census, Move, Puzzle};
use crate::random::Random;
use crate::solver::{self, Budget, Stopped};

const VARIANTS_PER_ROUND: usize = 10;
const SCORED_PER_ROUND: usize = 2;
/// A score can be off by a point through the luck of its games, so a gain must be more than that.
const MIN_GAIN: i16 = 2;
/// One edit moves the score of a board with this many tiles. A larger board needs more of them.
const TILES_PER_EDIT: usize = 150;
/// More edits than this would be a new board, and not a suggestion.
const MAX_EDITS_OFFERED: usize = 8;
/// After this many rounds that gain nothing, variants get one more edit.
const ROUNDS_PER_EXTRA_EDIT: usize = 3;
/// A search ends after this many rounds in a row that gain nothing.
const MAX_BARREN_ROUNDS: usize = 12;
/// What the search for suggestions may cost: a few seconds.
const SUGGESTING_STEPS: u64 = 120_000_000;
/// What a climb may cost, which leaves the command line time to spare.
const CLIMBING_STEPS: u64 = 150_000_000;

/// A change that leaves the board solvable, with the score that it then has.
#[derive(Clone, Debug)]
pub struct Tuning {
    pub fix: Fix,
    pub score: Score,
}

/// Why no change is offered. Each case has its own advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoTuning {
    /// It was cancelled, or the board is not known to be solvable.
    Stopped,
    AlreadyEasiest,
    /// The board is so large that a few edits are lost in it.
    TooLarge,
    /// Only swaps were tried, and there are empty cells or walls to work with.
    ShapeIsKept(Direction),
    /// Every kind has one pair, so no move can lose.
    OnlyPairs,
    NothingFound(Direction),
}

impl Direction {
    /// How far `to` is from `from`, counted this way.
    fn gain(self, from: Score, to: Score) -> i16 {
        let rise = i16::from(to.get()) - i16::from(from.get());
        match self {
            Self::Harder => rise,
            Self::Easier => -rise,
        }
    }
}

/// Up to [`MAX_FIXES`] changes, in the order in which `on_found` is told of them.
pub fn tunings(
    puzzle: &Puzzle,
    direction: Direction,
    may_reshape: bool,
    budget: &mut Budget,
    on_found: &dyn Fn(&Tuning),
) -> Result<Vec<Tuning>, NoTuning> {
    let answer = solver::solve(puzzle, budget).ok();
    let answer = answer.filter(|answer| !answer.moves().is_empty());
    let start = Variant {
        board: puzzle.board.clone(),
        solution: answer
            .ok_or(NoTuning::Stopped)?
            .moves()
            .iter()
            .map(Move::pair)
            .collect(),
        edits: Vec::new(),
    };
    let hardness = Hardness::of(&start.board, puzzle.rules, budget);
    let old_score = hardness.map_err(|Stopped| NoTuning::Stopped)?.score();
    if direction == Direction::Easier && i16::from(old_score.get()) < MIN_GAIN {
        return Err(NoTuning::AlreadyEasiest);
    }
    let cells = start.board.positions().collect();
    let mut tuner = Tuner {
        rules: puzzle.rules,
        scope: EditScope { cells, may_reshape },
        random: Random::new(0),
    };

    let mut found: Vec<Tuning> = Vec::new();
    let search = budget.within(SUGGESTING_STEPS, |budget| {
        let mut barren_rounds = 0;
        while found.len() < MAX_FIXES && barren_rounds < MAX_BARREN_ROUNDS {
            let edits = edits_needed(&start, barren_rounds).min(MAX_EDITS_OFFERED);
            barren_rounds += 1;
            for (variant, score) in round(&mut tuner, &start, direction, edits, budget)? {
                let is_new = found.iter().all(|known| known.fix.board != variant.board);
                if is_new && direction.gain(old_score, score) >= MIN_GAIN && found.len() < MAX_FIXES
                {
                    let tuning = Tuning {
                        fix: Fix::of(&start.board, &variant.edits, variant.solution),
                        score,
                    };
                    on_found(&tuning);
                    found.push(tuning);
                    barren_rounds = 0;
                }
            }
        }
        Ok(())
    });
    match search {
        _ if !found.is_empty() => Ok(found),
        Err(Stopped) => Err(NoTuning::Stopped),
        Ok(_) => Err(why_none(puzzle, direction, may_reshape)),
    }
}

fn why_none(puzzle: &Puzzle, direction: Direction, may_reshape: bool) -> NoTuning {
    let census = Census::of(&puzzle.board);
    let is_full = puzzle.board.cells().iter().copied().all(Cell::is_tile);
    if census.places().len() > TILES_PER_EDIT * MAX_EDITS_OFFERED {
        NoTuning::TooLarge
    } else if !may_reshape && !is_full {
        NoTuning::ShapeIsKept(direction)
    } else if direction == Direction::Harder && census.has_alphabetical_order(puzzle.rules) {
        NoTuning::OnlyPairs
    } else {
        NoTuning::NothingFound(direction)
    }
}

/// Edits a board that has `score` until it is in the range of `wanted`, or no edit brings it nearer.
pub fn climb(
    tuner: &mut Tuner,
    start: Variant,
    score: Score,
    wanted: Aim,
    budget: &mut Budget,
) -> Result<(Variant, Score), Stopped> {
    let mut nearest = (start, score);
    budget.within(CLIMBING_STEPS, |budget| {
        let mut barren_rounds = 0;
        while nearest.1.distance_to(wanted) > 0 && barren_rounds < MAX_BARREN_ROUNDS {
            let direction = if nearest.1.is_below(wanted) {
                Direction::Harder
            } else {
                Direction::Easier
            };
            let edits = edits_needed(&nearest.0, barren_rounds);
            barren_rounds += 1;
            for (variant, score) in round(tuner, &nearest.0, direction, edits, budget)? {
                let miss = score.distance_to(wanted);
                let least_miss = nearest.1.distance_to(wanted);
                if miss < least_miss {
                    barren_rounds = 0;
                }
                // A step that gains nothing may still lead to one that does.
                if miss <= least_miss {
                    nearest = (variant, score);
                }
            }
        }
        Ok(())
    })?;
    Ok(nearest)
}

fn edits_needed(start: &Variant, barren_rounds: usize) -> usize {
    let for_size = (2 * start.solution.len()).div_ceil(TILES_PER_EDIT);
    for_size * (1 + barren_rounds / ROUNDS_PER_EXTRA_EDIT)
}

/// The most promising of a few variants of `start`, with their scores.
fn round(
    tuner: &mut Tuner,
    start: &Variant,
    direction: Direction,
    edits: usize,
    budget: &mut Budget,
) -> Result<Vec<(Variant, Score)>, Stopped> {
    let mut glanced = Vec::new();
    for _ in 0..VARIANTS_PER_ROUND {
        if let Some(variant) = tuner.edited(start, direction, edits, budget)? {
            let points = Hardness::at_a_glance(&variant.board, tuner.rules, budget)?.points();
            glanced.push((variant, points));
        }
    }
    glanced.sort_by(|(_, a), (_, b)| a.total_cmp(b));
    if direction == Direction::Harder {
        glanced.reverse();
    }
    let mut scored = Vec::new();
    for (variant, _) in glanced.into_iter().take(SCORED_PER_ROUND) {
        let score = Hardness::of(&variant.board, tuner.rules, budget)?.score();
        scored.push((variant, score));
    }
    Ok(scored)
}
