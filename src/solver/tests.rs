use super::*;
use crate::puzzle::{Cell, Gravity, Kind, Move, Position, Symmetry, Verdict, reference};
use crate::random::Random;

/// Runs `work` on a budget that no test should need, so that a search that goes round in circles
/// fails its test and does not hang it.
pub fn bounded<T>(work: impl FnOnce(&mut Budget) -> T) -> T {
    const MAX_STEPS: u64 = 500_000_000;
    let result = Budget::unlimited().within(MAX_STEPS, |budget| {
        let value = work(budget);
        budget.check().map(|()| value)
    });
    result.unwrap().expect("the work must end")
}

fn answer(board: &Board, rules: Rules) -> Answer {
    bounded(|budget| solve(&Puzzle::new(board.clone(), rules), budget)).unwrap()
}

#[test]
fn an_answer_has_a_solution_or_a_stuck_game_and_never_both() {
    for (board, solution, stuck_game, is_alphabetical) in [
        ("ABBA", "BA", "", true),
        ("ABCC/BADD", "", "CD", true),
        ("AAAA", "AA", "", false),
        ("ABCC/BACC", "", "CC", false),
    ] {
        let answer = answer(&reference::board(board), Rules::FRIENDS);
        assert_eq!(order_of(answer.moves()), solution, "{board}");
        assert_eq!(order_of(answer.stuck_game()), stuck_game, "{board}");
        assert_eq!(answer.is_alphabetical(), is_alphabetical, "{board}");
    }
}

#[test]
fn the_smallest_kind_is_tried_again_after_every_move() {
    assert_eq!(
        answer(&reference::board("AB.BA/.***./C...C"), Rules::FRIENDS)
            .order()
            .unwrap(),
        "BAC"
    );
}

#[test]
fn a_draft_names_what_it_lacks() {
    let lack = |text| {
        Puzzle::new(reference::board(text), Rules::FRIENDS)
            .solve(Duration::MAX)
            .unwrap_err()
            .to_string()
    };
    assert_eq!(lack(".*"), "the board has no tiles");
    assert_eq!(
        lack("AABQQQ"),
        "B has 1 tile and Q has 3 tiles; every kind needs an even number"
    );
}

#[test]
fn boards_of_pairs_get_the_first_of_all_orders() {
    let mut random = Random::new(3);
    let mut solvable = 0;
    for _ in 0..3000 {
        let board = reference::board_of(&mut random, 5, 14, &[2]);
        let rules = Rules {
            gravity: Gravity::None,
            ..reference::any_rules(&mut random)
        };
        let answer = answer(&board, rules);
        let order = answer
            .order()
            .map(|_| answer.moves().iter().map(|played| played.kind).collect());
        assert_eq!(order, reference::solve(&board, rules), "{rules:?}{board:?}");
        solvable += usize::from(order.is_some());
    }
    assert!(
        (500..2500).contains(&solvable),
        "both verdicts must be well tried: {solvable}"
    );
}

#[test]
fn the_open_pairs_are_exactly_the_legal_moves() {
    let mut random = Random::new(4);
    for _ in 0..600 {
        let board = reference::board_of(&mut random, 9, 50, &[2, 4, 30]);
        let rules = reference::any_rules(&mut random);
        let position = Position::new(board.clone(), rules);
        let mut found = bounded(|budget| open_pairs(&position, usize::MAX, budget)).unwrap();
        let mut legal = reference::moves(&board, rules);
        found.sort_unstable();
        legal.sort_unstable();
        assert_eq!(found, legal, "{rules:?}{board:?}");
    }
}

/// Checks a search's outcome against the plain twin, and says whether the board is solvable.
fn check(board: &Board, rules: Rules, outcome: Outcome) -> bool {
    let Outcome::Solved(pairs) = outcome else {
        assert_eq!(reference::solve(board, rules), None, "{rules:?}{board:?}");
        return false;
    };
    let cleared = pairs.into_iter().fold(board.clone(), |board, [a, b]| {
        assert!(
            reference::moves(&board, rules).contains(&[a.min(b), a.max(b)]),
            "{rules:?}{board:?}"
        );
        reference::after(&board, rules, [a, b])
    });
    assert!(cleared.tiles().is_empty());
    true
}

