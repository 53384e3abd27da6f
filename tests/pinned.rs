//! The command line's whole output on the built-in puzzles, the sample inputs and a few seeds.
//!
//! After a change that is meant to show here, run `UPDATE_EXPECT=1 cargo test --test pinned` and read the diff.

use std::path::Path;
use std::process::Command;

use expect_test::expect_file;

/// The command, its two outputs and its status.
fn transcript(args: &str, files: &[String]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sacheon-cli"));
    // The region is a hint to the encoding of a text.
    command.env("LANGUAGE", "C");
    let output = command
        .args(args.split(' '))
        .args(files)
        .output()
        .expect("the program runs");
    let out = String::from_utf8(output.stdout).expect("the output is UTF-8");
    let err = String::from_utf8(output.stderr).expect("the messages are UTF-8");
    let out: String = out.split_inclusive('\n').map(without_time).collect();
    let status = output.status.code().expect("no signal ended it");
    format!("$ {args}\n{out}--- standard error\n{err}--- status {status}\n\n")
}

fn without_time(line: &str) -> String {
    let Some((before, after)) = line.split_once("\"micros\":") else {
        return line.to_owned();
    };
    let after = after.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    format!("{before}\"micros\":0{after}")
}

fn files_in(folder: &str) -> Vec<String> {
    let entries = Path::new(folder).read_dir().expect("the folder is there");
    let names = entries.map(|entry| entry.expect("it can be listed").file_name());
    let mut files: Vec<String> = names
        .map(|name| format!("{folder}/{}", name.display()))
        .collect();
    files.sort();
    files
}

#[test]
fn the_built_in_puzzles() {
    let commands = [
        "solve --time-limit 600",
        "solve --time-limit 600 --json",
        "check --time-limit 600",
        "check --time-limit 600 --json",
        "convert",
        "convert --to text",
        "convert --to list",
    ];
    let files = files_in("puzzles");
    expect_file!["pinned/puzzles.txt"]
        .assert_eq(&commands.map(|args| transcript(args, &files)).concat());
}

#[test]
fn the_sample_inputs() {
    let folders = ["tests/inputs/good", "tests/inputs/bad"];
    let transcripts = folders.map(|folder| transcript("solve", &files_in(folder)));
    expect_file!["pinned/inputs.txt"].assert_eq(&transcripts.concat());
}

#[test]
fn the_generator() {
    let requests = [
        "--rows 6 --cols 6 --seed 1 --count 3",
        "--rows 8 --cols 8 --walls 6 --difficulty hard --seed 2",
        "--rows 8 --cols 18 --rules shisen --difficulty easy --seed 3",
        "--rows 8 --cols 18 --rules shisen --difficulty hard --seed 4",
        "--rows 6 --cols 8 --rules shisen --gravity left --walls 4 --difficulty medium --seed 5",
        "--rows 5 --cols 7 --max-turns 0 --kinds 4 --copies 6 --seed 4294967296",
        "--rows 2 --cols 2 --difficulty hard --seed 6",
        "--rows 2 --cols 2 --kinds 3 --copies 2 --seed 7",
    ];
    let transcripts =
        requests.map(|request| transcript(&format!("generate --time-limit 600 {request}"), &[]));
    expect_file!["pinned/generated.txt"].assert_eq(&transcripts.concat());
}
