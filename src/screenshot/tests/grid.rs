//! Finding the grid among other things, in a rough box, and from rough corners.

use super::*;
use crate::drawing::Scheme;

const SECOND_WINDOW: [i64; 2] = [533, 17];

fn game(cells: &Cells) -> RgbImage {
    picture(cells, Style::Framed)
}

/// A game at the top left, and `other` beside it.
fn desktop(cells: &Cells, other: &RgbImage) -> RgbImage {
    let mut desktop = RgbImage::from_pixel(1060, 530, Rgb([40, 70, 110]));
    imageops::replace(&mut desktop, &game(cells), 0, 0);
    imageops::replace(&mut desktop, other, SECOND_WINDOW[0], SECOND_WINDOW[1]);
    desktop
}

/// Lines of a few words that repeat.
fn page_of_text() -> RgbImage {
    let mut page = RgbImage::from_pixel(520, 500, Rgb([255; 3]));
    let mut rng = fastrand::Rng::with_seed(0);
    for top in (0..480).step_by(18) {
        let mut left = rng.u32(..20);
        while left < 480 {
            let mut word = fastrand::Rng::with_seed(rng.u64(..30));
            for _ in 0..word.u32(6..20) {
                let stroke = [word.u32(1..5), word.u32(2..8)];
                fill(&mut page, [left, top + word.u32(..7)], stroke, [0; 3]);
                left += 3;
            }
            left += 7;
        }
    }
    page
}

/// The board's own box, with this many cells more at each side.
fn box_with(spare: f32) -> Region {
    let size = [PITCH[0] * COLS as f32, PITCH[1] * ROWS as f32];
    let max = [0, 1].map(|axis| ORIGIN[axis] + size[axis]);
    Region { min: ORIGIN, max }.grown(PITCH.map(|side| spare * side))
}

fn found_in(picture: &RgbImage, region: Region) -> Option<FoundBoard> {
    find_in(picture, region, &mut Budget::unlimited()).expect("nothing stops it")
}

#[test]
fn reads_a_game_beside_text() {
    let cells = part_played(0);
    check(&png(&desktop(&cells, &page_of_text())), &cells);
}

#[test]
fn text_has_no_grid() {
    assert_eq!(read(&png(&page_of_text())), Err(ScreenshotError::NoGrid));
}

#[test]
fn two_games_are_a_doubt_that_a_box_settles() {
    let cells = whole_board(0);
    let desktop = desktop(&cells, &game(&whole_board(1)));
    let result = read(&png(&desktop));
    assert!(
        matches!(result, Err(ScreenshotError::Doubtful { .. })),
        "{result:?}"
    );
    check_board(
        &found_in(&desktop, box_with(1.0)).expect("a board").board,
        &cells,
    );
}

#[test]
fn a_fuller_board_in_our_own_window_gives_way() {
    let mut ours = game(&whole_board(1));
    let [red, green, blue, _] = Scheme::LIGHT.backdrop.0;
    for left in [0, 470] {
        fill(&mut ours, [left, 0], [50, 500], [red, green, blue]);
    }
    let cells = part_played(0);
    check(&png(&desktop(&cells, &ours)), &cells);
}

#[test]
fn a_line_of_like_buttons_is_not_silently_a_row() {
    let mut picture = game(&whole_board(0));
    let top = ORIGIN[1] + PITCH[1] * ROWS as f32;
    for col in 0..COLS {
        let corner = [ORIGIN[0] + PITCH[0] * col as f32, top].map(|at| at.round() as u32);
        draw_tile(&mut picture, corner, KINDS, Style::Framed);
    }
    let result = read(&png(&picture));
    assert!(
        matches!(result, Err(ScreenshotError::Doubtful { .. })),
        "{result:?}"
    );
}

#[test]
fn a_rough_box_snaps_to_the_tiles() {
    let cells = whole_board(0);
    for spare in [-0.5, 2.0] {
        let found = found_in(&game(&cells), box_with(spare)).expect("a board");
        check_board(&found.board, &cells);
        assert!(found.doubtful.is_empty());
    }
}

#[test]
fn an_absurd_box_does_not_panic() {
    let picture = game(&whole_board(0));
    for (min, max) in [
        (0.0, 0.0),
        (400.0, 50.0),
        (80.2, 81.3),
        (900.0, 1e30),
        (f32::NAN, 9.0),
    ] {
        assert_eq!(
            found_in(
                &picture,
                Region {
                    min: [min; 2],
                    max: [max; 2]
                }
            ),
            None
        );
    }
}

#[test]
fn rough_corners_snap_and_then_stay() {
    let cells = whole_board(0);
    let picture = game(&cells);
    let Region { min, max } = box_with(0.1);
    let rough = Lattice {
        min,
        max,
        rows: ROWS,
        cols: COLS,
    }
    .moved([9.0, -11.0]);
    let found = read_in(&picture, rough);
    check_board(&found.board, &cells);
    assert!(found.doubtful.is_empty());
    assert_eq!(read_in(&picture, found.lattice).lattice, found.lattice);
}
