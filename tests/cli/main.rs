//! The command line, run as a user would run it.

mod art;
mod check;
mod completions;
mod convert;
mod generate;
mod programs;
mod reading;
mod render;
mod set_settings;
mod sets;
mod shapes;
mod solve;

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
fn a_shell_and_man_learn_the_commands_and_flags() {
    assert!(run("completions bash", "").out.contains("--time-limit"));
    assert!(run("manual", "").out.contains(".TH sacheon-cli 1"));
    assert!(run("manual render", "").out.contains(r"\-\-solution"));
}

/// Windows takes such a path only in a special form.
#[test]
fn a_path_of_over_260_characters_is_read_and_written() {
    let top = tempfile::tempdir().expect("a folder");
    let folder = top.path().join("a".repeat(150)).join("b".repeat(150));
    std::fs::create_dir_all(&folder).expect("a folder");
    let [board, picture] = ["board.txt", "board.svg"].map(|name| folder.join(name));
    std::fs::write(&board, "A*\n.A\n").expect("a file");
    let status = Command::new(env!("CARGO_BIN_EXE_sacheon-cli"))
        .arg("render")
        .arg(&board)
        .arg("-o")
        .arg(&picture)
        .status();
    assert!(status.expect("the program starts").success());
    assert!(picture.is_file());
}

#[test]
fn a_path_in_hangul_is_read_and_written() {
    let folder = tempfile::Builder::new()
        .prefix("사천성 ")
        .tempdir()
        .expect("a folder");
    std::fs::write(folder.path().join("정원.txt"), "A*\n.A\n").expect("a file");
    let status = Command::new(env!("CARGO_BIN_EXE_sacheon-cli"))
        .current_dir(&folder)
        .args(["render", "정원.txt", "-o", "풀이.svg"])
        .status();
    assert!(status.expect("the program starts").success());
    assert!(folder.path().join("풀이.svg").is_file());
}
