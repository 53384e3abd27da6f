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
    command.args(args.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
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
    run.out.lines().map(|line| serde_json::from_str(line).expect("each line is JSON")).collect()
}

#[test]
fn solve_prints_one_line_for_each_file() {
    let run = run("solve puzzles/official-2-ryan.json - puzzles/official-4-knot.json", "AA AA B B");
    assert_eq!((run.status, run.out.as_str()), (0, "RYAN\nB AA\nIMPOSSIBLE\n"));
}

#[test]
fn json_gives_each_move_with_its_path() {
    let answer = &json_lines(&run("solve --json", "A..\n*.A"))[0];
    assert_eq!(answer["moves"], json!([{ "tile": "A", "path": [[0, 0], [0, 2], [1, 2]] }]));
    assert!(answer["verdict"] == "solvable" && answer["order"] == "A" && answer["micros"].is_f64());
}

#[test]
fn a_bad_puzzle_in_a_pack_is_named_and_the_rest_are_answered() {
    let pack = "{\"board\":[\"AA\"]}\n{\"board\":[\"AA\",\"B\",\"..\"]}\n{\"board\":[\"BB\"]}\n";
    let plain = run("solve", pack);
    assert_eq!((plain.status, plain.out.as_str()), (2, "A\nERROR\nB\n"));
    assert!(plain.err.contains("line 2: row 2 has 1 cell, but the others have 2"), "{}", plain.err);
    assert!(json_lines(&run("solve --json", pack))[1]["error"].is_string());
}

#[test]
fn one_bad_puzzle_prints_only_a_message() {
    let run = run("solve", "AAB");
    assert_eq!((run.status, run.out.as_str()), (2, ""));
    assert!(run.err.contains("B has 1 tile"));
}
