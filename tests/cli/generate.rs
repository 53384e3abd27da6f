//! `generate`.

use super::*;

#[test]
fn generate_gives_the_same_solvable_set_for_a_seed() {
    let request =
        "generate --rows 6 --cols 8 --walls 4 --rules shisen --gravity down --seed 7 --count 3";
    let set = run(request, "").out;
    assert_eq!((set.lines().count(), &set), (3, &run(request, "").out));
    assert_eq!(run("solve --time-limit 0", &set).status, 0);
    let refused = run("generate --rows 2 --cols 2 --walls 9", "");
    assert!(refused.status == 2 && refused.err.contains("too few free cells"));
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
fn a_difficulty_is_a_range_of_the_score_and_one_out_of_reach_gives_the_nearest_board() {
    let hard = run(
        "generate --rows 6 --cols 8 --difficulty hard --seed 1 --time-limit 600",
        "",
    );
    let checked = &json_lines(&run("check --json", &hard.out))[0];
    assert_eq!(
        (hard.err.as_str(), &checked["difficulty"]),
        ("", &json!("hard"))
    );
    assert!(checked["score"].as_u64() >= Some(60));

    let tiny = run("generate --rows 2 --cols 2 --difficulty hard --seed 1", "");
    let score = &json_lines(&run("check --json", &tiny.out))[0]["score"];
    assert_eq!(tiny.status, 0);
    assert!(
        tiny.err
            .ends_with(&format!("The nearest board scored {score}.\n"))
    );
}

#[test]
fn a_request_that_fails_says_that_the_other_seeds_were_not_tried() {
    let run = run("generate --rows 2 --cols 2 --kinds 9 --count 3", "");
    assert_eq!(run.status, 2);
    assert!(run.err.contains("the others were not tried"), "{}", run.err);
}

#[test]
fn a_deal_keeps_the_notes_of_its_shape() {
    let run = run(
        "generate --shape -",
        r#"{"board": ["????"], "notes": "Cave"}"#,
    );
    assert_eq!(json_lines(&run)[0]["notes"], "Cave");
}
