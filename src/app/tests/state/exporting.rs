//! An export replaces only what it was meant to, and says what it holds.

use super::sets::LINES;
use super::*;
use crate::flaw::Flaw;
use crate::format::Numbers;
use crate::wording::Language;

const GAME: &str =
    r#"{"tileSize": 48, "music": "pond.ogg", "levels": [{"tiles": [[1,1]]}, {"tiles": [[2,2]]}]}"#;
const SET: &str = "{\"board\":[\"AA..\"]}\n{\"board\":[\"BB\"]}\n";

fn export_to(studio: &mut Studio, name: &str) {
    studio.file(FileAction::ExportForGame(GameSettings::default()));
    studio.type_path(name);
}

fn question_text(studio: &Studio) -> String {
    let lines = crate::app::wording::question_lines(studio.question().unwrap(), &studio.state);
    lines
        .iter()
        .map(|line| line.text(Language::English))
        .collect()
}

fn suggested_name(studio: &Studio) -> &str {
    let Some((_, Dialog::PathPrompt(offer))) = studio.state.dialogs().top() else {
        panic!("no path is asked for");
    };
    offer.suggestion.file_name().unwrap().to_str().unwrap()
}

#[test]
fn a_games_own_file_is_spared_with_what_would_be_lost_and_another_name() {
    let mut studio = Studio::with("ZZ");
    studio.open("levels.json", GAME);
    studio.file(FileAction::Save);
    studio.type_path("mine.jsonl");
    export_to(&mut studio, "levels.json");
    let text = question_text(&studio);
    assert!(
        text.contains(r#""tileSize" and "music""#) && text.contains("mine-game.json"),
        "{text}"
    );
    assert!(
        !studio
            .question()
            .unwrap()
            .choices()
            .contains(&Choice::Overwrite)
    );
    studio.answer(Choice::AnotherName);
    assert_eq!(suggested_name(&studio), "mine-game.json");
    assert_eq!(studio.read("levels.json"), GAME);
}

#[test]
fn a_games_file_that_was_not_read_is_replaced_only_after_its_loss_is_named() {
    let mut studio = Studio::with("AA");
    studio.write("levels.json", GAME);
    export_to(&mut studio, "levels.json");
    assert!(question_text(&studio).contains("tileSize"));
    studio.answer(Choice::Overwrite);
    assert!(studio.read("levels.json").contains("cells"));
}

#[test]
fn an_export_that_was_opened_can_be_written_back() {
    let mut studio = Studio::with("AA");
    export_to(&mut studio, "game.json");
    studio.file(FileAction::Open(studio.path("game.json")));
    studio.type_cells("BB");
    export_to(&mut studio, "game.json");
    studio.answer(Choice::Replace);
    assert!(studio.read("game.json").contains("[2, 2]"));
}

#[test]
fn a_set_under_a_new_name_has_no_export_yet() {
    let mut studio = Studio::with("ZZ");
    studio.open("one.jsonl", SET);
    export_to(&mut studio, "one-game.json");
    let first = studio.read("one-game.json");
    studio.file(FileAction::SaveAs);
    studio.type_path("two.jsonl");
    studio.type_cells("CC");
    studio.file(FileAction::RepeatExport);
    assert!(matches!(
        studio.state.dialogs().top(),
        Some((_, Dialog::GameExport))
    ));
    assert_eq!(studio.read("one-game.json"), first);
}

#[test]
fn a_repeated_export_waits_for_the_verdicts_and_names_a_level_that_cannot_be_won() {
    let mut studio = Studio::with("ZZ");
    studio.open("one.jsonl", SET);
    export_to(&mut studio, "game.json");
    studio.send(Action::Edit(Edit::Flip(Axis::Column)));
    studio.send(Action::File(FileAction::RepeatExport));
    assert_eq!(studio.state.export_check(GameFormat::Grid).unchecked, 1);
    studio.settle();
    let fit = studio.read("game.json");
    assert!(fit.contains("[0, 0, 1, 1]") && studio.state.dialogs().is_empty());

    studio.type_cells("ABAB");
    studio.level(LevelAction::GoTo(1));
    studio.file(FileAction::RepeatExport);
    assert_eq!(
        studio.state.export_check(GameFormat::Grid).flaws[&Flaw::Impossible],
        [0].into()
    );
    assert_eq!(studio.read("game.json"), fit);
    studio.file(FileAction::RepeatExportUnchecked);
    assert!(studio.read("game.json").contains("[1, 2, 1, 2]"));
}

#[test]
fn a_cancelled_export_writes_nothing_and_a_file_that_came_meanwhile_is_kept() {
    for is_cancelled in [true, false] {
        let mut studio = Studio::with("AA");
        studio.settle();
        let export = GameExport::new(GameSettings::default(), studio.state.document());
        let purpose = Purpose::GameExport(Box::new(export));
        studio.send(Action::File(FileAction::PathTyped(
            purpose,
            studio.path("game.json"),
        )));
        studio.finish_next_job();
        if is_cancelled {
            studio.act(Action::CloseDialog(studio.state.dialogs().top().unwrap().0));
            assert!(!studio.path("game.json").exists());
        } else {
            studio.write("game.json", "theirs");
            studio.settle();
            assert_eq!(studio.read("game.json"), "theirs");
            assert!(question_text(&studio).contains("another program"));
        }
    }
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
