//! A set as a game's project: its fields, its export, and play-testing it.

use super::table::SET;
use super::*;
use crate::app::state::{GameFormat, PlayTime, Tab};

const CTRL_SHIFT: Modifiers = CTRL.plus(Modifiers::SHIFT);

#[test]
fn a_field_is_defined_once_and_typed_beside_the_board() {
    let mut driver = Driver::new();
    driver.open("set.jsonl", "{\"board\":[\"AA\"]}\n{\"board\":[\"BB\"]}\n");
    driver.click("Add a field, such as a time limit…");
    driver.write("cells");
    driver.expect("needs another name");
    driver.write("seconds");
    driver.fill("Default of field 1", "soon");
    driver.expect("is not a number");
    driver.write("90");
    driver.click("Add an id");
    driver.click("Apply");

    driver.fill("seconds", "1,5");
    driver.keys(&[Key::Enter]);
    driver.expect("is not a number");
    driver.fill("seconds", "45");
    driver.chord(CTRL, Key::S);
    let lines = [
        r#"{"version":3,"set":{"fields":[{"name":"seconds","type":"number","default":90},{"name":"id","type":"id"}]}}"#,
        r#""meta":{"id":1,"seconds":45}"#,
        r#""meta":{"id":2}"#,
    ];
    let saved = driver.read("set.jsonl");
    assert_eq!(saved.lines().count(), 3);
    assert!(
        saved
            .lines()
            .zip(lines)
            .all(|(line, part)| line.contains(part)),
        "{saved}"
    );
}

#[test]
fn renaming_one_field_and_deleting_another_is_one_step() {
    let mut driver = Driver::with_set();
    driver.click("The set's fields and settings…");
    driver.fill("Name of field 2", "limit");
    driver.click("Remove field 1");
    driver.expect("loses its value for id");
    driver.click("Apply");
    assert_eq!(driver.values("limit"), ["", "100", "20", ""]);
    assert_eq!(
        [driver.values("seconds"), driver.values("id")],
        [[""; 4]; 2]
    );
    driver.chord(CTRL, Key::Z);
    driver.chord(CTRL, Key::S);
    assert_eq!(driver.read("set.jsonl"), SET);
}

#[test]
fn the_details_leave_the_values_of_fields_alone() {
    let mut driver = Driver::with_set();
    driver.chord(CTRL, Key::I);
    assert!(!driver.sees("Value of field 1"));
    driver.write("Lake");
    driver.click("Apply");
    assert_eq!(driver.values("id"), ["1", "2", "3", "4"]);
}

#[test]
fn the_export_is_checked_remembered_and_asked_about_once() {
    let mut driver = Driver::with_set();
    driver.chord(CTRL_SHIFT, Key::E);
    driver.fill("First kind (A)", "10");
    driver.click("Go to level 3: Impossible");
    assert_eq!(driver.state().document().current(), 2);
    driver.chord(CTRL, Key::Delete);
    driver.keys(&[Key::F6]);
    driver.click("Export…");
    driver.answer_path("game.json");
    driver.chord(CTRL, Key::S);
    let exported = driver.read("game.json");
    assert!(
        exported.contains("[10, 10]") && exported.contains("90"),
        "{exported}"
    );
    let saved = driver.read("set.jsonl");
    assert!(
        saved.contains(r#""export":{"path":"game.json","numbers":"first=10"}"#),
        "{saved}"
    );

    let mut driver = driver.relaunch();
    driver.open("set.jsonl", &saved);
    driver.fill("seconds", "33");
    driver.keys(&[Key::F6]);
    assert!(driver.state().dialogs().is_empty());
    assert_eq!(driver.read("game.json"), exported.replacen("90", "33", 1));

    let mut elsewhere = Driver::new();
    elsewhere.open("set.jsonl", &saved);
    elsewhere.keys(&[Key::F6]);
    elsewhere.expect("Export to game.json?");
    assert!(!elsewhere.path("game.json").exists());
    elsewhere.click("Export");
    assert_eq!(elsewhere.read("game.json"), exported);
}

#[test]
fn a_crash_keeps_the_settings() {
    let mut driver = Driver::with_set();
    driver.fill("seconds", "33");
    driver.keys(&[Key::Enter]);
    let settings = driver.state().document().settings().to_line();
    let mut driver = driver.relaunch();
    driver.click("Recover");
    assert_eq!(driver.state().document().settings().to_line(), settings);
    assert_eq!(driver.values("seconds"), ["33", "100", "20", ""]);
}

#[test]
fn a_won_game_gives_its_time_and_goes_on_to_the_next_level() {
    let mut driver = Driver::with_set();
    driver.chord(CTRL, Key::Num3);
    driver.keys(&[Key::H, Key::H]);
    driver.click_cells(&[(1, 1), (1, 2)]);
    let play = driver.state().session().mode().play().unwrap();
    assert_eq!(play.record().hints, 1);
    let seconds = play.winning_seconds().unwrap();
    driver.click(&format!("Put {seconds} into seconds"));
    assert_eq!(driver.values("seconds")[0], seconds.to_string());
    driver.chord(CTRL, Key::Z);
    assert_eq!(driver.values("seconds")[0], "");

    driver.keys(&[Key::Enter]);
    let state = driver.state();
    assert_eq!(
        (state.document().current(), state.session().tab()),
        (1, Tab::Play)
    );
    let time_of = |index: usize| {
        state
            .level_results()
            .play_time(&state.document().levels()[index])
    };
    assert_eq!(
        [time_of(0), time_of(2)],
        [Some(PlayTime::Timed(seconds)), None]
    );
    assert!(matches!(time_of(3), Some(PlayTime::Estimated(longer)) if longer >= 3 * seconds));
    driver.chord(CTRL, Key::Num4);
    driver.expect("s (estimate)");
}

#[test]
fn play_deals_a_shape_afresh_each_time() {
    let mut driver = Driver::with_rules("??????/??????/??????/??????", Rules::SHISEN);
    driver.chord(CTRL, Key::Num3);
    let first = driver.shown();
    driver.click("Another deal");
    assert!(!first.contains('?') && !driver.shown().contains('?'));
    assert_ne!(driver.shown(), first);
    assert!(!driver.state().document().is_modified());
}

#[test]
fn an_id_that_was_undone_is_not_given_again_after_a_restart() {
    let mut driver = Driver::with_set();
    driver.chord(CTRL, Key::D);
    driver.chord(CTRL, Key::Z);
    driver.chord(CTRL, Key::S);
    let saved = driver.read("set.jsonl");
    let mut driver = Driver::new();
    driver.open("set.jsonl", &saved);
    driver.chord(CTRL, Key::D);
    assert_eq!(driver.values("id"), ["1", "6", "2", "3", "4"]);
}

#[test]
fn a_win_that_undo_brings_back_after_a_restart_has_no_time() {
    let mut driver = Driver::with_set();
    driver.chord(CTRL, Key::Num3);
    driver.click_cells(&[(1, 1), (1, 2)]);
    driver.keys(&[Key::R]);
    driver.chord(CTRL, Key::Z);
    let play = driver.state().session().mode().play().unwrap();
    assert_eq!((play.tiles_left(), play.winning_seconds()), (0, None));
}

#[test]
fn the_example_set_has_fields_and_is_fit_for_a_game() {
    let mut driver = Driver::new();
    driver.chord(CTRL, Key::L);
    driver.click("Open a set of levels");
    assert_eq!(driver.values("id"), ["1", "2", "3", "4", "5", "6"]);
    assert!(driver.state().export_check(GameFormat::Grid).is_passed());
}
