use super::*;
use crate::puzzle::{Board, Gravity, Rules, plain};
use crate::random::Random;

fn answer(board: &Board, rules: Rules) -> Answer {
    solve(&Puzzle::new(board.clone(), rules), &mut Budget::unlimited()).unwrap()
}

#[test]
fn the_smallest_kind_is_tried_again_after_every_move() {
    assert_eq!(answer(&plain::board("A..C/..CB/B.../...A"), Rules::FRIENDS).order().unwrap(), "BAC");
}

#[test]
fn a_draft_names_what_it_lacks() {
    let lack = |text| Puzzle::new(plain::board(text), Rules::FRIENDS).solve(Duration::MAX).unwrap_err().to_string();
    assert_eq!(lack(".*"), "the board has no tiles");
    assert_eq!(lack("AABQQQ"), "B has 1 tile and Q has 3 tiles; every kind needs an even number");
}

#[test]
fn boards_of_pairs_get_the_first_of_all_orders() {
    let mut random = Random::new(3);
    let mut solvable = 0;
    for _ in 0..3000 {
        let board = plain::board_of(&mut random, 5, 14, &[2]);
        let rules = Rules { gravity: Gravity::None, ..plain::any_rules(&mut random) };
        let answer = answer(&board, rules);
        let order = answer.order().map(|_| answer.moves().iter().map(|played| played.kind).collect());
        assert_eq!(order, plain::solve(&board, rules), "{rules:?}{board:?}");
        solvable += usize::from(order.is_some());
    }
    assert!((500..2500).contains(&solvable), "both verdicts must be well tried: {solvable}");
}

#[test]
fn the_open_pairs_are_exactly_the_legal_moves() {
    let mut random = Random::new(4);
    for _ in 0..600 {
        let (board, rules) = (plain::board_of(&mut random, 9, 50, &[2, 4, 30]), plain::any_rules(&mut random));
        let mut found = open_pairs(&Position::new(board.clone(), rules), usize::MAX, &mut Budget::unlimited()).unwrap();
        let mut legal = plain::moves(&board, rules);
        found.sort_unstable();
        legal.sort_unstable();
        assert_eq!(found, legal, "{rules:?}{board:?}");
    }
}
