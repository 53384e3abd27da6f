//! Levels that are pasted or dropped, and the question about numbers in doubt.

use super::*;
use crate::format::{Numbers, ReadOptions};

impl Studio {
    fn import(&self) -> &Import {
        match self.state.dialogs().top() {
            Some((_, Dialog::Import(import))) => import,
            other => panic!("{other:?}"),
        }
    }
}

fn drop_files(studio: &mut Studio, files: &[(&str, &str)]) {
    for (name, text) in files {
        studio.write(name, text);
    }
    let paths = files.iter().map(|(name, _)| studio.path(name)).collect();
    studio.file(FileAction::Drop(paths));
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
