use std::collections::HashSet;
use std::time::Duration;

use image::{Rgba, RgbaImage};
use resvg::tiny_skia::Pixmap;
use resvg::usvg::roxmltree::{Document, Node};

use super::export::Picture;
use super::*;
use crate::art::TileSet;
use crate::drawing::{Colour, Scheme, TileColours};
use crate::puzzle::{Board, Cell, Kind, Puzzle, Rules, reference};
use crate::solver::{Budget, Cancel};

fn solution(puzzle: &Puzzle, view: View) -> Game {
    Game {
        start: puzzle.start(),
        moves: puzzle.solve(Duration::MAX).unwrap().moves().to_vec(),
        view,
        art: None,
    }
}

/// With no system fonts, as on a bare machine.
fn export_of(content: Content, format: Format) -> Export {
    Export {
        heading: Heading::default(),
        content,
        format,
        scheme: Scheme::LIGHT,
        uses_system_fonts: false,
    }
}

fn export(puzzle: &Puzzle, format: Format, mut budget: Budget) -> Result<Picture, ExportError> {
    let game = solution(puzzle, View::Moves);
    let mut export = export_of(Content::Game(Box::new(game)), format);
    export.heading.title.clone_from(&puzzle.title);
    export.make(&mut budget, &|_| {})
}

fn made(game: Game, format: Format) -> Vec<u8> {
    let export = export_of(Content::Game(Box::new(game)), format);
    export
        .make(&mut Budget::unlimited(), &|_| {})
        .unwrap()
        .bytes
}

/// The text of each caption of a solution's picture.
fn captions(board: &str, rules: Rules, view: View) -> Vec<String> {
    let puzzle = Puzzle::new(reference::board(board), rules);
    let svg = String::from_utf8(made(solution(&puzzle, view), Format::Svg)).unwrap();
    let document = Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(Node::is_text);
    let texts = texts.filter_map(|node| node.text());
    let captions = texts.filter(|text| text.contains(". "));
    captions.map(str::to_owned).collect()
}

fn titled(title: &str, format: Format) -> Picture {
    let mut puzzle = Puzzle::new(reference::board("A*/.A"), Rules::FRIENDS);
    puzzle.title = title.to_owned();
    export(&puzzle, format, Budget::unlimited()).unwrap()
}

#[test]
fn a_title_stays_text_whatever_it_holds() {
    let picture = titled("</text><script>&\0]]>", Format::Svg);
    let svg = String::from_utf8(picture.bytes).unwrap();
    assert!(svg.contains(">&lt;/text&gt;&lt;script&gt;&amp; ]]&gt;</text>"));
    assert!(!svg.contains("<script"));
    assert!(Document::parse(&svg).is_ok());
}

#[test]
fn tiles_and_latin_text_need_no_installed_font() {
    let picture = titled("Café", Format::Png);
    assert_eq!(picture.notice, None);
    assert_ne!(picture.bytes, titled("Cafe", Format::Png).bytes);

    let decoded = Pixmap::decode_png(&picture.bytes).unwrap();
    let (pixels, _) = decoded.data().as_chunks();
    let colours = TileColours::of(Kind::default());
    for Colour(colour) in [colours.face, colours.label] {
        assert!(pixels.contains(&colour));
    }
}

#[test]
fn only_characters_that_no_font_has_are_left_out_of_pixels_and_an_svg_keeps_them() {
    for format in [Format::Png, Format::Gif] {
        let picture = titled("Café 정원", format);
        assert_eq!(picture.notice, Some(ExportNotice::CharactersLeftOut));
        assert_eq!(picture.bytes, titled("Café 🀄🐱", format).bytes);
        assert_ne!(picture.bytes, titled("Cafe 정원", format).bytes);
    }
    let picture = titled("정원", Format::Svg);
    assert_eq!(picture.notice, Some(ExportNotice::CharactersNeedFont));
    let svg = String::from_utf8(picture.bytes).unwrap();
    assert!(svg.contains(">정원</text>"));
}

#[test]
fn a_long_solution_becomes_a_sheet() {
    let ten = "ABCDEFGHIJ/ABCDEFGHIJ";
    let eleven = "ABCDEFGHIJK/ABCDEFGHIJK";
    assert!(captions(ten, Rules::FRIENDS, View::Moves).is_empty());
    assert_eq!(
        captions(eleven, Rules::FRIENDS, View::Moves),
        ["1–8. A B C D E F G H", "9–11. I J K"]
    );
    assert_eq!(
        captions("AA/BB", Rules::FRIENDS, View::EveryStep),
        ["1. A", "2. B"]
    );
}

