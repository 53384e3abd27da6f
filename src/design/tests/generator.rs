use super::*;
use crate::puzzle::{Cell, Puzzle};

fn new_board(rows: usize, cols: usize, walls: usize) -> Source {
    Source::New { rows, cols, walls }
}

fn recipe(source: Source, rules: Rules, difficulty: Option<Difficulty>, seed: u64) -> Recipe {
    Recipe {
        source,
        goal: Goal::Solvable,
        rules,
        kinds: None,
        copies: None,
        pictures: None,
        difficulty: difficulty.map(Aim::from),
        seed,
        within: None,
    }
}

fn generated(recipe: &Recipe) -> Result<Puzzle, GenerateError> {
    bounded(|budget| generate(recipe, budget)).map(|generated| generated.puzzle)
}

#[test]
fn generated_filled_and_reshuffled_boards_are_solvable_and_keep_what_they_must() {
    let mut random = Random::new(23);
    let mut made = 0;
    for seed in 0..300 {
        let drawn = reference::board_of(&mut random, 4, 6, &[2, 4]);
        let rules = reference::any_rules(&mut random);
        let source = match seed % 3 {
            0 => new_board(3, 4, 2),
            1 => Source::Fill(drawn.clone()),
            _ => Source::Reshuffle(drawn.clone()),
        };
        let recipe = recipe(source, rules, None, seed);
        let Ok(Puzzle { board, .. }) = generated(&recipe) else {
            continue;
        };
        assert!(twin_solves(&board, rules), "{rules:?}{board:?}");
        match recipe.source {
            Source::New { .. } => {
                let walls = board.cells().iter().filter(|&&cell| cell == Cell::WALL);
                assert_eq!(walls.count(), 2);
                assert_eq!(board.tiles().len(), 10);
            }
            Source::Fill(_) => {
                for pos in drawn.positions().filter(|&pos| !drawn[pos].is_empty()) {
                    assert_eq!(board[pos], drawn[pos]);
                }
            }
            Source::Reshuffle(_) | Source::Shape(_) => {
                assert_eq!(kind_counts(&board), kind_counts(&drawn));
                assert_eq!(board.with_kinds(|_| false), drawn.with_kinds(|_| false));
            }
        }
        made += 1;
    }
    assert!(made > 190, "{made}");
}

fn like_neighbours(board: &Board) -> usize {
    let matching = |step| {
        let is_alike = |pos: &Pos| board.get(pos.offset(step)) == Some(board[*pos]);
        board.positions().filter(is_alike).count()
    };
    matching((0, 1)) + matching((1, 0))
}

#[test]
fn hard_requests_are_met_without_laying_partners_side_by_side() {
    for (rows, cols, rules) in [
        (6, 8, Rules::FRIENDS),
        (12, 24, Rules::SHISEN),
        (8, 18, Rules::SHISEN_GRAVITY),
    ] {
        for wanted in Difficulty::ALL {
            let recipe = recipe(new_board(rows, cols, 0), rules, Some(wanted), 1);
            let puzzle = generated(&recipe).unwrap();
            let board = &puzzle.board;
            let touching = like_neighbours(board);
            let one_in = if wanted == Difficulty::Hard { 7 } else { 3 };
            assert!(
                touching * one_in <= rows * cols / 2 + 3,
                "{wanted:?} {touching}{board:?}"
            );
            assert_eq!(board.tiles().len(), rows * cols);
            assert_eq!(rating(board, rules).score.difficulty(), wanted);
            assert_eq!(generated(&recipe), Ok(puzzle));
        }
    }
}

#[test]
fn a_request_that_cannot_be_met_says_why() {
    let of = |source| recipe(source, Rules::FRIENDS, None, 0);
    let small = |kinds, copies| Recipe {
        kinds,
        copies,
        ..of(new_board(2, 2, 0))
    };
    let huge = usize::MAX;
    for (recipe, reason) in [
        (
            of(new_board(2, 2, 3)),
            "there are too few free cells for a pair",
        ),
        (
            small(None, Some(3)),
            "each kind needs an even number of copies, not 3",
        ),
        (
            small(Some(huge), None),
            &format!("there can be 1 to 702 new kinds, not {huge}"),
        ),
        (
            small(Some(3), Some(2)),
            "3 kinds of 2 do not fit in 4 free cells",
        ),
        (
            of(Source::Reshuffle(reference::board("AAB"))),
            "B has 1 tile; every kind needs an even number",
        ),
        (
            of(Source::Reshuffle(reference::board("A*A"))),
            "no board could be cleared: the walls or the given tiles leave some cells no partner \
             within the turn limit",
        ),
        (
            of(Source::Shape(reference::board("???"))),
            "with 3 slots, one tile is left without a partner; add a slot or remove one",
        ),
    ] {
        assert_eq!(english(&generated(&recipe).unwrap_err().message()), reason);
    }
}

fn in_selection(source: Source, rules: Rules, corners: [Pos; 2], seed: u64) -> Recipe {
    Recipe {
        within: Some(corners),
        ..recipe(source, rules, None, seed)
    }
}

