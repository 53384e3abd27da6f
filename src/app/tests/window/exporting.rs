//! The export dialog: what it offers, previews and writes.

use super::*;
use crate::app::state::{Dialog, Notice, PathOffer};

fn preview_size(driver: &Driver) -> [u32; 2] {
    let Some((_, Dialog::Export(Some(preview)))) = driver.state().dialogs().top() else {
        panic!("there is no preview");
    };
    preview.result.as_ref().unwrap().full_size
}

/// Confirms the dialog, and gives the name that was suggested and the SVG that was written.
fn export_svg(driver: &mut Driver) -> (String, String) {
    driver.click("SVG drawing");
    let [width, height] = preview_size(driver);
    driver.expect(&format!("{width} by {height} pixels."));
    driver.click("Export…");
    let Some((_, Dialog::PathPrompt(PathOffer { suggestion, .. }))) =
        driver.state().dialogs().top()
    else {
        panic!("no path is asked for");
    };
    let name = suggestion.file_name().unwrap().display().to_string();
    driver.answer_path("out");
    let svg = driver.read("out.svg");
    assert!(svg.contains(&format!(r#"width="{width}" height="{height}""#)));
    (name, svg)
}

#[test]
fn the_step_that_is_shown_is_exported_with_its_sentence() {
    let mut driver = Driver::with("BAAB........");
    driver.keys(&[Key::F5, Key::ArrowRight]);
    driver.chord(CTRL, Key::E);
    assert!(!driver.sees("Every level of the set"));
    driver.click("The current step, with its sentence");
    let (name, svg) = export_svg(&mut driver);
    assert!(name.ends_with("-step-2.svg"), "{name}");
    assert!(svg.contains(">Step 2 of 2: B joins (1, 1) to (1, 4) in a straight line.<"));
}

#[test]
fn an_impossible_board_is_never_called_a_solution() {
    let mut driver = Driver::with("ABCC/BA**");
    driver.chord(CTRL, Key::E);
    assert!(!driver.sees("The solution"));
    driver.click("The moves, which do not clear the board");
    driver.expect("This game ends after 1 move, with tiles left.");
    let (name, svg) = export_svg(&mut driver);
    assert!(name.ends_with("-impossible.svg"), "{name}");
    assert!(svg.contains(">Impossible: this board cannot be cleared."));
}

#[test]
fn a_set_is_exported_as_a_contact_sheet() {
    let mut driver = Driver::new();
    let set = r#"{"version": 1, "title": "One", "board": ["AA"]}
{"version": 1, "title": "Two", "board": ["AB", "BA"]}
"#;
    driver.open("set.jsonl", set);
    driver.chord(CTRL, Key::E);
    driver.click("Every level of the set");
    let (name, svg) = export_svg(&mut driver);
    assert_eq!(name, "set-sheet.svg");
    for text in [
        ">1. One<",
        ">Solvable, score 0<",
        ">2. Two<",
        ">Impossible<",
    ] {
        assert!(svg.contains(text), "{text}");
    }
}

#[test]
fn a_paste_that_brings_nothing_says_so() {
    let mut driver = Driver::with("AA");
    driver.send([Event::Paste(String::new())]);
    driver.expect("The clipboard holds no text, and no picture that Sacheon can read.");
}

#[test]
fn the_picture_is_copied() {
    let mut driver = Driver::with("AA");
    driver.chord(CTRL, Key::E);
    driver.expect("Preview of the picture");
    let size = preview_size(&driver).map(|side| side as usize);
    driver.click("Copy picture");
    assert_eq!(driver.harness.state().copied_picture_size, Some(size));
    assert!(driver.state().dialogs().is_empty());
    assert_eq!(driver.state().notices(), [Notice::PictureCopied(None)]);
}

#[test]
fn the_game_export_previews_its_own_form_and_names_the_unfit_levels() {
    let mut driver = Driver::new();
    let set = ["AA", "ABAB", "A", "CDCD"].map(|row| format!("{{\"board\":[\"{row}\"]}}\n"));
    driver.open("set.jsonl", &set.concat());
    driver.chord(CTRL | Modifiers::SHIFT, Key::E);
    for text in [
        "\"cells\": [",
        "[1, 1]",
        "Go to level 2: Impossible",
        "Go to level 4: Impossible",
        "Go to level 3: Unfinished draft",
    ] {
        driver.expect(text);
    }
    driver.click("This level as CSV");
    driver.expect("1,1");
    assert!(!driver.sees("\"cells\"") && !driver.sees("Impossible: levels"));
}
