//! The boards in `puzzles/judge-cases.jsonl` catch every mistake, and none of them is spare.
//!
//! Students type these boards into the judge by hand, so they are few and small.

mod l_paths;
mod mistake;
mod search;
mod student;

use std::process::Command;
use std::time::Duration;

use sacheon::Puzzle;
use serde_json::Value;

use mistake::Mistake;
use search::{Directions, Search, direction_orders};
use student::{CRASH, IMPOSSIBLE, Student};

const SET_PATH: &str = "puzzles/judge-cases.jsonl";
const SET: &str = include_str!("../../puzzles/judge-cases.jsonl");
const OFFICIAL_EXAMPLES: [&str; 4] = [
    include_str!("../../puzzles/official-1-abcd.json"),
    include_str!("../../puzzles/official-2-ryan.json"),
    include_str!("../../puzzles/official-3-muzi.json"),
    include_str!("../../puzzles/official-4-knot.json"),
];

/// The mistakes that each case's note names, by the case's title, and the answers that they give.
const NOTES: &[(&str, Mistake, &str)] = &[
    ("Down, then across", Mistake::OnlyAcrossThenDown, "BA"),
    ("Down, then across", Mistake::BfsSeenWithoutDirection, "BA"),
    ("Down, then across", Mistake::DfsSeenWithoutDirection, "BA"),
    ("Blocked both ways", Mistake::CornerNotChecked, "AB"),
    ("Blocked both ways", Mistake::LeftwardLegNotChecked, "AB"),
    ("One after another", Mistake::NoRestart, "CZAB"),
    ("One after another", Mistake::TwoTurns, "CBAZ"),
    ("One after another", Mistake::WallAllowedAtCorner, "BCZA"),
    ("One after another", Mistake::ZSkipped, IMPOSSIBLE),
    (
        "One after another",
        Mistake::WidthTakenForHeight,
        IMPOSSIBLE,
    ),
    ("A wall in one row", Mistake::WallIgnoredInRow, "A"),
    ("A wall in one row", Mistake::AssumesTwoRows, CRASH),
    ("Stuck in one column", Mistake::LeftoversIgnored, "B"),
    ("Stuck in one column", Mistake::WallIgnoredInColumn, "AB"),
    ("Stuck in one column", Mistake::AssumesTwoColumns, CRASH),
];

/// One faulty program.
#[derive(Clone, Copy, Debug)]
struct Program {
    mistake: Mistake,
    directions: Option<Directions>,
}

impl Program {
    /// A mistake in a search has a program for each order of the directions.
    fn all_with(mistake: Mistake) -> Vec<Self> {
        let program = |directions| Self {
            mistake,
            directions,
        };
        if Search::MISTAKES.contains(&mistake) {
            direction_orders()
                .into_iter()
                .map(Some)
                .map(program)
                .collect()
        } else {
            vec![program(None)]
        }
    }

    fn all() -> impl Iterator<Item = Self> {
        Mistake::ALL.iter().copied().flat_map(Self::all_with)
    }

    fn answer(self, case: &Value) -> String {
        answer(case, Some(self.mistake), self.directions)
    }

    fn fails(self, case: &Value) -> bool {
        self.answer(case) != expected(case)
    }
}

fn cases() -> Vec<Value> {
    SET.lines().map(case_of).collect()
}

fn case_of(text: &str) -> Value {
    serde_json::from_str(text).expect("it is JSON")
}

fn expected(case: &Value) -> &str {
    if case["expect"]["verdict"] == "impossible" {
        return IMPOSSIBLE;
    }
    case["expect"]["order"].as_str().expect("it has an order")
}

fn answer(case: &Value, mistake: Option<Mistake>, directions: Option<Directions>) -> String {
    let rows = case["board"].as_array().expect("it has rows");
    let rows = rows.iter().filter_map(Value::as_str);
    let board = rows.map(|row| row.chars().collect()).collect();
    Student {
        board,
        mistake,
        directions,
    }
    .answer()
}

#[test]
fn without_a_mistake_the_student_gives_each_expected_answer() {
    for case in SET.lines().chain(OFFICIAL_EXAMPLES).map(case_of) {
        assert_eq!(answer(&case, None, None), expected(&case));
        for directions in direction_orders() {
            assert_eq!(answer(&case, None, Some(directions)), expected(&case));
        }
    }
}

#[test]
fn every_mistake_is_caught() {
    let cases = cases();
    for program in Program::all() {
        assert!(cases.iter().any(|case| program.fails(case)), "{program:?}");
    }
}

#[test]
fn each_case_catches_a_mistake_that_no_other_does() {
    let cases = cases();
    for case in &cases {
        let fails_only_this =
            |program: Program| cases.iter().filter(|case| program.fails(case)).eq([case]);
        assert!(Program::all().any(fails_only_this), "{}", case["title"]);
    }
}

#[test]
fn each_case_catches_the_mistakes_that_its_note_names() {
    let cases = cases();
    for case in &cases {
        assert!(NOTES.iter().any(|&(title, ..)| case["title"] == title));
    }
    for &(title, mistake, wrong_answer) in NOTES {
        let case = cases.iter().find(|case| case["title"] == title);
        let case = case.expect("a case has the title");
        let note = case["notes"].as_str().expect("it has a note");
        let mut words = note.split([' ', ',', '.']);
        assert!(words.any(|word| word == wrong_answer), "{mistake:?}");
        assert_ne!(wrong_answer, expected(case));
        let gives_it = |program: Program| program.answer(case) == wrong_answer;
        assert!(
            Program::all_with(mistake).into_iter().any(gives_it),
            "{mistake:?}"
        );
    }
}

/// The mistakes that matter are those that a student cannot find with the problem's own examples.
#[test]
fn most_mistakes_pass_the_official_examples() {
    let examples = OFFICIAL_EXAMPLES.map(case_of);
    let passes = |program: Program| !examples.iter().any(|example| program.fails(example));
    let can_pass = |&&mistake: &&Mistake| Program::all_with(mistake).into_iter().any(passes);
    assert!(Mistake::ALL.iter().filter(can_pass).count() > Mistake::ALL.len() / 2);
}

#[test]
fn the_library_gives_each_expected_answer() {
    for line in SET.lines() {
        let puzzle: Puzzle = line.parse().expect("it is a puzzle");
        let answer = puzzle.solve(Duration::from_mins(1)).expect("it is whole");
        let order = answer.order().unwrap_or_else(|| IMPOSSIBLE.to_owned());
        assert_eq!(order, expected(&case_of(line)));
    }
}

#[test]
fn the_set_is_as_the_program_writes_it() {
    let output = Command::new(env!("CARGO_BIN_EXE_sacheon-cli"))
        .args(["convert", SET_PATH])
        .output()
        .expect("the program runs");
    let written = String::from_utf8_lossy(&output.stdout);
    assert!(written.lines().eq(SET.lines()));
}