#[test]
fn a_deal_in_a_selection_is_solvable_and_leaves_the_rest_alone() {
    let mut random = Random::new(25);
    let mut changed = 0;
    for seed in 0..200 {
        let drawn = reference::board_of(&mut random, 4, 8, &[2, 4]);
        let rules = reference::any_rules(&mut random);
        let corners = [Pos::new(0, 1), Pos::new(2, 3)];
        let is_reshuffle = seed % 2 == 0;
        let source = if is_reshuffle {
            Source::Reshuffle(drawn.clone())
        } else {
            Source::Fill(drawn.clone())
        };
        let Ok(Puzzle { board, .. }) = generated(&in_selection(source, rules, corners, seed))
        else {
            continue;
        };
        assert!(twin_solves(&board, rules), "{rules:?}{board:?}");
        for pos in drawn.positions().filter(|&pos| board[pos] != drawn[pos]) {
            assert!(pos.row <= 2 && pos.col >= 1, "{drawn:?}{board:?}");
            assert!(board[pos].is_tile());
            assert_eq!(drawn[pos].is_tile(), is_reshuffle);
        }
        if is_reshuffle {
            assert_eq!(kind_counts(&board), kind_counts(&drawn));
        }
        changed += usize::from(board != drawn);
    }
    assert!(changed > 40, "{changed}");
}

#[test]
fn a_reshuffled_selection_may_pair_with_the_tiles_outside_it() {
    let reshuffled = |board, first, last| {
        let source = Source::Reshuffle(reference::board(board));
        let corners = [Pos::new(0, first), Pos::new(0, last)];
        generated(&in_selection(source, Rules::FRIENDS, corners, 0)).map(|puzzle| puzzle.board)
    };
    assert_eq!(reshuffled("ABAB", 2, 3), Ok(reference::board("ABBA")));
    assert_eq!(
        reshuffled("AB*AB*AA", 0, 0),
        Err(GenerateError::NothingToShuffle)
    );
    assert_eq!(reshuffled("AA*AA", 1, 3), Ok(reference::board("AA*AA")));
    assert_eq!(
        reshuffled("ABABCC", 4, 5),
        Err(GenerateError::EveryDealGotStuck)
    );
}

#[test]
fn a_selection_in_a_full_deal_can_be_reshuffled() {
    for rules in [Rules::FRIENDS, Rules::SHISEN, Rules::SHISEN_GRAVITY] {
        let deal = generated(&recipe(new_board(8, 18, 0), rules, None, 1)).unwrap();
        let source = Source::Reshuffle(deal.board.clone());
        let corners = [Pos::new(2, 4), Pos::new(5, 9)];
        let again = generated(&in_selection(source, rules, corners, 1)).unwrap();
        assert_ne!(again.board, deal.board);
        assert_eq!(kind_counts(&again.board), kind_counts(&deal.board));
    }
}

#[test]
fn a_difficulty_that_is_out_of_reach_gives_the_nearest_board_and_its_score() {
    let request = recipe(
        new_board(2, 2, 0),
        Rules::FRIENDS,
        Some(Difficulty::Hard),
        0,
    );
    let nearest = bounded(|budget| generate(&request, budget)).unwrap();
    let score = rating(&nearest.puzzle.board, Rules::FRIENDS).score;
    assert_eq!(
        english(&nearest.shortfall.unwrap().message()),
        format!("Hard (60 to 100) was out of reach. The nearest board scored {score}.")
    );
}

#[test]
fn a_reshuffle_reaches_each_difficulty_with_the_same_tiles() {
    for (rows, cols, rules) in [(6, 8, Rules::FRIENDS), (8, 18, Rules::SHISEN)] {
        let deal = generated(&recipe(new_board(rows, cols, 4), rules, None, 1)).unwrap();
        for wanted in Difficulty::ALL {
            let source = Source::Reshuffle(deal.board.clone());
            let again = generated(&recipe(source, rules, Some(wanted), 2))
                .unwrap()
                .board;
            assert_eq!(rating(&again, rules).score.difficulty(), wanted);
            assert_eq!(kind_counts(&again), kind_counts(&deal.board));
            assert_eq!(shape_of(&again), shape_of(&deal.board));
        }
    }
}

#[test]
fn a_deal_into_a_shape_is_solvable_keeps_what_is_drawn_and_has_the_shapes_stock() {
    let mut random = Random::new(28);
    let mut made = 0;
    for seed in 0..200 {
        let drawn = reference::board_of(&mut random, 4, 12, &[2, 4]);
        let rules = reference::any_rules(&mut random);
        let shape = Board::from_fn(drawn.rows(), drawn.cols(), |pos| {
            if drawn[pos].is_tile() && random.below(4) > 0 {
                Cell::SLOT
            } else {
                drawn[pos]
            }
        });
        let kinds = 1 + random.below(most_kinds(&shape));
        let difficulty = (seed % 8 == 0).then_some(Difficulty::Hard);
        let request = Recipe {
            kinds: Some(kinds),
            ..recipe(Source::Shape(shape.clone()), rules, difficulty, seed)
        };
        let Ok(Puzzle { board, .. }) = generated(&request) else {
            continue;
        };
        assert!(twin_solves(&board, rules), "{rules:?}{board:?}");
        let is_kept = |pos| shape[pos] == Cell::SLOT || board[pos] == shape[pos];
        assert!(shape.positions().all(is_kept), "{shape:?}{board:?}");
        let mut dealt: Vec<Kind> = shape.slots().filter_map(|pos| board[pos].kind()).collect();
        dealt.sort_unstable();
        assert_eq!(
            Ok(dealt),
            shape::slots::slot_stock(&shape, kinds),
            "{shape:?}"
        );
        made += 1;
    }
    assert!(made > 130, "{made}");
}
