//! What the cells of a known grid are taken to hold.

use std::collections::BTreeSet;

use super::*;
use crate::puzzle::Cell;

const CREAM: [u8; 3] = [250, 245, 225];
const ORANGE: [u8; 3] = [255, 150, 60];
const COLOURS: [[u8; 3]; 4] = [[220, 60, 60], [60, 170, 70], [70, 90, 230], [235, 205, 50]];

fn corner(cell: usize) -> [u32; 2] {
    let lines = [cell % COLS, cell / COLS];
    [0, 1].map(|axis| (ORIGIN[axis] + PITCH[axis] * lines[axis] as f32).round() as u32)
}

fn places(cells: &[usize]) -> BTreeSet<Pos> {
    let place = |cell: &usize| Pos::new(cell / COLS, cell % COLS);
    cells.iter().map(place).collect()
}

fn cells_of(cells: &Cells, kind: usize) -> Vec<usize> {
    let all = 0..cells.len();
    all.filter(|&cell| cells[cell] == Some(kind)).collect()
}

fn repaint(picture: &mut RgbImage, cell: usize, paint: impl Fn([u8; 3]) -> [u8; 3]) {
    let [left, top] = corner(cell);
    for y in top..top + TILE[1] {
        for x in left..left + TILE[0] {
            picture[(x, y)].0 = paint(picture[(x, y)].0);
        }
    }
}

fn set_face(picture: &mut RgbImage, cell: usize, face: [u8; 3]) {
    repaint(picture, cell, |own| if own == CREAM { face } else { own });
}

fn light_face(picture: &mut RgbImage, cell: usize) {
    set_face(picture, cell, ORANGE);
}

fn darken(picture: &mut RgbImage, cell: usize) {
    repaint(picture, cell, |own| own.map(|value| value / 3 * 2));
}

fn veil(picture: &mut RgbImage, cell: usize) {
    repaint(picture, cell, |own| {
        [0, 1, 2].map(|n| own[n].midpoint(ORANGE[n]))
    });
}

fn draw_border(picture: &mut RgbImage, cell: usize) {
    const WIDTH: u32 = 6;
    let [left, top] = corner(cell);
    for x in [left, left + TILE[0] - WIDTH] {
        fill(picture, [x, top], [WIDTH, TILE[1]], [255, 0, 0]);
    }
    for y in [top, top + TILE[1] - WIDTH] {
        fill(picture, [left, y], [TILE[0], WIDTH], [255, 0, 0]);
    }
}

fn swell(picture: &mut RgbImage, cell: usize) {
    let [left, top] = corner(cell);
    let middle = imageops::crop_imm(picture, left + 3, top + 4, TILE[0] - 6, TILE[1] - 8);
    let larger = imageops::resize(&*middle, TILE[0], TILE[1], FilterType::Triangle);
    imageops::replace(picture, &larger, left.into(), top.into());
}

/// The ways in which games mark a tile.
const MARKS: [fn(&mut RgbImage, usize); 5] = [light_face, darken, veil, draw_border, swell];

/// Of about the size of an eyelid or a pointer.
fn draw_spot(picture: &mut RgbImage, cell: usize, side: u32) {
    let [left, top] = corner(cell);
    fill(picture, [left + 17, top + 20], [side; 2], [140, 150, 140]);
}

fn draw_crate(picture: &mut RgbImage, cell: usize) {
    let [left, top] = corner(cell);
    fill(picture, [left, top], TILE, [90, 60, 40]);
    for plank in 0..4 {
        let corner = [left + 2 + 10 * plank, top + 2];
        fill(picture, corner, [8, TILE[1] - 4], [190, 130, 70]);
    }
    fill(picture, [left, top + 22], [TILE[0], 8], [140, 90, 50]);
}

