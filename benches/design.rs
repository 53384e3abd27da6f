//! Explaining, fixing and generating 18x8 boards, beside the time that their bare verdict takes.

mod boards;

use boards::{SHISEN, SHISEN_GRAVITY, deal, percentile, solve, timed};
use sacheon::Verdict;
use sacheon::hooks::{explain_and_fix, generated, rating_figure};

fn spread(values: impl Iterator<Item = f64> + Clone) -> String {
    format!(
        "median {:6.1}, 10% {:6.1}, 90% {:6.1}",
        percentile(values.clone(), 50),
        percentile(values.clone(), 10),
        percentile(values, 90)
    )
}

fn main() {
    for (name, rules) in [("Shisen-Sho", SHISEN), ("with gravity", SHISEN_GRAVITY)] {
        let deals = (0..)
            .map(|seed| deal((8, 18), (36, 4), 0, rules, seed))
            .map(|puzzle| (solve(&puzzle), puzzle));
        let impossible: Vec<_> = deals
            .filter(|deal| deal.0.0 == Verdict::Impossible)
            .take(40)
            .collect();
        let fixed: Vec<_> = impossible
            .iter()
            .map(|deal| timed(|| explain_and_fix(&deal.1)))
            .collect();
        println!(
            "{name}: the verdict alone, ms:          {}",
            spread(impossible.iter().map(|deal| deal.0.1))
        );
        let count = fixed.iter().filter(|fix| fix.0).count();
        println!(
            "{name}: explanation and first fix, ms:  {} ({count} of 40 fixed)",
            spread(fixed.iter().map(|fix| fix.1))
        );
    }
    for (name, rules) in [
        ("Shisen-Sho", SHISEN),
        ("with gravity", SHISEN_GRAVITY),
        ("Little Friends", boards::FRIENDS),
    ] {
        let empty = deal((8, 18), (0, 0), 0, rules, 0);
        for (level, difficulty) in ["easy", "medium", "hard"].into_iter().enumerate() {
            let made: Vec<_> = (0..30)
                .map(|seed| timed(|| generated(&empty, level, seed).expect("18x8 can be dealt")))
                .collect();
            let rated: Vec<_> = made
                .iter()
                .filter_map(|board| rating_figure(&board.0))
                .collect();
            let (figure, figures) = (rated[0].0, rated.iter().map(|figure| figure.1));
            println!(
                "{name:14} {difficulty:6}  ms: {}   {figure}: {}",
                spread(made.iter().map(|board| board.1)),
                spread(figures)
            );
        }
    }
}
