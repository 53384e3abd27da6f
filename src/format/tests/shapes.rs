//! Slots, and version 2 of the puzzle file.

use super::{check, check_with, game_file, notices, with_numbers};
use crate::format::{
    Entries, Notice, Numbers, read_one, to_csv, to_grid, to_line, to_list, to_rows,
};
use crate::puzzle::{Board, Cell, Kind, Pos, Puzzle, Rules};
use crate::random::Random;

const EVERY_FIELD: &str = include_str!("../../../tests/inputs/every-field-v2.json");

fn slot_is(number: i64) -> Numbers {
    Numbers {
        slot: Some(number),
        ..Numbers::default()
    }
}

fn notices_of(text: &str) -> Vec<Notice> {
    read_one(text.as_bytes()).unwrap().notices
}

fn read_with(text: &str, numbers: Numbers) -> Puzzle {
    let mut entries = Entries::with_options(text.as_bytes(), with_numbers(numbers));
    entries.next().unwrap().parse().unwrap().puzzle
}

#[test]
fn the_version_2_fixture_opens_whole_and_is_written_back_to_the_letter() {
    let reading = read_one(EVERY_FIELD.as_bytes()).unwrap();
    assert_eq!(reading.puzzle.to_json(), EVERY_FIELD);
    assert_eq!(reading.puzzle.kinds, Some(3));
    assert_eq!(reading.puzzle.art.as_deref(), Some("tiles/fruit"));
    assert_eq!(
        notices(&reading),
        ["unknown keys are kept but not used: \"x-editor\""]
    );
}

#[test]
fn a_puzzle_that_fits_version_1_is_written_as_the_first_release_wrote_it() {
    let puzzle: Puzzle = r#"{"version": 2, "kinds": 3, "board": ["A.A"]}"#.parse().unwrap();
    let file = r#"{
  "version": 1,
  "rules": { "max_turns": 1, "outside": false, "gravity": "none" },
  "board": [
    "A.A"
  ]
}
"#;
    assert_eq!(puzzle.to_json(), file);
}

