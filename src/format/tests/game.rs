//! A game's own JSON, the meaning of numbers, and the way out to a game and back.

use super::{check, check_with, game_file, notices, with_key, with_numbers};
use crate::format::{Entries, Numbers, ReadOptions, read_one, to_csv, to_grid};
use crate::puzzle::{Board, Cell, Kind, Puzzle, Rules, reference};
use crate::random::Random;

fn numbers(empty: Option<i64>, wall: Option<i64>, first: Option<i64>) -> Numbers {
    Numbers {
        empty,
        wall,
        first,
        slot: None,
    }
}

fn read_all(text: &str, options: ReadOptions) -> Vec<Puzzle> {
    Entries::with_options(text.as_bytes(), options)
        .map(|entry| entry.parse().unwrap().puzzle)
        .collect()
}

/// The `meta` of each level.
fn metas(text: &str, options: ReadOptions) -> Vec<String> {
    let meta = |level: &Puzzle| level.extras.iter().map(|(_, json)| json.clone()).collect();
    read_all(text, options).iter().map(meta).collect()
}

#[test]
fn a_flat_list_is_cut_by_the_size_beside_it() {
    check(&[
        (&game_file("flat-array.json"), "AB.C/C.BA"),
        (&game_file("flat-array-in-js.js"), "AB.C/C.BA"),
        (
            r#"{"d": [1,1,0,2,2,0], "numRows": 3, "num_cols": 2}"#,
            "AA/.B/B.",
        ),
        (r#"{"size": {"w": 3, "h": 1}, "d": [1,0,1]}"#, "A.A"),
        (
            r#"{"size": 2, "d": [1,2,1,2], "stars": [10,20,30]}"#,
            "AB/AB",
        ),
        (r#"{"rows": 2, "cols": 2, "board": [1,2,1,2]}"#, "AB/AB"),
        (
            r#"{"rows": 2, "cols": 2, "board": ["A","B","A","B"]}"#,
            "AB/AB",
        ),
        (
            r#"{"w": 2, "h": 1, "levels": [{"d": [1,1]}, {"d": [2,2]}]}"#,
            "AA + BB",
        ),
        (
            "module.exports = {h: 1, w: 2, /* ] */ d: [1, 1,], note: 'it\\'s }'}",
            "AA",
        ),
        (
            r#"{"rows": 2, "cols": 2, "d": [1,2,1]}"#,
            "!length 3, which does not match the size beside it, 2x2",
        ),
        ("let a = {rows: 2, cols: 2, d: [1,2,1]}", "!length 3"),
        (
            r#"{"d": [1,2,1,2]}"#,
            "!put \"rows\" and \"cols\" beside it",
        ),
    ]);
}

#[test]
fn levels_are_found_in_lists_and_objects() {
    check(&[
        (
            &game_file("set-under-map-key.json"),
            "..../.AB./.BA./.... + AA/BB",
        ),
        (
            r#"{"easy": {"g": [[1,1]]}, "hard": {"g": [[2,2]]}}"#,
            "AA|easy + BB|hard",
        ),
        (
            r#"{"version": 7, "levels": [{"g": ["A.A"]}, {"g": ["B*B"], "title": "Two"}]}"#,
            "A.A + B*B|Two",
        ),
        (r#"{"levels": [[[1,1]], [[2,2]]]}"#, "AA + BB"),
        (
            "export const all: Level[] = [\n  {\"g\": [[1,1]]},\n  {g: [[2,2]]},\n];",
            "AA + BB",
        ),
        (
            "const a = {g: [[1,1]]};\nconst b = [[2,2],[3,3]];",
            "AA + BB/CC",
        ),
        (
            "{\"levels\": [\n{\"board\": [\"AA\"]},\n{\"board\": [\"BB\"]}\n]}",
            "AA + BB",
        ),
        (r#"[{"gravity": 2, "board": [[1,1]]}]"#, "AA"),
        ("[{\"g\": [[1,1]]}\n{\"g\": [[2,2]]}]", "AA + BB"),
        ("{\"g\": [[1,1]],}", "AA"),
        ("{\"g\": [[1,1]]}\n{\"board\": [\"BB\"]}", "AA + BB"),
        (r#"{"g": [[1,1],[2]]}"#, "!row 2 has 1 cell"),
        (r#"{"g": [[1,1]], "tags": ["easy", "tiny"]}"#, "AA"),
        (
            r#"[{"time": 5}, {"g": [[1,1]]}]"#,
            "!no size with a number of kinds + AA",
        ),
        ("const cases = [\n{board: ['AA'], want: 'A'},\n]", "AA=A"),
        (r#"{"w": 9, "h": 9, "colour": [0,0,0]}"#, "!no other member"),
    ]);
}

#[test]
fn a_map_from_tiled_is_one_level() {
    let map = |layers: &str| {
        format!(r#"{{"width": 2, "height": 1, "version": "1.10", "layers": [{layers}]}}"#)
    };
    let two = map(r#"{"name": "ice", "data": [0,1]}, {"name": "fruit", "data": [2,2]}"#);
    check(&[
        (&game_file("tiled-map.json"), "AB.C/C.BA"),
        (
            &map(r#"{"objects": []}, {"layers": [{"data": [1,1]}]}"#),
            "AA",
        ),
        (&two, "!each of \"ice\" and \"fruit\""),
        (
            &map(r#"{"encoding": "base64", "data": "AQAAAAEAAAA="}"#),
            "!format to CSV",
        ),
    ]);
    check_with(&with_key("fruit"), &[(&two, "BB")]);
    check_with(
        &with_key("data"),
        &[(&game_file("tiled-map.json"), "AB.C/C.BA")],
    );
}

#[test]
fn where_two_members_fit_the_user_is_asked() {
    let keys = |text: &str, options| {
        let entry = Entries::with_options(text.as_bytes(), options).next();
        let error = entry.unwrap().parse().unwrap_err();
        error.ambiguity().map(|ambiguity| ambiguity.keys.join(" "))
    };
    let two = game_file("two-layers.json");
    let palette = r#"{"colours": [[1,2,3]], "levels": [{"g": [[1,1]]}, {"g": [[2,2]]}]}"#;
    check(&[(
        &two,
        "!\"tiles\" and \"ice\" could hold the cells; name one with --key",
    )]);
    check_with(
        &with_key("tiles"),
        &[(&two, "AB/AB"), (r#"{"board": ["AA"]}"#, "AA")],
    );
    check_with(&with_key("levels"), &[(palette, "AA + BB")]);
    check_with(
        &with_key("g"),
        &[
            (palette, "AA + BB"),
            (r#"{"board": ["AA"], "g": ["nryn"]}"#, "NRYN"),
        ],
    );
    assert_eq!(keys(&two, ReadOptions::default()).unwrap(), "tiles ice");
    assert_eq!(keys(&two, with_key("tile")).unwrap(), "tiles ice");
    assert_eq!(
        keys(palette, ReadOptions::default()).unwrap(),
        "colours levels"
    );
    assert_eq!(
        keys(r#"{"g": [[900,900]], "h": [[1]]}"#, with_key("g")).unwrap(),
        ""
    );
    assert_eq!(keys("A@A", ReadOptions::default()), None);
}

#[test]
fn the_other_members_go_into_meta() {
    let plain = ReadOptions::default;
    assert_eq!(
        metas(&game_file("set-under-map-key.json"), plain()),
        [r#"{"index":0,"kinds":2}"#, r#"{"index":1,"kinds":2}"#]
    );
    assert_eq!(
        metas(&game_file("two-layers.json"), with_key("tiles")),
        [r#"{"ice":[0,1,0,0]}"#]
    );
    assert_eq!(
        metas(
            r#"{"z": 1.50, "grid": {"w": 2, "h": 1, "d": [1,1], "rules": "classic"}}"#,
            plain()
        ),
        [r#"{"z":1.50,"rules":"classic"}"#]
    );
    let reading = read_one(game_file("flat-array.json").as_bytes()).unwrap();
    assert!(!reading.is_native);
    assert!(
        notices(&reading)
            .join("; ")
            .ends_with("not used: \"level\"")
    );
}

#[test]
fn each_level_is_named_by_its_line() {
    let lines = |text: &str| -> Vec<_> {
        Entries::new(text.as_bytes())
            .map(|entry| entry.line.unwrap())
            .collect()
    };
    assert_eq!(
        lines("{\"g\":[[1,1]]}\n\n{\"board\":[\"AA\"]}\n{\"g\":1}"),
        [1, 3, 4]
    );
    assert_eq!(
        lines("{\"all\": [\n {\"g\":[[1,1]]},\n\n {\"g\":[[1,1]]}]}"),
        [2, 4]
    );
    assert_eq!(
        lines("// Mine\nx = [\n {g: [[1,1]]},\n\n {'g': [[1,1]]}]"),
        [3, 5]
    );
}

#[test]
fn numbers_mean_what_the_user_says_in_every_form() {
    check_with(
        &with_numbers(numbers(Some(-1), None, Some(0))),
        &[
            (&game_file("tiled-export-minus-one.csv"), "A.B/B.A"),
            ("[[0, -1, 0]]", "A.A"),
            (r#"{"board": [[0, -1, 0]]}"#, "A.A"),
            (r#"{"g": [[0, -1, 0]]}"#, "A.A"),
            ("0,-2,0", "!\"-2\" is not the number of"),
        ],
    );
    check_with(
        &with_numbers(numbers(None, Some(9), None)),
        &[("191\n022", "A*A/.BB")],
    );
    check_with(
        &with_numbers(numbers(Some(3), Some(3), None)),
        &[("AA", "!3 cannot mean both")],
    );
}

#[test]
fn a_board_is_not_written_with_numbers_that_would_change_it() {
    let csv = |rows: &str, numbers| {
        let puzzle: Puzzle = rows.parse().unwrap();
        to_csv(&puzzle.board, numbers).unwrap_or_else(|error| error.to_string())
    };
    assert_eq!(csv("A.*/BBA", Numbers::default()), "1,0,-1\n2,2,1\n");
    assert_eq!(csv("A*A", numbers(None, None, Some(0))), "0,-1,0\n");
    assert!(csv("A.A", numbers(None, None, Some(0))).ends_with("a number for empty"));
    assert!(csv("A*A", numbers(Some(-1), None, None)).ends_with("a number for wall"));
    assert!(csv("AA", numbers(None, Some(1), None)).contains("no number for kind A"));
    assert!(csv("BB", numbers(None, None, Some(i64::MAX))).contains("no number for kind B"));
    assert_eq!(
        csv("BB", numbers(None, Some(2), None)),
        "2 cannot mean both a wall and kind B"
    );
}

#[test]
fn a_grid_export_reads_back_whole() {
    let mut levels: Vec<Puzzle> = [
        r#"{"time":90,"stars":[1,2],"width":2,"height":1,"gravity":"down"}"#,
        r#"{"rows":7,"title":"x","cells":[[1]],"board":["AA"],"meta":{"a":1},"b":2}"#,
        r#"{"ice":[[0,1]],"bonus":{"g":[[1,1]]},"m":1,"n":2,"version":3,"solution":"?"}"#,
        r#"{"meta":5}"#,
        r#"{"expect":{"verdict":1},"author":"me"}"#,
        r"[[1,2]]",
        r"{}",
        r"null",
    ]
    .iter()
    .map(|meta| {
        format!(r#"{{"board": ["AA"], "meta": {meta}}}"#)
            .parse()
            .unwrap()
    })
    .collect();
    let every_field = r#"{"title": "=1+1\n“x”", "author": "Me", "notes": "a\u2028b", "board": ["A.A"],
        "rules": {"gravity": "up"}, "expect": {"verdict": "solvable", "order": "A"}}"#;
    levels.push(every_field.parse().unwrap());
    let mut random = Random::new(13);
    for _ in 0..300 {
        let board = Board::from_fn(1 + random.below(3), 1 + random.below(3), |_| {
            match random.below(4) {
                0 => Cell::EMPTY,
                1 => Cell::WALL,
                _ => Kind::new(random.below(Kind::COUNT)).unwrap().into(),
            }
        });
        levels.push(Puzzle::new(board, reference::any_rules(&mut random)));
    }
    for numbers in [
        Numbers::default(),
        numbers(Some(-1), Some(-2), Some(0)),
        numbers(None, None, Some(100_000)),
    ] {
        let text = to_grid(&levels, numbers).unwrap();
        let read = read_all(&text, with_numbers(numbers));
        assert_eq!(read.len(), levels.len());
        for (read, level) in read.iter().zip(&levels) {
            assert_eq!(read, level);
        }
    }
}

#[test]
fn an_export_may_have_more_lines_than_other_text() {
    let level = Puzzle::new(Board::new(200, 1), Rules::FRIENDS);
    let text = to_grid([&level; 1000], Numbers::default()).unwrap();
    assert_eq!(read_all(&text, ReadOptions::default()).len(), 1000);
}
