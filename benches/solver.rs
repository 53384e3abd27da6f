//! The solver on seeded boards of each family, and on the shapes that people draw, beside the
//! plain twin that tries every order of moves.

mod boards;

use std::time::Duration;

use boards::{
    Deal, FRIENDS, ROUNDS, SHISEN, SHISEN_GRAVITY, Timed, drawn, label, percentile, solve, timed,
};
use sacheon::Verdict;
use sacheon::hooks::reference_verdict;

/// The twin gets only a few boards and little time, because it decides few of them at all.
const TWIN_BOARDS: usize = 10;
const TWIN_LIMIT: Duration = Duration::from_millis(200);

fn family(name: &str, count: u64, deal: Deal) {
    let puzzles: Vec<_> = (0..count).map(|seed| deal.puzzle(seed)).collect();
    let mut ours: Vec<_> = puzzles.iter().map(solve).collect();
    for _ in 1..ROUNDS {
        for (run, puzzle) in ours.iter_mut().zip(&puzzles) {
            run.millis = run.millis.min(solve(puzzle).millis);
        }
    }
    let twin: Vec<_> = puzzles[..TWIN_BOARDS]
        .iter()
        .map(|puzzle| timed(|| reference_verdict(puzzle, TWIN_LIMIT)))
        .collect();
    for (our_run, twin_run) in ours.iter().zip(&twin) {
        if our_run.result != Verdict::Unknown && twin_run.result != Verdict::Unknown {
            assert_eq!(our_run.result, twin_run.result);
        }
    }
    let at =
        |runs: &[Timed<Verdict>], percent| percentile(runs.iter().map(|run| run.millis), percent);
    let with =
        |runs: &[Timed<Verdict>], verdict| runs.iter().filter(|run| run.result == verdict).count();
    println!(
        "{name:34}{count:6}{:11}{:8}{:9.3}{:8.2}{:8.1}{:13.2}{:8}/{TWIN_BOARDS}",
        with(&ours, Verdict::Impossible),
        with(&ours, Verdict::Unknown),
        at(&ours, 50),
        at(&ours, 99),
        at(&ours, 100),
        at(&twin, 50),
        with(&twin, Verdict::Unknown),
    );
}

fn shape(name: &str, cell: impl Fn(usize, usize) -> String) {
    let three_turns = r#"{"max_turns": 3, "outside": true, "gravity": "left"}"#;
    let columns = [FRIENDS, SHISEN, SHISEN_GRAVITY, three_turns].map(|rules| {
        let run = solve(&drawn(256, 256, rules, &cell));
        let verdict = format!("{:?}", run.result);
        format!("{verdict:>12}{:7.1}", run.millis)
    });
    println!("{name:34}{}", columns.concat());
}

fn main() {
    println!(
        "{:34}boards impossible undecided median     p99     max  twin median  undecided",
        "times in ms"
    );
    let sparse = Deal {
        kinds: 26,
        ..Deal::full(FRIENDS, 100, 100, 2)
    };
    let walled = Deal {
        kinds: 36,
        walls: 36,
        ..Deal::full(SHISEN, 10, 18, 4)
    };
    family("Little Friends 100x100, 26 pairs", 1000, sparse);
    family("Shisen-Sho 6x14", 1000, Deal::full(SHISEN, 6, 14, 4));
    family("Shisen-Sho 8x18", 1000, Deal::full(SHISEN, 8, 18, 4));
    family(
        "Shisen-Sho 8x18, gravity",
        1000,
        Deal::full(SHISEN_GRAVITY, 8, 18, 4),
    );
    family("Shisen-Sho 10x20", 300, Deal::full(SHISEN, 10, 20, 4));
    family("Shisen-Sho 10x18, 36 walls", 300, walled);
    family(
        "Shisen-Sho 12x24, 8 of a kind",
        300,
        Deal::full(SHISEN, 12, 24, 8),
    );
    family(
        "Shisen-Sho 16x30, gravity, 12",
        300,
        Deal::full(SHISEN_GRAVITY, 16, 30, 12),
    );
    family(
        "Shisen-Sho 4x100, 8 of a kind",
        100,
        Deal::full(SHISEN, 4, 100, 8),
    );

    println!(
        "\n{:34}{:>19}{:>19}{:>19}{:>19}",
        "256x256, ms", "Little Friends", "Shisen-Sho", "with gravity", "3 turns, left"
    );
    shape("one kind", |_, _| label(0));
    shape("a full chequer", |row, col| label((row + col) % 2));
    shape("one tile walled in", |row, col| {
        if row.abs_diff(99) + col.abs_diff(99) == 1 {
            "*".to_owned()
        } else {
            label(0)
        }
    });
    shape("a 2x2 knot at the bottom", |row, col| match (row, col) {
        (254.., 100 | 101) => label(1 + (row + col) % 2),
        _ => label(0),
    });
    shape("702 kinds in dominoes", |row, col| {
        label((row * 128 + col / 2) % 702)
    });
}
