use super::*;

#[test]
fn solve_shows_the_alphabetical_order_and_steps_without_touching_the_document() {
    let mut driver = Driver::with("NRYN/ARYA");
    driver.keys(&[Key::F5]);
    driver.expect("Step 1 of 4");
    driver.click("Copy the order");
    assert_eq!(driver.clipboard(), "RYAN");
    for (key, shown) in [
        (Key::ArrowRight, "N.YN/A.YA"),
        (Key::End, "..../...."),
        (Key::ArrowLeft, "N..N/...."),
        (Key::Home, "NRYN/ARYA"),
        (Key::Space, "..../...."),
    ] {
        driver.keys(&[key]);
        assert_eq!(driver.shown(), shown, "{key:?}");
    }
    driver.click("Move 3: A from (2, 1) to (2, 4), straight");
    assert_eq!(driver.shown(), "N..N/A..A");
    driver.control("Moves made").set_value_accesskit(1.0);
    driver.settle();
    driver.expect("Step 2 of 4");
    assert_eq!(driver.board(), "NRYN/ARYA");
    assert!(!driver.state().document().is_modified());
}

#[test]
fn an_impossible_board_steps_as_far_as_it_goes() {
    let mut driver = Driver::with("ABC/BAC");
    driver.click("Solve");
    driver.expect("Play gets stuck after 1 move, with 4 tiles left.");
    driver.click("Last move");
    driver.expect("Stuck");
    assert_eq!(driver.shown(), "AB./BA.");
}

#[test]
fn solving_a_draft_says_what_it_lacks() {
    let mut driver = Driver::with("AAB");
    driver.keys(&[Key::F5]);
    driver.expect("The board is not finished.\nB has 1 tile");
}

#[test]
fn rules_change_the_verdict_and_are_undone() {
    let mut driver = Driver::with("AB/CC/BA");
    driver.click("Size and rules");
    driver.click("Rules preset");
    driver.click("Shisen-Sho");
    driver.expect("Verdict: Solvable");
    driver.click("Gravity: No gravity");
    driver.click("Tiles fall down");
    driver.expect("Verdict: Impossible");
    driver.chord(CTRL, Key::Z);
    driver.expect("Verdict: Solvable");
}

#[test]
fn tiles_fall_forwards_and_rise_backwards() {
    let mut driver = Driver::with_rules(
        "A*/B*/B*/A*",
        Rules {
            max_turns: 0,
            ..Rules::SHISEN_GRAVITY
        },
    );
    driver.keys(&[Key::F5]);
    for (key, shown) in [
        (Key::ArrowRight, ".*/.*/A*/A*"),
        (Key::ArrowLeft, "A*/B*/B*/A*"),
    ] {
        driver.harness.key_press(key);
        driver.harness.step();
        assert_eq!(
            driver
                .state()
                .session()
                .mode()
                .playback()
                .unwrap()
                .transition()
                .unwrap()
                .falls()
                .len(),
            1
        );
        driver.settle();
        assert_eq!(driver.shown(), shown);
    }
}

#[test]
fn new_offers_the_classic_sizes() {
    let mut driver = Driver::new();
    driver.menu(&["File", "New…", "8×18", "Create"]);
    driver.expect("Board, 8 rows by 18 columns");
}
