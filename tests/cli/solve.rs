//! `solve`, and the flags for the rules.

use super::*;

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
