//! Why this move, why not that one, and where an answer or a game went wrong.

use super::*;

#[test]
fn each_step_has_a_sentence_and_any_tile_says_where_it_stands() {
    let mut driver = Driver::with("NRYN/ARYA");
    driver.keys(&[Key::F5]);
    driver.expect("R joins (1, 2) to (2, 2) in a straight line, and opens no new pair.");
    driver.send([Event::PointerMoved(driver.cell((1, 4)))]);
    driver.expect("N is blocked until move 2 has been made.");
    driver.keys(&[Key::Y]);
    driver.expect("Y is open now, but R comes first. It is removed at step 2.");
    driver.keys(&[Key::Escape, Key::ArrowRight]);
    driver.expect("which opens A and N.");
}

#[test]
fn a_typed_answer_goes_to_its_first_wrong_step() {
    let mut driver = Driver::with("NRYN/ARYA");
    for (answer, shown, reason) in [
        (
            "ryna",
            "N..N/A..A",
            "Step 3 is wrong: N is open, but A comes first",
        ),
        ("RAYN", "N.YN/A.YA", "Step 2 is wrong: A is blocked"),
        ("IMPOSSIBLE", "NRYN/ARYA", "The board can be cleared"),
        ("RYAN", "NRYN/ARYA", "That answer is right."),
    ] {
        driver.chord(CTRL, Key::K);
        driver.write(answer);
        driver.keys(&[Key::Enter]);
        driver.expect(reason);
        assert_eq!(driver.shown(), shown);
    }
}

#[test]
fn the_judges_output_shows_the_students_wrong_step_by_itself() {
    let mut driver = Driver::with("AA");
    driver
        .harness
        .ctx
        .set_missing_glyph_policy(eframe::egui::MissingGlyphPolicy::Tofu);
    let output = "입력값 〉\t2, 4, [\"NRYN\", \"ARYA\"]\n기댓값 〉\t\"RYAN\"\n\
                  실행 결과 〉\t실행한 결괏값 \"RYNA\"이 기댓값 \"RYAN\"과 다릅니다.";
    driver.send([Event::Paste(output.to_owned())]);
    driver.click("New puzzle");
    driver.expect("Step 3 is wrong");
    driver.expect("N is open now, but A comes first");
}

#[test]
fn the_cause_shows_where_play_gets_stuck_and_so_does_the_gravity() {
    let mut driver = Driver::with("ABC/BAC");
    driver.keys(&[Key::F5, Key::End]);
    driver.expect("A and B block each other");
    let mut driver = Driver::with_rules("AAAA", Rules::SHISEN_GRAVITY);
    driver.keys(&[Key::F5]);
    driver.expect("Tiles fall down");
    driver.expect("One solution, of 2 moves");
}

#[test]
fn a_lost_game_names_the_move_that_lost_it_and_goes_back_to_before_it() {
    let mut driver = Driver::with_rules("AABCC/ABADD", Rules::SHISEN);
    driver.click("Play mode");
    driver.click_cells(&[(1, 4), (1, 5), (1, 1), (2, 1), (2, 4), (2, 5)]);
    driver.expect("Verdict: Game lost");
    driver.expect("Move 2 lost the game: A from (1, 1) to (2, 1).");
    driver.click("Go back to before move 2");
    assert_eq!(driver.shown(), "AAB../ABADD");
    driver.expect("keeps the game winnable");
    driver.chord(CTRL, Key::Z);
    driver.click("Reshuffle what is left");
    assert!(reference::solve(driver.state().shown_board(), Rules::SHISEN).is_some());
    driver.expect("4 tiles left");
    driver.click("Restart");
    assert_eq!(driver.shown(), "AABCC/ABADD");
}

#[test]
fn with_warnings_off_a_lost_game_is_neither_flagged_nor_called_solvable() {
    let mut driver = Driver::with_rules("AABCC/ABADD", Rules::SHISEN);
    driver.click("Play mode");
    driver.click("Warn me when the game is lost");
    driver.click_cells(&[(1, 1), (2, 1)]);
    driver.expect("Verdict: Playing");
    assert!(!driver.sees("lost the game"));
    driver.keys(&[Key::S]);
    driver.expect("lost the game");
}

#[test]
fn play_from_here_starts_at_the_step_that_is_showing() {
    let mut driver = Driver::with("NRYN/ARYA");
    driver.keys(&[Key::F5, Key::ArrowRight]);
    driver.click("Play from here");
    driver.expect("6 tiles left");
    assert_eq!(driver.shown(), "N.YN/A.YA");
}

#[test]
fn a_board_is_made_to_spell_a_word_and_copied_for_the_judge() {
    let mut driver = Driver::new();
    driver.menu(&[
        "Board",
        "Generate…",
        "More options",
        "The answer spells a word",
        "Word",
    ]);
    driver.write("muzi");
    driver.click("Generate");
    driver.menu(&["Edit", "Copy as a case for the judge"]);
    let case: Puzzle = driver.clipboard().parse().unwrap();
    assert_eq!(slashed(&case.board), driver.board());
    assert_eq!(case.expect.unwrap().order.as_deref(), Some("MUZI"));
}

#[test]
fn with_four_of_a_kind_the_pointer_and_the_letter_name_the_open_partners() {
    let mut driver = Driver::with("AA/**/BB/BB");
    driver.keys(&[Key::F5]);
    let playback = driver.state().session().mode().playback().unwrap();
    assert_eq!(playback.next_move().unwrap().kind.to_string(), "A");
    driver.send([Event::PointerMoved(driver.cell((4, 2)))]);
    driver.expect("This B is open now with (3, 2) and (4, 1). It is removed with");
    driver.keys(&[Key::B]);
    driver.expect("This B is open now with (3, 2) and (4, 1). It is removed with");
    driver.keys(&[Key::B]);
    driver.expect("This B is open now with (3, 1) and (4, 2). It is removed with");
}