/// Runs `search` on seeded boards under every mix of rules that `wanted` lets through.
fn hold_to_the_twin(
    seed: u64,
    wanted: fn(Rules) -> bool,
    search: impl Fn(&Board, Rules) -> Outcome,
) {
    let mut random = Random::new(seed);
    let mut solvable = 0;
    for _ in 0..2500 {
        let board = reference::any_board(&mut random, 6, 16);
        let rules = std::iter::repeat_with(|| reference::any_rules(&mut random))
            .take(100)
            .find(|&rules| wanted(rules))
            .unwrap();
        solvable += usize::from(check(&board, rules, search(&board, rules)));
    }
    assert!(
        (300..2200).contains(&solvable),
        "both verdicts must be well tried: {solvable}"
    );
}

/// Stops the search every few steps, to show that it resumes.
fn in_fits(mut run: impl FnMut(&mut Budget) -> Result<Outcome, Stopped>) -> Outcome {
    const MAX_FITS: u64 = 2000;
    (1..=MAX_FITS)
        .find_map(|fit| Budget::unlimited().within(20 * fit, &mut run).unwrap())
        .expect("the search must end")
}

#[test]
fn the_search_over_pairings_agrees_with_the_twin() {
    hold_to_the_twin(
        5,
        |rules| !rules.has_gravity(),
        |board, rules| {
            let mut search = pairings::PairingSearch::<1>::new(board, rules, &Census::of(board));
            in_fits(|budget| search.run(budget))
        },
    );
}

#[test]
fn the_gravity_search_agrees_with_the_twin() {
    hold_to_the_twin(6, Rules::has_gravity, |board, rules| {
        let mut search = gravity::search::<WIDE>(board, rules, &Census::of(board));
        in_fits(|budget| search.run(budget))
    });
}

#[test]
fn the_whole_solver_agrees_with_the_twin() {
    hold_to_the_twin(
        7,
        |_| true,
        |board, rules| bounded(|budget| decide(board, rules, budget)).unwrap(),
    );
}

#[test]
fn a_false_solution_leaves_the_board_undecided() {
    let board = reference::board("ABBA");
    let outer = [Pos::new(0, 0), Pos::new(0, 3)];
    let inner = [Pos::new(0, 1), Pos::new(0, 2)];
    let replay = |pairs: &[Pair]| replayed(Outcome::Solved(pairs.to_vec()), &board, Rules::FRIENDS);
    assert_eq!(
        replay(&[inner, outer]),
        Ok(Outcome::Solved(vec![inner, outer]))
    );
    assert_eq!(replay(&[outer, inner]), Err(Stopped));
    assert_eq!(replay(&[inner]), Err(Stopped));
}

#[test]
fn the_methods_for_large_boards_agree_with_the_twin() {
    hold_to_the_twin(
        8,
        |_| true,
        |board, rules| {
            let census = Census::of(board);
            bounded(|budget| {
                search::decide_in_rounds::<WIDE>(
                    board,
                    rules,
                    &census,
                    &mut Longest::default(),
                    budget,
                )
            })
            .unwrap()
        },
    );
}

#[test]
fn frozen_tiles_never_refute_a_solvable_board() {
    let mut random = Random::new(9);
    let mut refuted = 0;
    for _ in 0..1200 {
        // Kinds of 18 take the route for large kinds.
        let board = reference::board_of(&mut random, 6, 24, &[2, 2, 4, 18]);
        let rules = reference::any_rules(&mut random);
        if bounded(|budget| frozen::refutes::<1>(&board, rules, budget)).unwrap() {
            // The twin is too slow for these, but it vouches for the exact searches.
            let mut search = search::Exact::<1>::new(&board, rules, &Census::of(&board)).unwrap();
            let outcome = bounded(|budget| search.run(budget));
            assert_eq!(outcome, Ok(Outcome::Impossible), "{rules:?}{board:?}");
            refuted += 1;
        }
    }
    assert!(refuted > 90, "{refuted}");
}

