use super::*;

#[test]
fn solve_shows_the_first_order_and_steps_without_touching_the_document() {
    let mut driver = Driver::with("NRYN/ARYA");
    driver.keys(&[Key::F5]);
    driver.expect("Move 1 of 4");
    driver.click("Copy");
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
    driver.expect("Move 2 of 4");
    assert_eq!(driver.board(), "NRYN/ARYA");
    assert!(!driver.app().document.is_modified());
}

#[test]
fn an_impossible_board_steps_as_far_as_it_goes() {
    let mut driver = Driver::with("ABC/BAC");
    driver.click("Solve");
    driver.expect("Play sticks after 1 move, with 4 tiles left.");
    driver.click("Last move");
    driver.expect("Stuck");
    assert_eq!(driver.shown(), "AB./BA.");
}

#[test]
fn solving_a_draft_says_what_it_lacks() {
    let mut driver = Driver::with("AAB");
    driver.keys(&[Key::F5]);
    driver.expect("The board is not finished: B has 1 tile");
}

#[test]
fn an_edit_drops_the_old_verdict_at_once() {
    let mut driver = Driver::with("A.A");
    let app = driver.app();
    app.document.replace_board("test", |_| plain::board("A*A"));
    app.follow_document();
    assert!(app.check.answer().is_none_or(|answer| answer.moves().is_empty()));
}
