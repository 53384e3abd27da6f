//! Explaining, fixing and generating 8x18 boards, beside the time that their bare verdict takes,
//! the odds of an 8x18 shape, and spelling 26 letters on 14x14.

mod boards;

use boards::{Deal, FRIENDS, SHISEN, SHISEN_GRAVITY, drawn, percentile, solve, timed};
use sacheon::Verdict;
use sacheon::hooks::{explain_and_fix, generated, rating_figure, solvable_deals, spelled};

/// Enough boards for a steady median, and few enough for a short run.
const IMPOSSIBLE_BOARDS: usize = 40;
const GENERATED_BOARDS: u64 = 30;

fn spread(values: impl Iterator<Item = f64> + Clone) -> String {
    format!(
        "median {:6.1}, 10% {:6.1}, 90% {:6.1}",
        percentile(values.clone(), 50),
        percentile(values.clone(), 10),
        percentile(values, 90)
    )
}

fn explaining(name: &str, rules: &'static str) {
    let deals = (0..).map(|seed| Deal::full(rules, 8, 18, 4).puzzle(seed));
    let (verdicts, puzzles): (Vec<_>, Vec<_>) = deals
        .map(|puzzle| (solve(&puzzle), puzzle))
        .filter(|(verdict, _)| verdict.result == Verdict::Impossible)
        .take(IMPOSSIBLE_BOARDS)
        .unzip();
    let fixes: Vec<_> = puzzles
        .iter()
        .map(|puzzle| timed(|| explain_and_fix(puzzle)))
        .collect();
    println!(
        "{name}: the verdict alone, ms:          {}",
        spread(verdicts.iter().map(|verdict| verdict.millis))
    );
    let successes = fixes.iter().filter(|fix| fix.result).count();
    println!(
        "{name}: explanation and first fix, ms:  {} ({successes} of {IMPOSSIBLE_BOARDS} fixed)",
        spread(fixes.iter().map(|fix| fix.millis))
    );
}

fn generating(name: &str, rules: &'static str) {
    let no_tiles = Deal {
        kinds: 0,
        ..Deal::full(rules, 8, 18, 4)
    };
    let empty = no_tiles.puzzle(0);
    for (level, difficulty) in ["easy", "medium", "hard"].into_iter().enumerate() {
        let made: Vec<_> = (0..GENERATED_BOARDS)
            .map(|seed| timed(|| generated(&empty, level, seed).expect("8x18 can be dealt")))
            .collect();
        let figures: Vec<_> = made
            .iter()
            .filter_map(|board| rating_figure(&board.result))
            .collect();
        let (figure_name, _) = figures[0];
        println!(
            "{name:14} {difficulty:6}  ms: {}   {figure_name}: {}",
            spread(made.iter().map(|board| board.millis)),
            spread(figures.iter().map(|&(_, value)| value))
        );
    }
}

fn odds(name: &str, rules: &str) {
    let shape = drawn(8, 18, rules, |_, _| "?".to_owned());
    let odds = timed(|| solvable_deals(&shape).expect("144 slots can be dealt"));
    println!(
        "{name}: the odds from 200 deals, ms:    {:6.1} ({} solvable)",
        odds.millis, odds.result
    );
}

fn spelling(word: &str) {
    let millis: Vec<f64> = (0..GENERATED_BOARDS)
        .map(|seed| timed(|| spelled(word, 14, seed).expect("26 letters fit 14x14")).millis)
        .collect();
    println!(
        "{word} on 14x14, ms: {}, slowest {:6.1}",
        spread(millis.iter().copied()),
        millis.iter().copied().fold(0.0, f64::max)
    );
}

fn main() {
    explaining("Shisen-Sho", SHISEN);
    explaining("with gravity", SHISEN_GRAVITY);
    generating("Shisen-Sho", SHISEN);
    generating("with gravity", SHISEN_GRAVITY);
    generating("Little Friends", FRIENDS);
    odds("Shisen-Sho", SHISEN);
    odds("with gravity", SHISEN_GRAVITY);
    spelling("ZYXWVUTSRQPONMLKJIHGFEDCBA");
    spelling("QWERTYUIOPASDFGHJKLZXCVBNM");
}
