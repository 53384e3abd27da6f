//! Runs over several puzzles, and pipes.

use super::*;

#[test]
fn a_bad_puzzle_in_a_set_is_named_and_the_rest_are_answered() {
    let set = "{\"board\":[\"AA\"]}\n{\"board\":[\"AA\",\"B\",\"..\"]}\n{\"board\":[\"BB\"]}\n";
    let plain = run("solve", set);
    assert_eq!((plain.status, plain.out.as_str()), (2, "A\nERROR\nB\n"));
    assert!(
        plain
            .err
            .contains("line 2: row 2 has 1 cell, but the others have 2"),
        "{}",
        plain.err
    );
    assert!(json_lines(&run("solve --json", set))[1]["error"].is_string());
}

#[test]
fn a_set_comes_out_in_input_order() {
    let letters = ('A'..='Z').cycle().take(2000);
    let set: Vec<_> = letters
        .clone()
        .map(|letter| format!("{{\"board\":[\"{letter}{letter}\"]}}"))
        .collect();
    assert_eq!(
        run("solve", &set.join("\n")).out.replace('\n', ""),
        letters.collect::<String>()
    );
}

#[test]
fn a_slow_pipe_gets_each_answer_before_the_next_puzzle() {
    check_streaming_after("");
    check_streaming_after("// Levels\n\n  // by Ann\n");
}

fn check_streaming_after(head: &str) {
    let mut child = start("solve", "C");
    let mut stdin = child.stdin.take().expect("it is piped");
    stdin.write_all(head.as_bytes()).expect("it is open");
    let stdout = BufReader::new(child.stdout.take().expect("it is piped"));
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || {
        stdout
            .lines()
            .try_for_each(|line| sender.send(line.expect("it is UTF-8")))
    });
    let mut send =
        |row: &str| writeln!(stdin, "{}", json!({ "board": [row] })).expect("it is open");
    let next_answer = || answers.recv_timeout(PATIENCE).expect("an answer");
    // Only the second puzzle shows that the first is part of a set.
    send("AA");
    send("BB");
    assert_eq!([next_answer(), next_answer()], ["A", "B"]);
    send("CC");
    assert_eq!(next_answer(), "C");
    drop(stdin);
    assert!(child.wait().expect("it ends").success());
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
fn a_line_that_was_cut_off_costs_a_set_only_that_line() {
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
fn a_line_that_cannot_be_read_costs_no_other_line_wherever_it_stands() {
    let too_deep = format!("{{\"board\":\n{}", "[".repeat(1000));
    for bad in ["{\"board\": \u{1}}", &too_deep] {
        for place in 1..3 {
            let mut lines = vec![r#"{"board": ["AA"]}"#; 3];
            lines.insert(place, bad);
            let mut expected = vec!["A"; 3];
            expected.insert(place, "ERROR");
            let run = run("solve", &lines.join("\n"));
            assert_eq!(run.out.lines().collect::<Vec<_>>(), expected, "{}", run.err);
        }
    }
}

#[test]
fn under_a_comment_a_line_that_is_not_json_is_an_error_too() {
    for (head, line_end) in [("// Levels", "\n"), ("\u{feff}// Levels", "\r\n")] {
        for place in 0..3 {
            let mut lines = vec![r#"{"board": ["AA"]}"#; 2];
            lines.insert(place, "not a puzzle");
            lines.insert(0, head);
            let mut expected = vec!["A"; 2];
            expected.insert(place, "ERROR");
            let run = run("solve", &lines.join(line_end));
            assert_eq!(run.out.lines().collect::<Vec<_>>(), expected, "{}", run.err);
            assert_eq!(run.status, 2);
            let name = format!("standard input, line {}: ", place + 2);
            assert!(run.err.starts_with(&name), "{}", run.err);
        }
    }
}
