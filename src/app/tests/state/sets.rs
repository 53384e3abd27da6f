//! A set of levels as one document.

use std::sync::Arc;

use super::*;
use crate::app::system::recovery::journal::{self, Journal};
use crate::format::{Numbers, ReadOptions};
use crate::random::Random;

const HEAD: &str = "\u{FEFF}// World 1\r\n";
const LINES: [&str; 4] = [
    "{ \"board\": [\"AA..\"],   \"meta\": {\"z\": 1.50, \"a\": \"7\"} }\r\n",
    "{\"board\": 7}\r\n",
    "\r\n// the knot\r\n{\"title\":\"\\u004bnot\",\"board\":[\"AB\",\"BA\"],\"expect\":{\"verdict\":\"solvable\"}}\r\n",
    "{\"board\":[\"..CC\"]}",
];

impl Studio {
    fn with_set() -> Self {
        let mut studio = Self::with("ZZ");
        studio.open("set.jsonl", &format!("{HEAD}{}", LINES.concat()));
        studio
    }

    fn boards(&self) -> Vec<String> {
        let levels = self.state.document().levels().iter();
        levels.map(|level| slashed(&level.puzzle().board)).collect()
    }

    fn current(&self) -> usize {
        self.state.document().current()
    }

    fn import(&self) -> &Import {
        match self.state.dialogs().top() {
            Some((_, Dialog::Import(import))) => import,
            other => panic!("{other:?}"),
        }
    }
}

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
fn a_level_that_is_deleted_during_a_game_comes_back_with_undo() {
    let mut studio = Studio::with_set();
    studio.level(LevelAction::GoTo(3));
    studio.act(Action::Show(Tab::Play));
    studio.level(LevelAction::Delete);
    studio.act(Action::Undo);
    assert_eq!(studio.boards().len(), 4);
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
fn the_list_marks_what_fails_and_what_repeats() {
    let mut studio = Studio::with_set();
    let marks = |studio: &Studio| -> Vec<_> {
        let level_results = studio.state.level_results();
        let levels = studio.state.document().levels().iter();
        levels
            .map(|level| {
                (
                    level_results
                        .summary(level)
                        .map(|summary| summary.is_failing),
                    level_results.original_of(level),
                )
            })
            .collect()
    };
    assert_eq!(
        marks(&studio),
        [
            (Some(false), None),
            (None, None),
            (Some(true), None),
            (Some(false), Some(0))
        ]
    );
    studio.type_cells("*");
    assert_eq!(marks(&studio)[3], (Some(false), None));
    studio.act(Action::Undo);
    assert_eq!(marks(&studio)[3], (Some(false), Some(0)));
}

#[test]
fn one_step_gives_every_level_the_same_rules_and_each_is_checked_again() {
    let mut studio = Studio::with("ZZ");
    studio.open(
        "game.json",
        "[{\"cells\": [[1,1]]}, {\"cells\": [[1,2,1,2]]}]",
    );
    let last_status = |studio: &Studio| {
        let last = &studio.state.document().levels()[1];
        studio
            .state
            .level_results()
            .summary(last)
            .unwrap()
            .status
            .clone()
    };
    studio.level(LevelAction::ChangeRules(RuleChange::to(Rules::SHISEN)));
    studio.level(LevelAction::ShareRules);
    assert_eq!(last_status(&studio), Status::Decided(Verdict::Solvable));
    studio.act(Action::Undo);
    assert_eq!(last_status(&studio), Status::Decided(Verdict::Impossible));
}

#[test]
fn one_history_covers_every_change_and_goes_to_its_level() {
    let mut random = Random::new(12);
    let mut studio = Studio::with("ZZ");
    let boards: Vec<String> = (1..200)
        .map(|gaps| format!("{}AA", ".".repeat(gaps)))
        .collect();
    let set: Vec<String> = boards
        .iter()
        .map(|board| format!("{{\"board\":[\"{board}\"]}}"))
        .collect();
    studio.open("many.jsonl", &set.join("\n"));
    let mut twin = boards.clone();
    let mut steps = Vec::new();
    for _ in 0..300 {
        let from = random.below(twin.len());
        let to = random.below(twin.len());
        let before = twin.clone();
        studio.level(LevelAction::GoTo(from));
        let version = studio.state.document().version();
        match random.below(4) {
            0 => {
                twin.insert(from, twin[from].clone());
                studio.level(LevelAction::Duplicate);
            }
            1 => {
                twin.remove(from);
                studio.level(LevelAction::Delete);
            }
            2 => {
                let moved = twin.remove(from);
                twin.insert(to, moved);
                studio.level(LevelAction::Move { from, to });
            }
            _ => {
                twin[from] = twin[from].chars().rev().collect();
                studio.edit(Edit::Flip(Axis::Column));
            }
        }
        assert_eq!(studio.boards(), twin);
        if studio.state.document().version() != version {
            steps.push((before, from));
        }
    }
    assert!(steps.len() > 280);
    for (before, index) in steps.iter().rev() {
        studio.level(LevelAction::GoTo(0));
        studio.act(Action::Undo);
        assert_eq!((&studio.boards(), studio.current()), (before, *index));
    }
    assert!(!studio.is_modified());
    for _ in &steps {
        studio.act(Action::Redo);
    }
    assert_eq!(studio.boards(), twin);
}

#[test]
fn an_edit_shares_the_other_levels_and_adds_one_line_to_the_recovery_file() {
    let mut studio = Studio::with_set();
    let path = studio.path("window.unsaved");
    let mut journal = Journal::default();
    let untouched = studio.state.document().levels()[2].clone();
    let mut last = String::new();
    let changes = [
        Action::Edit(Edit::Flip(Axis::Column)),
        Action::Level(LevelAction::Duplicate),
        Action::Level(LevelAction::Move { from: 4, to: 0 }),
        Action::Level(LevelAction::Delete),
        Action::Edit(Edit::Clear),
    ];
    for change in changes {
        studio.act(change);
        journal
            .write(&path, studio.state.unsaved_work().unwrap())
            .unwrap();
        let now = studio.read("window.unsaved");
        assert!(last.is_empty() || now.strip_prefix(&last).unwrap().lines().count() == 1);
        last = now;
        let recovered = journal::read(&path).unwrap().set;
        assert_eq!(&recovered.levels, studio.state.document().levels());
        assert_eq!(recovered.to_file(), studio.state.document().set().to_file());
    }
    assert!(!last.lines().last().unwrap().contains("knot"));
    assert!(Arc::ptr_eq(
        &untouched,
        &studio.state.document().levels()[3]
    ));
    studio.write("window.unsaved", &(last + "{\"at\":0,\"rem"));
    assert_eq!(
        &journal::read(&path).unwrap().set.levels,
        studio.state.document().levels()
    );
}

#[test]
fn pasted_and_dropped_levels_can_join_the_set() {
    let mut studio = Studio::with("AA");
    studio.act(Action::Paste("BB".into()));
    studio.answer(Choice::AddToSet);
    studio.act(Action::Paste("['CC']\n['DD']".into()));
    studio.answer(Choice::AddToSet);
    studio.write("cave.txt", "EE");
    studio.write("hill.txt", "FF");
    studio.file(FileAction::Drop(vec![
        studio.path("cave.txt"),
        studio.path("hill.txt"),
    ]));
    studio.answer(Choice::AddToSet);
    assert_eq!(studio.boards(), ["AA", "BB", "CC", "DD", "EE", "FF"]);
    assert_eq!(studio.state.document().puzzle().title, "cave");
}

#[test]
fn a_field_keeps_its_type_its_place_and_its_spelling() {
    let mut puzzle: Puzzle = LINES[0].parse().unwrap();
    let mut own = meta_members::of(&puzzle).unwrap();
    for (name, value) in [
        ("time", "90"),
        ("hint", "look \"left\""),
        ("stars", "[1,2]"),
    ] {
        own.push(MetaMember {
            name: name.into(),
            value: value.into(),
        });
    }
    meta_members::set(&mut puzzle, &own);
    assert_eq!(
        puzzle.extras[0].1,
        r#"{"z":1.50,"a":"7","time":90,"hint":"look \"left\"","stars":[1,2]}"#
    );
    assert_eq!(
        meta_members::of(&puzzle.to_json().parse().unwrap()),
        Some(own)
    );
    meta_members::set(&mut puzzle, &[]);
    assert!(puzzle.extras.is_empty());
    assert_eq!(
        meta_members::of(&r#"{"board":["AA"],"meta":[1]}"#.parse().unwrap()),
        None
    );
}

#[test]
fn an_export_repeats_for_its_own_document_and_level_and_spares_puzzle_files() {
    let mut studio = Studio::with_set();
    let numbers = Numbers {
        empty: Some(-1),
        wall: Some(-2),
        first: Some(0),
        slot: None,
    };
    studio.write("mine.json", LINES[3]);
    studio.file(FileAction::ExportForGame(GameSettings {
        format: GameFormat::Grid,
        numbers,
    }));
    studio.type_path("mine.json");
    studio.answer(Choice::Cancel);
    assert_eq!(studio.read("mine.json"), LINES[3]);

    studio.file(FileAction::ExportForGame(GameSettings {
        format: GameFormat::Csv,
        numbers,
    }));
    studio.type_path("one.csv");
    studio.type_cells("BB");
    studio.file(FileAction::RepeatExport);
    assert_eq!(studio.read("one.csv").trim(), "1,1,-1,-1");
    studio.write("one.csv", "by hand");
    studio.file(FileAction::RepeatExport);
    assert_eq!(studio.read("one.csv"), "by hand");
    studio.answer(Choice::Overwrite);
    studio.level(LevelAction::GoTo(3));
    studio.file(FileAction::RepeatExport);
    studio.type_path("four.csv");
    assert_eq!(studio.read("one.csv").trim(), "1,1,-1,-1");
    studio.file(FileAction::Save);
    studio.open("other.txt", "ZZ");
    studio.file(FileAction::RepeatExport);
    assert!(matches!(
        studio.state.dialogs().top(),
        Some((_, Dialog::GameExport))
    ));
}

#[test]
fn a_file_of_numbers_in_doubt_is_asked_about_and_a_plain_one_is_not() {
    let mut studio = Studio::with("ZZ");
    studio.open("plain.csv", "1,0,1");
    assert_eq!(studio.board(), "A.A");
    studio.act(Action::Paste("0,-1,1\n1,-1,0".into()));
    assert!(studio.import().files[0].path.is_none());
    studio.open("export.csv", "1,99,1\n0,99,0");
    assert_eq!(studio.import().options.numbers.slot, Some(99));
    studio.open("tiled.csv", "0,-1,1\n1,-1,0");
    assert!(studio.import().keys.is_empty());
    let numbers = Numbers {
        empty: Some(-1),
        wall: None,
        first: Some(0),
        slot: None,
    };
    studio.file(FileAction::PreviewImport(ReadOptions {
        numbers,
        key: None,
    }));
    studio.file(FileAction::AcceptImport);
    assert_eq!(studio.board(), "A.B/B.A");
    studio.open(
        "layers.json",
        r#"{"floor": [[1,1],[1,1]], "tiles": [[1,2],[1,2]]}"#,
    );
    assert_eq!(studio.import().keys, ["floor", "tiles"]);
    studio.file(FileAction::PreviewImport(ReadOptions {
        key: Some("tiles".into()),
        ..ReadOptions::default()
    }));
    studio.file(FileAction::AcceptImport);
    assert_eq!(studio.board(), "AB/AB");
}

fn drop_files(studio: &mut Studio, files: &[(&str, &str)]) {
    for (name, text) in files {
        studio.write(name, text);
    }
    let paths = files.iter().map(|(name, _)| studio.path(name)).collect();
    studio.file(FileAction::Drop(paths));
}

#[test]
fn dropped_files_share_one_question_whose_answer_is_for_those_in_doubt() {
    let files = [
        ("tiled.csv", "0,-1,1\n1,-1,0"),
        ("plain.csv", "1,0,1"),
        ("layers.json", r#"{"floor": [[1,1]], "tiles": [[2,2]]}"#),
        ("level.json", r#"{"cells": [[0,-1,-1,0]]}"#),
    ];
    let mut studio = Studio::with("ZZ");
    studio.type_cells("YY");
    drop_files(&mut studio, &files);
    let (dialog, _) = studio.state.dialogs().top().unwrap();
    studio.act(Action::CloseDialog(dialog));
    assert!(studio.state.dialogs().is_empty());
    assert_eq!(studio.boards(), ["YY"]);

    drop_files(&mut studio, &files);
    assert_eq!(studio.import().in_doubt().count(), 3);
    assert_eq!(studio.import().keys, ["floor", "tiles"]);
    studio.file(FileAction::PreviewImport(ReadOptions {
        numbers: Numbers {
            empty: Some(-1),
            first: Some(0),
            ..Numbers::default()
        },
        key: Some("tiles".into()),
    }));
    studio.file(FileAction::AcceptImport);
    studio.answer(Choice::AddToSet);
    assert_eq!(studio.boards(), ["YY", "A.B/B.A", "A.A", "CC", "A..A"]);
}

#[test]
fn a_dropped_file_that_the_answer_cannot_read_holds_the_others_back() {
    let mut studio = Studio::with("ZZ");
    drop_files(
        &mut studio,
        &[("one.csv", "1,-1,1"), ("two.csv", "1,-1,1\n2,-7,2")],
    );
    studio.file(FileAction::AcceptImport);
    assert!(!studio.import().reads());
    assert_eq!(studio.boards(), ["ZZ"]);
}

#[test]
fn an_unreadable_level_takes_no_paste() {
    let mut studio = Studio::with_set();
    studio.act(Action::Copy(Copied::Rows));
    studio.level(LevelAction::GoTo(1));
    studio.act(Action::Paste(studio.clipboard.as_str().into()));
    assert!(!matches!(
        studio.state.notices(),
        [.., Notice::BoardGrew(_)]
    ));
    studio.act(Action::Copy(Copied::Rows));
    assert!(!studio.is_modified());
}

#[test]
fn a_dropped_file_waits_for_the_dialog_to_close_and_gives_its_name() {
    let mut studio = Studio::with_set();
    studio.write("cave.txt", "EE");
    let drop = |studio: &mut Studio| studio.file(FileAction::Drop(vec![studio.path("cave.txt")]));
    studio.act(Action::OpenDialog(Dialog::Rename));
    drop(&mut studio);
    assert!(studio.state.notices().contains(&Notice::DropOnDialog));
    let Some((id, Dialog::Rename)) = studio.state.dialogs().top() else {
        panic!("the dialog stays on top");
    };
    studio.act(Action::CloseDialog(id));
    drop(&mut studio);
    studio.answer(Choice::AddToSet);
    assert_eq!(studio.state.document().puzzle().title, "cave");
}

#[test]
fn an_export_that_was_cancelled_does_not_change_the_one_that_repeats() {
    let mut studio = Studio::with("AA.");
    let mut settings = GameSettings {
        format: GameFormat::Csv,
        numbers: Numbers::default(),
    };
    studio.file(FileAction::ExportForGame(settings));
    studio.type_path("one.csv");
    settings.numbers.first = Some(7);
    studio.file(FileAction::ExportForGame(settings));
    studio.act(Action::CloseDialog(studio.state.dialogs().top().unwrap().0));
    studio.type_cells("BB");
    studio.file(FileAction::RepeatExport);
    assert_eq!(studio.read("one.csv").trim(), "2,2,0");
}

#[test]
fn an_export_is_not_repeated_with_numbers_that_no_longer_cover_the_board() {
    let mut studio = Studio::with("AA.");
    studio.file(FileAction::ExportForGame(GameSettings::default()));
    studio.type_path("game.json");
    studio.type_cells("??");
    studio.file(FileAction::RepeatExport);
    assert!(matches!(
        studio.state.dialogs().top(),
        Some((_, Dialog::GameExport))
    ));
}

#[test]
fn shared_rules_replace_a_levels_own_gravity_only_on_request() {
    use crate::puzzle::Gravity;
    for (choice, gravity) in [
        (Choice::KeepGravity, Gravity::Left),
        (Choice::ReplaceGravity, Gravity::None),
    ] {
        let mut studio = Studio::with("ZZ");
        let set = r#"{"rules":{"max_turns":2},"board":["AA"]}
            {"rules":{"gravity":"left"},"board":["BB"]}"#;
        studio.open("set.jsonl", set);
        studio.level(LevelAction::ShareRules);
        assert!(!studio.is_modified());
        studio.answer(choice);
        let rules = studio.state.document().levels()[1].puzzle().rules;
        assert_eq!((rules.max_turns, rules.gravity), (2, gravity));
    }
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
