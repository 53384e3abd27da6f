mod formats;
mod grid;
mod kinds;

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{ImageFormat, Rgb, RgbImage};

use super::*;
use crate::puzzle::Pos;

const ROWS: usize = 6;
const COLS: usize = 8;
const KINDS: usize = ROWS * COLS / 4;
/// The top left of the board, in pixels.
const ORIGIN: [f32; 2] = [71.0, 93.0];
/// Not whole numbers, so that tiles are placed by rounding as in a game.
const PITCH: [f32; 2] = [46.4, 55.7];
const TILE: [u32; 2] = [43, 52];

fn read(bytes: &[u8]) -> Result<Board, ScreenshotError> {
    super::read(bytes, &mut Budget::unlimited())
}

fn read_in(picture: &RgbImage, lattice: Lattice) -> FoundBoard {
    super::read_in(picture, lattice, &mut Budget::unlimited()).expect("nothing stops it")
}

/// A kind or nothing for each cell, in reading order.
type Cells = Vec<Option<usize>>;

#[derive(Clone, Copy)]
enum Style {
    Framed,
    /// The drawings lie straight on the background.
    Bare,
}

fn whole_board(seed: u64) -> Cells {
    let mut cells: Cells = (0..ROWS * COLS).map(|cell| Some(cell % KINDS)).collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut cells);
    cells
}

/// Two tiles of each kind are gone.
fn part_played(seed: u64) -> Cells {
    let half = ROWS * COLS / 2;
    let mut cells: Cells = (0..2 * half)
        .map(|cell| (cell < half).then_some(cell % KINDS))
        .collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut cells);
    cells
}

fn background() -> RgbImage {
    RgbImage::from_fn(520, 500, |x, y| {
        Rgb([150 + (x / 16) as u8, 190, 160 + (y / 12) as u8])
    })
}

fn fill(picture: &mut RgbImage, [left, top]: [u32; 2], [width, height]: [u32; 2], colour: [u8; 3]) {
    let block = RgbImage::from_pixel(width, height, Rgb(colour));
    imageops::replace(picture, &block, left.into(), top.into());
}

fn draw_tile(picture: &mut RgbImage, [left, top]: [u32; 2], kind: usize, style: Style) {
    if let Style::Framed = style {
        fill(picture, [left, top], TILE, [90, 60, 40]);
        fill(
            picture,
            [left + 2, top + 2],
            TILE.map(|side| side - 4),
            [250, 245, 225],
        );
    }
    let mut rng = fastrand::Rng::with_seed(kind as u64);
    for _ in 0..6 {
        let corner = [left + rng.u32(8..24), top + rng.u32(9..30)];
        let size = [rng.u32(6..13), rng.u32(6..15)];
        fill(
            picture,
            corner,
            size,
            [rng.u8(..200), rng.u8(..120), rng.u8(..200)],
        );
    }
}

fn picture(cells: &Cells, style: Style) -> RgbImage {
    let mut picture = background();
    for (cell, kind) in cells.iter().enumerate() {
        let lines = [cell % COLS, cell / COLS];
        let corner =
            [0, 1].map(|axis| (ORIGIN[axis] + PITCH[axis] * lines[axis] as f32).round() as u32);
        if let Some(kind) = *kind {
            draw_tile(&mut picture, corner, kind, style);
        }
    }
    picture
}

fn png(picture: &RgbImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture
        .write_to(&mut bytes, ImageFormat::Png)
        .expect("a PNG in memory");
    bytes.into_inner()
}

fn jpeg(picture: &RgbImage) -> Vec<u8> {
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, 75)
        .encode_image(picture)
        .expect("a JPEG in memory");
    bytes
}

/// Each tile's kind is named by the first cell that has it.
fn renamed<T: PartialEq>(cells: &[Option<T>]) -> Cells {
    let first = |own: &Option<T>| cells.iter().position(|other| own.is_some() && other == own);
    cells.iter().map(first).collect()
}

#[track_caller]
fn check_board(board: &Board, cells: &Cells) {
    assert_eq!((board.rows(), board.cols()), (ROWS, COLS));
    let kinds: Vec<_> = board.positions().map(|pos| board[pos].kind()).collect();
    assert_eq!(renamed(&kinds), renamed(cells));
}

#[track_caller]
fn check(bytes: &[u8], cells: &Cells) {
    check_board(&read(bytes).expect("a board"), cells);
}

#[test]
fn reads_a_whole_board() {
    for seed in 0..3 {
        let cells = whole_board(seed);
        check(&png(&picture(&cells, Style::Framed)), &cells);
    }
}

#[test]
fn reads_a_part_played_board() {
    for seed in 0..3 {
        let cells = part_played(seed);
        check(&png(&picture(&cells, Style::Framed)), &cells);
    }
}

#[test]
fn reads_drawings_without_frames() {
    for cells in [whole_board(0), part_played(0)] {
        check(&png(&picture(&cells, Style::Bare)), &cells);
    }
}

#[test]
fn reads_a_scaled_jpeg() {
    for (cells, [width, height]) in [(whole_board(0), [421, 405]), (part_played(0), [707, 680])] {
        let scaled = imageops::resize(
            &picture(&cells, Style::Framed),
            width,
            height,
            FilterType::Triangle,
        );
        check(&jpeg(&scaled), &cells);
    }
}

#[test]
fn icons_above_the_board_are_not_tiles() {
    let cells = whole_board(0);
    let mut picture = picture(&cells, Style::Framed);
    for col in 0..4 {
        let left = ORIGIN[0] + PITCH[0] * col as f32;
        draw_tile(&mut picture, [left.round() as u32, 0], KINDS, Style::Bare);
    }
    check(&png(&picture), &cells);
}

