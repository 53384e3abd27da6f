use std::time::Duration;

use resvg::tiny_skia::Pixmap;

use super::export::Picture;
use super::*;
use crate::puzzle::{Board, Kind, Puzzle, Rules, reference};
use crate::solver::{Budget, Cancel};

/// Exports the solution with no system fonts, as on a bare machine.
fn export(puzzle: &Puzzle, format: Format, mut budget: Budget) -> Result<Picture, ExportError> {
    let answer = puzzle.solve(Duration::MAX).unwrap();
    let export = Export {
        puzzle,
        moves: answer.moves(),
        format,
        scheme: Scheme::LIGHT,
        uses_system_fonts: false,
    };
    export.make(&mut budget, &|_| {})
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
    assert!(resvg::usvg::roxmltree::Document::parse(&svg).is_ok());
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
fn a_title_that_no_font_can_draw_is_left_out_of_pixels_and_kept_in_an_svg() {
    for format in [Format::Png, Format::Gif] {
        let picture = titled("정원", format);
        assert_eq!(picture.notice, Some(ExportNotice::TitleLeftOut));
        assert_eq!(picture.bytes, titled("사천", format).bytes);
    }
    let picture = titled("정원", Format::Svg);
    assert_eq!(picture.notice, Some(ExportNotice::TitleNeedsFont));
    let svg = String::from_utf8(picture.bytes).unwrap();
    assert!(svg.contains(">정원</text>"));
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
