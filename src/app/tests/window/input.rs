//! No key or click is dropped.

use super::*;

fn key(key: Key, modifiers: Modifiers) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers,
    })
}

fn text(text: &str) -> Event {
    Event::Text(text.to_owned())
}

fn typing_columns(number: &str) -> Driver {
    let mut driver = Driver::new();
    driver.open("board.json", "{\"board\": [\"AA..\"]}");
    driver.menu(&["Board", "Size and rules"]);
    driver
        .harness
        .get_by_role_and_label(Role::SpinButton, "Columns")
        .click();
    driver.settle();
    driver.send([text(number)]);
    driver
}

#[test]
fn a_typed_number_counts_before_whatever_takes_the_focus_from_it() {
    let mut driver = typing_columns("3");
    driver.chord(CTRL, Key::S);
    assert!(driver.read("board.json").contains("\"AA.\""));

    let mut driver = typing_columns("3");
    driver.click("Solve");
    driver.expect("Step 1 of 1");
    assert_eq!(driver.board(), "AA.");

    let mut driver = typing_columns("5");
    driver.keys(&[Key::Tab]);
    assert_eq!(driver.board(), "AA...");
}

#[test]
fn a_number_out_of_range_is_named_and_never_clamped() {
    let mut driver = Driver::with("AA");
    driver.chord(CTRL, Key::N);
    driver.send([text("999")]);
    driver.keys(&[Key::Enter]);
    driver.expect("Type a whole number from 1 to 256.");
    assert_eq!(driver.board(), "AA");
}

#[test]
fn keys_that_arrive_in_one_frame_reach_the_dialog_and_then_the_board() {
    let mut driver = Driver::with("AA");
    let none = Modifiers::NONE;
    driver.send(
        [
            &key(Key::N, CTRL)[..],
            &[text("2")],
            &key(Key::Enter, none),
            &key(Key::Q, none),
        ]
        .concat(),
    );
    assert_eq!(driver.board(), "Q...../......");
}

#[test]
fn dialogs_start_as_they_were_left_and_take_any_seed() {
    let mut driver = Driver::with("AA");
    driver.menu(&["Board", "Generate…", "6×14", "Cancel"]);
    driver.chord(CTRL, Key::G);
    driver.click("More options");
    driver
        .harness
        .get_by_role_and_label(Role::SpinButton, "Seed")
        .click();
    driver.settle();
    driver.send([text("4294967296")]);
    driver.keys(&[Key::Enter]);
    let source = crate::design::Source::New {
        rows: 6,
        cols: 14,
        walls: 0,
    };
    let recipe = crate::design::Recipe {
        source,
        rules: Rules::FRIENDS,
        kinds: None,
        copies: None,
        pictures: None,
        difficulty: None,
        seed: 1 << 32,
        within: None,
        goal: crate::design::Goal::Solvable,
    };
    let expected = crate::design::generate(&recipe, &mut crate::solver::Budget::unlimited());
    assert_eq!(driver.board(), slashed(&expected.unwrap().puzzle.board));
}

#[test]
fn a_slow_click_that_drifts_still_counts() {
    let mut driver = Driver::with("AA");
    let pos = driver.control("Solve").rect().center();
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    driver.send([Event::PointerMoved(pos), button(pos, true)]);
    driver.harness.run_steps(120);
    let drifted = pos + eframe::egui::vec2(9.0, 0.0);
    driver.send([Event::PointerMoved(drifted)]);
    driver.send([button(drifted, false)]);
    driver.expect("Step 1 of 1");
}

#[test]
fn a_tooltip_does_not_stay_over_a_dialog_that_a_key_opens() {
    let mut driver = Driver::with("AA");
    let pos = driver.control("Wall").rect().center();
    driver.send([Event::PointerMoved(pos)]);
    driver.harness.run_steps(120);
    assert!(driver.sees("Drag to build walls"));
    driver.chord(Modifiers::COMMAND, Key::G);
    driver.expect("Generate boards");
    assert!(!driver.sees("Drag to build walls"));
}

#[test]
fn a_held_key_asks_for_one_hint() {
    let mut driver = Driver::with("AABB");
    driver.click("Play mode");
    let [press, _] = key(Key::H, Modifiers::NONE);
    driver.send([press.clone()]);
    driver.click_cells(&[(1, 1), (1, 2)]);
    driver.send([press]);
    driver.expect("2 tiles left");
    assert!(!driver.sees("Try B"));
}

#[test]
fn in_a_small_window_the_board_has_over_half_of_the_width() {
    let mut driver = Driver::new();
    driver.harness.set_size([900.0, 600.0].into());
    driver.settle();
    let width = |driver: &Driver| driver.harness.get_by_role(Role::Grid).rect().width();
    assert!(width(&driver) > 500.0);
    driver.keys(&[Key::F9]);
    assert!(width(&driver) > 800.0);
    driver.keys(&[Key::F8]);
    assert!(width(&driver) > 880.0);
}
