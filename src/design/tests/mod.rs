mod generator;
mod goals;
mod scoring;
mod shapes;
mod stepping;

use super::*;
use crate::puzzle::{Board, Cell, Census, Gravity, Kind, Pos, Rules, Symmetry, reference};
use crate::random::Random;
use crate::solver::{Budget, bounded};
use crate::wording::{Language, Message, Worded};

const STRAIGHT_ONLY: Rules = Rules {
    max_turns: 0,
    ..Rules::FRIENDS
};

/// The English text. It also words the message in Korean, which panics if an argument is missing.
fn english(message: &Message) -> String {
    assert_ne!(message.text(Language::Korean), "");
    message.text(Language::English)
}

fn why(board: &Board, rules: Rules) -> Explanation {
    bounded(|budget| explain(board, rules, budget))
}

fn fixes_of(board: &Board, rules: Rules) -> Vec<Fix> {
    bounded(|budget| fixes(board, rules, &why(board, rules), MAX_FIXES, budget))
}

fn rating(board: &Board, rules: Rules) -> Rating {
    bounded(|budget| rate(board, rules, budget)).unwrap()
}

fn twin_solves(board: &Board, rules: Rules) -> bool {
    reference::solve(board, rules).is_some()
}

fn kind_counts(board: &Board) -> Vec<(Kind, usize)> {
    Census::of(board)
        .groups()
        .map(|(kind, places)| (kind, places.len()))
        .collect()
}

fn impossible_boards(seed: u64) -> Vec<(Board, Rules)> {
    let mut random = Random::new(seed);
    let boards: Vec<_> = (0..3000)
        .map(|_| {
            let board = reference::any_board(&mut random, 5, 14);
            (board, reference::any_rules(&mut random))
        })
        .filter(|(board, rules)| !twin_solves(board, *rules))
        .take(300)
        .collect();
    assert_eq!(boards.len(), 300);
    boards
}

#[test]
fn cores_are_impossible_and_minimal() {
    for (board, rules) in impossible_boards(20) {
        let why = why(&board, rules);
        assert_ne!(why.cause, Cause::NotFound);
        assert_ne!(why.tiles, []);
        assert_eq!(why.core.is_none(), rules.has_gravity());
        let Some(core) = why.core else { continue };
        let alone = board.with_kinds(|kind| core.contains(&kind));
        assert!(!twin_solves(&alone, rules), "{rules:?}{board:?}");
        for dropped in core {
            let smaller = alone.with_kinds(|kind| kind != dropped);
            assert!(twin_solves(&smaller, rules), "{rules:?}{board:?}");
        }
    }
}

#[test]
fn fixes_are_solvable_and_keep_every_tile() {
    let mut mended = 0;
    for (board, rules) in impossible_boards(21) {
        let fixes = fixes_of(&board, rules);
        mended += usize::from(!fixes.is_empty());
        for fix in fixes {
            assert!(twin_solves(&fix.board, rules), "{rules:?}{fix:?}");
            assert_eq!(kind_counts(&fix.board), kind_counts(&board));
        }
        for (remedy, eased) in bounded(|budget| rule_remedies(&board, rules, budget)) {
            assert!(twin_solves(&board, eased), "{remedy:?}{rules:?}{board:?}");
        }
    }
    assert!(mended > 280, "{mended}");
}

