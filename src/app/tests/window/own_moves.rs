//! Playing another pair than the one that Solution shows.

use super::*;

#[test]
fn one_click_plays_another_pair_and_the_game_goes_on_from_it() {
    let mut driver = Driver::with("NRYN/ARYA");
    driver.keys(&[Key::F5]);
    driver.expect("Click another pair");
    driver.click_cells(&[(1, 1)]);
    driver.drag((1, 3), (2, 4));
    assert_eq!(driver.shown(), "NRYN/ARYA");
    driver.click_cells(&[(1, 3)]);
    assert_eq!(driver.shown(), "NR.N/AR.A");
    driver.expect("Your game");
    driver.click("Copy");
    assert_eq!(driver.clipboard(), "YRAN");
    driver.click("Back to the solution");
    driver.click_cells(&[(1, 2)]);
    driver.expect("Step 2 of 4");
    assert!(!driver.sees("Your game"));
    assert!(!driver.state().document().is_modified());
}

#[test]
fn a_letter_and_enter_play_a_pair() {
    let mut driver = Driver::with("NRYN/ARYA");
    driver.keys(&[Key::F5, Key::Y, Key::Enter]);
    assert_eq!(driver.shown(), "NR.N/AR.A");
    driver.chord(CTRL, Key::Z);
    assert_eq!(driver.shown(), "NRYN/ARYA");
}

#[test]
fn with_four_of_a_kind_the_letter_goes_on_to_an_open_partner() {
    let mut driver = Driver::with_rules("AAB/ABA", Rules::SHISEN);
    driver.keys(&[Key::F5, Key::A, Key::Enter, Key::A, Key::Enter]);
    assert_eq!(driver.shown(), "..B/ABA");
}

#[test]
fn a_losing_move_says_so_and_one_step_leads_back_to_the_solution() {
    let mut driver = Driver::with_rules("AABCC/ABADD", Rules::SHISEN);
    driver.keys(&[Key::F5]);
    driver.click_cells(&[(1, 1)]);
    driver.expect("Now pick its partner");
    driver.click_cells(&[(2, 1)]);
    driver.expect("Your move 1 loses the game.");
    driver.expect("Play gets stuck after 3 moves, with 4 tiles left.");
    driver.click_cells(&[(2, 4), (2, 5), (1, 4), (1, 5)]);
    driver.click("Back to the solution");
    driver.expect("Step 1 of 5");
    assert_eq!(driver.shown(), "AABCC/ABADD");
}

#[test]
fn a_pointer_left_on_the_board_does_not_hide_a_wrong_step() {
    let mut driver = Driver::with("NRYN/ARYA");
    driver.send([Event::PointerMoved(driver.cell((1, 1)))]);
    driver.chord(CTRL, Key::K);
    driver.write("RAYN");
    driver.keys(&[Key::Enter]);
    driver.expect("A is blocked until");
    driver.send([Event::PointerMoved(driver.cell((1, 4)))]);
    driver.expect("N is blocked until");
}