/// Blotches of every size, which repeat nowhere.
fn photograph() -> RgbImage {
    let mut picture = background();
    let mut rng = fastrand::Rng::with_seed(7);
    for side in [40, 16, 6] {
        for _ in 0..100_000 / (side * side) {
            let corner = [rng.u32(..picture.width()), rng.u32(..picture.height())];
            let colour = [rng.u8(40..160), rng.u8(90..200), rng.u8(40..160)];
            fill(&mut picture, corner, [side; 2], colour);
        }
    }
    imageops::blur(&picture, 1.5)
}

/// The picture as it is, and as a smaller JPEG in a grid that is a pixel off.
fn readings(picture: &RgbImage) -> [FoundBoard; 2] {
    const SCALE: f32 = 0.85;
    let min = ORIGIN.map(|side| side - 1.5);
    let lattice = Lattice {
        min,
        max: [
            min[0] + PITCH[0] * COLS as f32,
            min[1] + PITCH[1] * ROWS as f32,
        ],
        rows: ROWS,
        cols: COLS,
    };
    let [width, height] =
        [picture.width(), picture.height()].map(|side| (side as f32 * SCALE).round() as u32);
    let smaller = imageops::resize(picture, width, height, FilterType::Triangle);
    let smaller = decode(&jpeg(&smaller)).expect("a JPEG");
    let read = |picture: &RgbImage, lattice: Lattice| {
        tiles::read(&Planes::of(picture), lattice, &mut Budget::unlimited())
            .expect("nothing stops it")
    };
    [
        read(picture, lattice),
        read(&smaller, lattice.scaled(SCALE).moved([1.0, -1.0])),
    ]
}

#[track_caller]
fn check_sure(picture: &RgbImage, cells: &Cells) {
    for found in readings(picture) {
        check_board(&found.board, cells);
        assert_eq!(found.doubtful, BTreeSet::new());
    }
}

/// Only tiles of the kind that was marked may be in doubt, and they must be if the board is wrong.
#[track_caller]
fn check_right_or_doubtful(picture: &RgbImage, cells: &Cells, kind: usize) {
    for found in readings(picture) {
        if found.doubtful.is_empty() {
            check_board(&found.board, cells);
        }
        let marked = places(&cells_of(cells, kind));
        assert!(found.doubtful.is_subset(&marked), "{:?}", found.doubtful);
    }
}

#[test]
fn a_selected_tile_keeps_its_kind() {
    let cells = whole_board(1);
    for (kind, mark) in MARKS.into_iter().enumerate() {
        let mut picture = picture(&cells, Style::Framed);
        mark(&mut picture, cells_of(&cells, kind)[1]);
        for found in readings(&picture) {
            check_board(&found.board, &cells);
        }
    }
}

#[test]
fn a_tile_under_the_pointer_keeps_its_kind() {
    let cells = whole_board(1);
    let mut picture = picture(&cells, Style::Framed);
    draw_spot(&mut picture, 11, 10);
    check_sure(&picture, &cells);
}

#[test]
fn a_hinted_pair_is_never_silently_a_kind() {
    // The other kinds are not all in fours, so the counts give nothing away.
    let mut cells = whole_board(2);
    for kind in KINDS / 2..KINDS {
        for cell in &cells_of(&cells, kind)[..2] {
            cells[*cell] = None;
        }
    }
    for (kind, mark) in MARKS.into_iter().enumerate() {
        let mut picture = picture(&cells, Style::Framed);
        for &cell in &cells_of(&cells, kind)[..2] {
            mark(&mut picture, cell);
        }
        check_right_or_doubtful(&picture, &cells, kind);
    }
}

#[test]
fn a_pair_that_resembles_another_among_fours_is_doubtful() {
    let cells = whole_board(2);
    let mut picture = picture(&cells, Style::Framed);
    for &cell in &cells_of(&cells, 0)[..2] {
        draw_spot(&mut picture, cell, 12);
    }
    check_right_or_doubtful(&picture, &cells, 0);
}

