//! `check`.

use super::*;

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
fn a_check_of_several_puzzles_ends_with_a_summary() {
    let last_line = |input| run("check", input).err.lines().last().map(str::to_owned);
    assert_eq!(
        last_line("['AA']\n['ABBA'] AB\n['ABAB']\n['AAB']\n['AA', 'B']").unwrap(),
        "checked 5 puzzles: 2 solvable, 1 impossible, 0 undecided, 1 draft, 1 unreadable; \
         1 not as expected"
    );
    assert_eq!(
        last_line("['AA']\n['BB']").unwrap(),
        "checked 2 puzzles: 2 solvable, 0 impossible, 0 undecided, 0 unreadable; 0 not as expected"
    );
    assert_eq!(last_line("AA"), None);
}

#[test]
fn an_expected_order_may_be_in_quotes() {
    let puzzle = r#"{"board": ["AABB"], "expect": {"verdict": "solvable", "order": "'AB'"}}"#;
    assert_eq!(run("check", puzzle).status, 0);
}
