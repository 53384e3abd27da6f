use super::values::{self, Values};
use super::*;
use crate::format::{Entries, to_line};
use crate::puzzle::Puzzle;

const LINE: &str = r#"{"version":3,"set":{"fields":[{"name":"id","type":"id"},{"name":"seconds","type":"number","default":90}],"export":{"path":"../game/levels.json","numbers":"empty=-1,first=0,slot=99"}}}"#;

fn puzzle(members: &str) -> Puzzle {
    format!(r#"{{"board":["AA"]{members}}}"#).parse().unwrap()
}

fn errors(text: &str) -> Vec<String> {
    let results = Entries::new(text.as_bytes()).map(crate::format::Entry::parse);
    results
        .filter_map(|result| Some(result.err()?.to_string()))
        .collect()
}

#[test]
fn the_line_is_no_level_and_comes_with_every_level() {
    for text in [
        format!("{LINE}\n{{\"board\":[\"AA\"]}}\n"),
        format!("\u{feff}// chapter 1\r\n\r\n{LINE}\r\n{{\"board\":[\"AA\"]}}\r\n"),
        format!(
            "{}\n{{\"board\":[\"AA\"]}}",
            LINE.replace(",\"export", ",\n  \"export")
        ),
    ] {
        let entries: Vec<_> = Entries::new(text.as_bytes()).collect();
        assert_eq!(entries.len(), 1, "{text}");
        let settings = entries[0].settings.as_ref().unwrap();
        assert_eq!(settings.to_line(), LINE);
        assert_eq!(settings.numbers.slot, Some(99));
        assert_eq!(settings.fields[1].fallback(), "90");
    }
}

#[test]
fn changed_settings_keep_the_members_that_are_not_known() {
    let line = r#"{"version": 3, "by": 1, "set": {"music": [1, 2], "fields": [{"name": "a", "type": "Flag", "tip": "x"}], "export": {"numbers": "first=0, empty=-1", "zip": true}}}"#;
    let mut settings = SetSettings::parse(line).unwrap();
    assert_eq!(settings.to_line(), line);
    settings.next_id = Some(7);
    assert_eq!(
        settings.to_line(),
        r#"{"version":3,"set":{"fields":[{"name":"a","type":"flag","tip":"x"}],"next_id":7,"export":{"numbers":"empty=-1,first=0","zip":true},"music":[1,2]},"by":1}"#
    );
}

#[test]
fn bad_settings_name_their_fault_and_leave_the_levels_readable() {
    for (from, to, cause) in [
        (
            "\"number\"",
            "\"colour\"",
            "field 2: \"type\" must be number, text, flag or id",
        ),
        (
            ":90",
            ":\"long\"",
            "field 2: \"default\" must be a number, not \"long\"",
        ),
        ("\"seconds\"", "\"id\"", "two fields are named \"id\""),
        (
            ",\"type\":\"id\"",
            "",
            "field 1: it needs a \"name\" and a \"type\"",
        ),
        ("slot=99", "slot=-1", "-1"),
        ("slot=99", "hole=9", "\"hole=9\" is not one of"),
        (":3", ":4", "this file is version 4"),
    ] {
        let found = errors(&format!(
            "{}\n{{\"board\":[\"AA\"]}}\n",
            LINE.replace(from, to)
        ));
        assert!(found.len() == 1 && found[0].contains(cause), "{found:?}");
    }
    assert!(errors(LINE)[0].contains("no level"));
}

#[test]
fn a_games_file_with_such_keys_is_still_read_as_levels() {
    let game = r#"{"version":3,"set":{"levels":[{"g":[[1,1]]},{"g":[[2,2]]}]}}"#;
    assert_eq!(Entries::new(game.as_bytes()).count(), 2);
    assert!(errors(game).is_empty());
}

#[test]
fn a_value_is_read_as_people_write_it_or_refused() {
    use FieldType::{Flag, Id, Number, Text};
    for (value_type, typed, json) in [
        (Number, " 90 ", Some("90")),
        (Number, "+05", Some("5")),
        (Number, ".5", Some("0.5")),
        (Number, "1,5", None),
        (Number, "1:30", None),
        (Number, "inf", None),
        (Number, "1e999", None),
        (Id, "7.0", Some("7")),
        (Id, "7.5", None),
        (Id, "-7", None),
        (Id, "99999999999999999", None),
        (Flag, "TRUE", Some("true")),
        (Flag, "no", Some("false")),
        (Flag, "2", None),
        (Text, "007", Some("\"007\"")),
    ] {
        assert_eq!(value_type.read(typed).ok().as_deref(), json, "{typed}");
    }
}

#[test]
fn a_game_gets_every_field_in_order_and_nothing_is_lost() {
    let fields = SetSettings::parse(LINE).unwrap().fields;
    for (members, meta) in [
        (
            r#","meta":{"x":[1],"id":4}"#,
            r#"{"id":4,"seconds":90,"x":[1]}"#,
        ),
        (r#","seconds":5,"meta":{"id":4}"#, r#"{"id":4,"seconds":5}"#),
        (r#","meta":[1]"#, r#"{"id":null,"seconds":90,"meta":[1]}"#),
    ] {
        let line = to_line(&values::with_every_field(&puzzle(members), &fields));
        assert!(
            line.ends_with(&format!(r#""board":["AA"],"meta":{meta}}}"#)),
            "{line}"
        );
    }
    let mut level = puzzle(r#","seconds":5"#);
    values::set(&mut level, "seconds", Some("6"));
    assert_eq!(Values::of(&level).get("seconds"), Some("6"));
    values::set(&mut level, "seconds", None);
    assert_eq!(level, puzzle(""));
}

#[test]
fn members_of_one_type_are_proposed_as_fields() {
    let levels = [
        r#"{"levelId":3,"time":60,"stars":[1],"mixed":1}"#,
        r#"{"levelId":1,"time":90,"mixed":"a"}"#,
        r#"{"levelId":2,"time":90,"boss":true}"#,
    ]
    .map(|meta| puzzle(&format!(r#","meta":{meta}"#)));
    let found = propose_fields(levels.iter());
    let found: Vec<_> = (found.iter())
        .map(|it| {
            (
                &it.field.name[..],
                it.field.value_type,
                it.field.fallback(),
                it.is_in_every_level,
            )
        })
        .collect();
    assert_eq!(
        found,
        [
            ("levelId", FieldType::Id, "null", true),
            ("time", FieldType::Number, "90", true),
            ("boss", FieldType::Flag, "true", false),
        ]
    );
}

#[test]
fn text_stays_text_in_a_spreadsheet_and_comes_back_the_same() {
    let texts = [
        "=1+1",
        "@me",
        " -x",
        "007",
        "1-2",
        "True",
        "",
        "a\tb\nc",
        "\"Hi\" there",
        "'tis",
        "'=x",
        "''",
        "Level 1",
        "",
    ];
    let cells = texts.map(spreadsheet::text_cell);
    assert_eq!(
        cells[..6],
        ["'=1+1", "'@me", "' -x", "'007", "'1-2", "'True"]
    );
    assert_eq!(cells[12], "Level 1");
    let rows = spreadsheet::read(&(cells.join("\r\n") + "\r\n"));
    assert_eq!(rows, texts.map(|text| vec![text]));
    assert_eq!(
        spreadsheet::read("\"a\" b\t\n1"),
        [vec!["\"a\" b", ""], vec!["1"]]
    );
}
