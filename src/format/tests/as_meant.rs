//! Input that is easy to misread.

use super::{check, notices};
use crate::format::read_one;

#[test]
fn a_line_with_the_shape_of_a_row_is_a_row_wherever_it_stands() {
    for separator in [",", ";", "\t", " | ", " "] {
        for word in ["wall", "null", "None", "empty", "Rock", "벽돌"] {
            let bad = ["A", word, "A"].join(separator);
            let good = ["B", ".", "B"].join(separator);
            let at = |row| format!("!row {row}, column 2: \"{word}\"");
            check(&[
                (&format!("{bad}\n{good}"), &at(1)),
                (&format!("{good}\n{bad}"), &at(2)),
                (&format!("{bad}\n{bad}"), &at(1)),
            ]);
        }
    }
    check(&[
        ("A,wall,A\nB,,B", "!row 1, column 2"),
        ("None,,\nB,,B", "!row 1, column 1"),
        ("rock,rock,rock\nB,,B", "!row 1, column 1"),
        ("1,1\n703,703", "!row 2, column 1: \"703\""),
        ("1 1\n703 703", "!row 2, column 1: \"703\""),
        ("Level 3\nA A\nB B", "AA/BB|Level 3"),
        ("My first go\nA . A", "A.A|My first go"),
    ]);
}

#[test]
fn spaces_that_may_be_gaps_are_never_dropped_silently() {
    check(&[
        (" AB\nBA ", "!row 1 starts with a space"),
        ("BA\n AB", "!row 2 starts with a space"),
        ("  A B\nB A  ", "!row 1 starts with a space"),
        ("[' AB', 'BA ']", "!row 1 starts with a space"),
        (r#"{"board": [" AB", "BA "]}"#, "!row 1 starts with a space"),
        ("A.A\n    B.B", "A.A/B.B"),
    ]);
    assert_eq!(
        notices(&read_one(b"AB \nBA ").unwrap()),
        ["spaces before and after the rows were not read as empty cells"]
    );
    assert_eq!(
        notices(&read_one(b"// AB\n// BA").unwrap()),
        ["the comment marks at the start of the lines were removed"]
    );
}

#[test]
fn a_row_of_numbers_is_not_taken_for_a_size() {
    check(&[
        ("3,3,\n1,0,1\n2,0,2\n4,0,4", "!write a size as 3x3"),
        ("1,3,\n1,0,1\n1,3,\n2,0,2", "!write a size as 1x3"),
        ("3x3\n1,0,1\n2,2,\n4,0,4", "A.A/BB./D.D"),
        ("3 x 3\n1 0 1\n2 0 2\n4 0 4", "A.A/B.B/D.D"),
        ("3,3,\n1,0,1", "CC./A.A"),
        ("1,3,\nA,,A", "A.A"),
        ("1,X,1\n2,0,2", "!row 1, column 2: \"X\" is a letter"),
        ("1 X 1\n2 0 2", "!row 1, column 2: \"X\" is a letter"),
    ]);
}

#[test]
fn a_blank_row_beside_text_is_not_guessed_at() {
    check(&[
        ("Title,,\n,,\nA,*,A", "!line 2 is blank"),
        ("A,*,A\n,,\nThe end,,", "!line 2 is blank"),
        ("Title,,\n.,.,.\nA,*,A", ".../A*A|Title"),
        ("Title,,\n2x3\n,,\nA,*,A", ".../A*A|Title"),
        (",,\nA,*,A", ".../A*A"),
    ]);
}

#[test]
fn a_set_is_read_amid_other_text() {
    let set = "{\"board\":[\"AA\"]}\n{\"board\":[\"BB\"]}";
    check(&[
        (&format!("// Levels\n{set}"), "AA + BB"),
        (&format!("// {{\"board\":[\"CC\"]}}\n{set}"), "AA + BB"),
        (&format!("Here:\n```json\n{set}\n```\nEnjoy!"), "AA + BB"),
        (
            &format!("// Levels\n{{\"board\":\n\n{set}"),
            "!the JSON is not valid at line 2, column 9: it is cut off + AA + BB",
        ),
    ]);
}

#[test]
fn other_json_under_a_comment_is_not_taken_for_a_set_with_bad_lines() {
    let [a, b] = [r#"{"board":["AA"]}"#, r#"{"board":["BB"]}"#];
    check(&[
        (&format!("// Levels\n```json\n{a}\n{b}\n```"), "AA + BB"),
        (&format!("// Levels\n[\n{a},\n{b}\n]"), "AA + BB"),
        (&format!("// Levels\n[\n{a}\n]"), "AA"),
        (&format!("// Mine\nHere it is:\n{a}"), "AA"),
        ("// Mine\n{\n// The rows\n\"board\": [\"AA\"]\n}", "AA"),
    ]);
}

#[test]
fn a_board_is_read_in_a_block_comment() {
    check(&[
        ("/**\n * .KP.\n * E.*.\n * EKT.\n * .PT.\n */", "G"),
        (
            "/**\n * Garden\n *\n * <pre>\n * *AA\n * B.B\n * </pre>\n */\nint solve(int m, String[] board) {",
            "*AA/B.B|Garden",
        ),
        ("/*\n*AA\n*BB\n*/", "*AA/*BB"),
        ("/* AB\n   BA */", "AB/BA"),
        ("/* AB/BA */", "AB/BA"),
        ("<!--\nA.A\nB.B\n-->", "A.A/B.B"),
        ("\"\"\"\nA.A\nB.B\n\"\"\"", "A.A/B.B"),
        ("/*\n * CC\n */\nA.A", "A.A|CC"),
    ]);
}

#[test]
fn columns_in_json_count_characters() {
    check(&[
        (r#"{"title": "abc" x}"#, "!line 1, column 17"),
        (r#"{"title": "사천성" x}"#, "!line 1, column 17"),
    ]);
}

#[test]
fn a_line_of_spaces_between_rows_is_named() {
    let notices = |text: &str| notices(&read_one(text.as_bytes()).unwrap());
    assert_eq!(
        notices("AB\n  \nBA"),
        ["a line of only spaces between the rows was not read as an empty row"]
    );
    assert_eq!(notices("  \nAB\n\nBA\n  \n"), [""; 0]);
}

#[test]
fn comments_may_stand_between_the_puzzles_of_a_set() {
    let puzzle = "{\"board\":[\"AA\"]}\n";
    check(&[(
        &format!("{puzzle}// Hard\n{puzzle}  // {puzzle}{puzzle}// The end"),
        "AA + AA + AA",
    )]);
    let commented = read_one(format!("{puzzle}// Mine").as_bytes()).unwrap();
    assert!(!commented.is_native);
}

#[test]
fn a_title_in_capitals_does_not_turn_rows_of_two_numbers_into_sizes() {
    check(&[
        ("GARDEN\n1 1\n2 2\n3 3", "AA/BB/CC|GARDEN"),
        (
            "LEVEL 1\n1 1\n2 2\n3 3",
            "!row 1, column 1: \"LEVEL\" is not a cell",
        ),
        (
            "LEVEL 1\n2 2\n1 2\n2 1",
            "!could be a size or the first row",
        ),
        ("LEVEL 1\n2x2\n1 2\n2 1", "AB/BA|LEVEL 1"),
    ]);
}
