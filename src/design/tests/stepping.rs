//! What is said about a step, an answer or a lost game, held to the slow twin.

use crate::design::*;
use crate::puzzle::{
    Board, Gravity, Kind, Move, Pair, Pos, Position, Puzzle, Rules, Tracker, reference,
};
use crate::random::Random;
use crate::solver::{Budget, bounded};

fn judged(board: &str, claim: &str) -> Judgement {
    let puzzle: Puzzle = board.parse().unwrap();
    judge(
        &puzzle,
        &puzzle.solve(std::time::Duration::MAX).unwrap(),
        claim,
    )
    .unwrap()
}

#[test]
fn each_kind_of_mistake_is_found_at_its_step() {
    let [a, n, r, y] = ["A", "N", "R", "Y"].map(|label| Kind::from_label(label).unwrap());
    for (claim, step, kind) in [
        ("RAYN", 1, MistakeKind::Blocked(a)),
        ("RYNA", 2, MistakeKind::NotFirst { taken: n, first: a }),
        ("RYR", 2, MistakeKind::AlreadyGone(r)),
        ("RYANY", 4, MistakeKind::AlreadyGone(y)),
        ("R?", 1, MistakeKind::NotOnBoard("?".to_owned())),
        ("RYA", 3, MistakeKind::StopsEarly(Some(n))),
        ("", 0, MistakeKind::StopsEarly(Some(r))),
    ] {
        assert_eq!(
            judged("NRYN/ARYA", claim),
            Judgement::Wrong(Mistake { step, kind })
        );
    }
    assert_eq!(judged("NRYN/ARYA", "impossible"), Judgement::NotImpossible);
    for (board, claim) in [
        ("NRYN/ARYA", " \"ryan\" "),
        ("AB/BA", "IMPOSSIBLE"),
        ("A A AA AA", "A, AA"),
    ] {
        assert_eq!(judged(board, claim), Judgement::Right);
    }
}

/// Plays the claim cell by cell, and gives the first wrong step with the name of its fault.
fn mistake_by_twin(board: &Board, rules: Rules, claim: &[Kind]) -> Option<(usize, &'static str)> {
    let mut board = board.clone();
    for (step, &kind) in claim.iter().enumerate() {
        let open = reference::moves(&board, rules);
        match open
            .iter()
            .position(|&[a, _]| board.kind_at(a) == Some(kind))
        {
            Some(0) => board = reference::after(&board, rules, open[0]),
            Some(_) => return Some((step, "not_first")),
            None if board.cells().contains(&kind.into()) => return Some((step, "blocked")),
            None => return Some((step, "no_such_tile")),
        }
    }
    (!board.tiles().is_empty()).then_some((claim.len(), "stops_early"))
}

#[test]
fn mistakes_agree_with_the_twin() {
    let mut random = Random::new(40);
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..3000 {
        let rules = Rules {
            gravity: Gravity::None,
            ..reference::any_rules(&mut random)
        };
        let puzzle = Puzzle::new(reference::board_of(&mut random, 4, 10, &[2]), rules);
        let answer = puzzle.solve(std::time::Duration::MAX).unwrap();
        let mut claim: Vec<Kind> = answer
            .moves()
            .iter()
            .chain(answer.stuck_game())
            .map(|played| played.kind)
            .collect();
        claim.truncate(random.below(8));
        claim.extend((0..random.below(3)).filter_map(|_| Kind::new(random.below(6))));
        let text: String = claim.iter().map(ToString::to_string).collect();
        let found = match judge(&puzzle, &answer, &text).unwrap() {
            Judgement::Wrong(mistake) => Some((mistake.step, mistake.kind.name())),
            _ => None,
        };
        assert_eq!(
            found,
            mistake_by_twin(&puzzle.board, rules, &claim),
            "{text}{:?}",
            puzzle.board
        );
        seen.insert(found.map(|(_, name)| name));
    }
    assert_eq!(seen.len(), 5);
}

fn is_joined(board: &Board, rules: Rules, [a, b]: Pair) -> bool {
    reference::best_path(board, rules, a, b).is_some()
}

