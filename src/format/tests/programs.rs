//! Levels as programs and other tools keep them.

use super::{check, check_with, describe, game_file, notices, with_key, with_numbers};
use crate::format::{Entries, Numbers, ReadOptions, read_one};
use crate::puzzle::Gravity;

fn first_notices(text: &str) -> String {
    let entry = Entries::new(text.as_bytes()).next().unwrap();
    notices(&entry.parse().unwrap()).join("; ")
}

#[test]
fn a_flat_list_in_code_is_cut_by_its_size_or_its_lines() {
    check(&[
        (&game_file("flat-array-wrapped.txt"), "AB.C/C.BA"),
        ("u8 map[] = {\n 1, 1, 0,\n 0, 2, 2,\n};", "AA./.BB"),
        (
            "#define WIDTH 3\n#define HEIGHT 2\nint map[] = {1,1,0,0,2,2};",
            "AA./.BB",
        ),
        (
            "const ROWS: usize = 3;\nconst COLS: usize = 2;\nlet m = vec![1,1,0,0,\n2,2];",
            "AA/../BB",
        ),
        (
            "return { width = 3, height = 2, data = {1,1,0,0,2,2} }",
            "AA./.BB",
        ),
        (
            "level = {'data': [1,1,0,0,2,2], 'w': 3, 'h': 2, 'timed': True}",
            "AA./.BB",
        ),
        ("int map[2][3] = {1,1,0,0,2,2};", "AA./.BB"),
        ("2 3 [1,1,0,0,2,2]", "AA./.BB"),
        ("[1, 1, 0, 0,\n 2, 2]", "!differ in length"),
        ("[\n1,\n1\n]", "A/A"),
    ]);
}

#[test]
fn subscripts_and_stray_lists_are_no_boards() {
    let beside_board = |code: &str| format!("board = [[1, 2], [1, 2]]\n{code}");
    check(&[
        (&game_file("indexes-as-boards.cpp"), "AB/AB"),
        (&game_file("stray-list-in-code.go"), "AB/AB"),
        (&game_file("sizes-beside-boards.py"), "QQ + XY/YX + K.L/L.K"),
        ("const MAP: [[u8; 2]; 2] = [[1, 2], [1, 2]];", "AB/AB"),
        ("Array[\"AB\", \"BA\"]", "AB/BA"),
        ("x = map[1][2] + map[3][4];", "!"),
        (
            "a = ['nryn', 'arya']\nb = ['A.', 'A']",
            "NRYN/ARYA|a + !row 2 has 1 cell, but the others have 2",
        ),
    ]);
    for code in [
        "print(board[1][0], board[0, 1], get()[1][1], names['AB'])",
        "dx = [0, 1, 0, -1]\ndy = [1, 0, -1, 0]",
        "near = [(0, 1), (1, 0), (0, -1), (-1, 0)]",
        "seen = [[0, 0], [0, 0]]",
        "def f(x, y):\n    return [[x, y], [y, x]]",
        "modes = ['easy', 'hard']",
        "enum Side { UP, DOWN }",
        "expected = ['AB', 'BA']",
        "scores = [500, 1000, 20000]",
        "if a then\nend\nend\nend",
    ] {
        check(&[(&beside_board(code), "AB/AB")]);
    }
    assert!(first_notices(&beside_board("dx = [0, 1]")).contains("\"dx = [0, 1]\""));
}

#[test]
fn a_list_in_pieces_is_refused_at_the_mark_without_a_partner() {
    check(&[
        ("b = {\n'AB.'],\n'C.C',\n'BA.'\n};", "!the ] on line 2"),
        ("b = {\n'AB.',\n'C.C',\n['BA.'\n};", "!on line 4"),
        ("['AB.', ['C.C', 'BA.']", "!the [ on line 1"),
        ("['AB.'], 'C.C', 'BA.']", "!the ] on line 1"),
        ("b = [\n[1,2,0],\n[3,0,3],\n2,1,0]\n]", "!the ] on line 5"),
        ("[[1,2,0]], [3,0,3], [2,1,0]]", "!the ] on line 1"),
        ("b = {{1,2}}, {3,3}, {2,1}};", "!the } on line 1"),
        ("b = {{1,2}, {3,3}\", {2,1}};", "!the \" on line 1"),
        ("['AB', 'BA']],", "AB/BA"),
        (
            "void f() {\nuse({{\"Q.Q\"}, {\"A.\", \".A\"}});",
            "Q.Q + A./.A",
        ),
    ]);
}

