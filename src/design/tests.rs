use super::*;
use crate::puzzle::{Board, Cell, Census, Gravity, Pos, Rules, reference};
use crate::random::Random;
use crate::solver::Budget;

fn why(board: &str, rules: Rules) -> Explanation {
    explain(&reference::board(board), rules, &mut Budget::unlimited())
}

fn impossible_boards(seed: u64) -> impl Iterator<Item = (Board, Rules)> {
    let mut random = Random::new(seed);
    let boards = std::iter::repeat_with(move || {
        (
            reference::any_board(&mut random, 5, 14),
            reference::any_rules(&mut random),
        )
    });
    boards
        .filter(|(board, rules)| reference::solve(board, *rules).is_none())
        .take(300)
}

#[test]
fn cores_are_impossible_and_minimal() {
    for (board, rules) in impossible_boards(20) {
        let why = explain(&board, rules, &mut Budget::unlimited());
        assert!(
            why.core.is_some() != rules.has_gravity()
                && !why.tiles.is_empty()
                && why.cause != Cause::NotFound
        );
        let Some(core) = why.core else { continue };
        assert_eq!(
            reference::solve(&board.with_kinds(|kind| core.contains(&kind)), rules),
            None,
            "{rules:?}{board:?}"
        );
        for dropped in &core {
            assert!(
                reference::solve(
                    &board.with_kinds(|kind| core.contains(&kind) && kind != *dropped),
                    rules
                )
                .is_some(),
                "{rules:?}{board:?}"
            );
        }
    }
}

#[test]
fn fixes_are_solvable_and_keep_every_tile() {
    let mut mended = 0;
    for (board, rules) in impossible_boards(21) {
        let budget = &mut Budget::unlimited();
        let fixes = fixes(&board, rules, &explain(&board, rules, budget), 5, budget);
        mended += usize::from(!fixes.is_empty());
        for fix in fixes {
            assert!(
                reference::solve(&fix.board, rules).is_some()
                    && fix.board.tiles().len() == board.tiles().len(),
                "{rules:?}{fix:?}"
            );
        }
        assert!(
            rule_remedies(&board, rules, budget)
                .into_iter()
                .all(|(_, eased)| reference::solve(&board, eased).is_some())
        );
    }
    assert!(mended > 280, "{mended}");
}

#[test]
fn causes_are_named_in_plain_words() {
    assert_eq!(
        why("ABC/BAC", Rules::FRIENDS).cause.headline().to_string(),
        "A and B block each other"
    );
    assert_eq!(
        why("A*A", Rules::FRIENDS).cause.headline().to_string(),
        "Walls shut A off"
    );
    assert!(
        why("A*A/...", Rules::FRIENDS)
            .cause
            .detail()
            .to_string()
            .contains("the way round the walls needs 2 turns, and the limit is 1")
    );
    assert_eq!(
        why("AB/CC/BA", Rules::SHISEN_GRAVITY)
            .cause
            .headline()
            .to_string(),
        "Every game gets stuck"
    );
    let refusal = Refusal::of(
        &reference::board("ABA/..B"),
        Rules::SHISEN,
        [Pos::new(0, 1), Pos::new(1, 2)],
    );
    assert_eq!(refusal.route.unwrap().blockers, []);
}

fn plain_orders(board: &Board, rules: Rules) -> u128 {
    let orders = reference::moves(board, rules)
        .into_iter()
        .map(|pair| plain_orders(&reference::after(board, rules, pair), rules));
    orders.sum::<u128>() + u128::from(board.tiles().is_empty())
}

#[test]
fn order_counts_are_exact() {
    let orders = |board: &Board, rules| match rate(board, rules, &mut Budget::unlimited())
        .unwrap()
        .figures
    {
        Figures::Pairs { orders, .. } => orders,
        Figures::Games { .. } => unreachable!(),
    };
    assert_eq!(
        orders(&reference::board("DBA/C*A/CDB"), Rules::FRIENDS),
        Orders::Exactly(6)
    );
    let mut random = Random::new(22);
    for _ in 0..400 {
        let (board, rules) = (
            reference::board_of(&mut random, 5, 10, &[2]),
            Rules {
                gravity: Gravity::None,
                ..reference::any_rules(&mut random)
            },
        );
        assert_eq!(
            orders(&board, rules),
            Orders::Exactly(plain_orders(&board, rules)),
            "{rules:?}{board:?}"
        );
    }
}