#[test]
fn an_odd_tile_out_is_doubtful() {
    let mut cells = whole_board(0);
    cells[2 * COLS + 3] = Some(KINDS);
    for style in [Style::Framed, Style::Bare] {
        let result = read(&png(&picture(&cells, style)));
        let Err(ScreenshotError::Doubtful { rows, cols, cells }) = result else {
            panic!("no doubt in {result:?}");
        };
        assert_eq!((rows, cols), (ROWS, COLS));
        assert!(cells.contains(&Pos::new(2, 3)));
        // The others are the three tiles that it left without a fourth.
        assert_eq!(cells.len(), 4);
    }
}

#[test]
fn reads_in_a_grid_placed_by_hand() {
    let cells = part_played(0);
    let min = ORIGIN.map(|side| side - 1.5);
    let max = [
        min[0] + PITCH[0] * COLS as f32,
        min[1] + PITCH[1] * ROWS as f32,
    ];
    let lattice = Lattice {
        min,
        max,
        rows: ROWS,
        cols: COLS,
    };
    let found = read_in(&picture(&cells, Style::Framed), lattice);
    check_board(&found.board, &cells);
    assert!(found.doubtful.is_empty());
}

#[test]
fn other_pictures_have_no_grid() {
    let mut rng = fastrand::Rng::with_seed(0);
    let noise = RgbImage::from_fn(200, 200, |_, _| Rgb([rng.u8(..); 3]));
    let all_different: Cells = (0..ROWS * COLS).map(Some).collect();
    for picture in [background(), noise, picture(&all_different, Style::Bare)] {
        assert_eq!(read(&png(&picture)), Err(ScreenshotError::NoGrid));
    }
}

#[test]
fn tiny_pictures_have_no_grid() {
    for (width, height) in [(0, 0), (1, 1), (2, 2), (1, 300), (300, 1), (9, 9)] {
        let picture = RgbImage::from_fn(width, height, |x, y| Rgb([(x * 97 + y * 57) as u8; 3]));
        assert_eq!(find(&picture, &mut Budget::unlimited()), Ok(None));
    }
}

#[test]
fn an_absurd_lattice_does_not_panic() {
    let pictures = [
        picture(&whole_board(0), Style::Framed),
        RgbImage::new(1, 1),
        RgbImage::new(0, 0),
    ];
    let extents = [
        (0.0, 0.0),
        (400.0, 50.0),
        (-1e30, 1e30),
        (0.0, f32::INFINITY),
        (f32::NAN, 9.0),
        (80.0, 81.0),
    ];
    for picture in &pictures {
        for (min, max) in extents {
            for (rows, cols) in [(0, 0), (1, 1), (3, 4), (usize::MAX, 1)] {
                let found = read_in(
                    picture,
                    Lattice {
                        min: [min; 2],
                        max: [max; 2],
                        rows,
                        cols,
                    },
                );
                assert_eq!(found.board.rows(), found.lattice.rows);
                assert_eq!(found.board.cols(), found.lattice.cols);
            }
        }
    }
}

#[test]
fn cut_off_and_damaged_files_are_refused() {
    let is_damaged = |bytes: &[u8]| matches!(read(bytes), Err(ScreenshotError::Damaged { .. }));
    let picture = picture(&whole_board(0), Style::Framed);
    let jpeg = jpeg(&picture);
    assert_eq!(read(&jpeg[..jpeg.len() / 2]), Err(ScreenshotError::CutOff));
    assert!(is_damaged(&jpeg[..20]));
    let with_trailer = [&jpeg[..], b"video\xFF\xDA"].concat();
    assert_eq!(read(&with_trailer), Ok(read(&jpeg).unwrap()));

    let mut png = png(&picture);
    let middle = png.len() / 2;
    assert!(is_damaged(&png[..middle]));
    png[middle..middle + 64].fill(0xAA);
    assert!(is_damaged(&png));
    assert!(is_damaged(b""));
    assert!(is_damaged(b"ABBA"));
}

#[test]
fn too_many_pixels_are_refused_from_the_header() {
    const START_OF_FRAME: [u8; 2] = [0xFF, 0xC0];
    const SIDE: u16 = 10_000;
    let mut bytes = jpeg(&RgbImage::new(8, 8));
    let frame = bytes
        .array_windows()
        .position(|pair| *pair == START_OF_FRAME)
        .expect("a frame");
    // The height and the width follow the marker, the length and the precision.
    bytes[frame + 5..frame + 9].copy_from_slice([SIDE.to_be_bytes(); 2].as_flattened());
    assert_eq!(
        read(&bytes),
        Err(ScreenshotError::TooManyPixels {
            width: SIDE.into(),
            height: SIDE.into()
        })
    );
}

#[test]
fn a_reading_stops_at_any_stage_and_never_passes_for_no_grid() {
    const STOPS: u64 = 12;
    let picture = picture(&whole_board(0), Style::Framed);
    let mut unlimited = Budget::unlimited();
    assert!(matches!(find(&picture, &mut unlimited), Ok(Some(_))));
    for stop in 1..=STOPS {
        let steps = unlimited.spent() * stop / STOPS;
        let mut budget = Budget::unlimited();
        let found = budget.within(steps, |budget| find(&picture, budget));
        assert_eq!(found, Ok(None), "it went on after {steps} steps");
        assert!(budget.spent() < steps + 4096);
    }
}
