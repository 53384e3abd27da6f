//! This build's command line beside another build's, on the same boards in one run.
//!
//! usage: `cargo bench --bench versus -- OTHER/sacheon-cli [SET.jsonl ...]`
//!
//! Seeded deals are solved as one set on one core, by each build in turn. Each board of a given
//! set is solved once, on its own, with every core.

mod boards;

use std::io::{Seek as _, Write as _};
use std::process::Command;

use boards::{Deal, FRIENDS, ROUNDS, SHISEN, SHISEN_GRAVITY, percentile};
use serde_json::Value;

/// No search was tuned on the deals from here on.
const FIRST_SEED: u64 = 1_000_000;

fn answers(program: &str, set: &str, cores: &str) -> Vec<Value> {
    let mut input = tempfile::tempfile().expect("there is a temporary folder");
    input.write_all(set.as_bytes()).expect("it has room");
    input.rewind().expect("a file can be rewound");
    let output = Command::new(program)
        .args(["solve", "--json", "--time-limit", "2"])
        .env("RAYON_NUM_THREADS", cores)
        .stdin(input)
        .output()
        .expect("the program runs");
    let objects = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    objects.map_while(Result::ok).collect()
}

fn summary(answers: &[Value]) -> String {
    let millis = answers
        .iter()
        .filter_map(|answer| Some(answer["micros"].as_f64()? / 1e3));
    if millis.clone().next().is_none() {
        return "cannot read them".to_owned();
    }
    let count = |verdict: &str| {
        answers
            .iter()
            .filter(|answer| answer["verdict"] == verdict)
            .count()
    };
    format!(
        "{:4} solvable {:4} impossible {:3} undecided; ms: median {:.4}, p99 {:.1}, total {:.0}",
        count("solvable"),
        count("impossible"),
        count("unknown"),
        percentile(millis.clone(), 50),
        percentile(millis.clone(), 99),
        millis.sum::<f64>()
    )
}

fn keep_quicker(kept: &mut [Value], again: Vec<Value>) {
    for (kept, again) in kept.iter_mut().zip(again) {
        if again["micros"].as_f64() < kept["micros"].as_f64() {
            *kept = again;
        }
    }
}

fn compare(name: &str, other: &str, rounds: usize, solve: impl Fn(&str) -> Vec<Value>) {
    let this = env!("CARGO_BIN_EXE_sacheon-cli");
    let (mut theirs, mut ours) = (solve(other), solve(this));
    for _ in 1..rounds {
        keep_quicker(&mut theirs, solve(other));
        keep_quicker(&mut ours, solve(this));
    }
    for (a, b) in theirs.iter().zip(&ours) {
        let says = |verdict: &str| a["verdict"] == verdict || b["verdict"] == verdict;
        assert!(
            !(says("solvable") && says("impossible")),
            "{name}: the verdicts clash"
        );
    }
    println!(
        "{name}\n  other {}\n  this  {}",
        summary(&theirs),
        summary(&ours)
    );
}

fn main() {
    let args: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| arg != "--bench")
        .collect();
    let Some((other, sets)) = args.split_first() else {
        return println!("Name another build of sacheon-cli to compare with.");
    };
    let judge = Deal {
        kinds: 26,
        ..Deal::full(FRIENDS, 100, 100, 2)
    };
    for (name, count, deal) in [
        ("Little Friends 100x100", 500, judge),
        ("Shisen-Sho 8x18", 3000, Deal::full(SHISEN, 8, 18, 4)),
        ("Shisen-Sho 10x20", 500, Deal::full(SHISEN, 10, 20, 4)),
        (
            "Shisen-Sho 8x18, gravity",
            3000,
            Deal::full(SHISEN_GRAVITY, 8, 18, 4),
        ),
    ] {
        let files = (0..count).map(|seed| deal.puzzle(FIRST_SEED + seed).to_json());
        let set: String = files.map(|file| file.replace('\n', "") + "\n").collect();
        compare(name, other, ROUNDS, |program| answers(program, &set, "1"));
    }
    for path in sets {
        let set = std::fs::read_to_string(path).expect("the set can be read");
        compare(path, other, 1, |program| {
            set.lines()
                .flat_map(|line| answers(program, line, "0"))
                .collect()
        });
    }
}
