mod any_input;
mod as_meant;
mod controls;
mod game;
mod judge;
mod languages;
mod programs;
mod shapes;
mod solutions;

use std::path::Path;

use super::*;
use crate::puzzle::{Board, Rules, Verdict};
use crate::random::Random;

const GARDEN: &str = ".KP./E.*./EKT./.PT.";

fn slashed(board: &Board) -> String {
    board.row_texts().collect::<Vec<_>>().join("/")
}

/// Each puzzle as its rows, then `|title` and `=answer` where it has them, or as `!` and the
/// message.
fn describe(input: &[u8], options: &ReadOptions) -> String {
    let entries = Entries::with_options(input, options.clone()).map(|entry| match entry.parse() {
        Ok(Reading { puzzle, .. }) => {
            let title = if puzzle.title.is_empty() {
                String::new()
            } else {
                format!("|{}", puzzle.title)
            };
            let answer = puzzle
                .expect
                .map(|expect| format!("={}", expect.order.unwrap_or(expect.verdict.name().into())));
            format!(
                "{}{title}{}",
                slashed(&puzzle.board),
                answer.unwrap_or_default()
            )
        }
        Err(error) => format!("!{error}"),
    });
    entries.collect::<Vec<_>>().join(" + ")
}

/// An expectation that starts with `!` is part of a refusal. `G` stands for the garden.
#[track_caller]
fn check(cases: &[(&str, &str)]) {
    check_with(&ReadOptions::default(), cases);
}

#[track_caller]
fn check_with(options: &ReadOptions, cases: &[(&str, &str)]) {
    let faults = cases.iter().filter_map(|&(input, expected)| {
        let found = describe(input.as_bytes(), options).replace(GARDEN, "G");
        let is_right = expected
            .strip_prefix('!')
            .map_or(found == expected, |part| {
                found.starts_with('!') && found.contains(part)
            });
        (!is_right).then(|| format!("{input:?}\n  gave {found}\n  not  {expected}\n"))
    });
    let faults: String = faults.collect();
    assert!(faults.is_empty(), "{faults}");
}

fn notices(reading: &Reading) -> Vec<String> {
    reading.notices.iter().map(ToString::to_string).collect()
}

fn with_key(key: &str) -> ReadOptions {
    ReadOptions {
        key: Some(key.to_owned()),
        ..ReadOptions::default()
    }
}

fn with_numbers(numbers: Numbers) -> ReadOptions {
    ReadOptions { numbers, key: None }
}

fn game_file(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inputs/games");
    std::fs::read_to_string(folder.join(name)).unwrap()
}

fn samples(folder: &str) -> Vec<(String, Vec<u8>)> {
    let files = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/inputs")
        .join(folder)
        .read_dir()
        .unwrap();
    let mut samples: Vec<_> = files
        .map(|file| file.unwrap().path())
        .map(|path| (path.display().to_string(), std::fs::read(path).unwrap()))
        .collect();
    samples.sort();
    samples
}

#[test]
fn every_good_sample_is_the_garden() {
    let samples = samples("good");
    assert_eq!(samples.len(), 30);
    for (name, bytes) in samples {
        assert_eq!(
            read_one(&bytes)
                .map(|reading| slashed(&reading.puzzle.board))
                .as_deref(),
            Ok(GARDEN),
            "{name}"
        );
    }
}

#[test]
fn the_version_1_fixture_opens_whole_and_is_written_back_to_the_letter() {
    let file = include_str!("../../../tests/inputs/every-field-v1.json");
    let reading = read_one(file.as_bytes()).unwrap();
    assert_eq!(reading.puzzle.to_json(), file);
    assert_eq!(
        notices(&reading),
        ["unknown keys are kept but not used: \"x-editor\""]
    );
    assert_eq!(reading.puzzle.rules, Rules::SHISEN_GRAVITY);
    assert_eq!(
        reading.puzzle.expect.as_ref().unwrap().verdict,
        Verdict::Solvable
    );
    assert_eq!(to_line(&reading.puzzle).parse(), Ok(reading.puzzle));
}

