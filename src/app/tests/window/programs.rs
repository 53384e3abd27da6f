//! Testing a program, from the menu to the wrong step.

use super::*;

const WARNING: &str = "with your own rights";

#[test]
fn the_first_test_says_what_it_does_and_later_ones_do_not() {
    let mut driver = Driver::with("A.A");
    driver.menu(&["Solve", "Test my program…"]);
    driver.expect(WARNING);
    driver.write("no program");
    driver.click("Compile and run");
    driver.expect("This is not a Java or C++ program");
    driver.keys(&[Key::Enter]);
    driver.expect("Compile and run");
    assert!(!driver.sees(WARNING));
}

#[test]
#[ignore = "needs javac"]
fn a_file_is_tested_mended_and_tested_again_with_one_key() {
    let right = include_str!("../../../../tests/inputs/programs/right-plain.java");
    let mut driver = Driver::new();
    driver.open(
        "Solution.java",
        &right.replace("return \"IMPOSSIBLE\"", "return order"),
    );
    driver.click("Compile and run");
    driver.expect("Expected \"IMPOSSIBLE\", but it returned \"\".");
    assert_eq!(driver.board(), "A*A");
    std::fs::write(driver.path("Solution.java"), right).unwrap();
    driver.chord(CTRL, Key::T);
    driver.expect("cases passed");
}

#[test]
fn a_program_in_another_language_is_called_one_and_leaves_the_board_alone() {
    let mut driver = Driver::with("AA");
    driver.send([Event::Paste(
        "def solution(m, n, board):\n  return [r, c]".to_owned(),
    )]);
    driver.expect("This is a program, not a board.");
    assert!(driver.state().dialogs().is_empty());
    assert_eq!(driver.board(), "AA");
}
