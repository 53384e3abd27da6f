//! No work is ever lost.

use eframe::egui::MissingGlyphPolicy;

use super::*;
use crate::app::command::Command;
use crate::app::modes::{Editor, Tool};
use crate::app::preferences::Preferences;
use crate::atomic::{FAULT, Step};
use crate::puzzle::{Cell, Kind, Pos};
use crate::random::Random;

const FILE: &str = "{\"board\": [\"AA..\"]}";

fn edited_file() -> Driver {
    let mut driver = Driver::new();
    driver.open("board.json", FILE);
    driver.keys(&[Key::B]);
    driver
}

#[test]
fn a_failure_at_any_step_of_a_save_loses_nothing_and_keeps_the_window_open() {
    let mut driver = edited_file();
    for step in [
        Step::Resolve,
        Step::Create,
        Step::Permit,
        Step::Write,
        Step::Sync,
        Step::Rename,
    ] {
        FAULT.set(Some(step));
        driver.chord(CTRL, Key::Q);
        driver.click("Save");
        driver.expect("The disk is full");
        driver.click("Close");
        assert!(
            driver.read("board.json") == FILE
                && driver.app().document.is_modified()
                && !driver.has_quit(),
            "{step:?}"
        );
        assert_eq!(
            driver.folder.path().read_dir().unwrap().count(),
            2,
            "only the file and the state folder"
        );
    }
    FAULT.set(None);
    driver.chord(CTRL, Key::Q);
    driver.click("Save");
    assert!(driver.has_quit() && driver.read("board.json").contains("\"BA..\""));
    assert!(!driver.relaunch().sees("Recover"));
}

#[test]
fn cancelling_the_save_cancels_the_quit() {
    let mut driver = Driver::with("..");
    driver.keys(&[Key::A]);
    driver.request_close();
    driver.click("Save");
    driver.click("Cancel");
    assert!(!driver.has_quit());
}

#[test]
fn changed_bytes_on_disk_are_asked_about_and_a_touch_is_not() {
    let mut driver = edited_file();
    std::fs::write(driver.path("board.json"), FILE).unwrap();
    driver.chord(CTRL, Key::S);
    assert!(!driver.app().document.is_modified());
    std::fs::write(driver.path("board.json"), FILE).unwrap();
    driver.chord(CTRL, Key::S);
    driver.expect("board.json has changed on disk");
    assert_eq!(driver.read("board.json"), FILE);
    driver.click("Overwrite");
    assert!(driver.read("board.json").contains("\"BA..\""));
}

#[test]
fn unsaved_work_is_offered_until_it_is_recovered_or_discarded() {
    let mut driver = edited_file().relaunch();
    driver.expect("Recover unsaved work on board.json?");
    driver.click("Ask me next time");
    std::fs::write(driver.path("state/recovery/other.unsaved"), "half a fi").unwrap();
    let mut driver = driver.relaunch();
    assert!(driver.path("state/recovery/other.damaged").exists());
    driver.click("Recover");
    assert!(
        driver.board() == "BA.."
            && driver.app().document.is_modified()
            && driver.read("board.json") == FILE
    );
    let mut driver = driver.relaunch();
    driver.click("Discard");
    assert!(!driver.relaunch().sees("Recover"));
}

/// These bytes are what version 1 leaves on disk, so they must never change.
#[test]
fn the_recovery_file_and_preferences_of_version_1_still_open() {
    let (folder, puzzle) = (
        TempDir::new().unwrap(),
        include_str!("../../../tests/inputs/every-field-v1.json"),
    );
    let state = folder.path().join("state");
    let preferences = r#"{
        "theme": "dark", "scale": 1.25, "has_motion": false, "speed": 4.0, "recent_files": ["garden.json"],
        "show_welcome": false, "warns_of_lost_games": false, "window_size": [1000.0, 700.0], "is_maximised": true
    }"#;
    std::fs::create_dir_all(state.join("recovery")).unwrap();
    std::fs::write(state.join("preferences.json"), preferences).unwrap();
    std::fs::write(
        state.join("recovery/window-1.unsaved"),
        format!("garden.json\n{puzzle}"),
    )
    .unwrap();

    let loaded = Preferences::load(&Surroundings {
        folder: Some(state),
        has_native_dialogs: false,
    });
    let loaded = serde_json::to_value(loaded).unwrap();
    for (name, value) in serde_json::from_str::<serde_json::Map<_, _>>(preferences).unwrap() {
        assert_eq!(loaded[&name], value, "{name}");
    }
    let mut driver = Driver::in_folder(folder);
    // The title is Korean, and the harness has none of the system's fonts.
    driver
        .harness
        .ctx
        .set_missing_glyph_policy(MissingGlyphPolicy::Tofu);
    driver.expect("Recover unsaved work on garden.json?");
    driver.click("Recover");
    assert_eq!(driver.app().document.puzzle(), &puzzle.parse().unwrap());
}

