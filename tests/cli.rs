//! The command line, run as a user would run it.

use std::io::{BufRead as _, BufReader, Write as _};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

struct Run {
    status: i32,
    out: String,
    err: String,
}

/// Far longer than any wait in these tests should be, so that a fault fails and does not hang.
const PATIENCE: Duration = Duration::from_mins(1);

fn start(args: &str, locale: &str) -> Child {
    Command::new(env!("CARGO_BIN_EXE_sacheon-cli"))
        .args(args.split(' '))
        .env("LANGUAGE", locale)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("the program starts")
}

fn run(args: &str, input: &str) -> Run {
    finish(start(args, "C"), input.as_bytes())
}

fn finish(mut child: Child, input: &[u8]) -> Run {
    let mut stdin = child.stdin.take().expect("it is piped");
    let input = input.to_owned();
    thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().expect("the program ends");
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).expect("the output is UTF-8");
    Run {
        status: output.status.code().expect("no signal ended it"),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn json_lines(run: &Run) -> Vec<Value> {
    run.out
        .lines()
        .map(|line| serde_json::from_str(line).expect("each line is JSON"))
        .collect()
}

#[test]
fn solve_prints_one_line_for_each_file() {
    let run = run(
        "solve puzzles/official-2-ryan.json - puzzles/official-4-knot.json",
        "AA AA B B",
    );
    assert_eq!(
        (run.status, run.out.as_str()),
        (0, "RYAN\nB AA\nIMPOSSIBLE\n")
    );
}

#[test]
fn json_gives_each_move_with_its_path() {
    let answer = &json_lines(&run("solve --json", "A..\n*.A"))[0];
    assert_eq!(
        answer["moves"],
        json!([{ "tile": "A", "path": [[0, 0], [0, 2], [1, 2]] }])
    );
    assert!(answer["verdict"] == "solvable" && answer["order"] == "A" && answer["micros"].is_f64());
}

#[test]
fn a_bad_puzzle_in_a_pack_is_named_and_the_rest_are_answered() {
    let pack = "{\"board\":[\"AA\"]}\n{\"board\":[\"AA\",\"B\",\"..\"]}\n{\"board\":[\"BB\"]}\n";
    let plain = run("solve", pack);
    assert_eq!((plain.status, plain.out.as_str()), (2, "A\nERROR\nB\n"));
    assert!(
        plain
            .err
            .contains("line 2: row 2 has 1 cell, but the others have 2"),
        "{}",
        plain.err
    );
    assert!(json_lines(&run("solve --json", pack))[1]["error"].is_string());
}

#[test]
fn one_bad_puzzle_prints_only_a_message() {
    let run = run("solve", "AAB");
    assert_eq!((run.status, run.out.as_str()), (2, ""));
    assert!(run.err.contains("B has 1 tile"));
}

#[test]
fn flags_override_the_file_and_single_rules_override_the_preset() {
    let answer = |flags: &str| run(&format!("solve {flags}"), "AB\nCC\nBA").out;
    assert_eq!(answer("--max-turns 1"), "IMPOSSIBLE\n");
    assert_eq!(answer("--rules shisen"), "CAB\n");
    assert_eq!(answer("--gravity down --rules shisen"), "IMPOSSIBLE\n");
    assert_eq!(
        run("solve --rules shisen --outside=false", "ABAB").out,
        "IMPOSSIBLE\n"
    );
    assert_eq!(run("solve --max-turns 2 --outside -", "ABAB").out, "AB\n");
    for bad in [
        "--max-turns 4",
        "--gravity sideways",
        "--time-limit -1",
        "--time-limit NaN",
    ] {
        assert_eq!(run(&format!("solve {bad}"), "AA").status, 2);
    }
}

#[test]
fn a_search_that_runs_out_of_time_is_unknown() {
    let run = run(
        "solve --time-limit 0",
        &format!("{}\n", "A".repeat(100)).repeat(100),
    );
    assert_eq!((run.status, run.out.as_str()), (3, "UNKNOWN\n"));
}

#[test]
fn a_pack_comes_out_in_input_order() {
    let letters = ('A'..='Z').cycle().take(2000);
    let pack: Vec<_> = letters
        .clone()
        .map(|letter| format!("{{\"board\":[\"{letter}{letter}\"]}}"))
        .collect();
    assert_eq!(
        run("solve", &pack.join("\n")).out.replace('\n', ""),
        letters.collect::<String>()
    );
}

#[test]
fn a_slow_pipe_gets_each_answer_before_the_next_puzzle() {
    let mut child = start("solve", "C");
    let mut stdin = child.stdin.take().unwrap();
    let stdout = BufReader::new(child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || {
        stdout
            .lines()
            .try_for_each(|line| sender.send(line.unwrap()))
    });
    let mut send = |row: &str| writeln!(stdin, "{}", json!({ "board": [row] })).unwrap();
    let next_answer = || answers.recv_timeout(PATIENCE).unwrap();
    // Only the second puzzle shows that the first is part of a pack.
    send("AA");
    send("BB");
    assert_eq!([next_answer(), next_answer()], ["A", "B"]);
    send("CC");
    assert_eq!(next_answer(), "C");
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = start("solve", "C");
    drop(child.stdout.take());
    let run = finish(child, b"AA");
    assert_eq!((run.status, run.err.as_str()), (0, ""));
}

/// Only there does the environment set the locale.
#[cfg(target_os = "linux")]
#[test]
fn the_users_region_helps_to_tell_an_old_code_page() {
    let western = b"It\x92s mine\nAA";
    let korean = b"\xC1\xA4\xBF\xF8 \xB1\xE6\nAA";
    let japanese = b"\x8E\x6C\x90\xEC\x8F\xC8\nAA";
    for (locale, input, title, encoding) in [
        ("C", &western[..], "It’s mine", "Western (Windows-1252)"),
        (
            "en_US.UTF-8",
            western,
            "It’s mine",
            "Western (Windows-1252)",
        ),
        ("en_US.UTF-8", korean, "정원 길", "Korean (CP949)"),
        ("ko_KR.UTF-8", korean, "정원 길", "Korean (CP949)"),
        ("ja_JP.UTF-8", japanese, "四川省", "Shift_JIS"),
        // The same bytes as the Korean title.
        ("zh_CN.UTF-8", korean, "沥盔 辨", "GBK"),
    ] {
        let run = finish(start("convert", locale), input);
        let file: Value = serde_json::from_str(&run.out).unwrap();
        assert_eq!(file["title"], title, "{locale}");
        let note =
            format!("standard input: note: the text is not UTF-8, so it was read as {encoding}");
        assert_eq!(run.err.lines().next(), Some(note.as_str()));
    }
}

#[test]
fn each_bad_sample_is_refused_with_its_name_and_its_cause() {
    let not_found = if cfg!(windows) {
        "the system cannot find the file specified"
    } else {
        "no such file or directory"
    };
    for (file, cause) in [
        ("short-row.txt", "row 2 has 3 cells, but the others have 4"),
        (
            "short-first-row.txt",
            "row 1 has 2 cells, but the others have 3",
        ),
        (
            "stray-character.txt",
            "row 2, column 3: \"?\" is not a cell; use A to ZZ, . for empty or * for a wall",
        ),
        (
            "stray-in-first-row.txt",
            "row 1, column 2: \"?\" is not a cell; use A to ZZ, . for empty or * for a wall",
        ),
        (
            "wrong-size.txt",
            "the size says 4 rows and 5 columns, but the board has 4 rows and 4 columns",
        ),
        (
            "lone-tile.txt",
            "B has 1 tile; every kind needs an even number",
        ),
        (
            "three-of-a-kind.txt",
            "Q has 3 tiles; every kind needs an even number",
        ),
        ("empty.txt", "the input is empty"),
        (
            "cut-off.json",
            "the JSON is not valid at line 1, column 36: it is cut off",
        ),
        (
            "newer-version.json",
            "this file is version 2, and this Sacheon reads up to version 1",
        ),
        (
            "unknown-rule.json",
            "unknown rule \"max_turn\"; the rules are max_turns, outside and gravity",
        ),
        (
            "too-wide.txt",
            "row 1 has more than 256 cells, which is the limit",
        ),
        ("not-there.txt", not_found),
    ] {
        let path = format!("tests/inputs/bad/{file}");
        let run = run(&format!("solve {path}"), "");
        assert_eq!(run.err, format!("{path}: {cause}\n"));
        assert_eq!((run.status, run.out.as_str()), (2, ""), "{file}");
    }
}

#[test]
fn convert_writes_drafts_and_packs_that_read_back() {
    assert_eq!(
        run("convert --to list", "a,b\nb,").out,
        "[\"AB\", \"B.\"]\n"
    );
    assert!(
        run("convert --rules shisen", "AAB")
            .out
            .contains("\n  \"rules\": { \"max_turns\": 2,")
    );
    assert!(
        run("convert --to text puzzles/official-2-ryan.json", "")
            .err
            .contains("leaves out the title")
    );
    let boards = "2 1\nA\nA\n2 1\nB\nB\n2 1\nAB\nAB\n1 3\nC*C\n";
    for form in ["json", "text", "list"] {
        assert_eq!(
            run(
                "convert --to text",
                &run(&format!("convert --to {form}"), boards).out
            )
            .out,
            boards,
            "{form}"
        );
    }
}

#[test]
fn check_explains_rates_and_compares_with_what_is_expected() {
    let knot = run("check --json", "ABC\nBAC");
    let found = &json_lines(&knot)[0];
    assert_eq!((knot.status, &found["core"]), (1, &json!(["A", "B"])));
    assert_eq!(
        run(
            "solve",
            &json!({ "board": found["fixes"][0]["board"] }).to_string()
        )
        .out
        .len(),
        4
    );
    let rated = &json_lines(&run("check --json puzzles/official-1-abcd.json", ""))[0];
    assert_eq!(
        (&rated["orders"], &rated["difficulty"]),
        (&json!("6"), &json!("easy"))
    );
    assert!(
        run("check", "ABAB")
            .out
            .contains("A and B block each other")
    );

    let misordered = r#"{"board": ["AABB"], "expect": {"verdict": "solvable", "order": "BA"}}"#;
    assert_eq!(
        [
            run("check", misordered).status,
            run("check --outside", misordered).status
        ],
        [1, 0]
    );
    assert_eq!(run("check puzzles/official-4-knot.json", "").status, 0);
}

#[test]
fn generate_gives_the_same_solvable_pack_for_a_seed() {
    let request =
        "generate --rows 6 --cols 8 --walls 4 --rules shisen --gravity down --seed 7 --count 3";
    let pack = run(request, "").out;
    assert_eq!((pack.lines().count(), &pack), (3, &run(request, "").out));
    assert_eq!(run("solve --time-limit 0", &pack).status, 0);
    let refused = run("generate --rows 2 --cols 2 --walls 9", "");
    assert!(refused.status == 2 && refused.err.contains("too few free cells"));
}

#[test]
fn render_writes_a_picture_and_prints_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let render = |name: &str, input: &str| {
        run(
            &format!(
                "render --solution -o {}",
                folder.path().join(name).display()
            ),
            input,
        )
    };
    let drawn = render("a.svg", "A.A");
    assert_eq!((drawn.status, drawn.out.as_str()), (0, ""));
    assert!(
        std::fs::read_to_string(folder.path().join("a.svg"))
            .unwrap()
            .contains("<polyline")
    );
    assert_eq!(
        [
            render("a.bmp", "AA").status,
            render("b.png", "AAB").status,
            render("c.gif", "['AA']\n['BB']").status
        ],
        [2; 3]
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn check_leaves_out_what_the_time_limit_cuts_short_and_says_so() {
    let deal = run("generate --rows 8 --cols 18 --rules shisen --seed 1", "").out;
    let all_alike = format!("{}\n", "A".repeat(100)).repeat(100);
    for (input, status, unfinished) in [
        (deal.as_str(), 0, json!(["rating"])),
        ("ABAB", 1, json!(["explanation", "fixes", "remedies"])),
        (all_alike.as_str(), 3, json!(["search"])),
    ] {
        let hurried = run("check --json --time-limit 0", input);
        let found = &json_lines(&hurried)[0];
        assert_eq!(
            (hurried.status, &found["unfinished"]),
            (status, &unfinished)
        );
        for member in ["difficulty", "orders", "core", "fixes"] {
            assert_eq!(found.get(member), None);
        }
        let text = run("check --time-limit 0", input).out;
        assert!(
            text.ends_with("ran out of time; try a longer --time-limit.\n"),
            "{text}"
        );
    }
    assert_eq!(
        json_lines(&run("check --json", "ABAB"))[0].get("unfinished"),
        None
    );
}

#[test]
fn generate_names_the_time_limit_that_stopped_it() {
    let run = run("generate --rows 64 --cols 64 --seed 1 --time-limit 0", "");
    assert_eq!((run.status, run.out.as_str()), (3, ""));
    assert_eq!(
        run.err,
        "seed 1: the time ran out before a board was found; try a longer --time-limit\n"
    );
}

#[test]
fn a_table_has_a_header_and_solved_cases_that_read_back() {
    let table = run("convert --to table", "['NRYN', 'ARYA']\n['AB', 'BA']");
    assert_eq!(
        table.out,
        "m\tn\tboard\tanswer\n\
         2\t4\t[\"NRYN\", \"ARYA\"]\t\"RYAN\"\n\
         2\t2\t[\"AB\", \"BA\"]\t\"IMPOSSIBLE\"\n"
    );
    assert_eq!((table.status, table.err.as_str()), (0, ""));
    let checked = run("check", &table.out);
    assert_eq!((checked.status, checked.err.lines().count()), (0, 1));
}

#[test]
fn a_table_says_what_it_cannot_hold() {
    let all_alike = format!("{}\n", "A".repeat(100)).repeat(100);
    for (flags, input, status, rows, cause) in [
        ("", "AAB", 2, 0, "B has 1 tile"),
        (" --rules shisen", "AA", 2, 0, "add --rules friends"),
        (" --time-limit 0", &all_alike, 3, 0, "longer --time-limit"),
        ("", "AAAA", 0, 2, "the judge would not take this board"),
        ("", "1 4 [ABBA] AB", 0, 2, "the expected answer is wrong"),
    ] {
        let run = run(&format!("convert --to table{flags}"), input);
        assert_eq!((run.status, run.out.lines().count()), (status, rows));
        assert!(run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn check_names_the_first_wrong_step_of_an_expected_order() {
    for (order, step, kind) in [
        ("RNYA", 2, "blocked"),
        ("RYNA", 3, "not_first"),
        ("RYR", 3, "no_such_tile"),
        ("Q", 1, "no_such_tile"),
        ("RY", 3, "stops_early"),
    ] {
        let checked = run("check --json", &format!("['NRYN', 'ARYA'] \"{order}\""));
        assert_eq!(checked.status, 1, "{order}");
        assert_eq!(
            json_lines(&checked)[0]["mistake"],
            json!({"step": step, "kind": kind})
        );
    }
    let right = run("check --json", "['NRYN', 'ARYA'] \"RYAN\"");
    assert_eq!(json_lines(&right)[0].get("mistake"), None);
}

#[test]
fn a_line_that_was_cut_off_costs_a_pack_only_that_line() {
    let good = r#"{"rules":{"max_turns":2},"board":["AA"]}"#;
    for cut in ["{", "{\"vers", "{\"version\"", "{\"board\":[\n"] {
        assert_eq!(
            run("solve", &format!("{cut}\n{good}\n{good}")).out,
            "ERROR\nA\nA\n",
            "{cut}"
        );
    }
}

#[test]
fn a_check_of_several_puzzles_ends_with_a_summary() {
    let last_line = |input| run("check", input).err.lines().last().map(str::to_owned);
    assert_eq!(
        last_line("['AA']\n['ABBA'] AB\n['ABAB']\n['AAB']\n['AA', 'B']").unwrap(),
        "checked 5 puzzles: 2 solvable, 1 impossible, 0 unknown, 1 draft, 1 unreadable; \
         1 not as expected"
    );
    assert_eq!(
        last_line("['AA']\n['BB']").unwrap(),
        "checked 2 puzzles: 2 solvable, 0 impossible, 0 unknown, 0 unreadable; 0 not as expected"
    );
    assert_eq!(last_line("AA"), None);
}

#[test]
fn a_repeated_notice_is_said_once_with_its_count() {
    for command in ["solve", "check", "convert"] {
        let run = run(command, "['aa']\n['B#B']\n['cc']\n['dd']");
        let notes: Vec<&str> = run
            .err
            .lines()
            .filter(|line| line.contains("note"))
            .collect();
        assert_eq!(
            notes,
            [
                "standard input, line 1: note: lower-case letters were read as capitals \
                 (3 puzzles in all)",
                "standard input, line 2: note: # was read as a wall"
            ]
        );
    }
}

#[test]
fn a_pack_goes_to_a_game_and_back() {
    let pack = concat!(
        r#"{"title":"One","board":["A.A"],"meta":{"seconds":90}}"#,
        "\n",
        r#"{"rules":{"max_turns":2},"board":["B*","BB","B."]}"#,
    );
    let numbers = "--numbers empty=-1,wall=99,first=0";
    let grid = run(&format!("convert --to grid {numbers}"), pack);
    let levels: Value = serde_json::from_str(&grid.out).expect("it is one JSON value");
    assert_eq!(
        levels[0],
        json!({
            "title": "One", "rows": 1, "cols": 3, "cells": [[0, -1, 0]], "seconds": 90,
            "rules": { "max_turns": 1, "outside": false, "gravity": "none" },
        })
    );
    let back = run(&format!("convert {numbers}"), &grid.out);
    assert_eq!(back.out, run("convert", pack).out);
    assert_eq!(back.err, "");

    let with_bad_line = run("convert --to grid", &format!("{pack}\n{{\"board\":7}}"));
    assert_eq!(with_bad_line.status, 2);
    let levels: Vec<Value> = serde_json::from_str(&with_bad_line.out).expect("it is an array");
    assert_eq!(levels.len(), 2);
}

#[test]
fn csv_is_one_board_as_numbers_alone() {
    let one = run(
        "convert --to csv",
        r#"{"title":"=1+1","board":["A.A","B*B"]}"#,
    );
    assert_eq!((one.status, one.out.as_str()), (0, "1,0,1\n2,-1,2\n"));
    let several = run("convert --to csv", "['AA']\n['BB']\n['CC']");
    assert_eq!((several.status, several.out.as_str()), (2, ""));
    assert_eq!(several.err.matches("--to grid").count(), 1);
}

#[test]
fn the_flags_for_a_game_are_used_and_checked() {
    let layers = "solve tests/inputs/games/two-layers.json";
    assert_eq!(run(layers, "").status, 2);
    assert_eq!(run(&format!("{layers} --key tiles"), "").out, "AB\n");
    for (parts, cause) in [
        ("slot=1", "is not one of"),
        ("empty=x", "whole number"),
        ("wall=1,wall=2", "twice"),
        ("empty=5,first=5", "cannot mean both"),
    ] {
        let run = run(&format!("solve --numbers {parts}"), "AA");
        assert!(run.status == 2 && run.err.contains(cause), "{}", run.err);
    }
}
