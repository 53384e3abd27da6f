//! The command line, run as a user would run it.

use std::io::Write as _;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn run(args: &str, input: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sacheon-cli"));
    command
        .args(args.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().expect("the program starts");
    let (mut stdin, input) = (child.stdin.take().expect("it is piped"), input.to_owned());
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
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
fn a_closed_pipe_ends_the_run_quietly() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sacheon-cli"));
    let mut child = command
        .arg("solve")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"AA").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn each_bad_sample_is_refused_with_its_name_and_its_cause() {
    for (file, cause) in [
        ("short-row.txt", "row 2"),
        ("short-first-row.txt", "row 1"),
        ("stray-character.txt", "row 2, column 3"),
        ("stray-in-first-row.txt", "row 1, column 2"),
        ("wrong-size.txt", "5 columns"),
        ("lone-tile.txt", "B has 1"),
        ("three-of-a-kind.txt", "Q has 3"),
        ("empty.txt", "is empty"),
        ("cut-off.json", "line 1"),
        ("newer-version.json", "version 2"),
        ("unknown-rule.json", "\"max_turn\""),
        ("too-wide.txt", "256"),
        ("not-there.txt", ": "),
    ] {
        let run = run(&format!("solve tests/inputs/bad/{file}"), "");
        assert!(
            run.status == 2 && run.err.contains(file) && run.err.contains(cause),
            "{file}: {}",
            run.err
        );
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
