//! Characters that steer a terminal never come out as they went in.

use super::*;

/// DEL, the C1 controls and the controls of direction.
fn controls() -> impl Iterator<Item = char> {
    ('\u{7F}'..='\u{9F}')
        .chain(['\u{61C}', '\u{200E}', '\u{200F}'])
        .chain('\u{202A}'..='\u{202E}')
        .chain('\u{2066}'..='\u{2069}')
}

#[track_caller]
fn check_inert(text: &str) {
    let is_raw = |c: char| !c.is_ascii_graphic() && controls().any(|control| control == c);
    assert!(!text.contains(is_raw), "{text:?}");
}

#[test]
fn every_text_of_a_puzzle_is_escaped_and_reads_back_the_same() {
    let file = r#"{"version": 2, "title": "a@", "author": "\\@", "notes": "@\n@", "art": "b@",
        "board": ["AA"], "expect": {"verdict": "solvable", "order": "A@A"},
        "meta": {"c@": ["d@", {"e@": "\\@"}]}"#;
    for control in controls() {
        let read = |end: &str| -> Puzzle {
            let text = format!("{file}{end}").replace('@', &control.to_string());
            text.parse().unwrap()
        };
        let with_unknown_key = read(r#", "f@": "g@"}"#);
        assert_eq!(with_unknown_key.title, format!("a{control}"));
        for json in [to_file(&with_unknown_key), to_line(&with_unknown_key)] {
            check_inert(&json);
            assert_eq!(json.parse().as_ref(), Ok(&with_unknown_key));
        }
        check_inert(&to_grid([&with_unknown_key], Numbers::default()).unwrap());

        let level = read("}");
        let grid = to_grid([&level], Numbers::default()).unwrap();
        assert_eq!(grid.parse(), Ok(level));
    }
}

#[test]
fn no_error_notice_or_file_repeats_a_control_from_any_place_in_a_sample() {
    let inputs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inputs");
    let mut places_tried = 0;
    for folder in ["good", "bad", "games"] {
        for file in inputs.join(folder).read_dir().unwrap() {
            let Ok(sample) = std::fs::read_to_string(file.unwrap().path()) else {
                continue;
            };
            let places = sample.char_indices().step_by(3);
            for ((place, _), control) in places.zip(['\u{9B}', '\u{7F}', '\u{202E}'].iter().cycle())
            {
                let mut text = sample.clone();
                text.insert(place, *control);
                places_tried += 1;
                for entry in Entries::new(text.as_bytes()) {
                    match entry.parse() {
                        Ok(reading) => {
                            check_inert(&notices(&reading).concat());
                            check_inert(&to_file(&reading.puzzle));
                        }
                        Err(error) => check_inert(&error.to_string()),
                    }
                }
            }
        }
    }
    assert!(places_tried > 1000, "{places_tried}");
}
