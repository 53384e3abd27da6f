//! A set that has settings.

use super::*;

const SETTINGS: &str = r#"{"version":3,"set":{"fields":[{"name":"id","type":"id"},{"name":"seconds","type":"number","default":90}],"export":{"path":"../game/levels.json","numbers":"empty=-1,first=0,slot=99"},"later":[1]}}"#;
const LEVELS: &str = r#"{"board":["AA."],"meta":{"id":1}}
{"version":2,"board":["??"],"meta":{"seconds":30,"id":2}}
"#;

fn export(flags: &str, levels: &str) -> Run {
    run(
        &format!("convert --to grid{flags}"),
        &format!("{SETTINGS}\n{levels}"),
    )
}

#[test]
fn an_export_has_the_sets_numbers_and_every_field() {
    let exported = export("", LEVELS);
    assert_eq!((exported.status, &*exported.err), (0, ""));
    let levels: Value = serde_json::from_str(&exported.out).unwrap();
    let parts = |level: &Value| json!([level["cells"], level["id"], level["seconds"]]);
    assert_eq!(parts(&levels[0]), json!([[[0, 0, -1]], 1, 90]));
    assert_eq!(parts(&levels[1]), json!([[[99, 99]], 2, 30]));
    assert!(
        export(" --numbers first=5,slot=1", LEVELS)
            .out
            .contains("[5, 5, 0]")
    );
}

#[test]
fn an_export_names_each_flaw_and_still_writes() {
    let levels = r#"{"board":["AB","BA"],"meta":{"id":1}}
{"board":["A"],"meta":{"id":1}}
{"version":2,"board":["???"],"meta":{"id":3,"seconds":"soon"}}
"#;
    let exported = export("", levels);
    assert_eq!(exported.status, 0);
    assert_eq!(
        serde_json::from_str::<Vec<Value>>(&exported.out)
            .unwrap()
            .len(),
        3
    );
    for flaw in [
        "impossible",
        "draft",
        "repeated id",
        "odd number of slots",
        "wrong type",
    ] {
        assert!(
            exported.err.to_lowercase().contains(flaw),
            "{flaw}: {}",
            exported.err
        );
    }
    let without_settings = run("convert --to grid --numbers slot=9", levels);
    assert_eq!(without_settings.err, "");
}

#[test]
fn the_settings_are_kept_as_json_and_passed_over_elsewhere() {
    let set = format!("{SETTINGS}\n{LEVELS}");
    assert_eq!(
        run("convert --to json", &set).out.lines().next(),
        Some(SETTINGS)
    );
    let checked = run("check --json", &set);
    let lines = json_lines(&checked);
    assert_eq!(lines.len(), 2);
    assert!(!checked.err.contains("settings"), "{}", checked.err);
    assert!(lines[0]["effort"].is_u64() && lines[1]["shape"]["effort"].is_u64());
}

#[test]
fn a_long_easy_level_takes_more_effort_than_a_short_hard_one() {
    let figures = |flags: &str| {
        let level = run(&format!("generate --rules shisen --seed 1 {flags}"), "").out;
        let checked = &json_lines(&run("check --json", &level))[0];
        ["score", "effort"].map(|name| checked[name].as_u64().unwrap())
    };
    let [short_score, short_effort] = figures("--rows 6 --cols 6 --difficulty 45");
    let [long_score, long_effort] = figures("--rows 8 --cols 18 --difficulty 25");
    assert!(short_score.abs_diff(45) <= 2 && long_score.abs_diff(25) <= 2);
    assert!(long_effort > 3 * short_effort);
}

#[test]
fn sets_that_are_exported_together_share_the_numbers_of_the_first() {
    let second = r#"{"version":3,"set":{"export":{"numbers":"empty=7"}}}
{"board":["AA."]}"#;
    let exported = export("", &format!("{LEVELS}{second}"));
    assert_eq!(exported.out.matches("[0, 0, -1]").count(), 2);
    assert!(exported.err.contains("other numbers"), "{}", exported.err);
}

#[test]
fn a_default_is_exported_as_it_is_written() {
    let set = format!("{}\n{LEVELS}", SETTINGS.replace(":90", ":1.50"));
    assert!(run("convert --to grid", &set).out.contains("1.50"));
}

#[test]
fn levels_under_bad_settings_do_not_get_the_fields_of_the_set_before() {
    let second = "{\"version\":3,\"set\":{\"fields\":4}}\n{\"board\":[\"AA\"]}";
    let exported = export("", &format!("{LEVELS}{second}"));
    assert_eq!(exported.status, 2);
    assert_eq!(exported.out.matches("seconds").count(), 2);
}

/// These files are what version 3 writes, so they must never change.
#[test]
fn a_set_of_version_3_and_its_export_still_open_whole() {
    let set = include_str!("../inputs/every-field-v3.jsonl");
    let exported = include_str!("../inputs/stored/export-with-fields.json");
    let again = run("convert", set);
    assert_eq!((&*again.out, &*again.err), (set, ""));
    assert_eq!(run("convert --to grid", set).out, exported);
    let back = "convert --to grid --numbers empty=-1,wall=-2,first=0,slot=99";
    assert_eq!(run(back, exported).out, exported);
}
