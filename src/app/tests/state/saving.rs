//! No work is ever lost.

use super::*;
use crate::disk::{FAULT, WriteStep};
use crate::file_error::FileError;

const FILE: &str = "{\"board\": [\"AA..\"]}";

fn edited_file() -> Studio {
    let mut studio = Studio::with("AA");
    studio.open("board.json", FILE);
    studio.type_cells("B");
    studio
}

fn save(studio: &mut Studio) {
    studio.act(Action::File(FileAction::Save));
}

#[test]
fn a_failure_at_any_step_of_a_save_loses_nothing_and_keeps_the_window_open() {
    let mut studio = edited_file();
    for step in [
        WriteStep::Resolve,
        WriteStep::Create,
        WriteStep::Permit,
        WriteStep::Write,
        WriteStep::Sync,
        WriteStep::Rename,
    ] {
        FAULT.set(Some(step));
        studio.act(Action::File(FileAction::Quit));
        studio.answer(Choice::Save);
        assert!(matches!(
            studio.question(),
            Some(Question::Failed(_, Failure::Save(FileError::System { .. })))
        ));
        studio.answer(Choice::Close);
        assert_eq!(studio.read("board.json"), FILE, "{step:?}");
        assert!(
            studio.state.unsaved_work().is_some() && !studio.has_quit,
            "{step:?}"
        );
        assert_eq!(studio.folder.path().read_dir().unwrap().count(), 1);
    }
    FAULT.set(None);
    studio.act(Action::File(FileAction::Quit));
    studio.answer(Choice::Save);
    assert!(studio.has_quit && studio.state.unsaved_work().is_none());
    assert!(studio.read("board.json").contains("\"BA..\""));
}

#[test]
fn cancelling_the_save_cancels_the_quit() {
    let mut studio = Studio::with("..");
    studio.type_cells("A");
    studio.act(Action::File(FileAction::Quit));
    studio.answer(Choice::Save);
    let (prompt, _) = studio.state.dialogs().top().unwrap();
    studio.act(Action::CloseDialog(prompt));
    assert!(!studio.has_quit && studio.state.dialogs().is_empty());
}

#[test]
fn asking_to_quit_twice_asks_once() {
    let mut studio = edited_file();
    studio.act(Action::File(FileAction::Quit));
    studio.act(Action::File(FileAction::Quit));
    studio.answer(Choice::Cancel);
    assert!(studio.state.dialogs().is_empty());
}

#[test]
fn changed_bytes_on_disk_are_asked_about_and_a_touch_is_not() {
    let mut studio = edited_file();
    studio.write("board.json", FILE);
    save(&mut studio);
    assert!(!studio.is_modified());
    studio.write("board.json", FILE);
    save(&mut studio);
    assert_eq!(studio.read("board.json"), FILE);
    studio.answer(Choice::Overwrite);
    assert!(studio.read("board.json").contains("\"BA..\""));
}

#[test]
fn an_added_extension_never_overwrites_unasked() {
    let mut studio = Studio::with("AA");
    studio.write("kept.json", FILE);
    save(&mut studio);
    studio.type_path("kept");
    assert!(
        matches!(studio.question(), Some(Question::Replace(request)) if request.target.path.ends_with("kept.json"))
    );
    studio.answer(Choice::Cancel);
    assert_eq!(studio.read("kept.json"), FILE);
}

#[test]
fn saving_before_reopening_the_same_file_keeps_what_was_saved() {
    let mut studio = edited_file();
    studio.act(Action::File(FileAction::Open(studio.path("board.json"))));
    studio.answer(Choice::Save);
    assert_eq!(studio.board(), "BA..");
}

#[test]
fn a_solution_that_took_a_search_is_saved_for_as_long_as_it_holds() {
    let mut studio = Studio::with_rules(
        "AB/CC/BA",
        Rules {
            gravity: crate::puzzle::Gravity::Left,
            ..Rules::SHISEN
        },
    );
    save(&mut studio);
    studio.type_path("left.json");
    assert_eq!(
        studio
            .read("left.json")
            .parse::<Puzzle>()
            .unwrap()
            .solution
            .len(),
        3
    );
    studio.level(LevelAction::ChangeRules(RuleChange::to(Rules::FRIENDS)));
    save(&mut studio);
    assert!(!studio.read("left.json").contains("solution"));
}

