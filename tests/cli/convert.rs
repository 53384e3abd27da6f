//! `convert`.

use super::*;

#[test]
fn convert_writes_drafts_and_sets_that_read_back() {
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
fn a_set_goes_to_a_game_and_back() {
    let set = concat!(
        r#"{"title":"One","board":["A.A"],"meta":{"seconds":90}}"#,
        "\n",
        r#"{"rules":{"max_turns":2},"board":["B*","BB","B."]}"#,
    );
    let numbers = "--numbers empty=-1,wall=99,first=0";
    let grid = run(&format!("convert --to grid {numbers}"), set);
    let levels: Value = serde_json::from_str(&grid.out).expect("it is one JSON value");
    assert_eq!(
        levels[0],
        json!({
            "title": "One", "rows": 1, "cols": 3, "cells": [[0, -1, 0]], "seconds": 90,
            "rules": { "max_turns": 1, "outside": false, "gravity": "none" },
        })
    );
    let back = run(&format!("convert {numbers}"), &grid.out);
    assert_eq!(back.out, run("convert", set).out);
    assert_eq!(back.err, "");

    let with_bad_line = run("convert --to grid", &format!("{set}\n{{\"board\":7}}"));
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
        ("tile=1", "is not one of"),
        ("empty=x", "whole number"),
        ("wall=1,wall=2", "twice"),
        ("empty=5,first=5", "cannot mean both"),
    ] {
        let run = run(&format!("solve --numbers {parts}"), "AA");
        assert!(run.status == 2 && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn a_shape_is_written_in_each_form_or_refused_with_the_way_forward() {
    let shape = r#"{"version": 2, "kinds": 2, "art": "fruit", "board": ["?.?", "?*?"]}"#;
    let text = run("convert --to text", shape);
    assert_eq!(text.out, "?.?\n?*?\n");
    assert!(
        text.err
            .contains("leaves out the number of kinds and tile art")
    );
    let csv = run("convert --to csv --numbers slot=1", shape);
    assert_eq!(csv.out, "1,0,1\n1,-1,1\n");
    for (form, advice) in [
        ("csv", "--numbers slot="),
        ("grid", "--numbers slot="),
        ("table", "generate --shape"),
    ] {
        let refused = run(&format!("convert --to {form}"), shape);
        assert_eq!(refused.status, 2);
        assert!(refused.err.contains(advice), "{}", refused.err);
    }
}

#[test]
fn an_expected_answer_is_not_carried_over_to_other_rules() {
    let knot = r#"{"board": ["AB", "BA"], "expect": {"verdict": "impossible"}}"#;
    assert!(run("convert", knot).out.contains("expect"));
    assert!(!run("convert --rules shisen", knot).out.contains("expect"));
}

#[test]
fn no_command_writes_a_control_from_its_input_onto_the_terminal() {
    let controls = ['\u{7f}', '\u{9b}', '\u{202e}'];
    let set = [
        r#"{"title": "@", "board": ["AA"], "meta": {"your_answer": "@"}, "@": "@",
            "expect": {"verdict": "solvable", "order": "@"}}"#,
        r#"{"board": ["AA"], "rules": {"@": 1}}"#,
        r#"{"board": ["AA"], "rules": {"gravity": "@"}}"#,
        r#"{"board": ["A@A"]}"#,
    ];
    let set = set.join("\n").replace('@', &String::from_iter(controls));
    for command in [
        "convert",
        "convert --to grid",
        "convert --to text",
        "convert --to table",
        "check",
        "check --json",
        "solve --json",
    ] {
        let Run { out, err, .. } = run(command, &set);
        assert!(!out.is_empty() && !out.contains(controls), "{out:?}");
        assert!(!err.is_empty() && !err.contains(controls), "{err:?}");
    }
    let written = run("convert", &set).out;
    assert!(written.contains(r#""title":"\u007f\u009b\u202e""#));
}