#[test]
fn the_kinds_of_input_combine_freely() {
    let cells: Vec<Vec<char>> = GARDEN.split('/').map(|row| row.chars().collect()).collect();
    let spellings: [fn(char) -> String; 4] = [
        |cell| cell.to_string(),
        |cell| cell.to_lowercase().to_string().replace('*', "#"),
        |cell| {
            char::from_u32(u32::from(cell) + 0xFEE0)
                .unwrap()
                .to_string()
        },
        |cell| {
            "*.".find(cell)
                .map_or_else(|| i32::from(cell as u8) - 64, |sign| sign as i32 - 1)
                .to_string()
        },
    ];
    let mut random = Random::new(10);
    for _ in 0..3000 {
        let spelling = random.below(4);
        let separator =
            [" ", ",", ";", "\t", ", ", " | ", ""][random.below(if spelling == 3 { 6 } else { 7 })];
        let blanks = spelling < 2 && random.below(2) == 0 && [",", ";", "\t"].contains(&separator);
        let prefix = if separator == "\t" {
            ""
        } else {
            ["", "", "  ", "// "][random.below(4)]
        };
        let cell = |&cell: &char| {
            if blanks && cell == '.' {
                String::new()
            } else {
                spellings[spelling](cell)
            }
        };
        let title = ["", "Garden path, level 3", "정원 길"][random.below(3)];
        let above = [title, ["", "4 4", "4x4"][random.below(3)]]
            .map(String::from)
            .into_iter()
            .filter(|line| !line.is_empty());
        let lines = above.chain(
            cells
                .iter()
                .map(|row| row.iter().map(cell).collect::<Vec<_>>().join(separator)),
        );
        let ending = ["\n", "\r\n", "\r", "\n\n"][random.below(4)];
        let text: String = lines
            .flat_map(|line| [prefix.to_owned(), line, ending.to_owned()])
            .collect();
        let bytes = match random.below(4) {
            0 => text.clone().into_bytes(),
            1 => format!("\u{FEFF}{text}").into_bytes(),
            2 => format!("\u{FEFF}{text}")
                .encode_utf16()
                .flat_map(u16::to_be_bytes)
                .collect(),
            _ => {
                let (bytes, ..) = encoding_rs::EUC_KR.encode(&text);
                bytes.into_owned()
            }
        };
        assert_eq!(
            describe(&bytes, &ReadOptions::default()),
            format!("{GARDEN}|{title}").trim_end_matches('|'),
            "{text}"
        );
    }
}

#[test]
fn lists_are_found_in_code_and_tables() {
    check(&[
        (
            "char b[4][5] = {\n  \".KP.\", // top\n  \"E.*.\",\n// \"XXXX\",\n  \"EKT.\", \".PT.\"\n};",
            "G",
        ),
        (
            "assertEquals(solution(4, 4, new String[] {\".KP.\", \"E.*.\", \"EKT.\", \".PT.\"}), \"EKPT\");",
            "G=EKPT",
        ),
        (
            "val board = listOf(\".KP.\", \"E.*.\", \"EKT.\", \".PT.\")",
            "G",
        ),
        ("{\".KP.\", \"E.*.\", \"EKT.\", \".PT.\"}", "G"),
        ("int b[2][3] = {{1, 0, 1}, {-1, 27, 27}};", "A . A/* AA AA"),
        ("[[1 0 1]\n [2 2 0]]", "A.A/BB."),
        ("['A', 'B']\n['B', 'A']\n['.', '.']", "AB/BA/.."),
        ("[\"A\", \"B\", \"B\", \"A\"]", "A/B/B/A"),
        ("[[\"AB\"], [\"AB\"]]", "AB/AB"),
        ("[\"aa\", \"bb\"]", "AA/BB"),
        ("1,2,\"[\"\"AA\"\"]\",A", "AA=A"),
        ("[nryn, arya] ryan", "NRYN/ARYA=RYAN"),
        (
            "Ryan's garden\n2 4\n[\"NRYN\", \"ARYA\"]\nRYAN",
            "NRYN/ARYA|Ryan's garden=RYAN",
        ),
        (
            "```python\n# the board\nboard = ['AB', 'BA']\n```",
            "AB/BA|the board",
        ),
        ("\".KP.\",\n\"E.*.\",\n\"EKT.\",\n\".PT.\"", "G"),
        ("\".KP.\", \"E.*.\", \"EKT.\", \".PT.\"", "G"),
        ("[\".KP.\", \"E.*.\", \"EK", "!cut off"),
        ("[\".KP.\", \"E.@.\"]", "!row 2, column 3"),
        ("max_turns = 2\nboard = ['AA']", "!line 1 has rules"),
        ("b = {'board': ['AA'], 'max_turns': 2}", "!belongs inside"),
    ]);
}