#[test]
fn only_a_file_known_to_be_one_puzzle_is_replaced_by_one() {
    let two = "{\"board\":[\"AAB\",\"B\"]}\n{\"board\":[\"CC\"]}\n";
    for old in [
        two,
        "{\"name\": \"my-package\"}",
        "AA\nBB\n",
        "{\"board\": [\"AA\"",
        "\0\u{1}",
    ] {
        let mut studio = Studio::with("AA");
        studio.write("two.json", old);
        save(&mut studio);
        studio.type_path("two.json");
        assert!(
            matches!(
                studio.question(),
                Some(Question::Refused(_, Refusal::NotOurs))
            ),
            "{old}"
        );
        assert_eq!(studio.read("two.json"), old);
    }
    for old in [FILE, ""] {
        let mut studio = Studio::with("ZZ");
        studio.write("one.json", old);
        save(&mut studio);
        studio.type_path("one.json");
        studio.answer(Choice::Replace);
        assert!(studio.read("one.json").contains("ZZ"));
    }
}

#[test]
fn the_file_that_is_written_is_the_one_that_was_asked_about() {
    let mut studio = Studio::with("ZZ");
    studio.write("level.txt", FILE);
    save(&mut studio);
    studio.type_path("level.txt");
    studio.answer(Choice::Replace);
    assert!(studio.read("level.txt").contains("ZZ"));
    studio.act(Action::File(FileAction::SaveAs));
    studio.type_path("set.jsonl");
    studio.type_cells("Y");
    save(&mut studio);
    assert_eq!(studio.read("set.jsonl").lines().count(), 1);
    assert!(studio.read("set.jsonl").contains("YZ"));
    assert_eq!(studio.folder.path().read_dir().unwrap().count(), 2);
}

fn deal_new_board(studio: &mut Studio, seed: u64) {
    use crate::design::{Recipe, Source};
    studio.act(Action::OpenDialog(Dialog::Generate {
        deal: GenerateKind::New,
        preview: None,
    }));
    let source = Source::New {
        rows: 4,
        cols: 4,
        walls: 0,
    };
    let recipe = Recipe::new(source, Rules::FRIENDS, seed);
    studio.act(Action::Generate(Box::new(GenerateOrder {
        recipe,
        levels: Some(1),
        starts_new_set: false,
    })));
}

#[test]
fn a_new_deal_is_a_new_document_that_only_the_next_deal_replaces_unasked() {
    let mut studio = Studio::with("AA");
    studio.open("board.json", FILE);
    deal_new_board(&mut studio, 1);
    let first = studio.board();
    deal_new_board(&mut studio, 2);
    assert_ne!(studio.board(), first);
    studio.act(Action::File(FileAction::Quit));
    studio.answer(Choice::Save);
    studio.type_path("deal.json");
    assert_eq!(studio.read("board.json"), FILE);
}

#[test]
fn a_pasted_board_can_keep_the_current_rules_and_is_not_unsaved_until_it_is_edited() {
    for (choice, rules) in [
        (Choice::NewPuzzle, Rules::FRIENDS),
        (Choice::KeepRules, Rules::SHISEN),
    ] {
        let mut studio = Studio::with_rules("AA", Rules::SHISEN);
        studio.act(Action::Paste("ABAB".to_owned()));
        studio.answer(choice);
        assert_eq!(studio.state.document().puzzle().rules, rules);
        assert!(!studio.is_modified());
    }
}

#[test]
fn a_warning_about_recovery_outlasts_edits_other_notices_and_other_documents() {
    let warnings = [
        Notice::RecoveryFailing(FileError::ReadOnly),
        Notice::RecoveryDamaged("x.damaged".into()),
    ];
    let mut studio = Studio::with("AA");
    for warning in &warnings {
        studio.act(Action::Notify(warning.clone()));
    }
    studio.open("small.txt", "aa");
    assert_eq!(studio.state.notices().len(), 3);
    studio.type_cells("B");
    assert_eq!(studio.state.notices(), warnings);
}

#[test]
fn what_is_done_during_a_save_is_neither_lost_nor_taken_for_saved() {
    let mut studio = Studio::with("AA/..");
    studio.file(FileAction::Save);
    studio.type_path("board.json");
    studio.send(Action::File(FileAction::Save));
    studio.finish_next_job();
    studio.send(Action::Edit(Edit::Flip(Axis::Row)));
    studio.file(FileAction::Quit);
    assert!(matches!(studio.question(), Some(Question::SaveChanges(_))) && !studio.has_quit);
    studio.act(Action::Answer(Choice::Cancel));

    for action in [FileAction::Save, FileAction::Save, FileAction::Quit] {
        studio.send(Action::File(action));
    }
    assert!(!studio.has_quit);
    studio.settle();
    assert!(studio.has_quit && studio.state.dialogs().is_empty());
    let saved: Puzzle = studio.read("board.json").parse().unwrap();
    assert_eq!(saved.board, reference::board("../AA"));
}