#[test]
fn a_level_that_lost_a_quotation_mark_is_refused_and_not_skipped() {
    for damaged in [r#"["XY", YX"]"#, r#"["XY, "YX"]"#, r#"listOf("XY", "YX)"#] {
        let program = format!("a = [\"QQ\"]\nb = {damaged}");
        let found = describe(program.as_bytes(), &ReadOptions::default());
        assert!(found.starts_with("QQ|a + !"), "{found}");
    }
}

#[test]
fn a_flat_list_takes_the_size_in_its_own_table() {
    check(&[
        (
            "L = {\n1: {'d': [1,1,0,0,2,2], 'w': 3, 'h': 2},\n2: {'d': [1,1,0,0,2,2], 'w': 2, 'h': 3}}",
            "AA./.BB|1 + AA/../BB|2",
        ),
        (
            "return {\n{d={1,1,2,2}, w=2, h=2},\n{d={1,1,0,0,2,2}, w=3, h=2}\n}",
            "AA/BB + AA./.BB",
        ),
        (
            "l = {'w': 3, 'h': 2, 'd': [1,1,0,2,2], 'timed': True}",
            "!\"d\" is a flat list of length 5",
        ),
        ("l = {id = 1, time = 60, d = {{1,2},{1,2}}}", "AB/AB"),
    ]);
}

#[test]
fn grids_in_one_table_get_a_notice_and_a_key_picks_one() {
    for table in [
        "l = {'tiles': [[1,2],[1,2]], 'ice': [[0,1],[1,0]]}",
        "return {\ntiles = {{1,2},{1,2}},\nice = {{0,1},{1,0}},\n}",
        "return {{tiles={{1,2},{1,2}}, ice={{0,1},{1,0}}}}",
    ] {
        assert!(first_notices(table).contains("each of \"tiles\" and \"ice\""));
        check_with(&with_key("tiles"), &[(table, "AB/AB")]);
    }
    assert!(!first_notices(&game_file("named-arrays.java")).contains("--key"));
}

#[test]
fn blank_rows_under_the_judges_table_are_skipped() {
    let table = "m,n,board,answer\n1,2,\"[\"\"AA\"\"]\",A\n,,,\n,,,\n";
    check(&[(table, "AA=A")]);
    check(&[("m,n,board,answer\n1,2,,A", "!the test on line 2")]);
}

#[test]
fn names_and_comments_are_titles_and_code_is_not() {
    check(&[
        (&game_file("named-arrays.java"), "AB/AB|meadow + AA/BB|cave"),
        (&game_file("answer-on-later-line.kt"), "PQ/PQ + XY/YX"),
        (
            "using System;\nint one[1][2] =\n{{1, 1}};\n// The second\nval two: Grid = listOf(\"BB\", \"CC\")",
            "AA|one + BB/CC|The second",
        ),
        ("from game import run\n@Test\nRun(3)\nb = ['AA']", "AA"),
        ("package levels\nAB\nBA", "AB/BA"),
        ("Garden (hard)\nb = ['AA']", "AA|Garden (hard)"),
    ]);
}