#[test]
fn kinds_on_two_tints_are_joined() {
    let cells = whole_board(0);
    let mut picture = picture(&cells, Style::Framed);
    for cell in (0..cells.len()).filter(|cell| (cell / COLS + cell).is_multiple_of(2)) {
        set_face(&mut picture, cell, [240, 220, 180]);
    }
    check_sure(&picture, &cells);
}

#[test]
fn one_drawing_on_several_colours_is_several_kinds() {
    let cells = whole_board(0);
    let drawing = |kind: &Option<usize>| kind.map(|kind| kind / COLOURS.len());
    let mut picture = picture(&cells.iter().map(drawing).collect(), Style::Framed);
    for (cell, kind) in cells.iter().flatten().enumerate() {
        set_face(&mut picture, cell, COLOURS[kind % COLOURS.len()]);
    }
    check_sure(&picture, &cells);
}

#[test]
fn one_shape_in_several_colours_is_several_kinds() {
    let colour = |kind: &Option<usize>| kind.map(|kind| kind % COLOURS.len());
    let cells: Cells = whole_board(0).iter().map(colour).collect();
    for (margin, size) in [(7, [29, 38]), (11, [21, 30])] {
        let mut picture = background();
        for (cell, &kind) in cells.iter().flatten().enumerate() {
            fill(&mut picture, corner(cell), TILE, CREAM);
            let corner = corner(cell).map(|side| side + margin);
            fill(&mut picture, corner, size, COLOURS[kind]);
        }
        check_sure(&picture, &cells);
    }
}

#[test]
fn blank_faces_are_a_kind() {
    let cells = part_played(1);
    let mut picture = picture(&cells, Style::Framed);
    for cell in cells_of(&cells, 0) {
        let corner = corner(cell).map(|side| side + 2);
        fill(&mut picture, corner, TILE.map(|side| side - 4), CREAM);
    }
    check_sure(&picture, &cells);
}

#[test]
fn a_photograph_in_the_gaps_is_empty() {
    let cells = part_played(0);
    let mut picture = photograph();
    for (cell, kind) in cells.iter().enumerate() {
        if let Some(kind) = *kind {
            draw_tile(&mut picture, corner(cell), kind, Style::Framed);
        }
    }
    check_sure(&picture, &cells);
}

#[test]
fn figures_without_frames_are_read_on_a_photograph() {
    let cells = part_played(0);
    let mut picture = photograph();
    for (cell, kind) in cells.iter().enumerate() {
        if let Some(kind) = *kind {
            let body = corner(cell).map(|side| side + 10);
            fill(&mut picture, body, [23, 32], COLOURS[kind % COLOURS.len()]);
            draw_tile(&mut picture, corner(cell), kind, Style::Bare);
        }
    }
    for found in readings(&picture) {
        check_board(&found.board, &cells);
    }
}

#[test]
fn shadows_in_the_gaps_are_empty() {
    let cells = part_played(2);
    let mut picture = background();
    for (cell, kind) in cells.iter().enumerate() {
        if let Some(kind) = *kind {
            fill(
                &mut picture,
                corner(cell).map(|side| side + 8),
                TILE,
                [60, 80, 65],
            );
            draw_tile(&mut picture, corner(cell), kind, Style::Framed);
        }
    }
    check_sure(&picture, &cells);
}

#[test]
fn crates_are_offered_as_walls() {
    let cells = part_played(0);
    let gaps: Vec<usize> = (0..cells.len())
        .filter(|&cell| cells[cell].is_none())
        .collect();
    for count in [3, 4, 14] {
        let crates = &gaps[..count];
        let mut picture = picture(&cells, Style::Framed);
        for &cell in crates {
            draw_crate(&mut picture, cell);
        }
        for found in readings(&picture) {
            check_board(&found.board, &cells);
            assert_eq!(found.doubtful, places(crates));
            assert!(
                found
                    .doubtful
                    .iter()
                    .all(|&pos| found.board[pos] == Cell::WALL)
            );
        }
    }
}