fn without(board: &Board, cells: &[Pos]) -> Board {
    Board::from_fn(board.rows(), board.cols(), |pos| {
        if cells.contains(&pos) {
            crate::puzzle::Cell::EMPTY
        } else {
            board[pos]
        }
    })
}

#[test]
fn both_l_shaped_routes_are_given() {
    let board = reference::board("BAD/A.C/CDB");
    let routes = Route::closest(&board, Rules::FRIENDS, [Pos::new(0, 0), Pos::new(2, 2)]);
    let corners: Vec<Pos> = routes.iter().map(|route| route.path.points()[1]).collect();
    assert_eq!(corners, [Pos::new(0, 2), Pos::new(2, 0)]);
}

#[test]
fn every_single_tile_that_would_open_a_pair_has_its_route_and_a_detour_is_a_real_path() {
    let mut random = Random::new(41);
    let mut blocked_by_one = 0;
    for _ in 0..1500 {
        let board = reference::board_of(&mut random, 5, 20, &[2]);
        let rules = reference::any_rules(&mut random);
        let pair = crate::puzzle::Census::of(&board).pairs()[0];
        if is_joined(&board, rules, pair) {
            continue;
        }
        let refusal = Refusal::of(&board, rules, pair);
        for route in &refusal.routes {
            assert!(is_joined(&without(&board, &route.blockers), rules, pair));
        }
        let tiles = board
            .tiles()
            .into_iter()
            .map(|(pos, _)| pos)
            .filter(|pos| !pair.contains(pos));
        for tile in tiles.filter(|&tile| is_joined(&without(&board, &[tile]), rules, pair)) {
            assert!(
                refusal.routes.iter().any(|route| route.blockers == [tile]),
                "{rules:?}{board:?}"
            );
            blocked_by_one += 1;
        }
        if let (RefusalReason::NeedsTurns { turns, .. }, Some(points)) =
            (refusal.reason, &refusal.detour)
        {
            let free = without(&board, &pair);
            let straight = Rules {
                max_turns: 0,
                ..rules
            };
            assert!(
                points
                    .array_windows()
                    .all(|&leg| is_joined(&free, straight, leg))
            );
            let best = reference::best_path(
                &board,
                Rules {
                    max_turns: 30,
                    ..rules
                },
                pair[0],
                pair[1],
            );
            assert_eq!(best.map(|(turns, _)| turns), Some(turns));
        }
    }
    assert!(blocked_by_one > 200, "{blocked_by_one}");
}

#[test]
fn a_step_says_what_it_opens_and_a_blocked_pair_says_when_it_opens() {
    let puzzle: Puzzle = "NRYN/ARYA".parse().unwrap();
    let answer = puzzle.solve(std::time::Duration::MAX).unwrap();
    let mut position = puzzle.start();
    let status = PairStatus::of(&position, answer.moves(), Pos::new(0, 3)).unwrap();
    assert!(matches!(
        status.access,
        Access::Blocked {
            opens_at: Some(2),
            ..
        }
    ));
    assert_eq!(
        (status.pair, status.removal.map(|removal| removal.step)),
        ([Pos::new(0, 0), Pos::new(0, 3)], Some(3))
    );
    for (played, opened) in answer.moves().iter().zip(["", "AN", "", ""]) {
        let kinds = opened_by(&position, played).unwrap();
        assert_eq!(
            kinds.iter().map(ToString::to_string).collect::<String>(),
            opened
        );
        position.play(played.pair());
    }
}

#[test]
fn the_move_that_lost_is_the_first_after_which_the_twin_cannot_win() {
    let mut random = Random::new(42);
    let mut losing_moves = 0;
    for _ in 0..1500 {
        let rules = reference::any_rules(&mut random);
        let start = Position::new(reference::board_of(&mut random, 4, 12, &[4]), rules);
        let mut position = start.clone();
        let mut made: Vec<Move> = Vec::new();
        while let Some(&pair) = random.pick(&reference::moves(position.board(), rules)) {
            made.extend(position.play(pair));
        }
        if position.board().tiles().is_empty() {
            continue;
        }
        let losing_move =
            bounded(|budget: &mut Budget| find_losing_move(&start, &made, budget)).unwrap();
        assert_eq!(
            losing_move.is_some(),
            reference::solve(start.board(), rules).is_some()
        );
        if let Some(LosingMove {
            before,
            played,
            better,
            ..
        }) = losing_move
        {
            let wins = |played: Move| {
                reference::solve(
                    &reference::after(before.board(), rules, played.pair()),
                    rules,
                )
                .is_some()
            };
            assert!(
                !wins(played) && wins(better),
                "{rules:?}{:?}",
                start.board()
            );
            losing_moves += 1;
        }
    }
    assert!(losing_moves > 30, "{losing_moves}");
}

