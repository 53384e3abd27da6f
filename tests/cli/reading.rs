//! Input that is odd or bad.

use super::*;

#[test]
fn one_bad_puzzle_prints_only_a_message() {
    let run = run("solve", "AAB");
    assert_eq!((run.status, run.out.as_str()), (2, ""));
    assert!(run.err.contains("B has 1 tile"));
}

/// Only here does a variable set the region.
#[cfg(target_os = "linux")]
#[test]
fn the_users_region_helps_to_tell_an_old_code_page() {
    let western = b"It\x92s mine\nAA";
    let korean = b"\xC1\xA4\xBF\xF8 \xB1\xE6\nAA";
    let japanese = b"\x8E\x6C\x90\xEC\x8F\xC8\nAA";
    for (locale, input, title, encoding) in [
        ("C", &western[..], "It’s mine", "Western (Windows-1252)"),
        (
            "en_US.UTF-8",
            western,
            "It’s mine",
            "Western (Windows-1252)",
        ),
        ("en_US.UTF-8", korean, "정원 길", "Korean (CP949)"),
        ("ko_KR.UTF-8", korean, "정원 길", "Korean (CP949)"),
        ("ja_JP.UTF-8", japanese, "四川省", "Shift_JIS"),
        // The same bytes as the Korean title.
        ("zh_CN.UTF-8", korean, "沥盔 辨", "GBK"),
        ("zh:en:zh_CN.UTF-8", korean, "沥盔 辨", "GBK"),
    ] {
        let run = finish(start("convert", locale), input);
        let file: Value = serde_json::from_str(&run.out).unwrap();
        assert_eq!(file["title"], title, "{locale}");
        let note =
            format!("standard input: note: the text is not UTF-8, so it was read as {encoding}");
        assert_eq!(run.err.lines().next(), Some(note.as_str()));
    }
}

#[test]
fn each_bad_sample_is_refused_with_its_name_and_its_cause() {
    // Each system has its own words for it.
    let missing = std::fs::File::open("not-there.txt").unwrap_err();
    let missing = missing.to_string().to_lowercase();
    let not_found = missing.split(['.', '(']).next().unwrap().trim();
    for (file, cause) in [
        ("short-row.txt", "row 2 has 3 cells, but the others have 4"),
        (
            "short-first-row.txt",
            "row 1 has 2 cells, but the others have 3",
        ),
        (
            "stray-character.txt",
            "row 2, column 3 is a slot (?), so this is a shape, which has no answer until it is dealt",
        ),
        (
            "stray-in-first-row.txt",
            "row 1, column 2: \"@\" is not a cell; use A to ZZ, . for empty or * for a wall",
        ),
        (
            "wrong-size.txt",
            "the size says 4 rows and 5 columns, but the board has 4 rows and 4 columns",
        ),
        (
            "lone-tile.txt",
            "B has 1 tile; every kind needs an even number",
        ),
        (
            "three-of-a-kind.txt",
            "Q has 3 tiles; every kind needs an even number",
        ),
        ("empty.txt", "the input is empty"),
        (
            "cut-off.json",
            "the JSON is not valid at line 1, column 36: it is cut off",
        ),
        (
            "newer-version.json",
            "this file is version 4, and this Sacheon reads up to version 3",
        ),
        (
            "unknown-rule.json",
            "unknown rule \"max_turn\"; the rules are max_turns, outside and gravity",
        ),
        (
            "too-wide.txt",
            "row 1 has more than 256 cells, which is the limit",
        ),
        ("not-there.txt", not_found),
    ] {
        let path = format!("tests/inputs/bad/{file}");
        let run = run(&format!("solve {path}"), "");
        assert_eq!(run.err, format!("{path}: {cause}\n"));
        assert_eq!((run.status, run.out.as_str()), (2, ""), "{file}");
    }
}

#[test]
fn a_screenshot_that_is_not_read_in_time_is_undecided_and_not_bad() {
    let folder = tempfile::tempdir().unwrap();
    image::RgbImage::new(64, 64)
        .save(folder.path().join("shot.png"))
        .unwrap();
    let run = |args: &str| {
        let child = Command::new(env!("CARGO_BIN_EXE_sacheon-cli"))
            .current_dir(&folder)
            .args(args.split(' '))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn();
        finish(child.unwrap(), b"")
    };
    let cause = "the time ran out before the picture was read; try a longer --time-limit";
    for (command, out) in [
        ("solve", "UNKNOWN"),
        ("solve --json", r#"{"verdict":"unknown","micros":0.0}"#),
        ("check", "shot.png: unknown"),
        (
            "check --json",
            r#"{"verdict":"unknown","micros":0.0,"unfinished":["search"]}"#,
        ),
        ("convert", ""),
        ("render -o out.svg", ""),
        ("generate --shape", ""),
    ] {
        let late = run(&format!("{command} shot.png --time-limit 0"));
        assert_eq!(late.err, format!("shot.png: {cause}\n"), "{command}");
        assert_eq!((late.status, late.out.trim_end()), (3, out), "{command}");
    }
    assert!(!folder.path().join("out.svg").exists());

    let both = run("check shot.png shot.png --time-limit 0");
    assert!(both.err.contains("2 undecided"), "{}", both.err);
    let in_time = run("solve shot.png --time-limit 1000");
    assert_eq!(in_time.status, 2);
    assert!(in_time.err.contains("no grid"), "{}", in_time.err);
}