#[test]
fn a_dash_or_an_underscore_is_empty_where_nothing_else_is() {
    check(&[
        (&game_file("dash-for-empty.lvl"), ".AB./B..A"),
        (&game_file("underscore-for-empty.txt"), ".AA./A..A"),
        ("----\n-AA-\n----", "..../.AA./...."),
        ("Pond\n-------\n- 1 -\n- - -\n1 - -", ".A./.../A..|Pond"),
        ("['____', '_AA_']", "..../.AA."),
        (r#"{"g": [["-", "A"], ["A", "-"]]}"#, ".A/A."),
        ("Pond\n----\n1 -1\n1 -1", "A*/A*|Pond"),
        ("A-A\nB.B", "!row 1, column 2"),
        ("1-1\n202", "!row 1, column 2"),
        ("A-A\nB_B", "!row 1, column 2"),
        ("- AB\n- BA", "!row 1, column 1"),
        ("____\nABBA", "!row 1, column 1"),
    ]);
    assert_eq!(first_notices("A_A"), "\"_\" was read as an empty cell");
}

#[test]
fn tiles_with_other_names_are_renamed_if_all_pair_up() {
    check(&[
        (&game_file("letters-and-digits.lvl"), "ADBC/CBDA"),
        (&game_file("suit-and-rank-cells.txt"), "BCA/ACB"),
        ("2Z-Y\nY2-Z", "AZ.Y/YA.Z"),
        ("1m,E,0\n0,1m,E", "AE./.AE"),
        ("-- H10 S2\n-- -- --\nS2 H10 --", ".AB/.../BA."),
        ("p1 p1 s2 s2", "AABB"),
        ("[['p1', 's2'], ['s2', 'p1']]", "AB/BA"),
        ("AB5\nSBA", "!row 1, column 3"),
        ("2X2X\n3X3X", "!is a number"),
        ("p1 s2\np1 s3", "!\"p1\" is not a cell"),
    ]);
    let zero_is_empty = Numbers {
        empty: Some(0),
        ..Numbers::default()
    };
    check_with(&with_numbers(zero_is_empty), &[("A7B0\n0B7A", "ACB./.BCA")]);
    assert_eq!(
        first_notices("A7B0\n0B7A"),
        "tiles were renamed: \"0\" to C and \"7\" to D"
    );
}

#[test]
fn large_numbers_need_the_number_of_the_first_kind() {
    let from = |first| {
        with_numbers(Numbers {
            first: Some(first),
            ..Numbers::default()
        })
    };
    let file = game_file("large-ids.csv");
    check(&[
        (
            &file,
            "!\"1001\" is not a cell; use -1 to 702, or say what the numbers mean with --numbers",
        ),
        ("ids = [[1001, 1002], [1002, 1001]]", "!--numbers"),
    ]);
    check_with(
        &from(1001),
        &[
            (&file, "AB./B.A"),
            ("1001,1002,1002,1001", "ABBA"),
            ("[1001, 1002,\n1002, 1001]", "AB/BA"),
        ],
    );
    check_with(
        &from(500_000),
        &[("500000 500001 0\n0 500001 500000", "AB./.BA")],
    );
}

#[test]
fn the_queries_of_a_contest_are_skipped() {
    let file = game_file("judge-with-queries.in");
    check(&[
        (&file, "A.B/B.A + EE/FF"),
        ("1\n2 4\n1 2 3 4\n4 3 2 1\n1\n1 1 2 4", "ABCD/DCBA"),
        ("2 2 1\nAB\nBA\n1 1 2 2", "AB/BA"),
        ("1 3\nA.A\n1 1 1 3\n0 0 0 0\n0 0", "A.A"),
        ("1 3\n1 0 1\n2\n1 1 1 3", "!row"),
        ("1 4\n1 0 0 1\n0 0 0 0", "!the size says 1 row"),
    ]);
    assert!(first_notices(&file).contains("queries after the board were skipped"));
}

#[test]
fn a_puzzle_file_may_be_typed_by_hand() {
    let puzzle = read_one(game_file("typed-by-hand.json").as_bytes())
        .unwrap()
        .puzzle;
    assert_eq!(
        (puzzle.rules.max_turns, puzzle.rules.gravity),
        (2, Gravity::Down)
    );
    check(&[
        (
            r#"{"version": 1.0, "rules": {"max_turns": "3", "outside": "True"}, "board": ["AA"], "expect": {"verdict": "Impossible"}}"#,
            "AA=impossible",
        ),
        (
            r#"{"rules": {"max_turns": 1.5}, "board": ["AA"]}"#,
            "!must be 0, 1, 2 or 3",
        ),
        (r#"{"version": "4", "board": ["AA"]}"#, "!version 4"),
    ]);
}

#[test]
fn a_western_apostrophe_is_not_read_as_hangul() {
    let read = |bytes: &[u8]| describe(bytes, &ReadOptions::default());
    assert_eq!(read(b"It\x92s mine\nAB\nAB\n"), "AB/AB|It’s mine");
    assert_eq!(read(b"I\x92m \x93here\x94\nAA\n"), "AA|I’m “here”");
}

#[test]
fn xml_is_refused_with_the_way_forward() {
    check(&[
        (
            &game_file("rows-in-xml.xml"),
            "!save the level as JSON or CSV",
        ),
        (
            &game_file("tiled-csv.tmx"),
            "!in Tiled, export it as JSON or CSV",
        ),
        (
            &game_file("tiled-zlib.tmx"),
            "!in Tiled, export it as JSON or CSV",
        ),
        (
            "<level>\n<row>AB</row>\n<row>BA</row>\n</level>",
            "!this is XML",
        ),
    ]);
}

#[test]
fn a_grid_must_fit_the_size_beside_it() {
    let wrong = "!the grid is 2x3, but the size beside it is 1x2";
    let framed = "[[0,0,0,0],[0,1,1,0],[0,0,0,0]]";
    for (members, expected) in [
        (r#""g": [[0,0,1],[1,0,1]], "width": 2, "height": 1"#, wrong),
        (r#""board": [[0,0,1],[1,0,1]], "cols": 2, "rows": 1"#, wrong),
        (r#""g": [[1,1],[2,2]], "rows": 3, "cols": 2"#, "!is 3x2"),
        (
            r#""g": [[1,1]], "width": 200, "height": 99, "rows": 2, "cols": 2"#,
            "!the grid is 1x2",
        ),
        (r#""g": [[1,1]], "width": 1, "height": 2"#, "AA"),
        (r#""g": [[1,1]], "width": 640, "height": 480"#, "AA"),
        (r#""g": [[1,1]], "width": 128, "height": 64"#, "AA"),
        (
            r#""g": [[1,1]], "tilewidth": 8, "tileheight": 8, "size": 3"#,
            "AA",
        ),
        (
            &format!(r#""g": {framed}, "w": 2, "h": 1"#),
            "..../.AA./....",
        ),
    ] {
        check(&[(&format!("{{{members}}}"), expected)]);
    }
    check(&[
        ("l = {d = {{0,0,1},{1,0,1}}, width = 2, height = 1}", wrong),
        (
            "l = {width = 640, height = 480, d = {{1,1},{2,2}}}",
            "AA/BB",
        ),
        (
            &format!("l = {{'w': 2, 'h': 1, 'd': {framed}, 'timed': True}}"),
            "..../.AA./....",
        ),
    ]);
}

#[test]
fn a_flat_list_is_cut_by_one_side_that_divides_it() {
    check(&[
        ("return {width = 3, d = {1,1,0,0,2,2}}", "AA./.BB"),
        ("l = {d = {1,1,0,0,2,2}, height = 2}", "AA./.BB"),
        ("l = {width = 4, d = {1,1,0,0,2,2}}", "!does not divide"),
        (
            "l = {d = {1,1,0,0,2,2}}",
            "!put \"rows\" and \"cols\" beside it",
        ),
        ("n = 2\nruns = [1, 2, 2]\nb = [[1, 1]]", "AA"),
        ("l = {width = 1, d = {1,1}}", "A/A"),
        ("l = {width = 2, d = {1,1,\n2,2}}", "AA/BB"),
        (
            "l = {width = 2, d = {{1,1},{2,2}}, stars = {5,6,7,8}}",
            "AA/BB",
        ),
    ]);
}

#[test]
fn small_arguments_beside_a_board_are_no_board() {
    for board in [
        "b = [[1,2],[1,2]]",
        "const b = {g: [[1,2],[1,2]]};",
        "solve([[1,2],[1,2]])",
    ] {
        for call in [
            "swap([0,1],[1,1])",
            "ok = board.link((0,1), (1,1))",
            "move(b, {0,1}, {1,1}, 2);",
            "assert(can([0,1,2], [1,1,2]));",
        ] {
            check(&[(&format!("{board}\n{call}"), "AB/AB")]);
        }
    }
    check(&[
        ("a = [[1,1]]\nb = arrayOf([1,2],[1,2])", "AA|a + AB/AB|b"),
        ("a = [[1,1]]\nb = load([[1,2],[1,2]])", "AA|a + AB/AB|b"),
        ("b = make([1,2],[1,2])", "AB/AB"),
    ]);
}

#[test]
fn a_bracket_or_a_comma_in_a_quoted_row_is_an_error_for_its_level() {
    for damaged in [
        r#"["[QQ"]"#,
        r#"["QQ,"]"#,
        r#"["XY,", "YX"]"#,
        r#"["XY", ",YX"]"#,
        r#"["X)Y", "Y}X"]"#,
    ] {
        for program in [
            format!("a = [\"PP\"]\nb = {damaged}\nc = [\"RR\"]"),
            format!("all = [[\"PP\"], {damaged}, [\"RR\"]]"),
            format!("all = [{{g: [\"PP\"]}}, {{g: {damaged}}}, {{g: [\"RR\"]}}]"),
        ] {
            let found = describe(program.as_bytes(), &ReadOptions::default());
            let levels: Vec<&str> = found.split(" + ").collect();
            assert_eq!(levels.len(), 3, "{program}: {found}");
            assert!(levels[1].contains("is not a cell"), "{program}: {found}");
            assert!(levels[2].starts_with("RR"), "{program}: {found}");
        }
    }
    check(&[("b = ['A,,A', 'B,B,']", "A.A/BB.")]);
}