#[test]
fn a_tile_is_blocked_only_while_the_twin_finds_no_move_for_it() {
    let mut random = Random::new(43);
    let mut open_to_others = 0;
    for _ in 0..300 {
        let rules = reference::any_rules(&mut random);
        let start = Position::new(reference::board_of(&mut random, 5, 16, &[4]), rules);
        let mut tracker = Tracker::new(start.clone());
        let mut game: Vec<Move> = Vec::new();
        let mut open_at_each_step: Vec<Vec<Pair>> = Vec::new();
        loop {
            let open = reference::moves(tracker.position().board(), rules);
            let drawn = open.iter().map(|pair| pair.map(|pos| tracker.drawn(pos)));
            open_at_each_step.push(drawn.collect());
            let Some(&pair) = random.pick(&open) else {
                break;
            };
            game.extend(tracker.play(pair, |_| {}));
        }
        for (tile, _) in start.board().tiles() {
            let has_tile = |pair: &&Pair| pair.contains(&tile);
            let first_open = open_at_each_step
                .iter()
                .position(|open| open.iter().any(|pair| has_tile(&pair)));
            let status = PairStatus::of(&start, &game, tile).unwrap();
            match status.access {
                Access::Blocked { opens_at, .. } => {
                    assert_eq!(opens_at, first_open);
                    assert_ne!(opens_at, Some(0));
                }
                Access::Open { partners, .. } => {
                    let open = open_at_each_step[0].iter().filter(has_tile).flatten();
                    let mut expected: Vec<Pos> = open.copied().filter(|&pos| pos != tile).collect();
                    expected.sort_unstable();
                    assert_eq!(partners, expected);
                    let goes_with_other = |removal: Removal| !partners.contains(&removal.partner);
                    open_to_others += usize::from(status.removal.is_some_and(goes_with_other));
                }
            }
        }
    }
    assert!(open_to_others > 20, "{open_to_others}");
}

#[test]
fn with_four_of_a_kind_the_open_partners_are_named_first() {
    let start = Position::new(reference::board("AAB/BAA"), Rules::FRIENDS);
    let sentence = |start: &Position, pairs: &[[(usize, usize); 2]], (row, col)| {
        let pairs: Vec<Pair> = pairs
            .iter()
            .map(|pair| pair.map(|(row, col)| Pos::new(row, col)))
            .collect();
        let game = start.clone().play_all(&pairs).unwrap();
        let status = PairStatus::of(start, &game, Pos::new(row, col)).unwrap();
        status.sentence(0, None).to_string()
    };
    let game = [[(0, 1), (1, 1)]];
    assert_eq!(
        sentence(&start, &game, (0, 1)),
        "A is the pair that is removed now."
    );
    assert_eq!(
        sentence(&start, &[], (0, 1)),
        "This A is open now with (1, 1) and (2, 2), but this game does not remove it."
    );

    let row = Position::new(reference::board("AAAA"), Rules::FRIENDS);
    let game = [[(0, 1), (0, 2)], [(0, 0), (0, 3)]];
    assert_eq!(
        sentence(&row, &game, (0, 0)),
        "This A is open now with (1, 2). It is removed with (1, 4) at step 2."
    );

    let parted = Position::new(reference::board("ABBAAA"), Rules::FRIENDS);
    let game = [[(0, 1), (0, 2)], [(0, 3), (0, 4)], [(0, 0), (0, 5)]];
    assert_eq!(
        sentence(&parted, &game, (0, 0)),
        "This A is blocked until move 1 has been made."
    );
}
