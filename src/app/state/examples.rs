//! The puzzles that are built in.

use std::sync::LazyLock;

use crate::puzzle::{Puzzle, Verdict};
use crate::wording::{Language, Message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shelf {
    Course,
    Official,
    Judge,
    Figures,
    Shapes,
    Onet,
    Impossible,
    Deals,
}

pub struct Example {
    pub shelf: Shelf,
    pub puzzle: Puzzle,
    /// The keys of the title and the notes in the Fluent files.
    pub title_key: &'static str,
    pub notes_key: &'static str,
}

impl Example {
    pub fn is_impossible(&self) -> bool {
        self.puzzle
            .expect
            .as_ref()
            .is_some_and(|expect| expect.verdict == Verdict::Impossible)
    }
}

macro_rules! examples {
    ($($shelf:ident: $($name:literal)*;)*) => {
        vec![$($(Example {
            shelf: Shelf::$shelf,
            puzzle: parse(include_str!(concat!("../../../puzzles/", $name, ".json"))),
            title_key: concat!("example-", $name),
            notes_key: concat!("example-", $name, "-notes"),
        },)*)*]
    };
}

/// The set of cases for the judge, by the numbers of its lines.
macro_rules! judge_cases {
    ($($line:literal)*) => {
        [$(Example {
            shelf: Shelf::Judge,
            puzzle: parse(JUDGE_CASES.lines().nth($line - 1).unwrap_or_default()),
            title_key: concat!("example-judge-", $line),
            notes_key: concat!("example-judge-", $line, "-notes"),
        },)*]
    };
}

/// A small set with fields.
pub const SET: &str = include_str!("../../../puzzles/set-meadow.jsonl");
const JUDGE_CASES: &str = include_str!("../../../puzzles/judge-cases.jsonl");

fn parse(file: &str) -> Puzzle {
    file.parse().expect("a test reads every example")
}

pub static ALL: LazyLock<Vec<Example>> = LazyLock::new(|| {
    let mut all = examples! {
        Course: "course-1-neighbours" "course-2-one-turn" "course-3-layers" "course-4-walls"
            "course-5-alphabetical-order" "course-6-outside" "course-7-four-of-a-kind" "course-8-gravity";
        Official: "official-1-abcd" "official-2-ryan" "official-3-muzi" "official-4-knot";
        Figures: "figure-pavilion" "figure-heart" "figure-pyramid" "figure-ring" "figure-fortress";
        Shapes: "shape-heart" "shape-ring" "shape-butterfly" "shape-castle";
        Onet: "onet-split" "onet-gather" "onet-shear" "onet-inward";
        Impossible: "impossible-walled-in" "impossible-long-way" "impossible-three-way"
            "impossible-open-move" "impossible-falling";
        Deals: "deal-6x14" "deal-8x18" "deal-8x18-gravity" "deal-12x24" "deal-friends-6x8"
            "deal-100x100";
    };
    all.extend(judge_cases!(1 2 3 4 5));
    all.sort_by_key(|example| example.shelf);
    all
});

/// What the window opens with.
pub fn first() -> &'static Example {
    ALL.iter()
        .find(|example| example.shelf == Shelf::Figures)
        .unwrap_or(&ALL[0])
}

/// The example whose title and notes a puzzle still has.
pub fn with_text_of(puzzle: &Puzzle) -> Option<&'static Example> {
    ALL.iter().find(|example| {
        example.puzzle.title == puzzle.title && example.puzzle.notes == puzzle.notes
    })
}

/// The puzzle's own title, or that of the example that it still is, in `language`.
pub fn title_of(puzzle: &Puzzle, language: Language) -> String {
    match with_text_of(puzzle) {
        Some(example) => Message::new(example.title_key).text(language),
        None => puzzle.title.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_english_text_of_each_example_is_that_of_its_file() {
        for example in ALL.iter() {
            let english = |key| Message::new(key).to_string();
            assert_eq!(english(example.title_key), example.puzzle.title);
            assert_eq!(english(example.notes_key), example.puzzle.notes);
        }
    }

    #[test]
    fn every_file_is_built_in_with_a_title_a_note_and_the_answer_that_it_expects() {
        let files = std::path::Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("puzzles")
            .read_dir()
            .unwrap();
        let texts: Vec<_> = files
            .map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap())
            .filter(|text| text != JUDGE_CASES && text != SET)
            .chain(JUDGE_CASES.lines().map(|line| parse(line).to_json()))
            .collect();
        assert!(texts.len() == ALL.len() && texts.len() >= 24);
        for text in texts {
            let puzzle: Puzzle = text.parse().unwrap();
            assert!(
                ALL.iter().any(|example| example.puzzle == puzzle)
                    && !puzzle.title.is_empty()
                    && !puzzle.notes.is_empty()
            );
            let answer = puzzle.solve(std::time::Duration::MAX);
            assert!(
                puzzle.board.is_shape() || answer.unwrap().meets(puzzle.expect.as_ref().unwrap()),
                "{}",
                puzzle.title
            );
            assert_eq!(puzzle.to_json(), text.replace('\r', ""));
        }
    }
}
