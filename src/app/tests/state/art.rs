//! Art follows its puzzle, and the tiles of a screenshot are neither lost nor written over.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use image::{Rgba, RgbaImage};

use super::*;
use crate::app::system::recovery::journal::{self, Journal};
use crate::app::tests::screenshot;
use crate::design::{Recipe, Source};
use crate::picture::Format;
use crate::wording::Language;

const RED: Rgba<u8> = Rgba([255, 0, 0, 255]);
const BLUE: Rgba<u8> = Rgba([0, 0, 255, 255]);
const WITH_FRUIT: &str = r#"{"version": 2, "art": "fruit", "board": ["ABBA"]}"#;

fn paint(file: &Path, colour: Rgba<u8>) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    RgbaImage::from_pixel(4, 4, colour).save(file).unwrap();
}

impl Studio {
    fn with_fruit() -> Self {
        let mut studio = Self::with("ZZ");
        paint(&studio.path("fruit/cherry.png"), RED);
        paint(&studio.path("fruit/plum.png"), BLUE);
        fs::create_dir_all(studio.path("far/away")).unwrap();
        studio.open("level.json", WITH_FRUIT);
        studio
    }

    fn with_screenshot() -> Self {
        let mut studio = Self::with("ZZ");
        let board = "ABCDEF/GHAB.C/FEDH.G";
        screenshot(board).save(studio.path("shot.png")).unwrap();
        studio.file(FileAction::Open(studio.path("shot.png")));
        studio.accept_screenshot(board);
        studio.act(Action::Show(Tab::Edit));
        studio
    }

    fn art_name(&self) -> String {
        self.state.document().puzzle().art.clone().unwrap()
    }

    /// The middle of each picture that the current level shows.
    fn colours(&self) -> Vec<Rgba<u8>> {
        let pictures = self.state.art().current().unwrap().pictures();
        pictures.iter().map(|tile| tile[(64, 64)]).collect()
    }

    fn save_as(&mut self, name: &str) {
        self.file(FileAction::SaveAs);
        self.type_path(name);
    }

    fn report_change(&mut self, folder: &str) {
        let path = crate::disk::in_real_folder(&self.path(folder));
        self.file(FileAction::Changed(path));
    }

    /// Another window, which has recovered this one's work.
    fn recovered(&self) -> Self {
        let recovery_file = self.path("window.unsaved");
        let work = self.state.unsaved_work().unwrap();
        Journal::default().write(&recovery_file, work).unwrap();
        let work = journal::read(&recovery_file).unwrap();
        let mut next = Self::with("ZZ");
        next.file(FileAction::OrphanFound(Orphan {
            recovery_file,
            work,
        }));
        next.answer(Choice::Recover);
        next
    }
}

#[test]
fn a_picture_never_replaces_the_screenshot_or_a_tile_that_it_shows() {
    let mut shot = Studio::with_screenshot();
    shot.save_as("shot.json");
    for (mut studio, input) in [(shot, "shot.png"), (Studio::with_fruit(), "fruit/plum.png")] {
        let before = fs::read(studio.path(input)).unwrap();
        let choices = PictureChoices {
            subject: Subject::Board,
            format: Format::Png,
            is_dark: false,
        };
        let request = studio
            .state
            .picture_request(choices, Language::English)
            .unwrap();
        assert_eq!(request.name_ending, "-board");
        studio.file(FileAction::Export(Arc::new(request)));
        studio.type_path(input);
        assert!(matches!(
            studio.question(),
            Some(Question::Refused(_, Refusal::Input(None)))
        ));
        assert_eq!(fs::read(studio.path(input)).unwrap(), before);
    }
}

#[test]
fn a_retouched_tile_is_shown_and_survives_every_later_save() {
    let mut studio = Studio::with_screenshot();
    studio.save_as("shot.json");
    let folder = studio.art_name();
    paint(&studio.path(&folder).join("001.png"), RED);
    studio.report_change(&folder);
    assert_eq!(studio.colours()[0], RED);
    studio.file(FileAction::Save);
    fs::create_dir(studio.path("other")).unwrap();
    studio.save_as("other/copy.json");

    studio.file(FileAction::Open(studio.path("shot.png")));
    studio.save_as("again.json");
    for name in ["shot.json", "other/copy.json", "again.json"] {
        studio.file(FileAction::Open(studio.path(name)));
        assert_eq!(studio.colours()[0], RED, "{name}");
    }
}

#[test]
fn a_save_without_its_tiles_keeps_the_window_open_and_can_be_repeated() {
    let mut studio = Studio::with_screenshot();
    studio.edit(Edit::Flip(Axis::Row));
    let folder = studio.art_name();
    studio.write(&folder, "a file in the folder's way");
    studio.file(FileAction::Quit);
    studio.answer(Choice::Save);
    studio.type_path("shot.json");
    assert!(matches!(
        studio.question(),
        Some(Question::Failed(_, Failure::Tiles(_)))
    ));
    assert!(!studio.has_quit && studio.is_modified());
    studio.answer(Choice::Close);
    fs::remove_file(studio.path(&folder)).unwrap();
    studio.file(FileAction::Quit);
    studio.answer(Choice::Save);
    assert!(studio.has_quit);
    assert_eq!(studio.path(&folder).read_dir().unwrap().count(), 8);
}

