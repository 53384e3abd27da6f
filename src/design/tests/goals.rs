//! Boards that spell a word, boards that are impossible, and boards for the judge.

use super::*;
use crate::puzzle::{Cell, MAX_TURNS, Puzzle, Verdict};
use crate::solver;

const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

fn recipe(goal: Goal, rows: usize, cols: usize, rules: Rules, seed: u64) -> Recipe {
    Recipe {
        source: Source::New {
            rows,
            cols,
            walls: 0,
        },
        goal,
        rules,
        kinds: None,
        copies: None,
        pictures: None,
        difficulty: None,
        seed,
        within: None,
    }
}

fn order(word: &str) -> Goal {
    Goal::Order(word.to_owned())
}

fn generated(recipe: &Recipe) -> Puzzle {
    bounded(|budget| generate(recipe, budget))
        .unwrap_or_else(|why| panic!("{why}: {recipe:?}"))
        .puzzle
}

fn walls_on(board: &Board) -> usize {
    let walls = board.cells().iter().filter(|&&cell| cell == Cell::WALL);
    walls.count()
}

fn check_spelled(recipe: &Recipe, word: &str) {
    let puzzle = generated(recipe);
    let kinds = reference::solve(&puzzle.board, recipe.rules).unwrap();
    let spelled: String = kinds.iter().map(Kind::to_string).collect();
    assert_eq!(spelled, word, "{recipe:?}{:?}", puzzle.board);
    assert_eq!(puzzle.expect.unwrap().order, Some(spelled));
}

#[test]
fn any_order_of_the_alphabet_is_spelled_under_any_rules_without_gravity() {
    let mut random = Random::new(26);
    for seed in 0..64 {
        let mut letters: Vec<char> = ALPHABET.chars().collect();
        match seed / 8 {
            0 => {}
            1 | 2 => letters.reverse(),
            3 => letters.rotate_right(1),
            _ => random.shuffle(&mut letters),
        }
        let word: String = letters.into_iter().collect();
        let rules = Rules {
            max_turns: seed % (MAX_TURNS + 1),
            outside: seed % 8 >= 4,
            gravity: Gravity::None,
        };
        check_spelled(&recipe(order(&word), 14, 14, rules, seed.into()), &word);
    }
}

#[test]
fn a_short_word_fits_a_full_board_in_small_letters_too() {
    for (rows, cols) in [(2, 4), (1, 8), (8, 1), (3, 3), (100, 100)] {
        check_spelled(
            &recipe(order("Ryan"), rows, cols, Rules::FRIENDS, 1),
            "RYAN",
        );
    }
}

#[test]
fn a_word_gets_the_walls_that_were_asked_for_and_a_seed_gives_one_board() {
    let recipe = Recipe {
        source: Source::New {
            rows: 6,
            cols: 6,
            walls: 12,
        },
        ..recipe(order("MUZI"), 6, 6, Rules::FRIENDS, 2)
    };
    check_spelled(&recipe, "MUZI");
    assert_eq!(walls_on(&generated(&recipe).board), 12);
    assert_eq!(generated(&recipe), generated(&recipe));
}

#[test]
fn an_impossible_board_is_impossible_for_the_twin_and_has_a_first_move() {
    let mut random = Random::new(27);
    for seed in 0..40 {
        let rules = reference::any_rules(&mut random);
        let puzzle = generated(&recipe(Goal::Impossible, 4, 4, rules, seed));
        let board = &puzzle.board;
        assert!(!twin_solves(board, rules), "{rules:?}{board:?}");
        assert!(!reference::moves(board, rules).is_empty());
        assert_eq!(puzzle.expect.unwrap().verdict, Verdict::Impossible);
    }
}