#[test]
fn several_lists_or_sized_boards_make_a_set() {
    check(&[
        (
            "| m | n | board | answer |\n|---|---|---|---|\n| 1 | 2 | [\"AA\"] | \"A\" |\n| 2 | 2 | [\"AB\", \"BA\"] | \"IMPOSSIBLE\" |",
            "AA=A + AB/BA=impossible",
        ),
        ("[[\"A.A\", \"B.B\"], [\"CC.\"]]", "A.A/B.B + CC."),
        (
            "2\nFirst one\n1 2\nAA\n\nSecond one\n2 2\nBB\nCC",
            "AA|First one + BB/CC|Second one",
        ),
        (
            "1 2\nAA\n2 2\nBB",
            "AA + !the size says 2 rows and 2 columns, but the board has 1 row and 2 columns",
        ),
        (
            "[{\"board\": [\"AA\"]},\n {\"board\": [\"BB\"]}]",
            "AA + BB",
        ),
        (
            "{\n\"board\": [\"AA\"]\n}\n{\n\"board\": [\"BB\"]\n}",
            "AA + BB",
        ),
        (
            "{\"board\": [\"AA\"]}\n{\"board\": [\"B\",\n{\"board\": [\"CC\"]}",
            "AA + !the JSON is not valid at line 2, column 15: it is cut off + CC",
        ),
        ("AA\n\n\nBB", "AA/BB"),
    ]);
}

#[test]
fn a_title_is_told_from_a_damaged_row() {
    check(&[
        ("Ryan\nNRYN\nARYA", "NRYN/ARYA|Ryan"),
        ("Garden [easy]\nAA\nBB", "AA/BB|Garden [easy]"),
        ("Garden (v2, \"hard\")\nA.A", "A.A|Garden (v2, \"hard\")"),
        ("# Level one\nAA", "AA|Level one"),
        ("LEVEL 12\nA.A\nB.B", "A.A/B.B|LEVEL 12"),
        ("garden\nA.A\nB.B", "A.A/B.B|garden"),
        ("Garden,,\nA,,A\n,,\nB,B,", "A.A/.../BB.|Garden"),
        ("GARDEN\n1 2\nAA", "AA|GARDEN"),
        ("A.A\nB.B\nMade on a Tuesday", "A.A/B.B"),
        ("nryn\narya", "NRYN/ARYA"),
        ("nryn/arya", "NRYN/ARYA"),
        ("Ryan\nnryn\narya", "!could be a title or a row"),
        ("GARDEN\nA.A\nB.B", "!row 1 has 6 cells"),
        ("AA\n\nB.B\nC.C", "!row 1 has 2 cells"),
        ("nr@n\narya\nbbcc", "!row 1, column 3"),
        ("abc@abcd\nabcdabcd", "!row 1, column 4"),
        ("@@@@\nA..A", "!row 1, column 1"),
        ("A.A\nB.B\nC?", "!row 3"),
        (".AA.\nB B . .\nC C . .", "!row 1"),
        ("A.A\nsome words\nB.B", "!row 2"),
        ("AÄA\nB.B", "!row 1, column 2"),
        ("Just some words", "!no rows"),
    ]);
}

