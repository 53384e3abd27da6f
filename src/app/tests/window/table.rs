//! The table of a set, and working on several levels at once.

use super::*;

pub(super) const SET: &str = r#"{"version":3,"set":{"fields":[{"name":"id","type":"id"},{"name":"seconds","type":"number","default":90},{"name":"boss","type":"flag"}]}}
{"board":["AA"],"title":"Pond","meta":{"id":1}}
{"board":["ABBA"],"title":"=1+1","meta":{"id":2,"seconds":100}}
{"board":["AB","BA"],"title":"Cave","meta":{"id":3,"seconds":20}}
{"board":["ABCCBA"],"title":"Deep pond","meta":{"id":4}}
"#;

impl Driver {
    pub(super) fn with_set() -> Self {
        let mut driver = Self::new();
        driver.open("set.jsonl", SET);
        driver
    }

    fn with_table() -> Self {
        let mut driver = Self::with_set();
        driver.click("Table of the levels");
        driver
    }

    /// Each level's own value, as JSON.
    pub(super) fn values(&self, field: &str) -> Vec<&str> {
        let levels = self.state().document().levels().iter();
        levels
            .map(|level| level.values().get(field).unwrap_or(""))
            .collect()
    }

    fn titles(&self) -> Vec<&str> {
        let levels = self.state().document().levels().iter();
        levels.map(|level| &level.puzzle().title[..]).collect()
    }

    fn click_with(&mut self, modifiers: Modifiers, start_of_name: &str) {
        self.harness
            .get_by_label_contains(start_of_name)
            .click_modifiers(modifiers);
        self.settle();
    }

    fn paste_text(&mut self, text: &str) {
        self.send([Event::Paste(text.to_owned())]);
    }
}

fn key(key: Key) -> Event {
    Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    }
}

#[test]
fn a_column_is_typed_down_without_a_pause() {
    let mut driver = Driver::with_table();
    driver.click("Level 1, seconds: 90");
    let typed = ["30", "45", "60"].into_iter().flat_map(|value| {
        let digits = value.chars().map(|digit| Event::Text(digit.into()));
        digits.chain([key(Key::Enter)])
    });
    driver.send(typed);
    assert_eq!(driver.values("seconds"), ["30", "45", "60", ""]);
    driver.chord(CTRL, Key::Z);
    assert_eq!(driver.values("seconds"), ["30", "45", "20", ""]);
    driver.keys(&[Key::Delete, Key::ArrowRight, Key::Enter]);
    assert_eq!(driver.values("seconds"), ["30", "45", "", ""]);
    assert_eq!(driver.values("boss"), ["", "", "true", ""]);
}

#[test]
fn a_wrong_value_keeps_its_cell_open_and_says_why() {
    let mut driver = Driver::with_table();
    driver.click("Level 2, seconds: 100");
    driver.send([Event::Text("soon".into()), key(Key::Enter)]);
    driver.expect("is not a number");
    driver.send([Event::Text("5".into()), key(Key::Enter)]);
    assert_eq!(driver.values("seconds")[1], "5");
    assert!(!driver.sees("is not a number"));

    driver.click("Level 1, id: 1");
    driver.send([Event::Text("4".into()), key(Key::Enter)]);
    driver.expect("level 4 has that id");
    driver.keys(&[Key::Escape]);
    assert_eq!(driver.values("id"), ["1", "2", "3", "4"]);
}

#[test]
fn typing_filters_and_a_change_reaches_only_what_shows() {
    let mut driver = Driver::with_table();
    driver.chord(CTRL, Key::A);
    driver.send("POND".chars().map(|letter| Event::Text(letter.into())));
    driver.expect("2 of 4 levels");
    assert_eq!(driver.state().selected_levels(), [0, 3]);
    driver.fill("seconds", "7");
    driver.keys(&[Key::Enter]);
    assert_eq!(driver.values("seconds"), ["7", "100", "20", "7"]);
    driver.keys(&[Key::Escape]);
    driver.expect("Level 3, Title: Cave");
}

#[test]
fn sorting_orders_the_rows_by_value_and_leaves_the_set_alone() {
    let mut driver = Driver::with_table();
    for expected in ["20\n90\n90\n100\n", "100\n90\n90\n20\n"] {
        driver.click("Sort by seconds");
        driver.command("Copy the whole column");
        assert_eq!(driver.clipboard(), expected);
    }
    assert!(!driver.state().document().is_modified());
}