#[test]
fn the_moves_of_a_group_are_open_on_its_board_and_never_meet() {
    for file in [
        include_str!("../../puzzles/deal-8x18.json"),
        include_str!("../../puzzles/deal-8x18-gravity.json"),
        include_str!("../../puzzles/onet-inward.json"),
    ] {
        let game = solution(&file.parse().unwrap(), View::Moves);
        let groups = grouping::clear_groups(game.start.clone(), &game.moves);
        assert_eq!(groups.concat(), game.moves);
        assert!(groups.len() < game.moves.len());
        let mut position = game.start;
        for group in groups {
            let board = position.board().clone();
            let mut used = HashSet::new();
            for played in group {
                for pos in played.pair() {
                    assert_eq!(board.kind_at(pos), Some(played.kind));
                    assert!(used.insert(pos));
                }
                for pos in played.path.cells() {
                    assert!(board.get(pos).is_none_or(Cell::is_empty));
                    assert!(used.insert(pos));
                }
                position.play(played.pair()).unwrap();
            }
        }
    }
}

#[test]
fn a_sheet_that_would_be_too_large_gives_way_to_one_board_without_gravity() {
    let board = Board::from_fn(60, 60, |_| Kind::default().into());
    let game = solution(&Puzzle::new(board, Rules::SHISEN), View::Moves);
    let svg = String::from_utf8(made(game, Format::Svg)).unwrap();
    assert_eq!(svg.matches("<use ").count(), 60 * 60);
}

#[test]
fn tile_art_is_drawn_in_every_format() {
    const COLOUR: [u8; 4] = [1, 200, 3, 255];
    let puzzle = Puzzle::new(reference::board("A.A"), Rules::FRIENDS);
    let picture = RgbaImage::from_pixel(32, 32, Rgba(COLOUR));
    let game = Game {
        art: Some(TileSet::of_pictures(&[picture])),
        ..solution(&puzzle, View::Moves)
    };
    let png = Pixmap::decode_png(&made(game.clone(), Format::Png)).unwrap();
    assert!(png.data().as_chunks().0.contains(&COLOUR));

    let gif = made(game.clone(), Format::Gif);
    let mut frames = gif::DecodeOptions::new().read_info(&gif[..]).unwrap();
    let palette = frames.read_next_frame().unwrap().unwrap().palette.clone();
    assert!(palette.unwrap().as_chunks().0.contains(&[1, 200, 3]));

    let svg = String::from_utf8(made(game, Format::Svg)).unwrap();
    assert_eq!(svg.matches("data:image/png;base64,").count(), 1);
    assert!(svg.contains(">A</text>"));
}

#[test]
fn a_gif_has_five_frames_a_move_and_one_at_each_end() {
    let puzzle = Puzzle::new(reference::board("ABBA"), Rules::SHISEN_GRAVITY);
    let gif = export(&puzzle, Format::Gif, Budget::unlimited()).unwrap();
    let frames = gif::DecodeOptions::new().read_info(&gif.bytes[..]).unwrap();
    assert_eq!(frames.into_iter().flatten().count(), 2 * 5 + 2);
}

#[test]
fn an_export_can_be_cancelled() {
    let puzzle = Puzzle::new(reference::board("AA"), Rules::FRIENDS);
    let cancel = Cancel::default();
    cancel.cancel();
    for format in Format::ALL {
        let budget = Budget::unlimited().cancelled_by(cancel.clone());
        let error = export(&puzzle, format, budget).unwrap_err();
        assert_eq!(error, ExportError::Cancelled);
    }
}

#[test]
fn a_picture_that_would_be_too_large_is_refused() {
    let board = Board::from_fn(100, 100, |_| Kind::default().into());
    let puzzle = Puzzle::new(board, Rules::SHISEN_GRAVITY);
    let refusal = |format| export(&puzzle, format, Budget::unlimited()).unwrap_err();
    for format in [Format::Svg, Format::Png] {
        assert!(matches!(
            refusal(format),
            ExportError::SheetTooLarge { moves: 5000, .. }
        ));
    }
    assert!(matches!(
        refusal(Format::Gif),
        ExportError::AnimationTooLong { moves: 5000, .. }
    ));
}

#[test]
fn a_title_loses_its_controls_of_direction() {
    for format in [Format::Svg, Format::Png] {
        let plain = titled("abc", format);
        assert_eq!(titled("a\u{202e}b\u{2067}c", format).bytes, plain.bytes);
    }
}