#[test]
fn two_readings_are_named_and_never_guessed() {
    check(&[
        ("2 2\n1 2\n2 1", "!could be a size or the first row"),
        ("2x2\n1 2\n2 1", "AB/BA"),
        ("1 2\n2 1\n3 3", "AB/BA/CC"),
        ("AAaa", "!one kind or two"),
        ("A.a", "A.A"),
        ("A1\n1A", "!row 1, column 2"),
        ("A.A\n2 2\nBB\nCC", "!no size line"),
        ("2 1\nAB\nAB", "AB/AB"),
        ("\tAB\n\tBA", "AB/BA"),
        ("A,\n,A", "A./.A"),
        ("# A A\n# B B", "*AA/*BB"),
        ("1 703 1", "!702"),
        ("4294967295 1\nA", "!says 4294967295 rows and 1 column,"),
        (
            &format!("1 {}\nA", usize::MAX),
            &format!("!says 1 row and {} columns,", usize::MAX),
        ),
    ]);
}

#[test]
fn whatever_was_assumed_or_skipped_is_said() {
    let notices = |text: &str| notices(&read_one(text.as_bytes()).unwrap()).join("; ");
    assert_eq!(notices("A.A\nB*B"), "");
    assert_eq!(
        notices("Path\nBy me\nA#A\nThe end"),
        "# was read as a wall; \"Path\" was taken as the title; skipped \"By me\" and \"The end\""
    );
    assert_eq!(
        notices("x = ['aa'] A"),
        "lower-case letters were read as capitals; \"A\" was taken as the expected answer; skipped \"x\""
    );
}

#[test]
fn a_puzzle_file_is_refused_by_name() {
    check(&[
        (
            r#"{"gravity": "down", "board": ["AA"]}"#,
            "!belongs inside \"rules\"",
        ),
        (
            r#"{"rules": {"max_turns": 4}, "board": ["AA"]}"#,
            "!\"max_turns\" must be 0, 1, 2 or 3",
        ),
        (
            r#"{"rules": {"gravity": "centre"}, "board": ["AA"]}"#,
            "!\"centre\"",
        ),
        (
            r#"{"board": ["AA"], "board": ["BB"]}"#,
            "!line 1, column 34: the key \"board\" appears twice",
        ),
        (r#"{"title": "x"}"#, "!no \"board\""),
        (
            r#"{"m": 2, "n": 2, "board": ["AA"]}"#,
            "!the size says 2 rows",
        ),
        (
            r#"{"board": ["AA"], "solution": [[[0, 99999999], [-5, 0]]]}"#,
            "AA",
        ),
        (
            "Here it is:\n```json\n{\"title\": \"“x”\", \"board\": [\"AA\"]}\n```",
            "AA|“x”",
        ),
    ]);
}

#[test]
fn a_row_with_words_beside_it_is_never_dropped() {
    check(&[
        ("ABAB // top\nCDDC", "ABAB/CDDC"),
        ("ABAB\nCDDC <- last", "!row 2"),
        ("Input: ABBA\nCDDC\nEFFE", "!row 1"),
        ("A B B A # the top\nC D D C\nE F F E", "!row 1"),
    ]);
}

#[test]
fn narrow_tables_and_arrays_of_floats_are_one_board() {
    check(&[
        ("[[1. 0. 1.]\n [2. 0. 2.]]", "A.A/B.B"),
        ("AB, BA", "AB BA"),
        ("| 1 | 1 |\n| 3 | 3 |\n| 2 | 2 |", "AA/CC/BB"),
        ("|A|B|A|\n|-|-|-|\n|X|B|X|", "ABA/XBX"),
        ("A,NaN,A\nB,NaN,B", "!\"NaN\" is not a cell"),
    ]);
}