#[test]
fn a_floating_knot_is_not_mistaken_for_a_dead_one() {
    let rules = Rules {
        gravity: Gravity::Down,
        ..Rules::FRIENDS
    };
    assert_eq!(
        frozen::refutes::<1>(
            &reference::board("CC/AB/BA/.*"),
            rules,
            &mut Budget::unlimited()
        ),
        Ok(false)
    );
}

fn large(side: usize, cell: impl Fn(Pos) -> Option<usize>) -> Board {
    Board::from_fn(side, side, |pos| {
        cell(pos).map_or(Cell::WALL, |kind| Kind::new(kind).unwrap().into())
    })
}

#[test]
fn drawn_shapes_are_decided_in_few_steps_at_the_largest_size() {
    let chequer = |pos: Pos| (pos.row + pos.col) as usize % 2;
    let knot = |pos: Pos| {
        Some(if pos.row >= 254 && pos.col / 2 == 50 {
            1 + chequer(pos)
        } else {
            0
        })
    };
    for (board, rules, is_solvable) in [
        (large(256, |_| Some(0)), Rules::FRIENDS, true),
        (large(256, |pos| Some(chequer(pos))), Rules::SHISEN, true),
        (large(256, |pos| Some(chequer(pos))), Rules::FRIENDS, false),
        (
            large(256, |pos| (pos.distance(Pos::new(9, 9)) != 1).then_some(0)),
            Rules::SHISEN,
            false,
        ),
        (large(256, knot), Rules::SHISEN_GRAVITY, false),
    ] {
        let outcome = Budget::unlimited()
            .within(20_000_000, |budget| decide(&board, rules, budget))
            .unwrap();
        assert_eq!(
            outcome.map(|outcome| outcome.is_solved()),
            Some(is_solvable),
            "{rules:?}"
        );
    }
}

fn deal(rows: usize, cols: usize, seed: u64) -> Board {
    let mut kinds: Vec<usize> = (0..rows * cols).map(|tile| tile / 4).collect();
    Random::new(seed).shuffle(&mut kinds);
    Board::from_fn(rows, cols, |_| {
        Kind::new(kinds.pop().unwrap()).unwrap().into()
    })
}

fn with_gravity(gravity: Gravity) -> Rules {
    Rules {
        gravity,
        ..Rules::SHISEN
    }
}

/// The twin cannot search boards of this size, but a false proof would seldom be mirrored.
#[test]
fn a_board_and_its_images_have_one_verdict_under_every_gravity() {
    let mut random = Random::new(10);
    let mut verdicts = [0; 2];
    for seed in 0..260 {
        let mut board = deal(6, 8, seed);
        // Two kinds make way for walls and gaps.
        for (pos, kind) in board.tiles() {
            if kind.index() < 2 {
                board[pos] = *random.pick(&[Cell::WALL, Cell::EMPTY]).unwrap();
            }
        }
        let rules = Rules {
            outside: seed % 3 > 0,
            max_turns: 1 + u8::from(seed % 2 == 0),
            ..with_gravity(Gravity::ALL[seed as usize % Gravity::ALL.len()])
        };
        let verdict = answer(&board, rules).verdict();
        for symmetry in Symmetry::all().filter(|way| way.asymmetry(&board, rules.gravity).is_none())
        {
            let gravity = symmetry.gravity(rules.gravity).unwrap();
            let image = answer(&symmetry.board(&board), Rules { gravity, ..rules });
            assert_eq!(image.verdict(), verdict, "{symmetry:?} {rules:?}{board:?}");
        }
        verdicts[usize::from(verdict == Verdict::Solvable)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 40), "{verdicts:?}");
}