#[test]
fn recovered_work_has_its_name_its_level_and_its_art_and_is_unsaved() {
    let mut set = Studio::with_fruit();
    set.level(LevelAction::Duplicate);
    for mut studio in [Studio::with_screenshot(), Studio::with_fruit(), set] {
        studio.type_cells("B");
        let next = studio.recovered();
        let [old, new] = [&studio, &next].map(|studio| studio.state.document());
        assert_eq!((new.origin(), new.current()), (old.origin(), old.current()));
        assert_eq!(new.sources(), old.sources());
        assert_eq!(next.colours(), studio.colours());
        assert!(next.is_modified());
    }
}

#[test]
fn recovered_work_asks_before_it_replaces_a_file_that_has_changed_since() {
    let mut studio = Studio::with_fruit();
    studio.type_cells("B");
    studio.write("level.json", r#"{"board": ["CC"]}"#);
    let mut next = studio.recovered();
    next.file(FileAction::Save);
    assert!(matches!(next.question(), Some(Question::ChangedOnDisk(_))));
}

#[test]
#[cfg(unix)]
fn art_is_found_by_every_name_of_a_file_that_was_saved_through_a_link() {
    use std::os::unix::fs::symlink;
    for (link, target, saved, real) in [
        (
            "link.json",
            "far/away/real.json",
            "link.json",
            "far/away/real.json",
        ),
        ("near", "far/away", "near/real.json", "far/away/real.json"),
    ] {
        let mut studio = Studio::with_fruit();
        symlink(target, studio.path(link)).unwrap();
        studio.save_as(saved);
        for name in [saved, real] {
            studio.file(FileAction::Open(studio.path(name)));
            assert_eq!(studio.colours(), [RED, BLUE], "{name}");
        }
    }
}

#[test]
#[cfg(unix)]
fn art_that_lies_beside_a_link_alone_is_found_too() {
    let mut studio = Studio::with_fruit();
    studio.write("far/real.json", WITH_FRUIT);
    std::os::unix::fs::symlink("far/real.json", studio.path("link.json")).unwrap();
    studio.file(FileAction::Open(studio.path("link.json")));
    assert_eq!(studio.colours(), [RED, BLUE]);
}

#[test]
fn generated_levels_have_the_art_of_the_level_that_was_showing() {
    for count in [1, 3] {
        let mut studio = Studio::with_fruit();
        studio.act(Action::OpenDialog(Dialog::Generate {
            deal: GenerateKind::New,
            preview: None,
        }));
        let source = Source::New {
            rows: 2,
            cols: 2,
            walls: 0,
        };
        studio.act(Action::Generate(Box::new(GenerateOrder {
            recipe: Recipe::new(source, Rules::SHISEN, 1),
            levels: Some(count),
            starts_new_set: false,
        })));
        assert_eq!(studio.state.document().board().rows(), 2);
        assert_eq!(studio.colours(), [RED, BLUE]);
    }
}

#[test]
fn a_game_export_names_art_from_its_own_folder_and_brings_a_screenshots_tiles() {
    let mut chosen = Studio::with_fruit();
    chosen.file(FileAction::AskForArt);
    chosen.type_path("fruit");
    assert!(Path::new(&chosen.art_name()).is_absolute());
    for mut studio in [Studio::with_fruit(), chosen, Studio::with_screenshot()] {
        fs::create_dir_all(studio.path("far")).unwrap();
        studio.file(FileAction::ExportForGame(GameSettings::default()));
        studio.type_path("far/game.json");
        let levels: serde_json::Value =
            serde_json::from_str(&studio.read("far/game.json")).unwrap();
        let art = Path::new(levels[0]["art"].as_str().unwrap());
        assert!(
            art.is_relative() && studio.path("far").join(art).is_dir(),
            "{art:?}"
        );
    }
}

#[test]
fn a_file_that_moves_the_pictures_is_reported_even_after_a_restart() {
    let mut studio = Studio::with_fruit();
    paint(&studio.path("fruit/quince.png"), RED);
    studio.report_change("fruit");
    assert_eq!(
        (studio.colours().len(), studio.state.notices()),
        (3, &[][..])
    );

    paint(&studio.path("fruit/date.png"), RED);
    studio.state = State::new(studio.state.preferences().clone());
    studio.file(FileAction::Open(studio.path("level.json")));
    let [Notice::ArtShifted(shift)] = studio.state.notices() else {
        panic!("{:?}", studio.state.notices());
    };
    let told = format!("{} {} {}", shift.kind, shift.old_file, shift.new_file);
    assert_eq!(told, "B plum.png date.png");
}

/// These bytes are what a release leaves on disk, so they must never change.
#[test]
fn a_recovery_file_with_its_origin_and_the_order_of_art_still_open() {
    let file = "tests/inputs/stored/recovery-with-origin.unsaved";
    let work = journal::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join(file)).unwrap();
    assert_eq!(work.origin.path().unwrap(), "/games/world.jsonl");
    assert_eq!((work.set.levels.len(), work.current), (2, 1));
    assert_eq!(work.sources.imports, [Path::new("/games/shot.png")]);
    let cut = crate::art::Source::Cut(Arc::new(vec![RgbaImage::from_pixel(1, 1, RED)]));
    assert_eq!(work.sources.art("screenshot-1"), cut);

    let stored = r#"{"art_orders": [{"folder": "/games/fruit", "files": ["plum.png"]}]}"#;
    let preferences: Preferences = serde_json::from_str(stored).unwrap();
    assert_eq!(preferences.art_orders[0].folder, "/games/fruit");
}