#[test]
fn causes_are_named_in_plain_words() {
    let falling = Rules {
        gravity: Gravity::Down,
        ..Rules::FRIENDS
    };
    for (board, rules, headline, detail) in [
        (
            "ABC/BAC",
            Rules::FRIENDS,
            "A and B block each other",
            "Every route of each of these pairs is blocked, so none can be the first to be removed, whatever else is.",
        ),
        (
            "ABAB/BABA",
            Rules::FRIENDS,
            "A and B block each other",
            "Whichever of their tiles are paired first, the rest end up in each other's way. That \
             holds even with every other tile gone.",
        ),
        (
            "A*A",
            Rules::FRIENDS,
            "Walls shut A off",
            "For the tiles at (1, 1) and (1, 3), walls leave no way between them.",
        ),
        (
            "AAA*A",
            Rules::FRIENDS,
            "Walls shut A off",
            "However they are paired, some are left. For those at (1, 3) and (1, 5), walls leave \
             no way between them.",
        ),
        (
            "A*A/...",
            Rules::FRIENDS,
            "A cannot be joined",
            "For the tiles at (1, 1) and (1, 3), the way round the walls needs 2 turns, and the \
             limit is 1.",
        ),
        (
            "A./.A",
            STRAIGHT_ONLY,
            "A cannot be joined",
            "For the tiles at (1, 1) and (2, 2), they are not in line, so a path needs 1 turn, and \
             the limit is 0.",
        ),
        (
            "AB/BA",
            falling,
            "No pair is open",
            "There is not even a first move.",
        ),
        (
            "CC/AB/BA",
            falling,
            "4 tiles can never be removed",
            "Whatever is played, no partner ever comes within reach. The longest game found gets stuck \
             after 1 move, with 4 tiles left.",
        ),
        (
            "AB/CC/BA",
            Rules::SHISEN_GRAVITY,
            "Every game gets stuck",
            "The longest game found gets stuck after 1 move, with 4 tiles left.",
        ),
    ] {
        let cause = why(&reference::board(board), rules).cause;
        assert_eq!(english(&cause.headline()), headline, "{board}");
        assert_eq!(english(&cause.detail()), detail, "{board}");
    }
}

#[test]
fn edits_name_their_tiles_and_places() {
    for (board, edit) in [
        ("A*A/...", "Move A from (1, 1) to (2, 1)"),
        ("ABAB", "Swap B (1, 2) and A (1, 3)"),
        ("A*A", "Remove the wall at (1, 2)"),
    ] {
        let fixes = fixes_of(&reference::board(board), Rules::FRIENDS);
        let edits = fixes.iter().flat_map(|fix| &fix.edits);
        let texts: Vec<String> = edits.map(|edit| english(&edit.message())).collect();
        assert!(texts.iter().any(|text| text == edit), "{board}: {texts:?}");
    }
}

#[test]
fn a_refusal_names_its_reason_its_closest_route_and_what_blocks_it() {
    let places = |places: &[(usize, usize)]| -> Vec<Pos> {
        places
            .iter()
            .map(|&(row, col)| Pos::new(row, col))
            .collect()
    };
    for (board, reason, points, blockers) in [
        (
            "ABA/..B",
            "That pair is shut off: no path at all joins the two.",
            &[(0, 0), (0, 2)][..],
            &[(0, 1)][..],
        ),
        (
            "ABA/...",
            "That pair needs 2 turns; the limit is 1.",
            &[(0, 0), (0, 2)],
            &[(0, 1)],
        ),
        // Any number of tiles is better than one wall.
        (
            "A*./BBA",
            "That pair is shut off: no path at all joins the two.",
            &[(0, 0), (1, 0), (1, 2)],
            &[(1, 0), (1, 1)],
        ),
        // One tile is better than two.
        (
            "A.B/CCA",
            "That pair is shut off: no path at all joins the two.",
            &[(0, 0), (0, 2), (1, 2)],
            &[(0, 2)],
        ),
    ] {
        let board = reference::board(board);
        let ends = places(points);
        let pair = [ends[0], ends[ends.len() - 1]];
        let refusal = Refusal::of(&board, Rules::FRIENDS, pair);
        let route = refusal
            .routes
            .iter()
            .min_by_key(|route| {
                (
                    route
                        .blockers
                        .iter()
                        .filter(|&&pos| board[pos] == Cell::WALL)
                        .count(),
                    route.blockers.len(),
                )
            })
            .unwrap();
        assert_eq!(english(&refusal.reason.message()), reason, "{board:?}");
        assert_eq!(route.path.points(), places(points), "{board:?}");
        assert_eq!(route.blockers, places(blockers), "{board:?}");
    }
}

#[test]
fn a_route_is_clear_just_where_the_twin_finds_a_path_and_has_as_few_turns() {
    let mut random = Random::new(24);
    let mut open = 0;
    let mut blocked = 0;
    for _ in 0..500 {
        let board = reference::board_of(&mut random, 7, 16, &[2]);
        let rules = reference::any_rules(&mut random);
        for [a, b] in Census::of(&board).pairs() {
            let twin = reference::best_path(&board, rules, a, b);
            let clear = Route::closest(&board, rules, [a, b])
                .into_iter()
                .filter(|route| route.blockers.is_empty())
                .map(|route| (route.path.turns(), route.path.length()))
                .min();
            let turns = play::route::turns_needed(&board, rules, [a, b])
                .filter(|&turns| turns <= usize::from(rules.max_turns));
            assert_eq!(clear, twin, "{a} {b} {rules:?}{board:?}");
            assert_eq!(
                turns,
                twin.map(|(turns, _)| turns),
                "{a} {b} {rules:?}{board:?}"
            );
            open += usize::from(twin.is_some());
            blocked += usize::from(twin.is_none());
        }
    }
    assert!(open > 300 && blocked > 300, "{open} {blocked}");
}