#[test]
fn two_windows_keep_separate_files_and_leave_each_other_alone() {
    let mut driver = edited_file();
    let folder = driver.path("state/recovery");
    let count = || {
        folder
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .filter(|file| file.path().extension().is_some_and(|own| own == "unsaved"))
            .count()
    };
    let wait_for = |wanted| {
        assert!((0..6000).any(|_| count() == wanted || {
            std::thread::sleep(Duration::from_millis(10));
            false
        }));
    };
    wait_for(1);
    let mut second = App::new(
        &eframe::egui::Context::default(),
        driver.app().surroundings.clone(),
    );
    assert!(second.dialogs.is_empty());
    second.run(Command::Clear);
    wait_for(2);
}

fn random_edit(app: &mut App, random: &mut Random) {
    let board = app.document.board();
    let mut pos = || Pos::new(random.below(board.rows()), random.below(board.cols()));
    let (from, to) = (pos(), pos());
    let (editor, document): (&mut Editor, _) = (&mut app.editor, &mut app.document);
    editor.cursor = from;
    match random.below(6) {
        0 | 1 => {
            editor.choose(Tool::ALL[random.below(6)]);
            editor.press(document, from, false);
            editor.drag(document, to);
            editor.release(document);
        }
        2 => editor.type_cell(
            document,
            Kind::new(random.below(Kind::COUNT)).map_or(Cell::WALL, Cell::from),
        ),
        3 => {
            let text: String = (0..random.below(6))
                .map(|_| ['"', '\\', '\n', '가', '\0', '}', ' '][random.below(7)])
                .collect();
            let rules = reference::any_rules(random);
            document.edit("details", |puzzle| {
                (puzzle.title, puzzle.notes, puzzle.rules) = (text.clone(), text, rules);
            });
        }
        _ => {
            use Command as C;
            let edits: Vec<_> = Command::all()
                .filter(|command| {
                    matches!(
                        command,
                        C::InsertBefore(_)
                            | C::Delete(_)
                            | C::Flip(_)
                            | C::Rotate { .. }
                            | C::Settle
                            | C::Cut
                            | C::MirrorWalls(_)
                            | C::ClearExpected
                    )
                })
                .collect();
            app.run(*random.pick(&edits).unwrap());
        }
    }
}

#[test]
fn random_edits_undo_and_redo_exactly_and_every_state_survives_a_save() {
    let (mut random, mut one_column) = (Random::new(13), 0);
    let mut app = App::new(&eframe::egui::Context::default(), Surroundings::default());
    for _ in 0..100 {
        app.replace_document(Document::new(Puzzle::new(
            reference::any_board(&mut random, 3, 6),
            Rules::FRIENDS,
        )));
        let mut states = vec![app.document.puzzle().clone()];
        for _ in 0..30 {
            random_edit(&mut app, &mut random);
            app.editor.keep_within(app.document.board());
            let puzzle = app.document.puzzle();
            assert_eq!(puzzle.to_json().parse().as_ref(), Ok(puzzle));
            one_column +=
                usize::from(puzzle.board.cols() == 1 && puzzle.board.has_two_letter_label());
            states.push(puzzle.clone());
        }
        states.dedup();
        for state in states.iter().rev().skip(1) {
            app.document.undo();
            assert_eq!(app.document.puzzle(), state);
        }
        assert!(!app.document.is_modified());
        for state in &states[1..] {
            app.document.redo();
            assert_eq!(app.document.puzzle(), state);
        }
    }
    assert!(one_column > 20, "{one_column}");
}
