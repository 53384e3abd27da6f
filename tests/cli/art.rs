//! Tile art from other people, which may ask for anything.

use std::fs;
use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use image::{GrayImage, ImageFormat};

use super::*;

const SQUARE: &str = r#"<rect width="8" height="8" fill="red"/>"#;
const MEMORY_LIMIT: &str = "more memory than the limit of 512 MiB";

fn svg(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8">{body}</svg>"#)
}

fn encoded(width: u32, height: u32, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    GrayImage::new(width, height)
        .write_to(&mut bytes, format)
        .expect("it is encoded");
    bytes.into_inner()
}

fn data_url(mime: &str, bytes: impl AsRef<[u8]>) -> String {
    format!("data:{mime};base64,{}", BASE64_STANDARD.encode(bytes))
}

fn showing(href: &str) -> String {
    svg(&format!(r#"<image width="8" height="8" href="{href}"/>"#))
}

/// Levels 1 to `count`, each of which is given its number and that of the level below.
fn levels(count: usize, level: impl Fn(usize, usize) -> String) -> String {
    (1..=count).map(|this| level(this, this - 1)).collect()
}

/// Draws a board with this file as its art. Gives the note if the tiles show letters instead.
fn refusal(name: &str, contents: impl AsRef<[u8]>) -> Option<String> {
    let folder = tempfile::tempdir().expect("a folder");
    fs::write(folder.path().join(name), contents).expect("a file");
    let output = folder.path().join("board.svg");
    let args = format!(
        "render --art {} -o {}",
        folder.path().display(),
        output.display()
    );
    let drawn = run(&args, "A.A");
    assert_eq!(drawn.status, 0, "{}", drawn.err);
    let board = fs::read_to_string(output).expect("the board is drawn");
    let has_letters = !board.contains("<image");
    assert_eq!(drawn.err.contains(name), has_letters, "{}", drawn.err);
    has_letters.then_some(drawn.err)
}

#[track_caller]
fn assert_refused(name: &str, contents: impl AsRef<[u8]>, reason: &str) {
    let note = refusal(name, contents).expect("it is refused");
    assert!(note.contains(reason), "{note}");
}

#[test]
fn an_svg_may_use_patterns_filters_masks_text_and_pictures_up_to_the_limit() {
    let effects = format!(
        r##"<pattern id="p" width=".5" height=".5">{SQUARE}</pattern>
        <filter id="f"><feGaussianBlur stdDeviation="1"/></filter>
        <mask id="m">{SQUARE}</mask>
        <rect id="r" width="8" height="8" fill="url(#p)" filter="url(#f)" mask="url(#m)"/>
        <use href="#r"/>"##
    );
    let largest = data_url("image/png", encoded(4096, 4096, ImageFormat::Png));
    let deep = format!("{}{SQUARE}{}", "<g>".repeat(1000), "</g>".repeat(1000));
    let text = r#"<text y="7" font-size="8">W</text>"#;
    for picture in [svg(&effects), svg(text), svg(&deep), showing(&largest)] {
        assert_eq!(refusal("tile.svg", picture), None);
    }
}

#[test]
fn an_svg_that_needs_too_much_memory_is_refused() {
    let pattern = r#"<pattern id="p" width="90000" height="90000" patternUnits="userSpaceOnUse">
        <rect width="90000" height="90000"/></pattern><rect width="8" height="8" fill="url(#p)"/>"#;
    let markers = levels(12, |this, below| {
        let path = format!(
            r#"<path d="M0 0{}" marker-mid="url(#m{below})"/>"#,
            "l1 1".repeat(20)
        );
        format!(r#"<marker id="m{this}">{path}</marker>"#)
    });
    let markers = format!(r#"{markers}<path d="M0 0L4 4L8 0" marker-mid="url(#m12)"/>"#);
    for body in [pattern, &markers] {
        assert_refused("tile.svg", svg(body), MEMORY_LIMIT);
    }
    let inner = data_url("image/svg+xml", svg(pattern));
    assert_refused("tile.svg", showing(&inner), MEMORY_LIMIT);
}

#[test]
fn an_svg_that_nests_or_repeats_without_end_is_refused() {
    let nested = format!("{}{}", "<g>".repeat(500_000), "</g>".repeat(500_000));
    let masks = levels(3, |this, _| {
        let next = this % 3 + 1;
        format!(r#"<mask id="m{this}"><rect width="8" height="8" mask="url(#m{next})"/></mask>"#)
    });
    let masks = format!(r#"{masks}<rect width="8" height="8" mask="url(#m1)"/>"#);
    let copies = levels(12, |this, below| {
        let uses = format!(r##"<use href="#u{below}"/>"##).repeat(10);
        format!(r#"<g id="u{this}">{uses}</g>"#)
    });
    let copies = format!(r#"<rect id="u0" width="8" height="8"/>{copies}"#);
    for body in [nested, masks, copies] {
        assert_refused("tile.svg", svg(&body), "cannot be read");
    }
}

#[test]
fn a_refusal_for_size_names_its_limit_wherever_the_picture_lies() {
    let limit = "4097×1 pixels, and the limit is 4096 a side";
    let png = encoded(4097, 1, ImageFormat::Png);
    assert_refused("tile.png", &png, limit);
    let png = data_url("image/png", png);
    let jpeg = data_url("image/jpeg", encoded(4097, 1, ImageFormat::Jpeg));
    let inner = data_url("image/svg+xml", showing(&png));
    for href in [&png, &jpeg, &inner] {
        assert_refused("tile.svg", showing(href), limit);
    }
    let filter = format!(
        r#"<filter id="f"><feImage href="{png}"/></filter><g filter="url(#f)">{SQUARE}</g>"#
    );
    assert_refused("tile.svg", svg(&filter), limit);
    assert_refused("tile.svg", vec![b' '; (16 << 20) + 1], "limit of 16 MiB");
}

#[test]
fn an_svg_that_draws_nothing_or_is_compressed_is_refused() {
    let flowed =
        format!("<flowRoot><flowRegion>{SQUARE}</flowRegion><flowPara>A</flowPara></flowRoot>");
    let torn = data_url("image/png", "no picture");
    for picture in [svg(""), svg(&flowed), showing("a.png"), showing(&torn)] {
        assert_refused("tile.svg", picture, "it draws nothing");
    }
    assert_refused("tile.svg", [0x1F, 0x8B, 8, 0], "it is compressed");
}
