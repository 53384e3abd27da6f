//! CPU time for one 1920x1080 frame of the whole window, layout and tessellation included, on full boards at every
//! level of detail. The baseline is a bare canvas that draws every tile as a rounded rectangle with text.

mod boards;

use std::hint::black_box;
use std::time::Instant;

use boards::{FRIENDS, drawn, label, percentile};
use eframe::egui::{
    Align2, Color32, Context, Event, FontId, Pos2, RawInput, Rect, Ui, Vec2, pos2, vec2,
};
use sacheon::Puzzle;
use sacheon::hooks::Window;

const SCREEN: Vec2 = vec2(1920.0, 1080.0);
/// The fitted board, then both sides of each change in detail.
const CELL_SIZES: [Option<f32>; 10] = [
    None,
    Some(2.0),
    Some(5.0),
    Some(8.0),
    Some(12.9),
    Some(13.0),
    Some(25.0),
    Some(26.0),
    Some(48.0),
    Some(200.0),
];

fn full_board(side: usize, kind_at: impl Fn(usize) -> usize) -> Puzzle {
    drawn(side, side, FRIENDS, |row, col| {
        label(kind_at(row * side + col))
    })
}

/// The median of 40 frames in milliseconds, with the pointer resting on a tile.
fn frame_millis(ctx: &Context, mut show: impl FnMut(&mut Ui)) -> f64 {
    let frame = |_| {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, SCREEN)),
            events: vec![Event::PointerMoved(pos2(915.0, 560.0))],
            ..RawInput::default()
        };
        let start = Instant::now();
        let mut output = ctx.run_ui(input, &mut show);
        black_box(ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        output.drop_without_applying_deltas();
        start.elapsed().as_secs_f64() * 1e3
    };
    percentile((0..45).map(frame).skip(5), 50)
}

fn baseline(side: usize) -> f64 {
    let cell = SCREEN.y / side as f32;
    frame_millis(&Context::default(), |ui| {
        for index in 0..side * side {
            let rect = Rect::from_min_size(
                pos2((index % side) as f32, (index / side) as f32) * cell,
                Vec2::splat(cell),
            );
            ui.painter().rect_filled(rect, cell / 4.0, Color32::GOLD);
            let font = FontId::proportional(cell / 2.0);
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                label(index % 702),
                font,
                Color32::BLACK,
            );
        }
    })
}

fn main() {
    let sizes = CELL_SIZES.map(|cell| {
        format!(
            "{:>6}",
            cell.map_or("fit".to_owned(), |cell| cell.to_string())
        )
    });
    println!(
        "{:40}{} baseline",
        "ms a frame, by cell size in points",
        sizes.concat()
    );
    let mut worst = 0.0_f64;
    for side in [100, 256] {
        let baseline = baseline(side);
        for (name, puzzle, plays) in [
            (
                "702 kinds, editing",
                full_board(side, |index| index / 2 % 702),
                false,
            ),
            (
                "702 kinds, playing",
                full_board(side, |index| index / 2 % 702),
                true,
            ),
            (
                "all odd and all partners",
                full_board(side, |index| usize::from(index == 0)),
                false,
            ),
        ] {
            let ctx = Context::default();
            let mut window = Window::new(&ctx, puzzle, plays);
            let times = CELL_SIZES.map(|cell| {
                window.zoom(cell);
                frame_millis(&ctx, |ui| window.show(ui))
            });
            worst = times.into_iter().fold(worst, f64::max);
            let times = times.map(|millis| format!("{millis:6.1}")).concat();
            println!(
                "{:40}{times} {baseline:8.1}",
                format!("{side}x{side}, {name}")
            );
        }
    }
    println!("worst: {worst:.1} ms");
}
