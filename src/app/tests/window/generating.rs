//! The one dialog that makes boards.

use super::*;
use crate::app::state::{Dialog, GenerateKind};

const SET: &str = "Several new boards, as a set of levels";
const FILL: &str = "Keep the walls and tiles";
const RESHUFFLE: &str = "The same tiles again";
const SHAPE: &str = "A tile for every slot";

#[test]
fn only_what_applies_to_the_board_is_offered() {
    for (board, expected) in [
        ("AB/BA", &[SET, RESHUFFLE][..]),
        ("AA/..", &[SET, FILL, RESHUFFLE]),
        ("A./..", &[SET, FILL]),
        ("../..", &[SET, FILL]),
        ("??/..", &[SET, SHAPE]),
    ] {
        let mut driver = Driver::with(board);
        driver.chord(CTRL, Key::G);
        let mut offered = vec![SET, FILL, RESHUFFLE, SHAPE];
        offered.retain(|name| driver.sees(name));
        assert_eq!(offered, expected, "{board}");
    }
}

#[test]
fn generate_deals_into_a_shape_at_once() {
    let mut driver = Driver::with("??*/.??");
    driver.chord(CTRL, Key::G);
    driver.keys(&[Key::Enter]);
    driver.expect("Verdict: Solvable");
    assert_eq!(driver.board().replace(char::is_alphabetic, "?"), "??*/.??");
}

#[test]
fn a_set_is_new_when_it_is_asked_for_and_otherwise_joins_the_open_one() {
    let mut driver = Driver::with("AA");
    for _ in 0..2 {
        driver.app().apply([Action::OpenDialog(Dialog::Generate {
            deal: GenerateKind::Set,
            preview: None,
        })]);
        driver.settle();
        driver.keys(&[Key::Enter]);
        assert_eq!(driver.state().document().levels().len(), 10);
    }
    driver.chord(CTRL, Key::G);
    driver.click(SET);
    driver.fill("Levels", "2");
    driver.click("Add to the set");
    assert_eq!(driver.state().document().levels().len(), 12);
}

#[test]
fn the_rare_fields_start_folded_unless_one_of_them_is_in_use() {
    let mut driver = Driver::with("AA../....");
    driver.chord(CTRL, Key::G);
    assert!(!driver.sees("Seed"));
    driver.click("More options");
    driver.click("More walls");
    driver.click("Cancel");
    driver.chord(CTRL, Key::G);
    driver.expect("Seed");
}
