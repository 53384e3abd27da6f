//! That the score is not noise, and that Harder and Easier move it.

use super::*;
use crate::puzzle::Puzzle;

fn dealt(rows: usize, cols: usize, rules: Rules, level: usize, seed: u64) -> Puzzle {
    let recipe = Recipe::new(
        Source::New {
            rows,
            cols,
            walls: 0,
        },
        rules,
        seed,
    );
    // The dial alone makes these boards, so the score has had no say in them.
    let tightness = generate::tightness::Tightness::aiming_at(Some(Difficulty::ALL[level]));
    bounded(|budget| generate::solvable::generate(&recipe, tightness, budget)).unwrap()
}

fn score(board: &Board, rules: Rules) -> f64 {
    rating(board, rules).score.get().into()
}

fn mirrored(board: &Board) -> Board {
    Symmetry::flip(false, true).board(board)
}

/// Spearman's.
fn rank_correlation(a: &[f64], b: &[f64]) -> f64 {
    let ranks = |values: &[f64]| -> Vec<f64> {
        let rank = |value: &f64| {
            let below = values.iter().filter(|other| *other < value).count();
            let above = values.iter().filter(|other| *other > value).count();
            below as f64 - above as f64
        };
        values.iter().map(rank).collect()
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(x, y)| x * y).sum::<f64>();
    let (a, b) = (ranks(a), ranks(b));
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

/// With `--nocapture` it prints the figures that `docs/difficulty.md` gives.
#[test]
fn the_score_ranks_boards_as_another_player_finds_them_and_a_mirror_image_alike() {
    for (rows, cols, rules) in [
        (6, 8, Rules::FRIENDS),
        (6, 14, Rules::SHISEN),
        (6, 14, Rules::SHISEN_GRAVITY),
    ] {
        let mut scores = Vec::new();
        let mut efforts = Vec::new();
        let mut gaps = Vec::new();
        for seed in 0..45 {
            let puzzle = dealt(rows, cols, rules, seed % 3, seed as u64);
            let rating = rating(&puzzle.board, rules);
            scores.push(f64::from(rating.score.get()));
            efforts.push(rating.effort as f64);
            gaps.push((scores[seed] - score(&mirrored(&puzzle.board), rules)).abs());
        }
        let correlation = rank_correlation(&scores, &efforts);
        let mean_gap = gaps.iter().sum::<f64>() / gaps.len() as f64;
        let widest_gap = gaps.iter().copied().fold(0.0, f64::max);
        println!(
            "{rules:?}: correlation {correlation:.2}, mirror {mean_gap:.1}, at most {widest_gap}"
        );
        assert!(correlation > 0.6 && mean_gap < 2.5 && widest_gap <= 8.0);
    }
}

#[test]
fn effort_grows_with_size_whatever_the_score() {
    let effort = |rows, cols, level| {
        let puzzle = dealt(rows, cols, Rules::SHISEN, level, 1);
        rating(&puzzle.board, puzzle.rules).effort
    };
    let efforts = [
        effort(4, 4, 2),
        effort(8, 18, 0),
        effort(8, 18, 2),
        effort(40, 60, 0),
    ];
    assert!(efforts.is_sorted_by(|a, b| a < b), "{efforts:?}");
    // Each move of this one is found at the first look.
    assert_eq!(
        rating(&reference::board("AABB/CCDD"), Rules::FRIENDS).effort,
        4
    );
}

#[test]
fn the_generator_meets_a_score_and_keeps_within_the_pictures() {
    for points in [25, 45, 55] {
        let source = Source::New {
            rows: 6,
            cols: 10,
            walls: 0,
        };
        let recipe = Recipe {
            difficulty: Some(Aim::Score(Score::rounded(points.into()))),
            pictures: Some(12),
            ..Recipe::new(source, Rules::SHISEN, 3)
        };
        let board = bounded(|budget| generate(&recipe, budget))
            .unwrap()
            .puzzle
            .board;
        assert!(
            (score(&board, Rules::SHISEN) - f64::from(points)).abs() <= 2.0,
            "{points}"
        );
        assert_eq!(board.tiles().len(), 60);
        assert!(board.tiles().iter().all(|(_, kind)| kind.index() < 12));
    }
}

#[test]
fn the_line_names_what_makes_a_board_hard() {
    for (board, rules, hardness) in [
        ("AABB/CCDD", Rules::FRIENDS, HardnessCause::Nothing),
        (
            "ABCDEFGGFEDCBA",
            Rules::FRIENDS,
            HardnessCause::FewOpenPairs,
        ),
        (
            "A.......A/B.......B",
            Rules::FRIENDS,
            HardnessCause::LongPaths,
        ),
        ("AAB/ABA", Rules::SHISEN, HardnessCause::LosingMoves),
    ] {
        let found = rating(&reference::board(board), rules).cause;
        assert_eq!(found, hardness, "{board}");
        assert_ne!(english(&found.message()), "");
    }
}

#[test]
fn tunings_are_solvable_score_as_promised_and_keep_the_shape_unless_allowed() {
    let mut random = Random::new(30);
    let mut offered = 0;
    let mut reshaped = 0;
    for round in 0..60 {
        let board = reference::any_board(&mut random, 5, 12);
        let rules = reference::any_rules(&mut random);
        if !twin_solves(&board, rules) {
            continue;
        }
        let direction = [Direction::Harder, Direction::Easier][round % 2];
        let may_reshape = round % 4 > 1;
        let puzzle = Puzzle::new(board.clone(), rules);
        let before = rating(&board, rules).score;
        let found = bounded(|budget| tunings(&puzzle, direction, may_reshape, budget, &|_| {}));
        if let Err(refusal) = found {
            assert_ne!(
                english(&refusal.message()),
                english(&NoTuning::Stopped.message())
            );
        }
        for Tuning { fix, score } in found.unwrap_or_default() {
            let cleared = fix
                .solution
                .iter()
                .fold(fix.board.clone(), |board, &[a, b]| {
                    assert!(reference::moves(&board, rules).contains(&[a.min(b), a.max(b)]));
                    reference::after(&board, rules, [a, b])
                });
            assert_eq!(cleared.tiles(), []);
            assert_eq!(rating(&fix.board, rules).score, score);
            assert_eq!(score > before, direction == Direction::Harder);
            assert_eq!(kind_counts(&fix.board), kind_counts(&board));
            let is_reshaped = shape_of(&fix.board) != shape_of(&board);
            assert!(may_reshape || !is_reshaped);
            offered += 1;
            reshaped += usize::from(is_reshaped);
        }
    }
    assert!(offered > 50 && reshaped > 10, "{offered} {reshaped}");
}

/// A mirror image is scored in other games, so an edit that was picked for its luck would not show there.
#[test]
fn what_a_tuning_gains_holds_for_the_mirror_image_too() {
    let puzzle = dealt(6, 14, Rules::SHISEN, 1, 3);
    let mirror_score = |board: &Board| score(&mirrored(board), puzzle.rules);
    for (direction, sign) in [(Direction::Harder, 1.0), (Direction::Easier, -1.0)] {
        let found = bounded(|budget| tunings(&puzzle, direction, false, budget, &|_| {})).unwrap();
        let total: f64 = found
            .iter()
            .map(|tuning| mirror_score(&tuning.fix.board))
            .sum();
        let gain = sign * (total / found.len() as f64 - mirror_score(&puzzle.board));
        assert!(gain >= 1.0, "{direction:?} {gain}");
    }
}
