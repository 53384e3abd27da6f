//! `check` and `generate` on shapes.

use super::*;

#[test]
fn a_shape_has_odds_in_place_of_a_verdict() {
    let checked = run("check --json", "??\n??");
    assert_eq!((checked.status, checked.err.as_str()), (0, ""));
    let object = &json_lines(&checked)[0];
    let solvable = object["shape"]["solvable"].as_u64().unwrap();
    assert!((115..=150).contains(&solvable), "{solvable}");
    let shape = json!({
        "slots": 4, "kinds": 2, "deals": 200, "solvable": solvable, "impossible": 200 - solvable,
        "unknown": 0, "score": 4, "effort": 2, "games_won": solvable as f64 / 200.0
    });
    assert_eq!(*object, json!({ "shape": shape }));
}

#[test]
fn the_flags_come_before_the_file() {
    let file = r#"{"version": 2, "kinds": 3, "board": ["????", "????"]}"#;
    assert_eq!(
        json_lines(&run("check --json", file))[0]["shape"]["kinds"],
        3
    );
    assert_eq!(
        run("check --kinds 1 --deals 4", file).out,
        "standard input: a shape with 8 slots and 1 kind\n  \
         All 4 deals can be cleared; all 20 random games win\n  \
         These odds rest on only 4 deals, so they are rough.\n  \
         The median solvable deal has a score of 3 and an effort of 5.\n"
    );
    for flag in ["--kinds 0", "--kinds 5", "--deals 0", "--deals many"] {
        assert_eq!(run(&format!("check {flag}"), file).status, 2, "{flag}");
    }
}

#[test]
fn the_slots_to_blame_are_named() {
    let walled_in = run("check --kinds 2", "?*???\n*????\n??.??");
    assert_eq!(walled_in.status, 0);
    assert!(walled_in.out.contains("None of 200 deals can be cleared"));
    assert!(walled_in.out.contains("No path can reach (1, 1), so"));

    let pocket = run(
        "check --rules shisen",
        "??????????\n??????????\n??*??*????\n??*??*????\n??*??*????\n??****????",
    );
    assert!(pocket.out.contains("Tiles get stuck most often at ("));
}

#[test]
fn the_time_limit_covers_the_whole_shape() {
    let cut_short = run("check --json --deals 4000000000 --time-limit 0.2", "??\n??");
    assert_eq!(cut_short.status, 0);
    let deals = &json_lines(&cut_short)[0]["shape"]["deals"];
    let note = format!("the time ran out after {deals} of 4000000000 deals");
    assert!(cut_short.err.contains(&note), "{}", cut_short.err);

    let no_time = &json_lines(&run("check --json --time-limit 0", "??\n??"))[0];
    assert_eq!(no_time["shape"]["deals"], 0);
    assert_eq!(no_time["shape"]["games_won"], Value::Null);
}

#[test]
fn a_set_may_mix_shapes_boards_and_shapes_that_cannot_be_dealt() {
    let set = r#"{"version": 2, "board": ["????"], "expect": {"verdict": "impossible"}}
{"board": ["ABBA"]}
{"version": 2, "board": ["???"]}"#;
    let checked = run("check --json", set);
    assert_eq!(checked.status, 2);
    let objects = json_lines(&checked);
    assert_eq!(objects[0]["shape"]["slots"], 4);
    assert_eq!(objects[1]["verdict"], "solvable");
    assert!(objects[2]["error"].to_string().contains("with 3 slots"));
    assert!(checked.err.contains("its expected answer was not checked"));
    assert!(checked.err.ends_with(
        "checked 3 puzzles: 1 solvable, 0 impossible, 0 undecided, 1 shape, 1 draft, 0 unreadable; \
         0 not as expected\n"
    ));
}

#[test]
fn nine_deals_in_ten_of_each_built_in_shape_can_be_cleared() {
    for name in ["butterfly", "castle", "heart", "ring"] {
        let args = format!("check --json --time-limit 600 puzzles/shape-{name}.json");
        let solvable = json_lines(&run(&args, ""))[0]["shape"]["solvable"].as_u64();
        assert!(solvable >= Some(180), "{name}: {solvable:?}");
    }
}

#[test]
fn generate_deals_into_each_shape_under_its_own_rules_and_names_what_is_no_shape() {
    let set = r#"{"version": 2, "title": "Bar", "kinds": 1, "rules": {"max_turns": 2}, "board": ["??*.", "?..?"]}
{"board": ["AA"]}
{"version": 2, "board": ["A???"]}"#;
    let dealt = run("generate --shape - --seed 5 --count 2", set);
    assert_eq!(dealt.status, 2);
    assert!(dealt.err.contains("line 2: this board has no slots"));
    let puzzles = json_lines(&dealt);
    assert_eq!(puzzles.len(), 4);
    assert_eq!(puzzles[1]["title"], "Bar, deal 6");
    assert_eq!(puzzles[1]["version"], 1);
    assert_eq!(puzzles[1]["rules"]["max_turns"], 2);
    assert_eq!(puzzles[1]["board"], json!(["AA*.", "A..A"]));
    assert_eq!(run("check", &dealt.out).status, 0);
    assert_eq!(run("generate --shape - --rows 2", set).out, "");
}
