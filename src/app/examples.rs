//! The puzzles that are built in.

use std::sync::LazyLock;

use crate::puzzle::{Board, Puzzle, Rules};

macro_rules! files {
    ($($name:literal),* $(,)?) => { &[$(include_str!(concat!("../../puzzles/", $name, ".json"))),*] };
}

const SHELVES: [(&str, &[&str]); 5] = [
    (
        "A short course",
        files![
            "course-1-neighbours",
            "course-2-one-turn",
            "course-3-layers",
            "course-4-walls",
            "course-5-first-order",
            "course-6-outside",
            "course-7-four-of-a-kind",
            "course-8-gravity"
        ],
    ),
    (
        "The official examples",
        files![
            "official-1-abcd",
            "official-2-ryan",
            "official-3-muzi",
            "official-4-knot"
        ],
    ),
    (
        "Shapes",
        files![
            "shape-pavilion",
            "shape-heart",
            "shape-pyramid",
            "shape-ring",
            "shape-fortress"
        ],
    ),
    (
        "Impossible, and why",
        files![
            "impossible-walled-in",
            "impossible-long-way",
            "impossible-three-way",
            "impossible-open-move",
            "impossible-falling"
        ],
    ),
    (
        "Deals",
        files![
            "deal-14x6",
            "deal-18x8",
            "deal-18x8-gravity",
            "deal-24x12",
            "deal-friends-6x8",
            "deal-100x100"
        ],
    ),
];

/// Each puzzle with the name of its shelf.
pub static ALL: LazyLock<Vec<(&str, Puzzle)>> = LazyLock::new(|| {
    let files = SHELVES
        .iter()
        .flat_map(|&(shelf, files)| files.iter().map(move |file| (shelf, file)));
    files
        .filter_map(|(shelf, file)| Some((shelf, file.parse().ok()?)))
        .collect()
});

/// What the window opens with.
pub fn first() -> Puzzle {
    let file: &[&str] = files!["shape-pavilion"];
    file[0]
        .parse()
        .unwrap_or_else(|_| Puzzle::new(Board::new(6, 6), Rules::FRIENDS))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_is_built_in_with_a_title_a_note_and_the_answer_that_it_expects() {
        let files = std::path::Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("puzzles")
            .read_dir()
            .unwrap();
        let texts: Vec<_> = files
            .map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap())
            .collect();
        assert!(texts.len() == ALL.len() && texts.len() >= 24);
        for text in texts {
            let puzzle: Puzzle = text.parse().unwrap();
            assert!(
                ALL.iter().any(|example| example.1 == puzzle)
                    && !puzzle.title.is_empty()
                    && !puzzle.notes.is_empty()
            );
            assert!(
                puzzle
                    .solve(std::time::Duration::MAX)
                    .unwrap()
                    .meets(puzzle.expect.as_ref().unwrap()),
                "{}",
                puzzle.title
            );
            assert_eq!(puzzle.to_json(), text.replace('\r', ""));
        }
    }
}
