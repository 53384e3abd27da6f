use std::collections::HashSet;
use std::fs;

use image::Rgba;

use super::*;
use crate::drawing::TileColours;
use crate::puzzle::reference;

const RED: Rgba<u8> = Rgba([255, 0, 0, 255]);
const BLUE: Rgba<u8> = Rgba([0, 0, 255, 255]);

fn middles(set: &TileSet) -> Vec<Rgba<u8>> {
    set.pictures()
        .iter()
        .map(|tile| tile[(SIDE / 2, SIDE / 2)])
        .collect()
}

fn svg(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8">{body}</svg>"#)
}

#[test]
fn every_built_in_tile_has_an_outline_of_its_own() {
    let set = TileSet::load(ICONS, Path::new("")).unwrap();
    let outline = |(kind, tile): (Kind, &RgbaImage)| -> Vec<bool> {
        tile.pixels()
            .map(|pixel| pixel.0 == TileColours::of(kind).label.0)
            .collect()
    };
    let outlines: HashSet<_> = Kind::all().zip(set.pictures()).map(outline).collect();
    assert_eq!(outlines.len(), 60);
}

#[test]
fn a_folder_is_read_in_name_order_without_other_files() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(name);
    RgbaImage::from_pixel(30, 20, BLUE)
        .save(file("Tile10.PNG"))
        .unwrap();
    fs::write(
        file("tile2.svg"),
        svg(r#"<rect width="8" height="8" fill="red"/>"#),
    )
    .unwrap();
    fs::write(file("._tile2.svg"), "a resource fork").unwrap();
    fs::write(file("credits.txt"), "").unwrap();
    let set = TileSet::load(".", folder.path()).unwrap();
    assert_eq!(middles(&set), [RED, BLUE]);
    assert_eq!(set.check_covers(&reference::board("ABBA")), Ok(()));
    let error = set.check_covers(&reference::board("ACCA")).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the tile art has 2 pictures and none for tile C, so tiles show letters"
    );
}

#[test]
fn an_svg_loads_nothing_from_outside_itself() {
    let folder = tempfile::tempdir().unwrap();
    let outside = folder.path().join("outside.png");
    RgbaImage::from_pixel(8, 8, RED).save(&outside).unwrap();
    fs::create_dir(folder.path().join("art")).unwrap();
    let body = format!(
        r#"<rect width="8" height="8" fill="blue"/><image href="{}" width="8" height="8"/>"#,
        outside.display()
    );
    fs::write(folder.path().join("art/a.svg"), svg(&body)).unwrap();
    assert_eq!(
        middles(&TileSet::load("art", folder.path()).unwrap()),
        [BLUE]
    );
}

#[test]
fn what_is_wrong_with_a_folder_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let load = |name| TileSet::load(name, folder.path()).unwrap_err();
    assert!(matches!(load("gone"), ArtError::NoFolder(..)));
    assert!(matches!(load("."), ArtError::NoPictures(_)));
    fs::write(folder.path().join("torn.png"), "no picture").unwrap();
    assert!(load(".").to_string().contains("torn.png"));
}

#[test]
fn written_pictures_read_back_in_order() {
    let folder = tempfile::tempdir().unwrap();
    let pictures = [BLUE, RED].map(|colour| RgbaImage::from_pixel(5, 7, colour));
    write_folder(&folder.path().join("cut"), &pictures).unwrap();
    let set = TileSet::load("cut", folder.path()).unwrap();
    assert_eq!(set.pictures(), TileSet::of_pictures(&pictures).pictures());
}

#[test]
fn a_name_follows_its_puzzle_to_another_folder() {
    let root = std::path::absolute("game").unwrap();
    let moved = |name, from, to| relative_to(&anchored(name, &root.join(from)), &root.join(to));
    assert_eq!(moved("../art", "levels", ""), "art");
    assert_eq!(moved("art/fruit", "", "levels"), "../art/fruit");
    assert_eq!(moved(ICONS, "", "levels"), ICONS);
    assert_eq!(moved("../icons", "levels", ""), "./icons");
}