fn twin_orders(board: &Board, rules: Rules) -> u128 {
    if board.tiles().is_empty() {
        return 1;
    }
    reference::moves(board, rules)
        .into_iter()
        .map(|pair| twin_orders(&reference::after(board, rules, pair), rules))
        .sum()
}

#[test]
fn order_counts_are_exact() {
    let orders = |board: &Board, rules| match rating(board, rules).figures {
        Figures::Pairs { orders, .. } => orders,
        Figures::Games { .. } => unreachable!(),
    };
    assert_eq!(
        orders(&reference::board("DBA/C*A/CDB"), Rules::FRIENDS),
        Orders::Exactly(6)
    );
    let mut random = Random::new(22);
    for _ in 0..400 {
        let board = reference::board_of(&mut random, 5, 10, &[2]);
        let rules = Rules {
            gravity: Gravity::None,
            ..reference::any_rules(&mut random)
        };
        assert_eq!(
            orders(&board, rules),
            Orders::Exactly(twin_orders(&board, rules)),
            "{rules:?}{board:?}"
        );
    }
}

#[test]
fn a_rating_words_its_figures() {
    let facts = |board| -> Vec<String> {
        let facts = rating(&reference::board(board), Rules::FRIENDS).facts();
        let line =
            |(name, value): &(Message, Message)| format!("{}: {}", english(name), english(value));
        facts.iter().map(line).collect()
    };
    assert_eq!(
        facts("ABBA"),
        [
            "Valid orders: 1",
            "Rounds of moves: 2",
            "Open pairs on average: 1.0"
        ]
    );
    assert_eq!(facts("AAAA"), ["Random games won: 200 of 200 (100%)"]);
    for (orders, text) in [
        (
            Orders::Exactly(u128::MAX),
            "340282366920938463463374607431768211455",
        ),
        (Orders::AtLeast(120_f64.log10()), "at least 120"),
        (Orders::AtLeast(41.7), "at least 10^41"),
    ] {
        assert_eq!(english(&orders.message()), text);
    }
}

#[test]
fn an_explanation_that_was_cut_short_claims_no_cause_but_keeps_a_true_core() {
    let board = reference::board("ABC/BAC");
    let why = explain(
        &board,
        Rules::FRIENDS,
        &mut Budget::lasting(std::time::Duration::ZERO),
    );
    assert_eq!(why.cause, Cause::NotFound);
    let core = why.core.unwrap();
    assert!(!twin_solves(
        &board.with_kinds(|kind| core.contains(&kind)),
        Rules::FRIENDS
    ));
}

#[test]
fn an_explanation_says_less_but_nothing_false_wherever_it_is_stopped() {
    let mut plainer = 0;
    for (board, rules) in impossible_boards(25) {
        let whole = why(&board, rules);
        for steps in (0..16).map(|power| 1 << power) {
            let cut =
                Budget::unlimited().within(steps, |budget| Ok(explain(&board, rules, budget)));
            let cut = cut.unwrap().unwrap();
            if let Some(core) = &cut.core {
                let alone = board.with_kinds(|kind| core.contains(&kind));
                assert!(!twin_solves(&alone, rules), "{rules:?}{board:?}");
            }
            match cut.cause {
                cause if cause == whole.cause => {}
                Cause::NotFound => {}
                Cause::NoFirstMove => assert!(reference::moves(&board, rules).is_empty()),
                Cause::FrozenTiles { .. } | Cause::EveryGameGetsStuck { .. } => {
                    assert_eq!(cut.furthest, whole.furthest);
                    plainer += 1;
                }
                cause => panic!("{cause:?} in {steps} steps: {rules:?}{board:?}"),
            }
        }
    }
    assert!(plainer > 0);
}
