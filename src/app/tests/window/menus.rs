//! The menus, the list of all commands, and the ways in.

use super::*;
use crate::app::ui::{Command, Item, MENUS};

impl Driver {
    /// Every item of every menu, with the heads of submenus and what is under them.
    fn menu_items(&self) -> Vec<String> {
        let items = MENUS.iter().flat_map(|menu| menu.shown_items(self.state()));
        let names = items.flat_map(|item| match item {
            Item::Command(command) | Item::Only(_, command) => vec![command.name()],
            Item::Submenu(name, _, commands) => {
                let names = commands.iter().map(|command| command.name());
                names.chain([name.to_owned()]).collect()
            }
            Item::RecentFiles => {
                vec![String::new(); 1 + self.state().preferences().recent_files.len()]
            }
            Item::Line => Vec::new(),
        });
        names.collect()
    }

    fn offers(&self, command: Command) -> bool {
        self.menu_items().contains(&command.name())
    }
}

#[test]
fn the_menus_are_short_and_hold_only_what_applies() {
    let mut driver = Driver::new();
    for number in 0..8 {
        driver.open(&format!("{number}.json"), r#"{"board": ["AA"]}"#);
    }
    assert!(driver.menu_items().len() <= 60, "{:?}", driver.menu_items());
    assert!(driver.offers(Command::CheckAnswer) && driver.offers(Command::CopyAsTable));
    assert!(!driver.offers(Command::DeleteLevel) && !driver.offers(Command::FailingDeal));
    for menu in MENUS {
        driver.menu(&[&Message::new(menu.name).to_string()]);
        for item in menu.shown_items(driver.state()) {
            if let Item::Command(command) = item {
                driver.expect(&command.name());
            }
        }
        driver.keys(&[Key::Escape]);
    }

    let mut shisen = Driver::with_rules("AA", Rules::SHISEN);
    assert!(!shisen.offers(Command::CheckAnswer) && !shisen.offers(Command::CopyAsTable));
    shisen.chord(CTRL, Key::K);
    shisen.expect("Check my answer");
    let shape = Driver::with("??");
    assert!(shape.offers(Command::DealIntoShape) && !shape.offers(Command::Solve));
}

#[test]
fn a_command_is_found_in_either_language_and_says_why_it_is_dimmed() {
    let mut driver = Driver::with("AB/AB");
    driver.command("rot anti");
    assert_eq!(driver.board(), "BB/AA");
    driver.command("undo");
    assert_eq!(driver.board(), "AB/AB");
    driver
        .harness
        .ctx
        .set_missing_glyph_policy(eframe::egui::MissingGlyphPolicy::Tofu);
    driver.command("좌우 뒤집");
    assert_eq!(driver.board(), "BA/BA");

    driver.command("cut");
    let row = driver.control("Cut").accesskit_node();
    assert_eq!(row.description().as_deref(), Some("Nothing is selected"));
    driver.write("sort by");
    driver.expect("No command for this board");
    driver.keys(&[Key::Escape]);

    driver.command("check my");
    driver.write("BA");
    driver.keys(&[Key::Enter]);
    driver.expect("Step 1 is wrong");
    driver.keys(&[Key::F1]);
    driver.expect("Ctrl+Shift+N");
}

#[test]
fn the_board_has_most_of_the_width_beside_a_set() {
    let mut driver = Driver::new();
    driver.open("set.jsonl", "{\"board\":[\"AA\"]}\n{\"board\":[\"BB\"]}");
    let board = driver.control("Board, 1 rows by 2 columns").rect();
    assert!(board.width() >= 0.55 * 1280.0, "{board:?}");
}

#[test]
fn solve_keeps_the_fix_of_an_impossible_board_in_view() {
    let mut driver = Driver::with("AB/BA");
    driver.keys(&[Key::F5]);
    assert!(!driver.sees("Check my answer"));
    driver.harness.get_by_label_contains("Apply: ").click();
    driver.settle();
    driver.expect("This board can be cleared");
}

#[test]
fn a_case_is_pasted_from_the_first_window_and_from_new() {
    let mut driver = Driver::new();
    driver.click("Paste a case");
    driver.write("A@A");
    driver.expect("is not a cell");
    driver.write("1, 2, [\"CC\"]");
    driver.click("Open");
    assert_eq!(driver.board(), "CC");
    assert!(!driver.sees("Look at an example"));
    driver.menu(&["File", "New…", "Look at an example"]);
    driver.expect("Neighbours");
}

#[test]
fn a_later_start_brings_back_the_last_file_if_that_is_still_there() {
    let mut driver = Driver::new();
    let first_board = driver.board();
    driver.open("last.json", r#"{"board": ["CC"]}"#);
    for board in ["CC", &first_board] {
        driver = driver.relaunch();
        driver.app().apply([Action::File(FileAction::Restore)]);
        driver.settle();
        assert_eq!(driver.board(), board);
        assert!(driver.state().dialogs().is_empty());
        _ = std::fs::remove_file(driver.path("last.json"));
    }
}
