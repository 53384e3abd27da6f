//! CPU time for one 1920x1080 frame of the whole window, layout and tessellation included, on full boards at every
//! level of detail. The baseline is a bare canvas that draws every tile as a rounded rectangle with text.

mod boards;

use std::hint::black_box;
use std::time::Instant;

use boards::{Deal, FRIENDS, SHISEN, drawn, label, percentile};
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

const SETTINGS: &str = r#"{"version":3,"set":{"fields":[{"name":"id","type":"id"},{"name":"seconds","type":"number"}]}}"#;

fn full_board(side: usize, kind_at: impl Fn(usize) -> usize) -> Puzzle {
    drawn(side, side, FRIENDS, |row, col| {
        label(kind_at(row * side + col))
    })
}

fn with_art(puzzle: &Puzzle) -> Puzzle {
    let file = puzzle
        .to_json()
        .replace(r#""version": 1"#, r#""version": 2, "art": "icons""#);
    assert!(file.contains("icons"));
    file.parse().expect("a puzzle file")
}

/// One frame in milliseconds, with the pointer resting on a tile.
fn one_frame(ctx: &Context, show: impl FnMut(&mut Ui)) -> f64 {
    let input = RawInput {
        screen_rect: Some(Rect::from_min_size(Pos2::ZERO, SCREEN)),
        events: vec![Event::PointerMoved(pos2(915.0, 560.0))],
        ..RawInput::default()
    };
    let start = Instant::now();
    let mut output = ctx.run_ui(input, show);
    black_box(ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
    output.drop_without_applying_deltas();
    start.elapsed().as_secs_f64() * 1e3
}

/// The median of 40 frames.
fn frame_millis(ctx: &Context, mut show: impl FnMut(&mut Ui)) -> f64 {
    percentile((0..45).map(|_| one_frame(ctx, &mut show)).skip(5), 50)
}

/// The median and the worst of 200 frames, each of which starts with `act`.
fn acting_millis(ctx: &Context, window: &mut Window, act: impl Fn(&mut Window, usize)) -> String {
    let frame = |number| {
        one_frame(ctx, |ui| {
            act(window, number);
            window.show(ui);
        })
    };
    let times: Vec<f64> = (0..200).map(frame).collect();
    let worst = times.iter().copied().fold(0.0, f64::max);
    format!("{:6.1} /{worst:5.1}", percentile(times.into_iter(), 50))
}

/// Classic deals, with the jobs that rate them running throughout. One level is the baseline.
fn measure_set(count: usize) -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("set.jsonl");
    let deal = Deal::full(SHISEN, 8, 18, 4);
    let line = |seed: u64| {
        let id = format!(r#"{{"meta": {{"id": {seed}}},"#);
        deal.puzzle(seed)
            .to_json()
            .replace('\n', "")
            .replacen('{', &id, 1)
            + "\n"
    };
    let levels: String = (0..count as u64).map(line).collect();
    std::fs::write(&file, format!("{SETTINGS}\n{levels}"))?;

    let ctx = Context::default();
    let mut warm_up = Window::new(&ctx, deal.puzzle(0), false);
    frame_millis(&ctx, |ui| warm_up.show(ui));
    let start = Instant::now();
    let mut window = Window::opening(&ctx, &file, folder.path());
    let mut worst = 0.0_f64;
    while window.is_opening() {
        worst = worst.max(one_frame(&ctx, |ui| window.show(ui)));
    }
    let open = start.elapsed().as_secs_f64() * 1e3;
    println!(
        "{count} levels\n  {:22}{open:6.0}, worst frame {worst:.1}",
        "open"
    );
    let mut measure = |name: &str, act: &dyn Fn(&mut Window, usize)| {
        println!("  {name:22}{}", acting_millis(&ctx, &mut window, act));
    };
    let jump = |window: &mut Window, number| window.go_to_level(number * 37 % count);
    measure("scroll the list", &jump);
    measure("edit a board", &|window, _| window.edit());
    measure("undo", &|window, _| window.undo());
    measure("scroll the table", &|window, number| {
        if number == 0 {
            window.toggle_table();
        }
        jump(window, number);
    });
    measure("type a value", &|window, number| {
        window.enter("seconds", &number.to_string());
    });
    let start = Instant::now();
    let mut worst = one_frame(&ctx, |ui| {
        window.save();
        window.show(ui);
    });
    while window.is_saving() {
        worst = worst.max(one_frame(&ctx, |ui| window.show(ui)));
    }
    let save = start.elapsed().as_secs_f64() * 1e3;
    println!("  {:22}{save:6.0}, worst frame {worst:.1}", "save");
    Ok(())
}

/// It must come first, while nothing is loaded yet. The baseline is egui's own first frame, with one label.
fn measure_launch() {
    let start = Instant::now();
    let ctx = Context::default();
    let mut window = Window::launching(&ctx);
    one_frame(&ctx, |ui| window.show(ui));
    let launch = start.elapsed().as_secs_f64() * 1e3;
    let bare = one_frame(&Context::default(), |ui| _ = ui.label("Sacheon"));
    println!("launch to the first frame {launch:.1}, baseline {bare:.1}");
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

fn main() -> std::io::Result<()> {
    println!("ms, and for frames their median / worst");
    measure_launch();
    for count in [1, 1_000, 10_000] {
        measure_set(count)?;
    }
    println!();
    measure_boards();
    Ok(())
}

fn measure_boards() {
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
                "60 pictures, editing",
                with_art(&full_board(side, |index| index / 2 % 60)),
                false,
            ),
            (
                "60 pictures, playing",
                with_art(&full_board(side, |index| index / 2 % 60)),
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
