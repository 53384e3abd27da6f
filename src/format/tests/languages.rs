//! The same level reads the same in every language.

use super::{check, check_with, describe, game_file, notices, with_key, with_numbers};
use crate::format::{Entries, MAX_BYTES, Numbers, ReadOptions, Reading, read_one, to_grid};
use crate::puzzle::{Board, Puzzle, Rules};
use crate::random::Random;

enum Value {
    Number(usize),
    Flag,
    Text(&'static str),
    List(Vec<Value>),
    Table(Vec<(&'static str, Value)>),
}

struct Language {
    statement: [&'static str; 2],
    list: [&'static str; 2],
    table: [&'static str; 2],
    key: [&'static str; 2],
    quote: char,
    flag: &'static str,
    remark: &'static str,
}

#[rustfmt::skip]
const LANGUAGES: [Language; 10] = [
    Language { statement: ["", ""], list: ["[", "]"], table: ["{", "}"], key: ["\"", "\": "], quote: '"', flag: "true", remark: "" },
    Language { statement: ["export const all: Level[] = ", ";"], list: ["[", "]"], table: ["{", "}"], key: ["", ": "], quote: '\'', flag: "true", remark: " // it's [1]" },
    Language { statement: ["module.exports = Object.freeze(", ");"], list: ["[", ",]"], table: ["{", "}"], key: ["", ": "], quote: '`', flag: "true", remark: " /* } */" },
    Language { statement: ["levels = ", ""], list: ["[", "]"], table: ["{", "}"], key: ["'", "': "], quote: '\'', flag: "True", remark: "  # don't (" },
    Language { statement: ["levels = ", ""], list: ["[", "]"], table: ["dict(", ")"], key: ["", "="], quote: '"', flag: "True", remark: "" },
    Language { statement: ["return ", ""], list: ["{", "}"], table: ["{", "}"], key: ["", " = "], quote: '"', flag: "true", remark: " -- the next" },
    Language { statement: ["static const struct level one = ", ";"], list: ["{", "}"], table: ["{", "}"], key: [".", " = "], quote: '"', flag: "true", remark: "" },
    Language { statement: ["var one = ", ""], list: ["[]any{", "}"], table: ["Level{", "}"], key: ["", ": "], quote: '"', flag: "true", remark: "" },
    Language { statement: ["val one = ", ""], list: ["listOf(", ")"], table: ["Level(", ")"], key: ["", " = "], quote: '"', flag: "true", remark: "" },
    Language { statement: ["@Level Object one = ", ";"], list: ["new Object[] {", "}"], table: ["{", "}"], key: ["", " = "], quote: '"', flag: "true", remark: "" },
];

impl Language {
    fn write(&self, value: &Value, has_lines: bool) -> String {
        let write = |value| self.write(value, has_lines);
        match value {
            Value::Number(number) => number.to_string(),
            Value::Flag => self.flag.to_owned(),
            Value::Text(text) => format!("{0}{text}{0}", self.quote),
            Value::List(items) => {
                let items: Vec<String> = items.iter().map(write).collect();
                self.list.join(&items.join(", "))
            }
            Value::Table(members) => {
                let members = members
                    .iter()
                    .map(|(key, value)| self.key.join(key) + &write(value));
                let gap = if has_lines {
                    format!(",{}\n  ", self.remark)
                } else {
                    ", ".to_owned()
                };
                self.table.join(&members.collect::<Vec<_>>().join(&gap))
            }
        }
    }
}

fn any_level(random: &mut Random) -> Value {
    let (rows, cols) = (2 + random.below(3), 2 + random.below(3));
    let numbers = |random: &mut Random, count| {
        Value::List(
            (0..count)
                .map(|_| Value::Number(1 + random.below(4)))
                .collect(),
        )
    };
    let grid =
        |random: &mut Random| Value::List((0..rows).map(|_| numbers(random, cols)).collect());
    let mut members = vec![
        ("width", Value::Number(cols)),
        ("height", Value::Number(rows)),
    ];
    match random.below(6) {
        0 => members.push(("kinds", Value::Number(2))),
        1 => members.push(("tiles", numbers(random, rows * cols))),
        2 => members.push(("tiles", numbers(random, rows * cols - 1))),
        3 => members.extend([("tiles", grid(random)), ("floor", grid(random))]),
        4 => {
            members = vec![(
                "tiles",
                Value::List(vec![Value::Text("A.B"), Value::Text("B*A")]),
            )];
        }
        _ => members.push(("tiles", grid(random))),
    }
    let fields = [
        ("hard", Value::Flag),
        ("seconds", Value::Number(90)),
        ("title", Value::Text("연못 [“old”], #2")),
        ("bonus", Value::Table(vec![("stars", Value::Number(3))])),
    ];
    members.extend(fields.into_iter().filter(|_| random.below(2) == 0));
    random.shuffle(&mut members);
    Value::Table(members)
}

#[test]
fn a_level_reads_the_same_in_every_language() {
    let mut random = Random::new(21);
    let mut read = 0;
    for _ in 0..400 {
        let value = match random.below(3) {
            0 => Value::List(vec![any_level(&mut random), any_level(&mut random)]),
            1 => Value::Table(vec![
                ("one", any_level(&mut random)),
                ("two", any_level(&mut random)),
            ]),
            _ => any_level(&mut random),
        };
        let has_lines = random.below(2) == 0;
        let mut readings = LANGUAGES.iter().map(|language| {
            let text = language.statement.join(&language.write(&value, has_lines));
            let puzzles =
                Entries::new(text.as_bytes()).map(|entry| entry.parse().map(|own| own.puzzle));
            (puzzles.collect::<Vec<_>>(), text)
        });
        let (in_json, _) = readings.next().unwrap();
        read += in_json.iter().flatten().count();
        for (puzzles, text) in readings {
            assert_eq!(puzzles, in_json, "{text}");
        }
    }
    assert!(read > 300, "{read}");
}

fn first(text: &str) -> Reading {
    Entries::new(text.as_bytes())
        .next()
        .unwrap()
        .parse()
        .unwrap()
}

fn told(text: &str) -> String {
    notices(&first(text)).join("; ")
}

#[test]
fn sizes_hold_wherever_they_are_named() {
    check(&[
        (&game_file("width-as-variable.py"), "AB./AB."),
        ("tiles = (1, 2, 0, 1, 2, 0)\nHEIGHT = 2", "AB./AB."),
        (
            "var cols int = 3\nvar m = []int{1, 2, 0, 1, 2, 0}",
            "AB./AB.",
        ),
        (
            "W = 3\nH = 2\nall = [{d: [1, 2, 0, 1, 2, 0], t: 5}]",
            "AB./AB.",
        ),
        (
            "width = 2\ntiles = [1, 2, 1, 2]\ndx = [0, 1, 0, -1]",
            "AB/AB",
        ),
        (
            "width = 4\ntiles = [1, 2, 0, 1, 2, 0]",
            "!which the side beside it, 4, does not divide",
        ),
        ("width = 2 + 1\ntiles = [1, 1, 2, 2]", "A/A/B/B"),
        (
            &game_file("set-size-does-not-fit.json"),
            "!the grid is 2x3, but the size beside it is 4x4",
        ),
        (r#"{"w": 640, "h": 480, "all": [{"g": [[1,1]]}]}"#, "AA"),
        (
            &format!(
                r#"{{"rows": 1, "cols": 300, "d": [{}1]}}"#,
                "1,".repeat(299)
            ),
            "!more than 256 cells",
        ),
    ]);
    assert!(told("l = {g: [[1, 1]], ...base}").contains("skipped \"...base\""));
    assert!(told("ROWS = 4\nCOLS = 4\nb = [[1, 1]]").contains("names a size of 4x4"));
}

#[test]
fn what_only_looks_like_a_size_or_a_list_is_none() {
    check(&[
        (&game_file("numbers-as-keys.js"), "AA|1 + AB/AB|2"),
        (&game_file("prefixed-string.py"), "PQ/PQ + R.R"),
        (
            &game_file("two-grids-in-python.py"),
            "!each of \"floor\" and \"tiles\"",
        ),
        ("b = vec![vec![1, 2], vec![1, 2]];", "AB/AB"),
        ("b = [[1, 2],  # it's the top\n [1, None]]", "AB/A."),
        ("b = [[0x01, 0x01]]\nend = [Point(1, 2), Point(2, 1)]", "AA"),
        ("l = {g: [[1, 1]], t: 1, t: 2}", "!two members named \"t\""),
        ("b = [[1, 2], [0] * 2, [1, 2]]", "!row 2 has 1 cell"),
        (
            "b = [[1, 2], ...rest, [1, 2]]",
            "!\"...rest\" is not a cell",
        ),
        ("W = 2\nH = 2\nWIDTH = 800\nb = [1, 2, 1, 2]", "AB/AB"),
        ("Garden [easy\nAA", "AA|Garden [easy"),
        ("M\tN\tBOARD\tANSWER\n1\t2\t[\"AA\"]\t\"B\"", "AA=B"),
        (
            r#"{"m": 1.0, "n": "2", "board": ["AA"], "answer": "B"}"#,
            "AA=B",
        ),
    ]);
    let level = first("l = {g: [[1, 1]], seconds: 60 * 2, on: .5, fn: max(1, 2)}").puzzle;
    assert_eq!(
        level.extras[0].1,
        r#"{"seconds":"60 * 2","on":0.5,"fn":"max(1,2)"}"#
    );
    check_with(
        &with_key("tiles"),
        &[("floor = [[1, 1]]\ntiles = [[2, 2]]", "BB")],
    );
}

#[test]
fn no_lost_bracket_drops_or_changes_a_level_unnoticed() {
    let read = |text: &str| describe(text.as_bytes(), &ReadOptions::default());
    let lost = read(&game_file("lost-bracket.js"));
    assert!(
        lost.starts_with("AA/BB + !the ] on line 3") && lost.ends_with(" + CC"),
        "{lost}"
    );
    let level = |kind| {
        let row = || Value::List(vec![Value::Number(kind), Value::Number(kind + 1)]);
        Value::Table(vec![
            ("tiles", Value::List(vec![row(), row()])),
            ("seconds", Value::Number(9)),
        ])
    };
    let set = Value::List(vec![level(1), level(2), level(3)]);
    let mut faults = Vec::new();
    for language in &LANGUAGES {
        let text = language.statement.join(&language.write(&set, true));
        let whole = read(&text);
        assert_eq!(whole, "AB/AB + BC/BC + CD/CD");
        for (offset, _) in text.match_indices(['[', ']', '{', '}', '(', ')']) {
            let damaged = [&text[..offset], &text[offset + 1..]].concat();
            let found = read(&damaged);
            if !found.contains('!') && found != whole {
                faults.push(format!(
                    "{damaged}
{found}"
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn a_size_with_a_number_of_kinds_is_a_shape() {
    check(&[
        (&game_file("sizes-and-kinds.json"), "???/??? + ????/????"),
        (
            r#"{"w": 2, "h": 1, "all": [{"numTileTypes": 1}, {"d": [2, 2]}]}"#,
            "?? + BB",
        ),
        ("config = {rows: 2, cols: 2, types: 2}\nb = [[1, 1]]", "AA"),
        (
            r#"{"g": [[1, 1]], "next": {"rows": 2, "cols": 2, "kinds": 2}}"#,
            "AA",
        ),
        (
            r#"{"rows": 2, "cols": 2, "kinds": 2, "layout": "ABBA"}"#,
            "!no other member",
        ),
        (r#"{"rows": 2, "cols": 2, "kinds": 0}"#, "!from 1 to 702"),
    ]);
    let Puzzle {
        board,
        kinds,
        extras,
        ..
    } = first(&game_file("parameters-only.json")).puzzle;
    assert_eq!((board.slots().count(), kinds), (20, Some(5)));
    assert_eq!(extras[0].1, r#"{"stage":4,"seconds":90,"gravity":2}"#);
}

#[test]
fn cells_may_be_listed_with_their_places() {
    let two = |a: &str, b: &str| format!("l = {{rows: 2, cols: 2, tiles: [{{{a}}}, {{{b}}}]}}");
    check(&[
        (&game_file("cells-as-objects.json"), "ABB/..A"),
        (&game_file("cells-by-coordinate.json"), "A../..A"),
        (
            &two("x: 1, y: 1, id: 8, type: 0", "x: 2, y: 2, id: 9, type: 0"),
            "A./.A",
        ),
        (
            &two("r: 0, c: 1, kind: 'plum'", "r: 1, c: 1, kind: 'plum'"),
            ".A/.A",
        ),
        (
            &two("r: 0, c: 0, id: 1", "r: 0, c: 0, id: 1"),
            "!the same place",
        ),
        (
            &two("r: 0, c: 0, id: 1", "r: 0, c: 2, id: 1"),
            "!outside a board of 2x2",
        ),
        (
            r#"[{"row": 0, "col": 0, "id": 1}, {"row": 0, "col": 1, "id": 1}]"#,
            "AA",
        ),
        (
            "WIDTH = 800\nHEIGHT = 600\nl = {t: [{r: 0, c: 0, id: 1}, {r: 0, c: 1, id: 1}]}",
            "AA",
        ),
        (
            r#"{"g": [[2, 2]], "bombs": [{"x": 0, "y": 0, "type": 1}]}"#,
            "BB",
        ),
    ]);
    assert!(told(&game_file("cells-by-coordinate.json")).contains("counted from 1"));
}

#[test]
fn another_usual_meaning_of_the_numbers_is_named() {
    assert!(told(&game_file("tiled-export-even.csv")).contains("--numbers empty=-1,first=0"));
    assert!(told(&game_file("own-export-of-a-shape.json")).contains("--numbers slot=99"));
    assert!(told("0,1,2,3,4,5,6\n6,5,4,3,2,1,0").contains("empty=-1,first=0"));
    for plain in ["1,0,-1\n1,0,0", "1,0,2\n2,0,1", "1,26\n26,1"] {
        assert!(!told(plain).contains("--numbers"), "{plain}");
    }
}

#[test]
fn files_of_spreadsheets_and_of_tiled_are_read_as_they_come() {
    check(&[
        (&game_file("tiled-flipped-tile.json"), "AB/AB"),
        ("1,-2147483646\n1,2", "AB/AB"),
        (&game_file("xml-after-a-comment.xml"), "!this is XML"),
        (&game_file("column-names.csv"), "A.B/A.B"),
        ("Pond\nA;B;C\n1;0;1", "A.A|Pond"),
        ("c1,c2\nA,A", "AA"),
        ("left,right,\n1,1,", "AA"),
        ("A,B\nB,A", "AB/BA"),
        ("\"1,001\",0,\"1,001\"", "!\"1,001\" is not a cell"),
    ]);
    assert!(told(&game_file("tiled-flipped-tile.json")).contains("flipped"));
    assert!(told(&game_file("column-names.csv")).contains("column names"));
    let from_1001 = Numbers {
        first: Some(1001),
        ..Numbers::default()
    };
    check_with(
        &with_numbers(from_1001),
        &[("\"1,001\",0\n0,\"1,001\"", "A./.A")],
    );
}

#[test]
fn the_limit_of_one_puzzle_costs_no_other() {
    let long = "x".repeat(MAX_BYTES);
    let set = format!("{{\"notes\": \"{long}\"}}\n{{\"board\": [\"AA\"]}}");
    check(&[(&set, "!at most 16 MiB + AA")]);
    let spaced = format!("{{\"board\":{}[\"AA\"]}}", "\n".repeat(400_000));
    assert!(read_one(spaced.as_bytes()).is_ok());

    let mut level = Puzzle::new(Board::new(1, 2), Rules::FRIENDS);
    level.notes = long[..MAX_BYTES / 3].to_owned();
    let export = to_grid([&level; 4], Numbers::default()).unwrap();
    let read = |text: &str| describe(text.as_bytes(), &ReadOptions::default());
    assert_eq!(read(&export), ".. + .. + .. + ..");
    assert!(
        read(export.trim_end_matches("]\n"))
            .ends_with(".. + !the list that starts on line 1 is cut off")
    );
}
