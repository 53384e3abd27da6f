//! A file that another program changes.

use super::*;
use crate::format::{Numbers, ReadOptions};

fn set(boards: &[&str]) -> String {
    let line = |board: &&str| format!("{{\"version\":1,\"board\":[\"{board}\"]}}\n");
    boards.iter().map(line).collect()
}

impl Studio {
    fn rewrite(&mut self, name: &str, text: &str) {
        self.write(name, text);
        self.file(FileAction::Changed(self.path(name)));
    }

    fn file_change(&self) -> Option<&FileChange> {
        self.state.notices().iter().find_map(|notice| match notice {
            Notice::OnDisk(_, change) => Some(change),
            _ => None,
        })
    }
}

fn with_set() -> Studio {
    let mut studio = Studio::with("AA");
    studio.open("set.jsonl", &set(&["AA", "BB", "CC"]));
    studio.level(LevelAction::GoTo(1));
    studio
}

#[test]
fn a_set_is_reloaded_on_the_same_level_and_saves_without_a_question() {
    let mut studio = with_set();
    studio.rewrite("set.jsonl", &set(&["DD", "AA", "BB", "CC"]));
    assert_eq!(studio.board(), "BB");
    assert_eq!(studio.file_change(), Some(&FileChange::Reloaded));
    studio.rewrite("set.jsonl", &set(&["DD", "AA", "B.B", "CC"]));
    assert_eq!(studio.board(), "B.B");
    assert!(!studio.is_modified());

    let commented = format!("// Chapter 1\n{}", studio.read("set.jsonl"));
    studio.rewrite("set.jsonl", &commented);
    studio.file(FileAction::Save);
    assert!(studio.question().is_none());
    assert_eq!(studio.read("set.jsonl"), commented);
}

#[test]
fn our_own_save_is_no_change() {
    let mut studio = with_set();
    studio.type_cells("DD");
    studio.file(FileAction::Save);
    studio.edit(Edit::Clear);
    studio.file(FileAction::Changed(studio.path("set.jsonl")));
    assert_eq!(studio.file_change(), None);
    assert_eq!(studio.board(), "..");
}

#[test]
fn unsaved_edits_are_replaced_only_on_request_and_come_back_by_undo() {
    let mut studio = with_set();
    studio.type_cells("D");
    studio.rewrite("set.jsonl", &set(&["AA", "EE"]));
    studio.type_cells("D");
    assert_eq!(studio.board(), "DD");
    assert_eq!(studio.file_change(), Some(&FileChange::MeetsEdits));
    studio.file(FileAction::Reload);
    assert_eq!(studio.board(), "EE");
    assert!(!studio.is_modified());
    studio.act(Action::Undo);
    assert_eq!(studio.board(), "DD");
    assert!(studio.is_modified());
}

#[test]
fn an_offer_goes_with_its_document() {
    let mut studio = with_set();
    studio.type_cells("DD");
    studio.rewrite("set.jsonl", &set(&["EE"]));
    studio.open("other.txt", "FF");
    studio.answer(Choice::DontSave);
    assert_eq!(studio.file_change(), None);
}

#[test]
fn a_half_written_or_deleted_file_costs_nothing() {
    let mut studio = with_set();
    let whole = studio.read("set.jsonl");
    for length in [0, 10, whole.len() / 2] {
        studio.rewrite("set.jsonl", &whole[..length]);
        assert_eq!(studio.board(), "BB");
        assert!(
            studio
                .file_change()
                .is_some_and(|change| *change != FileChange::Reloaded)
        );
    }
    std::fs::remove_file(studio.path("set.jsonl")).unwrap();
    studio.file(FileAction::Changed(studio.path("set.jsonl")));
    assert!(matches!(
        studio.file_change(),
        Some(FileChange::Unreadable(_))
    ));
    assert_eq!(studio.board(), "BB");
    studio.rewrite("set.jsonl", &whole);
    assert_eq!(studio.file_change(), None);
}

#[test]
fn a_reload_waits_for_the_end_of_a_dialog() {
    let mut studio = with_set();
    studio.file(FileAction::SaveAs);
    studio.rewrite("set.jsonl", &set(&["AA", "EE"]));
    assert_eq!(studio.board(), "BB");
    let (id, _) = studio.state.dialogs().top().unwrap();
    studio.act(Action::CloseDialog(id));
    assert_eq!(studio.board(), "EE");
}

#[test]
fn a_games_file_is_read_again_as_the_user_said_and_stays_an_import() {
    let mut studio = Studio::with("AA");
    studio.open("game.json", r#"{"cells": [[1, -1, 1], [2, 0, 2]]}"#);
    let numbers = Numbers {
        slot: Some(-1),
        ..Numbers::default()
    };
    studio.file(FileAction::PreviewImport(ReadOptions {
        numbers,
        key: None,
    }));
    studio.file(FileAction::AcceptImport);
    assert_eq!(studio.board(), "A?A/B.B");
    studio.rewrite("game.json", r#"{"cells": [[1, -1, 1], [2, -1, 2]]}"#);
    assert_eq!(studio.board(), "A?A/B?B");
    assert!(matches!(
        studio.state.document().origin(),
        Origin::Import(_)
    ));
}

#[test]
#[cfg(unix)]
fn a_file_is_followed_through_its_link() {
    let mut studio = Studio::with("AA");
    std::os::unix::fs::symlink("real.json", studio.path("link.json")).unwrap();
    studio.open("link.json", &set(&["BB"]));
    studio.write("real.json", &set(&["CC"]));
    studio.file(FileAction::Changed(studio.path("link.json")));
    assert_eq!(studio.board(), "CC");
}
