//! The level list, and a designer's whole job.

use super::*;
use crate::design::Difficulty;

const CTRL_SHIFT: Modifiers = CTRL.plus(Modifiers::SHIFT);
const SET: &str = r#"{"board":["AA"],"title":"Pair"}
{"board":7}
{"board":["AB","BA"],"expect":{"verdict":"solvable"}}
{"board":["B","B"]}
"#;

impl Driver {
    pub(super) fn fill(&mut self, name: &str, text: &str) {
        self.control(name).focus();
        self.settle();
        self.write(text);
    }

    fn puzzles(&self) -> Vec<Puzzle> {
        let levels = self.state().document().levels().iter();
        let without_proof = |puzzle: &Puzzle| Puzzle {
            solution: [].into(),
            ..puzzle.clone()
        };
        levels.map(|level| without_proof(level.puzzle())).collect()
    }

    fn efforts(&self) -> Vec<u64> {
        let levels = self.state().document().levels().iter();
        levels
            .map(|level| self.state().level_results().grade(level).unwrap().effort)
            .collect()
    }

    fn difficulties(&self) -> Vec<Difficulty> {
        let levels = self.state().document().levels().iter();
        levels
            .map(|level| {
                self.state()
                    .level_results()
                    .grade(level)
                    .unwrap()
                    .score
                    .difficulty()
            })
            .collect()
    }
}

#[test]
fn a_set_opens_as_a_list_that_the_keys_and_the_pointer_work() {
    let mut driver = Driver::new();
    assert!(!driver.sees("Add a level"));
    driver.open("set.jsonl", SET);
    assert_eq!(driver.board(), "AA");
    driver.expect("1. Pair, Solvable, Easy");
    driver.expect("Level 3, Not as expected, Impossible");
    driver.expect("Level 4, Solvable, Same as 1, Easy");
    driver.keys(&[Key::PageDown]);
    driver.expect("This level could not be read");
    driver.keys(&[Key::PageDown]);
    assert_eq!(driver.board(), "AB/BA");

    let from = driver
        .control("1. Pair, Solvable, Easy, 0/100, effort 1")
        .rect()
        .center();
    let to = driver
        .control("Level 3, Not as expected, Impossible")
        .rect()
        .center_bottom();
    let press = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    for event in [
        Event::PointerMoved(from),
        press(from, true),
        Event::PointerMoved(to),
        press(to, false),
    ] {
        driver.send([event]);
    }
    driver.expect("3. Pair");
    driver.chord(CTRL, Key::PageDown);
    driver.expect("4. Pair");
    driver.chord(CTRL, Key::Delete);
    driver.expect("3 levels");

    let mut driver = driver.relaunch();
    driver.expect("this set of 3 levels");
    driver.click("Recover");
    driver.expect("Level 1, Unreadable");
    assert_eq!(driver.read("set.jsonl"), SET);
}

#[test]
fn the_key_that_deletes_a_word_in_a_field_deletes_no_level() {
    let mut driver = Driver::new();
    driver.open("set.jsonl", SET);
    driver.chord(CTRL, Key::K);
    driver.write("A");
    driver.chord(CTRL, Key::Delete);
    assert_eq!(driver.puzzles().len(), 4);
}

#[test]
fn twelve_levels_are_generated_edited_saved_exported_and_imported_with_nothing_lost() {
    let mut driver = Driver::new();
    driver.chord(CTRL, Key::G);
    driver.click("Several new boards, as a set of levels");
    driver.click("More options");
    driver.fill("Seed", "1");
    driver.fill("Levels", "12");
    driver.keys(&[Key::Enter]);
    let rising: Vec<_> = Difficulty::ALL
        .iter()
        .flat_map(|&level| [level; 4])
        .collect();
    let mut difficulties = driver.difficulties();
    difficulties.sort();
    assert_eq!(difficulties, rising);
    assert!(driver.efforts().is_sorted());
    driver.chord(CTRL, Key::I);
    driver.write("=Opening");
    driver.click("Apply");
    driver.click("Add a field, such as a time limit…");
    driver.write("time");
    driver.fill("Default of field 1", "90");
    driver.click("Apply");
    for index in 0..12 {
        driver.fill("time", &index.to_string());
        driver.keys(&[Key::Enter, Key::PageDown]);
    }
    for _ in 0..11 {
        driver.chord(CTRL, Key::PageUp);
    }
    assert!(!driver.efforts().is_sorted());
    driver.click("Put the levels in order of effort");
    assert!(driver.efforts().is_sorted());
    let made = driver.puzzles();
    driver.chord(CTRL, Key::S);
    driver.answer_path("world");

    let mut driver = driver.relaunch();
    driver.chord(CTRL, Key::O);
    driver.answer_path("world.jsonl");
    driver.chord(CTRL_SHIFT, Key::E);
    driver.fill("First kind (A)", "100");
    driver.keys(&[Key::Enter]);
    driver.answer_path("game.json");
    let game: serde_json::Value = serde_json::from_str(&driver.read("game.json")).unwrap();
    let levels = game.as_array().unwrap();
    assert!(
        levels
            .iter()
            .any(|level| level["title"] == "=Opening" && level["time"] == 0)
    );

    driver.chord(CTRL, Key::S);
    driver.chord(CTRL, Key::O);
    driver.answer_path("game.json");
    driver.expect("12 levels. This is the first");
    driver.click("Import");
    assert_eq!(driver.title(), "game.json - Sacheon");
    assert_eq!(driver.puzzles(), made);
}

#[test]
fn an_export_asks_for_the_slots_of_another_level_before_it_asks_for_a_file() {
    let mut driver = Driver::new();
    driver.open(
        "set.jsonl",
        "{\"board\": [\"AA\"]}\n{\"version\": 2, \"board\": [\"??\"]}\n",
    );
    driver.chord(CTRL_SHIFT, Key::E);
    driver.keys(&[Key::Enter]);
    driver.expect("its slots need a number");
    driver.fill("Slot of a shape", "99");
    driver.keys(&[Key::Enter]);
    driver.answer_path("game.json");
    assert!(driver.read("game.json").contains("[99, 99]"));
}