#[test]
fn a_tile_set_alone_needs_version_2_and_keeps_the_solution() {
    let file = r#"{"version": 2, "art": "fruit", "board": ["AA"], "solution": [[[0,0],[0,1]]]}"#;
    let puzzle: Puzzle = file.parse().unwrap();
    assert!(to_line(&puzzle).starts_with(r#"{"version":2,"#));
    assert_eq!(puzzle.to_json().parse(), Ok(puzzle));
}

#[test]
fn the_users_own_kinds_and_art_move_into_meta_only_for_version_2() {
    for (own, moved) in [
        (
            r#""kinds":"x","art":[1]"#,
            r#""meta":{"kinds":"x","art":[1]}"#,
        ),
        (
            r#""meta":{"a":1.0},"kinds":0,"b":2"#,
            r#""meta":{"a":1.0,"kinds":0},"b":2"#,
        ),
        (
            r#""kinds":1,"meta":{"kinds":2,"_kinds":3}"#,
            r#""meta":{"kinds":2,"_kinds":3,"__kinds":1}"#,
        ),
        (
            r#""meta":[7],"art":null"#,
            r#""meta":{"meta":[7],"art":null}"#,
        ),
    ] {
        let mut puzzle: Puzzle = format!(r#"{{"version":1,"board":["AA"],{own}}}"#)
            .parse()
            .unwrap();
        assert!(puzzle.kinds.is_none() && puzzle.art.is_none());
        assert!(to_line(&puzzle).ends_with(&format!(r#"["AA"],{own}}}"#)));
        puzzle.board[Pos::new(0, 1)] = Cell::SLOT;
        let line = to_line(&puzzle);
        assert!(line.ends_with(&format!(r#"["A?"],{moved}}}"#)), "{line}");
    }
}

#[test]
fn a_file_is_held_to_its_version() {
    check(&[
        (r#"{"board": ["??"], "kinds": "mine"}"#, "??"),
        (
            r#"{"version": 1, "board": ["A?"]}"#,
            "!row 1, column 2 is a slot",
        ),
        (
            r#"{"version": 2, "board": ["??"], "art": 1}"#,
            "!\"art\" must be text",
        ),
        (
            "{\"version\":1,\"board\":[\"AA\"]}\n{\"version\":2,\"board\":[\"??\"]}",
            "AA + ??",
        ),
    ]);
    for kinds in ["0", "-2", "1.5", "\"many\"", "703"] {
        let file = format!(r#"{{"version": 2, "board": ["??"], "kinds": {kinds}}}"#);
        check(&[(&file, "!\"kinds\" must be a whole number from 1 to 702")]);
    }
}

#[test]
fn slots_are_read_in_every_form_of_text() {
    check(&[
        ("Heart\n.??.\n????", ".??./????|Heart"),
        ("? ? .\n* ? ?", "??./*??"),
        ("?,,?\n?,#,?", "?.?/?*?"),
        ("？？\n？？", "??/??"),
        ("??/??", "??/??"),
        ("// ??\n// ??", "??/??"),
        ("abc?\n?abc", "ABC?/?ABC"),
        ("board = ['.??.', '????']", ".??./????"),
        ("[['??', '??'], ['?.?']]", "??/?? + ?.?"),
        (r#"{"map": [["?", 0], ["?", -1]]}"#, "?./?*"),
        ("???\n????\n????", "!row 1 has 3 cells"),
        (" ??\n????", "!starts with a space"),
    ]);
}

#[test]
fn a_question_is_never_silently_a_row() {
    check(&[
        ("Can you win?\nABBA\nCDDC", "ABBA/CDDC|Can you win?"),
        ("Can you win?\n????\n????", "????/????|Can you win?"),
        ("Can I?\nAA\nBB", "AA/BB|Can I?"),
        ("Why?\nABBA\nCDDC", "ABBA/CDDC|Why?"),
        ("WHY?\nABCCBA\nDEFFED", "ABCCBA/DEFFED|WHY?"),
        ("WHY?\n2 4\nABBA\nCDDC", "ABBA/CDDC|WHY?"),
        ("// WHY?\nABBA\nCDDC", "ABBA/CDDC|WHY?"),
        ("???\n1 2\nAA", "AA"),
        ("???\nABBA\nCDDC", "ABBA/CDDC"),
    ]);
    assert!(matches!(
        notices_of("???\nABBA\nCDDC")[..],
        [Notice::Skipped(_)]
    ));
    for (text, line) in [
        ("???\nA.A", 1),
        ("WHY?\nABBA", 1),
        ("WHY?\n????", 1),
        ("A.A\nOK?", 2),
    ] {
        assert_eq!(notices_of(text), [Notice::QuestionAsRow { line }], "{text}");
    }
    assert_eq!(notices_of("????\n?AA?\n????"), []);
}

#[test]
fn masks_are_shapes_once_the_slot_has_a_number() {
    let mask = game_file("shape-mask.txt");
    check_with(
        &with_numbers(slot_is(1)),
        &[(&mask, ".????./??..??/??..??/.????."), ("1,2", "!column 2")],
    );
    let with_walls = Numbers {
        wall: Some(9),
        ..slot_is(1)
    };
    let file = game_file("shape-mask-nine-is-obstacle.ts");
    check_with(&with_numbers(with_walls), &[(&file, ".??./?**?/.??.")]);
    assert!(notices_of(&mask).contains(&Notice::MayBeShape { slot: 1 }));
    for board in ["1,0,1", "1,1,1,1,2,2"] {
        assert_eq!(notices_of(board), [Notice::NumbersAsCells]);
    }
    assert!(
        Numbers {
            wall: Some(1),
            ..slot_is(1)
        }
        .check()
        .is_err()
    );
    assert!(
        Numbers {
            first: Some(1),
            ..slot_is(1)
        }
        .check()
        .is_err()
    );
}

#[test]
fn a_grid_tells_kinds_and_art_from_fields_of_those_names() {
    for file in [
        r#"{"version":2,"kinds":3,"art":"a","board":["??"],"meta":{"kinds":"mine","version":7,"b":1}}"#,
        r#"{"version":2,"board":["??"],"meta":{"version":2,"kinds":4}}"#,
        r#"{"board":["AA"],"meta":{"version":2}}"#,
    ] {
        let puzzle: Puzzle = file.parse().unwrap();
        let grid = to_grid([&puzzle], slot_is(99)).unwrap();
        assert_eq!(read_with(&grid, slot_is(99)), puzzle, "{grid}");
    }
}

#[test]
fn any_shape_reads_back_from_every_form() {
    let mut random = Random::new(13);
    let kinds = [0, 30].map(|index| Cell::from(Kind::new(index).unwrap()));
    let cells = [
        Cell::SLOT,
        Cell::SLOT,
        Cell::EMPTY,
        Cell::WALL,
        kinds[0],
        kinds[1],
    ];
    for _ in 0..1000 {
        let rows = 1 + random.below(4);
        let cols = 1 + random.below(4);
        let variety = 1 + random.below(cells.len());
        let board = Board::from_fn(rows, cols, |_| cells[random.below(variety)]);
        let puzzle = Puzzle::new(board.clone(), Rules::FRIENDS);
        let grid = to_grid([&puzzle], slot_is(99)).unwrap();
        for text in [puzzle.to_json(), to_rows(&board), to_list(&board), grid] {
            assert_eq!(read_with(&text, slot_is(99)).board, board, "{text}");
        }
        assert_eq!(
            to_csv(&board, Numbers::default()).is_err(),
            board.is_shape()
        );
    }
}
