//! A set's file keeps all that was not edited, and a save says what it leaves out.

use super::sets::{HEAD, LINES};
use super::*;

#[test]
fn a_save_changes_only_the_lines_that_were_edited_or_moved() {
    let mut studio = Studio::with_set();
    studio.file(FileAction::Save);
    assert_eq!(
        studio.read("set.jsonl"),
        format!("{HEAD}{}", LINES.concat())
    );
    studio.level(LevelAction::GoTo(1));
    studio.type_cells("A");
    assert!(!studio.is_modified(), "an unreadable level takes no edit");
    studio.level(LevelAction::Move { from: 3, to: 0 });
    studio.file(FileAction::Save);
    let rest = LINES[..3].concat();
    assert_eq!(
        studio.read("set.jsonl"),
        format!("{HEAD}{}\r\n{rest}", LINES[3])
    );
    studio.type_cells("BB");
    studio.file(FileAction::Save);
    let edited = crate::format::to_line(studio.state.document().puzzle());
    assert!(edited.contains("BBCC"));
    assert_eq!(
        studio.read("set.jsonl"),
        format!("{HEAD}{edited}\r\n{rest}")
    );
}

#[test]
fn a_bad_line_is_one_level_wherever_it_stands_and_is_saved_as_it_was() {
    let good = "{\"rules\":{\"max_turns\":2},\"board\":[[1,1]]}\n";
    let bad_lines = [
        "{\"vers\n",
        "{\n",
        "# my set\n",
        "hello\n",
        "=======\n",
        "[1,\n",
        "{\"board\":[\n\n",
        "{\"a\":1,\n\n",
    ];
    for bad in bad_lines {
        for (set, index) in [
            (format!("{bad}{good}{good}"), 0),
            (format!("// head\n{good}{bad}{good}"), 1),
            (format!("{good}{good}{bad}"), 2),
        ] {
            let mut studio = Studio::with("ZZ");
            studio.open("set.jsonl", &set);
            let mut boards = vec!["AA"; 2];
            boards.insert(index, ".");
            assert_eq!(studio.boards(), boards, "{set}");
            assert!(studio.state.document().levels()[index].error().is_some());
            studio.file(FileAction::Save);
            assert!(studio.state.dialogs().is_empty(), "{set}");
            assert_eq!(studio.read("set.jsonl"), set);
        }
    }
}

#[test]
fn a_save_says_when_it_leaves_out_a_level_that_has_no_line() {
    let mut studio = Studio::with("ZZ");
    studio.open("two.txt", "['AA']\n['BB', 'C']");
    studio.file(FileAction::Save);
    studio.type_path("two.jsonl");
    assert_eq!(studio.state.notices(), [Notice::SavedWithout(1)]);
}

#[test]
fn a_save_that_leaves_out_a_level_keeps_the_window_open() {
    let mut studio = Studio::with("ZZ");
    studio.open("two.txt", "['AA']\n['BB', 'C']");
    studio.type_cells("CC");
    studio.file(FileAction::Quit);
    studio.answer(Choice::Save);
    studio.type_path("two.jsonl");
    assert!(!studio.has_quit);
    assert_eq!(studio.state.notices(), [Notice::SavedWithout(1)]);
}

#[test]
fn a_set_that_changed_on_disk_is_replaced_only_on_request() {
    let mut studio = Studio::with_set();
    let theirs = "{\"board\":[\"XX\"]}\n{\"board\":[\"YY\"]}\n";
    studio.write("set.jsonl", theirs);
    studio.file(FileAction::Save);
    assert_eq!(studio.read("set.jsonl"), theirs);
    studio.answer(Choice::Overwrite);
    assert!(studio.read("set.jsonl").contains("the knot"));
}

#[test]
fn a_set_that_is_held_in_part_is_never_saved_over() {
    let set = "{\"board\":[\"AA\"]}\n".repeat(MAX_LEVELS + 1);
    let mut studio = Studio::with("ZZ");
    studio.write("long.jsonl", &set);
    let path = studio.path("long.jsonl");
    let contents = files::parse(
        &path,
        set.clone().into_bytes(),
        &mut crate::solver::Budget::unlimited(),
    );
    assert!(contents.is_cut_short && contents.kind == FileKind::Other);
    assert_eq!(contents.set.levels.len(), MAX_LEVELS);
    studio.level(LevelAction::Duplicate);
    studio.file(FileAction::Save);
    studio.type_path("long.jsonl");
    studio.answer(Choice::Cancel);
    assert!(studio.read("long.jsonl") == set);
}

#[test]
fn a_second_level_turns_a_puzzle_file_into_a_new_set() {
    let file = "{\n  \"board\": [\"AA\"]\n}\n";
    let mut studio = Studio::with("ZZ");
    studio.open("one.json", file);
    studio.level(LevelAction::Add);
    studio.file(FileAction::Save);
    studio.type_path("one.json");
    studio.answer(Choice::Cancel);
    studio.file(FileAction::Save);
    studio.type_path("two");
    assert_eq!(studio.read("one.json"), file);
    assert_eq!(studio.read("two.jsonl").lines().count(), 2);
}

#[test]
fn a_set_takes_its_own_extension_in_place_of_a_puzzles() {
    for (typed, written) in [("ch1.json", "ch1.jsonl"), ("ch1.5", "ch1.5.jsonl")] {
        let mut studio = Studio::with("AA");
        studio.level(LevelAction::Add);
        studio.file(FileAction::Save);
        studio.type_path(typed);
        assert_eq!(studio.read(written).lines().count(), 2);
    }
}
