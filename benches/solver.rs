//! The solver on seeded boards of each family, and on the shapes that people draw, beside the plain twin that
//! tries every order of moves.

mod boards;

use std::time::Duration;

use boards::{FRIENDS, SHISEN, SHISEN_GRAVITY, deal, drawn, label, percentile, solve, timed};
use sacheon::hooks::reference_verdict;
use sacheon::{Puzzle, Verdict};

/// The twin gets only a few boards and little time, because it decides few of them at all.
const TWIN_BOARDS: usize = 10;
const TWIN_LIMIT: Duration = Duration::from_millis(200);

fn family(name: &str, count: u64, make: impl Fn(u64) -> Puzzle) {
    let (ours, twin): (Vec<_>, Vec<_>) = (0..count)
        .map(|seed| {
            let puzzle = make(seed);
            (
                solve(&puzzle),
                (seed < TWIN_BOARDS as u64)
                    .then(|| timed(|| reference_verdict(&puzzle, TWIN_LIMIT))),
            )
        })
        .unzip();
    let twin: Vec<_> = twin.into_iter().flatten().collect();
    assert!(
        ours.iter()
            .zip(&twin)
            .all(|(a, b)| a.0 == b.0 || [a.0, b.0].contains(&Verdict::Unknown))
    );
    let at = |results: &[(Verdict, f64)], percent| {
        percentile(results.iter().map(|result| result.1), percent)
    };
    let with = |results: &[(Verdict, f64)], verdict| {
        results.iter().filter(|result| result.0 == verdict).count()
    };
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
    let results = [FRIENDS, SHISEN, SHISEN_GRAVITY, three_turns]
        .map(|rules| solve(&drawn(256, 256, rules, &cell)));
    println!(
        "{name:34}{}",
        results
            .map(|(verdict, millis)| format!("{:>12}{millis:7.1}", format!("{verdict:?}")))
            .concat()
    );
}

fn main() {
    println!(
        "{:34}boards impossible unknown   median     p99     max  twin median    unknown",
        "times in ms"
    );
    family("Little Friends 100x100, 26 pairs", 1000, |seed| {
        deal((100, 100), (26, 2), 0, FRIENDS, seed)
    });
    family("Shisen-Sho 14x6", 1000, |seed| {
        deal((6, 14), (21, 4), 0, SHISEN, seed)
    });
    family("Shisen-Sho 18x8", 1000, |seed| {
        deal((8, 18), (36, 4), 0, SHISEN, seed)
    });
    family("Shisen-Sho 18x8, gravity", 1000, |seed| {
        deal((8, 18), (36, 4), 0, SHISEN_GRAVITY, seed)
    });
    family("Shisen-Sho 20x10", 300, |seed| {
        deal((10, 20), (50, 4), 0, SHISEN, seed)
    });
    family("Shisen-Sho 18x10, 36 walls", 300, |seed| {
        deal((10, 18), (36, 4), 36, SHISEN, seed)
    });
    family("Shisen-Sho 24x12, 8 of a kind", 300, |seed| {
        deal((12, 24), (36, 8), 0, SHISEN, seed)
    });
    family("Shisen-Sho 30x16, gravity, 12", 300, |seed| {
        deal((16, 30), (40, 12), 0, SHISEN_GRAVITY, seed)
    });
    family("Shisen-Sho 100x4, 8 of a kind", 100, |seed| {
        deal((4, 100), (50, 8), 0, SHISEN, seed)
    });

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
