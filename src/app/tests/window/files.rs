use std::path::Path;
use std::sync::Arc;

use super::*;

#[test]
fn a_board_is_saved_and_reopened_from_the_recent_files() {
    let mut driver = Driver::with("..");
    driver.click_cells(&[(1, 1), (1, 2)]);
    assert_eq!(driver.title(), "Untitled* - Sacheon");
    driver.chord(CTRL, Key::S);
    driver.answer_path("pair");
    assert_eq!(driver.title(), "pair.json - Sacheon");
    assert!(!driver.sees("Untitled"));
    let mut driver = driver.relaunch();
    driver.menu(&["File", "Open recent", "pair.json"]);
    assert_eq!(driver.board(), "AA");
}

#[test]
fn a_bad_file_names_the_cell_and_leaves_the_board() {
    let mut driver = Driver::with("AA");
    driver.open("bad.txt", "BB.\nC@C\n");
    driver.expect("bad.txt could not be opened");
    driver.expect("ow 2, column 2");
    assert_eq!(driver.board(), "AA");
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl eframe::egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn one_question_names_the_dropped_files_in_doubt_and_the_one_that_cannot_be_read() {
    let mut driver = Driver::with("AA");
    let files = [
        ("a.csv", "1,-1,1"),
        ("b.txt", "BB"),
        ("c.csv", "1,-7,1\n2,-1,2"),
    ];
    for (name, text) in files {
        std::fs::write(driver.path(name), text).unwrap();
        let file = Arc::new(Dropped(driver.path(name)));
        driver.harness.input_mut().dropped_files.push(file);
    }
    driver.settle();
    driver.expect("How should these 2 files be read?");
    driver.expect("The other files leave no doubt");
    driver.expect("c.csv: Row 1, column 2");
    driver.click("Cancel");
    assert_eq!(driver.board(), "AA");
}

#[test]
fn nothing_replaces_or_closes_unsaved_work_without_asking() {
    let mut driver = Driver::with("..");
    driver.keys(&[Key::A]);
    std::fs::write(driver.path("dropped.txt"), "BB").unwrap();
    let drop_file = |driver: &mut Driver| {
        let file = Arc::new(Dropped(driver.path("dropped.txt")));
        driver.harness.input_mut().dropped_files.push(file);
        driver.settle();
    };
    let threats: [&dyn Fn(&mut Driver); 5] = [
        &|driver| driver.menu(&["File", "New…", "Create"]),
        &|driver| driver.menu(&["File", "Examples…", "Neighbours, Easy"]),
        &|driver| driver.chord(CTRL, Key::Q),
        &Driver::request_close,
        &drop_file,
    ];
    for threat in threats {
        threat(&mut driver);
        driver.expect("Save your changes to Untitled?");
        driver.click("Cancel");
        assert!(driver.board() == "A." && !driver.has_quit());
    }
    assert!(
        driver
            .harness
            .state()
            .commands
            .contains(&ViewportCommand::CancelClose)
    );
    drop_file(&mut driver);
    driver.click("Don't save");
    assert_eq!(driver.board(), "BB");
}

#[test]
fn a_pasted_example_becomes_a_puzzle_whose_expected_answer_is_compared() {
    let mut driver = Driver::with("AA");
    driver.send([Event::Paste("2\t4\t[\"NRYN\", \"ARYA\"]\t\"RYNA\"".into())]);
    driver.click("New puzzle");
    driver.expect("\"RYNA\" was taken as the expected answer");
    driver.click("Edit mode");
    driver.expect("Expected solvable as RYNA, but it is solvable as RYAN.");
    driver.click("Expect this one");
    driver.expect("As expected: solvable as RYAN.");
    driver.command("Clear the expected answer");
    assert!(!driver.sees("Expected answer") && driver.state().document().is_modified());
    driver.command("Copy as a list for code");
    assert_eq!(driver.clipboard(), "[\"NRYN\", \"ARYA\"]");
}

#[test]
fn a_draft_opens_with_its_odd_tiles_marked() {
    let mut driver = Driver::new();
    driver.open(
        "draft.txt",
        include_str!("../../../../tests/inputs/bad/three-of-a-kind.txt"),
    );
    driver.expect("Row 1, column 3: tile Q, odd count");
}