fn recipe(source: Source, rules: Rules, difficulty: Option<Difficulty>, seed: u64) -> Recipe {
    Recipe {
        source,
        rules,
        kinds: None,
        copies: None,
        difficulty,
        seed,
    }
}

#[test]
fn generated_filled_and_reshuffled_boards_are_solvable_and_keep_what_they_must() {
    let (mut random, mut made) = (Random::new(23), 0);
    for seed in 0..300 {
        let (drawn, rules) = (
            reference::board_of(&mut random, 4, 6, &[2, 4]),
            reference::any_rules(&mut random),
        );
        let new = Source::New {
            rows: 3,
            cols: 4,
            walls: 2,
        };
        let source = [
            new,
            Source::Fill(drawn.clone()),
            Source::Reshuffle(drawn.clone()),
        ][seed % 3]
            .clone();
        let Ok(puzzle) = generate(
            &recipe(source.clone(), rules, None, seed as u64),
            &mut Budget::unlimited(),
        ) else {
            continue;
        };
        let (board, counts) = (&puzzle.board, |board: &Board| {
            Census::of(board)
                .groups()
                .map(|(kind, places)| (kind, places.len()))
                .collect::<Vec<_>>()
        });
        assert!(
            reference::solve(board, rules).is_some(),
            "{rules:?}{board:?}"
        );
        assert!(match source {
            Source::New { .. } =>
                board
                    .cells()
                    .iter()
                    .filter(|&&cell| cell == Cell::WALL)
                    .count()
                    == 2
                    && board.tiles().len() == 10,
            Source::Fill(_) => drawn
                .positions()
                .all(|pos| drawn[pos].is_empty() || board[pos] == drawn[pos]),
            Source::Reshuffle(_) =>
                counts(board) == counts(&drawn)
                    && board.with_kinds(|_| false) == drawn.with_kinds(|_| false),
        });
        made += 1;
    }
    assert!(made > 190, "{made}");
}

#[test]
fn hard_requests_are_met_without_laying_partners_side_by_side() {
    for (rows, cols, rules) in [
        (8, 8, Rules::FRIENDS),
        (12, 24, Rules::SHISEN),
        (8, 18, Rules::SHISEN_GRAVITY),
    ] {
        for wanted in Difficulty::ALL {
            let recipe = recipe(
                Source::New {
                    rows,
                    cols,
                    walls: 0,
                },
                rules,
                Some(wanted),
                1,
            );
            let puzzle = generate(&recipe, &mut Budget::unlimited()).unwrap();
            let board = &puzzle.board;
            let touches = |&pos: &Pos| {
                [(0, 1), (1, 0)]
                    .iter()
                    .filter(|&&step| board.get(pos.offset(step)) == Some(board[pos]))
                    .count()
            };
            let touching: usize = board.positions().map(|pos| touches(&pos)).sum();
            assert!(
                touching * if wanted == Difficulty::Hard { 7 } else { 3 } <= rows * cols / 2 + 3,
                "{wanted:?} {touching}{board:?}"
            );
            assert_eq!(
                (
                    board.tiles().len(),
                    rate(board, rules, &mut Budget::unlimited())
                        .unwrap()
                        .difficulty
                ),
                (rows * cols, wanted)
            );
            assert_eq!(generate(&recipe, &mut Budget::unlimited()), Ok(puzzle));
        }
    }
}

#[test]
fn a_request_that_cannot_be_met_says_why() {
    let refusal = |kinds, copies, difficulty| {
        let recipe = Recipe {
            kinds,
            copies,
            ..recipe(
                Source::New {
                    rows: 2,
                    cols: 2,
                    walls: 0,
                },
                Rules::FRIENDS,
                difficulty,
                0,
            )
        };
        generate(&recipe, &mut Budget::unlimited())
            .unwrap_err()
            .to_string()
    };
    assert!(refusal(None, Some(3), None).contains("even number"));
    assert_eq!(
        refusal(Some(3), Some(2), None),
        "3 kinds of 2 do not fit in 4 free cells"
    );
    assert!(
        refusal(None, None, Some(Difficulty::Hard))
            .starts_with("no hard board was found, only easy ones")
    );
}

#[test]
fn an_explanation_that_was_cut_short_claims_no_cause_but_keeps_a_true_core() {
    let why = explain(
        &reference::board("ABC/BAC"),
        Rules::FRIENDS,
        &mut Budget::lasting(std::time::Duration::ZERO),
    );
    assert!(why.cause == Cause::NotFound && why.core.unwrap().len() >= 2);
}
