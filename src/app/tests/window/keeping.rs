//! Recovery after a crash.

use eframe::egui::MissingGlyphPolicy;

use super::*;
use crate::app::state::Edit;
use crate::app::system::load_preferences;

const FILE: &str = "{\"board\": [\"AA..\"]}";

fn edited_file() -> Driver {
    let mut driver = Driver::new();
    driver.open("board.json", FILE);
    driver.keys(&[Key::B]);
    driver
}

fn assert_loaded(state: &std::path::Path, preferences: &str) {
    let loaded = load_preferences(&Environment {
        folder: Some(state.to_owned()),
        ..Environment::default()
    });
    let loaded = serde_json::to_value(loaded).unwrap();
    for (name, value) in serde_json::from_str::<serde_json::Map<_, _>>(preferences).unwrap() {
        assert_eq!(loaded[&name], value, "{name}");
    }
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
            && driver.state().document().is_modified()
            && driver.read("board.json") == FILE
    );
    let mut driver = driver.relaunch();
    driver.click("Discard");
    assert!(!driver.relaunch().sees("Recover"));
}

/// These bytes are what version 1 leaves on disk, so they must never change.
#[test]
fn the_recovery_file_and_preferences_of_version_1_still_open() {
    let folder = TempDir::new().unwrap();
    let puzzle = include_str!("../../../../tests/inputs/every-field-v1.json");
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

    assert_loaded(&state, preferences);
    let mut driver = Driver::in_folder(folder);
    // The title is Korean, and the harness has none of the system's fonts.
    driver
        .harness
        .ctx
        .set_missing_glyph_policy(MissingGlyphPolicy::Tofu);
    driver.expect("Recover unsaved work on garden.json?");
    driver.click("Recover");
    assert_eq!(driver.state().document().puzzle(), &puzzle.parse().unwrap());
    assert!(driver.title().contains("garden.json"));
}

#[test]
fn two_windows_keep_separate_files_and_leave_each_other_alone() {
    let driver = edited_file();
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
    let environment = Environment {
        folder: Some(driver.path("state")),
        ..Environment::default()
    };
    let mut second = App::new(&eframe::egui::Context::default(), environment);
    second.poll();
    assert!(second.state.dialogs().is_empty());
    second.apply([Action::Edit(Edit::Clear)]);
    wait_for(2);
}

/// These bytes are what version 2 leaves on disk, so they must never change.
#[test]
fn the_recovery_file_of_a_set_and_the_preferences_of_version_2_still_open() {
    let folder = TempDir::new().unwrap();
    let state = folder.path().join("state");
    let preferences = r#"{"language": "en", "game_export": {"form": "csv",
        "numbers": {"empty": -1, "wall": -2, "first": 0, "slot": 99}}}"#;
    let recovery = r#"world.jsonl
set 1
{"at":0,"removed":0,"added":[["","{\"board\":[\"AA\"]}\n"],["","{\"board\":[\"BB\"]}\n"]],"head":"","tail":"","has_windows_line_ends":false}
{"at":0,"removed":1,"added":[["","{\"version\":2,\"board\":[\"??\"]}\n"]],"head":"","tail":"","has_windows_line_ends":false}
"#;
    std::fs::create_dir_all(state.join("recovery")).unwrap();
    std::fs::write(state.join("preferences.json"), preferences).unwrap();
    std::fs::write(state.join("recovery/window-1.unsaved"), recovery).unwrap();

    assert_loaded(&state, preferences);
    let mut driver = Driver::in_folder(folder);
    driver.click("Recover");
    assert_eq!(driver.board(), "??");
    driver.keys(&[Key::PageDown]);
    assert_eq!(driver.board(), "BB");
}

/// These files are what version 3 leaves on disk, so they must never change.
#[test]
fn a_recovery_file_with_settings_and_preferences_with_exports_still_open() {
    let folder = TempDir::new().unwrap();
    let state = folder.path().join("state");
    let preferences = include_str!("../../../../tests/inputs/stored/preferences-with-exports.json");
    let recovery = include_str!("../../../../tests/inputs/stored/recovery-with-settings.unsaved");
    std::fs::create_dir_all(state.join("recovery")).unwrap();
    std::fs::write(state.join("preferences.json"), preferences).unwrap();
    std::fs::write(state.join("recovery/window-1.unsaved"), recovery).unwrap();

    assert_loaded(&state, preferences);
    let mut driver = Driver::in_folder(folder);
    driver.click("Recover");
    assert_eq!(
        driver.values("seconds"),
        ["30", "50", "60", "90", "120", "180"]
    );
    let settings = driver.state().document().settings();
    assert_eq!(settings.fields.len(), 3);
    assert!(
        settings
            .export_path
            .as_ref()
            .unwrap()
            .ends_with("game/levels.json")
    );
}
