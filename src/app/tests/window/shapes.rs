//! Shapes, their odds, and making a board harder or easier.

use super::*;
use crate::design::Score;

impl Driver {
    fn score(&self) -> Score {
        self.state().session().analysis().rating().unwrap().score
    }
}

#[test]
fn slots_are_painted_and_mirrored() {
    let mut driver = Driver::with("..../....");
    driver.click("Slot");
    driver.click(&Message::new("mirror-columns").to_string());
    driver.drag((1, 1), (2, 1));
    assert_eq!(driver.board(), "?..?/?..?");
    driver.expect("of 200 deals can be cleared");
    driver.chord(CTRL, Key::Z);
    assert_eq!(driver.board(), "..../....");
}

#[test]
fn a_failing_deal_shows_with_its_cause_and_leaves_the_shape_as_it_is() {
    let mut driver = Driver::with("??/??");
    driver.keys(&[Key::F7]);
    assert!(["AB/BA", "BA/AB"].contains(&driver.shown().as_str()));
    driver.expect("A and B block each other");
    driver.keys(&[Key::F7]);
    assert_eq!(driver.shown(), "??/??");
    driver.fill("Kinds of tile", "1");
    driver.keys(&[Key::Enter]);
    driver.expect("All 200 deals can be cleared");
}

#[test]
fn an_odd_slot_and_one_that_no_path_reaches_are_named() {
    Driver::with("???").expect("With 3 slots, one tile is left without a partner");
    Driver::with("?*??/*?..").expect("(1,\u{a0}1)");
}

#[test]
fn a_shape_is_dealt_in_one_undo_step_or_as_levels_beside_it() {
    let shape = "?????./*?????";
    let mut driver = Driver::with_rules(shape, Rules::SHISEN);
    driver.keys(&[Key::F5]);
    driver.expect("Tiles: 10.");
    driver.click("Deal");
    driver.expect("Verdict: Solvable");
    assert_eq!(driver.board().replace(char::is_alphabetic, "?"), shape);
    driver.chord(CTRL, Key::Z);
    assert_eq!(driver.board(), shape);

    driver.keys(&[Key::F5]);
    driver.click(&Message::new("deal-as-levels-name").to_string());
    driver.fill("Levels", "3");
    driver.keys(&[Key::Enter]);
    let levels = driver.state().document().levels().iter();
    let are_shapes: Vec<_> = levels
        .map(|level| level.puzzle().board.is_shape())
        .collect();
    assert_eq!(are_shapes, [true, false, false, false]);
}

#[test]
fn harder_previews_an_edit_and_applies_it_with_the_score_that_it_promised() {
    let start = "AABBCC/DDEEFF/AABBCC/DDEEFF";
    let mut driver = Driver::with_rules(start, Rules::SHISEN);
    let before = driver.score();
    driver.chord(CTRL, Key::H);
    let promised = driver.state().session().analysis().tuning(0).unwrap().score;
    assert!(promised > before);
    let offer = driver.harness.get_all_by_label_contains("Apply: ").next();
    offer.unwrap().hover();
    driver.settle();
    assert_eq!(driver.app().interface.previewed_fix(), Some(0));
    let offer = driver.harness.get_all_by_label_contains("Apply: ").next();
    offer.unwrap().click();
    driver.settle();
    assert_eq!(driver.score(), promised);
    driver.chord(CTRL, Key::Z);
    assert_eq!(driver.board(), start);
}

#[test]
fn where_no_edit_helps_the_window_says_what_would() {
    let mut driver = Driver::with("AA../....");
    driver.click("Harder");
    driver.expect("Let the shape and the walls change");
    driver.click(&Message::new("let-shape-change").to_string());
    assert!(driver.state().session().analysis().tuning(0).is_some());
}

#[test]
fn a_mask_of_ones_is_offered_as_a_shape() {
    let mut driver = Driver::new();
    driver.open("mask.json", "[[0,1,1,0],[1,1,1,1]]");
    driver.click("Import");
    assert_eq!(driver.board(), ".??./????");
}
