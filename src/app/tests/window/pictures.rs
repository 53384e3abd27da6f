use std::fs;
use std::sync::Arc;

use eframe::egui::ColorImage;
use image::{Rgba, RgbaImage};

use super::*;
use crate::app::tests::screenshot;

const GAME: &str = "ABCDEF/GHAB.C/FEDH.G";

fn paste(driver: &mut Driver, picture: &RgbaImage) {
    let size = [picture.width() as usize, picture.height() as usize];
    driver.send([Event::PasteImage(Arc::new(
        ColorImage::from_rgba_unmultiplied(size, picture),
    ))]);
}

fn pictures_shown(driver: &Driver) -> Option<usize> {
    driver
        .state()
        .art()
        .current()
        .map(|set| set.pictures().len())
}

fn make_art(driver: &Driver, folder: &str, count: usize) {
    let pictures = vec![RgbaImage::from_pixel(4, 4, Rgba([255; 4])); count];
    crate::art::write_folder(&driver.path(folder), &pictures).unwrap();
}

#[test]
fn a_pasted_screenshot_is_checked_and_keeps_its_tiles_through_a_save() {
    let mut driver = Driver::with("AA");
    paste(&mut driver, &screenshot(GAME));
    driver.expect("16 tiles of 8 kinds");
    assert_eq!(driver.board(), "AA");
    driver.expect("Tiles fall up");
    driver.click("No, they stay where they are");
    driver.click("Use this board");
    assert_eq!(driver.board(), GAME);
    assert_eq!(driver.state().document().puzzle().rules, Rules::SHISEN);
    assert_eq!(pictures_shown(&driver), Some(8));
    driver.chord(CTRL, Key::S);
    driver.answer_path("stuck");
    let mut driver = driver.relaunch();
    driver.menu(&["File", "Open recent", "stuck.json"]);
    assert_eq!(pictures_shown(&driver), Some(8));
}

#[test]
fn doubtful_cells_are_corrected_one_after_another() {
    let mut driver = Driver::with("AA");
    screenshot("ABCDEF/GHABIC/FEDHJG")
        .save(driver.path("game.png"))
        .unwrap();
    driver.chord(CTRL, Key::O);
    driver.answer_path("game.png");
    driver.expect("2 marked cells are in doubt");
    driver.click("Empty");
    driver.expect("The marked cell is in doubt");
    driver.click("Empty");
    driver.click("Use this board");
    assert_eq!(driver.board(), GAME);
    assert!(driver.state().document().is_modified());
}

#[test]
fn a_picture_without_a_grid_or_with_damage_leaves_the_board() {
    let mut driver = Driver::with("AA");
    paste(&mut driver, &screenshot("."));
    driver.expect("No grid of tiles was found");
    driver.click("Cancel");
    fs::write(driver.path("torn.png"), b"\x89PNG\r\n\x1a\n\0\0").unwrap();
    driver.chord(CTRL, Key::O);
    driver.answer_path("torn.png");
    driver.expect("picture is damaged");
    assert_eq!(driver.board(), "AA");
}

#[test]
fn choosing_pictures_is_an_edit_that_can_be_undone() {
    let mut driver = Driver::with("AA");
    driver.menu(&["View", "Tile art", "Pictures"]);
    assert_eq!(pictures_shown(&driver), Some(60));
    driver.chord(CTRL, Key::Z);
    assert_eq!(pictures_shown(&driver), None);
    assert_eq!(driver.title(), "Untitled - Sacheon");
}

#[test]
fn a_folder_of_art_is_saved_as_a_path_from_the_file() {
    let mut driver = Driver::with("ABBA");
    make_art(&driver, "fruit", 2);
    fs::create_dir(driver.path("levels")).unwrap();
    driver.menu(&["View", "Tile art", "From a folder…"]);
    driver.answer_path("fruit");
    assert_eq!(pictures_shown(&driver), Some(2));
    driver.chord(CTRL, Key::S);
    driver.answer_path("levels/one.json");
    assert!(
        driver
            .read("levels/one.json")
            .contains(r#""art": "../fruit""#)
    );

    let mut driver = driver.relaunch();
    driver.menu(&["File", "Open recent", "one.json"]);
    assert_eq!(pictures_shown(&driver), Some(2));
    driver.menu(&["File", "Save as…"]);
    driver.answer_path("two.json");
    assert!(driver.read("two.json").contains(r#""art": "fruit""#));
}

#[test]
fn art_that_falls_short_gives_way_to_letters_with_a_notice() {
    let mut driver = Driver::with("AA");
    driver.open(
        "a.json",
        r#"{"version": 2, "art": "gone", "board": ["BB"]}"#,
    );
    driver.expect("folder gone cannot be opened");
    assert_eq!(driver.board(), "BB");

    make_art(&driver, "few", 1);
    driver.open("b.json", r#"{"version": 2, "art": "few", "board": ["B"]}"#);
    driver.expect("none for tile B");
    assert!(!driver.sees("gone"));
    assert_eq!(pictures_shown(&driver), None);
    driver.keys(&[Key::A]);
    assert_eq!(pictures_shown(&driver), Some(1));
    assert!(!driver.sees("none for tile B"));
}

#[test]
fn a_change_in_the_art_folder_shows_by_itself() {
    let mut driver = Driver::with("AA");
    make_art(&driver, "fruit", 1);
    driver.open(
        "a.json",
        r#"{"version": 2, "art": "fruit", "board": ["AA"]}"#,
    );
    make_art(&driver, "fruit", 2);
    assert!((0..6000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        driver.settle();
        pictures_shown(&driver) == Some(2)
    }));
}

#[test]
fn a_whole_kind_is_corrected_at_once_and_the_correction_can_be_undone() {
    let mut driver = Driver::with("AA");
    paste(&mut driver, &screenshot(GAME));
    driver.click("All 2 like it");
    driver.click("Wall");
    driver.expect("14 tiles of 7 kinds");
    driver.chord(CTRL, Key::Z);
    driver.expect("16 tiles of 8 kinds");
}

#[test]
fn the_compact_view_steps_and_stays_through_the_next_screenshot() {
    let mut driver = Driver::with("AA");
    paste(&mut driver, &screenshot("ABCDEF/G.H.../BAFHGC/.D..E."));
    driver.click("Use this board");
    driver.click("Follow in a small window");
    assert!(!driver.sees("Play from here"));
    driver.click("Next");
    driver.expect("Step 2 of 8");
    paste(&mut driver, &screenshot("ABCDEF/....../BAF..C/.D..E."));
    driver.expect("Step 1 of 6");
    driver.click("Back to the full window");
    driver.expect("Play from here");
}

#[test]
fn an_impossible_screenshot_needs_a_shuffle_and_gets_no_fixes() {
    let mut driver = Driver::with("AA");
    paste(&mut driver, &screenshot("ABCCDD/BAEEFF"));
    driver.click("Use this board");
    driver.expect("Shuffle or undo in the game");
    assert!(!driver.sees("Apply"));
}
