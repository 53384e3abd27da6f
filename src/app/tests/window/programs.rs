//! A program that is brought in place of a board.

use super::*;

#[test]
fn a_pasted_program_is_called_one_and_leaves_the_board_alone() {
    let mut driver = Driver::with("AA");
    let program = "String solution(int m, int n, String[] board) {\n  int[] at = {r, c};\n}";
    driver.send([Event::Paste(program.to_owned())]);
    driver.expect("This is a Java program, not a board.");
    assert!(driver.state().dialogs().is_empty());
    assert_eq!(driver.board(), "AA");
}