#[test]
fn a_hard_board_gets_the_same_solution_on_one_core_as_on_all() {
    let mut hard_wins = 0;
    for seed in 0..24 {
        let board = deal(7, 16, seed);
        let rules = with_gravity([Gravity::Left, Gravity::Inward][seed as usize % 2]);
        let run = |mut budget: Budget| {
            let outcome = budget.within(3_000_000, |budget| decide(&board, rules, budget));
            (outcome.unwrap(), budget.spent())
        };
        let (outcome, steps) = run(Budget::unlimited());
        assert_eq!(
            run(Budget::unlimited().on_all_cores()),
            (outcome.clone(), steps)
        );
        if let Some(outcome @ Outcome::Solved(_)) = outcome.filter(|_| steps > 400_000) {
            hard_wins += usize::from(check(&board, rules, outcome));
        }
    }
    assert!(hard_wins >= 3, "{hard_wins}");
}

#[test]
fn an_undecided_board_has_a_legal_game_that_goes_as_far_as_it_can() {
    let puzzle = Puzzle::new(deal(12, 24, 1), with_gravity(Gravity::Left));
    let mut answer = None;
    _ = Budget::unlimited().within(1_000_000, |budget| {
        answer = solve(&puzzle, budget).ok();
        Ok(())
    });
    let answer = answer.unwrap();
    assert_eq!(answer.verdict(), Verdict::Unknown);
    let pairs: Vec<Pair> = answer.stuck_game().iter().map(Move::pair).collect();
    let mut position = puzzle.start();
    assert!(position.play_all(&pairs).is_some());
    assert_eq!(reference::moves(position.board(), puzzle.rules).len(), 0);
    let quick = bounded(|budget| quick_game(&puzzle.board, puzzle.rules, None, budget));
    assert!(pairs.len() > quick.unwrap().len());
}

#[test]
fn a_stopped_search_is_unknown_and_a_stored_solution_spares_the_search() {
    let mut puzzle = Puzzle::new(deal(8, 18, 2), Rules::SHISEN_GRAVITY);
    let cancel = Cancel::default();
    cancel.cancel();
    let stopped = |puzzle: &Puzzle| {
        let mut budget = Budget::unlimited().cancelled_by(cancel.clone());
        assert_eq!(budget.check(), Err(Stopped));
        solve(puzzle, &mut budget).unwrap()
    };
    assert_eq!(stopped(&puzzle).verdict(), Verdict::Unknown);

    let found = answer(&puzzle.board, puzzle.rules);
    assert_eq!(found.verdict(), Verdict::Solvable);
    assert_eq!(found, answer(&puzzle.board, puzzle.rules));
    puzzle.solution = found.moves().iter().map(Move::pair).collect();
    assert_eq!(stopped(&puzzle), found);
    puzzle.solution = puzzle.solution[1..].into();
    assert_eq!(stopped(&puzzle).verdict(), Verdict::Unknown);
}

#[test]
fn an_expected_order_is_compared_label_by_label() {
    for (board, order, is_met) in [
        ("A A AA AA", "A AA", true),
        ("A A AA AA", " a,  aa ", true),
        ("A A AA AA", "AA A", false),
        ("A A AA AA", "AAA", false),
        ("AABB", "ab", true),
        ("AABB", "A,B", true),
        ("AABB", "A", false),
        ("AABB", "ABB", false),
        ("AABB", "가나", false),
        ("AABBCC", "AB C", false),
        ("AB AB", "AB", true),
        ("AB AB", "A B", false),
    ] {
        let puzzle: Puzzle = format!("[{board:?}]").parse().unwrap();
        let expect = crate::puzzle::Expect {
            verdict: Verdict::Solvable,
            order: Some(order.to_owned()),
        };
        let answer = answer(&puzzle.board, puzzle.rules);
        assert_eq!(answer.meets(&expect), is_met, "{board}: {order}");
    }
}
