//! Explaining, fixing, generating and tuning 8x18 boards, beside the time that their bare verdict takes,
//! the odds of an 8x18 shape, and spelling 26 letters on 14x14.

mod boards;

use boards::{Deal, FRIENDS, SHISEN, SHISEN_GRAVITY, drawn, percentile, solve, timed};
use sacheon::hooks::{explain_and_fix, first_tuning, generated, score, solvable_deals, spelled};
use sacheon::{Puzzle, Verdict};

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

fn empty(rules: &str) -> Puzzle {
    drawn(8, 18, rules, |_, _| ".".to_owned())
}

fn generating(name: &str, rules: &'static str) {
    let empty = empty(rules);
    for (level, difficulty) in ["easy", "medium", "hard"].into_iter().enumerate() {
        let made: Vec<_> = (0..GENERATED_BOARDS)
            .map(|seed| timed(|| generated(&empty, level, seed).expect("8x18 can be dealt")))
            .collect();
        let scores = made.iter().filter_map(|board| score(&board.result));
        println!(
            "{name:14} {difficulty:6}  ms: {}   score: {}",
            spread(made.iter().map(|board| board.millis)),
            spread(scores.map(f64::from))
        );
    }
}

fn tuning(name: &str, rules: &'static str) {
    let boards: Vec<Puzzle> = (0..GENERATED_BOARDS)
        .map(|seed| generated(&empty(rules), 1, seed).expect("8x18 can be dealt"))
        .collect();
    let scoring: Vec<f64> = boards
        .iter()
        .map(|board| timed(|| score(board)).millis)
        .collect();
    println!(
        "{name:14} score, effort ms: {}",
        spread(scoring.into_iter())
    );
    for (direction, is_harder) in [("harder", true), ("easier", false)] {
        let offers: Vec<_> = boards
            .iter()
            .map(|board| timed(|| first_tuning(board, is_harder)))
            .collect();
        let found = offers.iter().filter(|offer| offer.result.is_some()).count();
        println!(
            "{name:14} first {direction}, ms: {} ({found} of {GENERATED_BOARDS} found)",
            spread(offers.iter().map(|offer| offer.millis))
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
    tuning("Shisen-Sho", SHISEN);
    tuning("with gravity", SHISEN_GRAVITY);
    tuning("Little Friends", FRIENDS);
    odds("Shisen-Sho", SHISEN);
    odds("with gravity", SHISEN_GRAVITY);
    spelling("ZYXWVUTSRQPONMLKJIHGFEDCBA");
    spelling("QWERTYUIOPASDFGHJKLZXCVBNM");
}