#[test]
fn a_large_impossible_board_plays_for_a_while_and_needs_no_walls() {
    for (rules, moves) in [
        (Rules::FRIENDS, 9),
        (Rules::SHISEN, 12),
        (Rules::SHISEN_GRAVITY, 12),
    ] {
        let puzzle = generated(&recipe(Goal::Impossible, 8, 18, rules, 1));
        let answer = bounded(|budget| solver::solve(&puzzle, budget)).unwrap();
        assert_eq!(answer.verdict(), Verdict::Impossible);
        assert!(answer.stuck_game().len() >= moves);
        assert_eq!(walls_on(&puzzle.board), 0);
    }
}

#[test]
fn under_the_judges_rules_every_goal_gives_input_for_the_judge() {
    for goal in [Goal::Solvable, Goal::Impossible, order("SACHEON")] {
        for (rows, cols) in [(4, 5), (7, 8), (20, 20), (1, 100), (100, 100)] {
            for copies in [None, Some(2)] {
                let recipe = Recipe {
                    copies,
                    ..recipe(goal.clone(), rows, cols, Rules::FRIENDS, 3)
                };
                let counts = kind_counts(&generated(&recipe).board);
                assert_ne!(counts, []);
                for (kind, count) in counts {
                    assert!(!kind.has_two_letters() && count == 2, "{recipe:?}");
                }
            }
        }
    }
}

#[test]
fn a_large_board_for_the_judge_can_have_any_difficulty() {
    for wanted in Difficulty::ALL {
        let recipe = Recipe {
            difficulty: Some(wanted.into()),
            ..recipe(Goal::Solvable, 30, 30, Rules::FRIENDS, 4)
        };
        let board = generated(&recipe).board;
        assert_eq!(board.tiles().len(), 52);
        assert_eq!(rating(&board, Rules::FRIENDS).score.difficulty(), wanted);
    }
}

#[test]
fn a_request_beyond_the_judges_limits_is_still_met() {
    let many_kinds = Recipe {
        kinds: Some(32),
        ..recipe(Goal::Solvable, 8, 8, Rules::FRIENDS, 5)
    };
    assert_eq!(kind_counts(&generated(&many_kinds).board).len(), 32);
    let wide = recipe(Goal::Solvable, 4, 101, Rules::FRIENDS, 5);
    assert_eq!(generated(&wide).board.tiles().len(), 404);
}

#[test]
fn a_goal_that_cannot_be_met_says_why() {
    let small = |goal| recipe(goal, 2, 2, Rules::FRIENDS, 0);
    let every_letter = format!("{ALPHABET}/{ALPHABET}/{}", ".".repeat(26));
    for (recipe, reason) in [
        (small(order("")), "the word has no letters"),
        (small(order("Anna")), "the word has N more than once"),
        (small(order("A B")), "only the letters A to Z, not ' '"),
        (small(order("라")), "only the letters A to Z, not '라'"),
        (
            small(order("ABC")),
            "needs 6 free cells, and the board has 4",
        ),
        (small(order("BA")), "no board was found that spells"),
        (small(Goal::Impossible), "no impossible board was found"),
        (
            recipe(order("AB"), 4, 4, Rules::SHISEN_GRAVITY, 0),
            "with gravity there is no alphabetical order",
        ),
        (
            Recipe {
                copies: Some(4),
                ..small(order("A"))
            },
            "one pair for each letter",
        ),
        (
            Recipe {
                difficulty: Some(Difficulty::Easy.into()),
                ..small(Goal::Impossible)
            },
            "a difficulty cannot be chosen",
        ),
        (
            Recipe {
                source: Source::Fill(Board::new(4, 4)),
                ..small(Goal::Impossible)
            },
            "only a new board",
        ),
        (
            Recipe {
                source: Source::Fill(reference::board(&every_letter)),
                copies: Some(2),
                ..small(Goal::Solvable)
            },
            "A to Z are all in use",
        ),
    ] {
        let refusal = bounded(|budget| generate(&recipe, budget)).unwrap_err();
        let text = english(&refusal.message());
        assert!(text.contains(reason), "{text}");
    }
}