#[test]
fn a_column_goes_to_a_spreadsheet_as_text_and_comes_back() {
    let mut driver = Driver::with_table();
    driver.click("Level 1, Title: Pond");
    driver.chord(CTRL, Key::A);
    driver.send([Event::Copy]);
    assert_eq!(driver.clipboard(), "Pond\n'=1+1\nCave\nDeep pond\n");
    driver.paste_text("title\r\nOne\r\n'=2+2\r\n007\r\n\"Two\tparts\"\r\n");
    assert_eq!(driver.titles(), ["One", "=2+2", "007", "Two\tparts"]);

    driver.click("Level 2, seconds: 100");
    for (text, cause) in [
        ("1\nx\n", "Level 3, seconds"),
        ("1\n2\n3\n4\n", "has 4 rows"),
        ("", "clipboard"),
    ] {
        driver.paste_text(text);
        driver.expect(cause);
        assert_eq!(driver.values("seconds"), ["", "100", "20", ""]);
    }
    driver.paste_text("1\tTRUE\n2\tFALSE\n\n\n");
    assert_eq!(driver.values("seconds"), ["", "1", "2", ""]);
    assert_eq!(driver.values("boss"), ["", "true", "false", ""]);
}

#[test]
fn whole_rows_come_back_with_what_was_changed_in_them() {
    let mut driver = Driver::with_table();
    driver.chord(CTRL, Key::A);
    driver.send([Event::Copy]);
    let changed = driver.clipboard().replace("Cave", "Mine");
    driver.paste_text(&changed);
    assert_eq!(driver.titles(), ["Pond", "=1+1", "Mine", "Deep pond"]);
    assert_eq!(driver.values("seconds"), ["", "100", "20", ""]);
}

#[test]
fn several_levels_of_the_list_are_changed_moved_copied_and_deleted_together() {
    let mut driver = Driver::with_set();
    driver.click_with(Modifiers::SHIFT, "3. Cave");
    driver.click_with(CTRL, "2. =1+1");
    assert_eq!(driver.state().selected_levels(), [0, 2]);
    driver.command("Shisen-Sho");
    let levels = driver.state().document().levels().iter();
    let lanes: Vec<bool> = levels.map(|level| level.puzzle().rules.outside).collect();
    assert_eq!(lanes, [true, false, true, false]);

    driver.chord(CTRL, Key::PageDown);
    assert_eq!(driver.values("id"), ["2", "4", "1", "3"]);
    driver.click("Duplicate 2 levels");
    assert_eq!(driver.values("id"), ["2", "4", "1", "3", "5", "6"]);
    driver.click("Delete 2 levels");
    driver.chord(CTRL, Key::D);
    assert_eq!(driver.values("id"), ["2", "4", "1", "3", "7"]);
}

#[test]
fn dealing_again_makes_each_selected_board_solvable_in_one_step() {
    let mut driver = Driver::new();
    driver.open(
        "set.jsonl",
        &"{\"board\":[\"AB\",\"BA\"],\"meta\":{\"a\":1}}\n".repeat(3),
    );
    driver.chord(Modifiers::SHIFT, Key::PageDown);
    driver.click("Deal again");
    for name in [
        "Level 1, Solvable",
        "Level 2, Solvable",
        "Level 3, Impossible",
    ] {
        driver.expect(name);
    }
    assert_eq!(driver.values("a"), ["1"; 3]);
    driver.chord(CTRL, Key::Z);
    assert!(!driver.state().document().is_modified());
}

#[test]
fn a_filter_never_hides_the_level_that_keys_would_change() {
    let mut driver = Driver::with_table();
    driver.click("Level 1, Title: Pond");
    driver.send([Event::Text("nothing".into())]);
    driver.keys(&[Key::ArrowDown, Key::Delete, Key::Enter]);
    assert!(!driver.state().document().is_modified() && driver.state().shows_table());
    driver.click("Add a level");
    driver.expect("Level 2, id: 5");
}

#[test]
fn a_cell_that_is_only_looked_at_changes_nothing() {
    let mut driver = Driver::with_table();
    driver.click("Level 1, seconds: 90");
    driver.keys(&[Key::Enter, Key::Enter]);
    driver.chord(CTRL, Key::A);
    driver.keys(&[Key::F2]);
    driver.click("Level 3, Title: Cave");
    assert!(!driver.state().document().is_modified());
}
