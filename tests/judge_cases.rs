//! Each board in `puzzles/judge-cases.jsonl` catches the mistake that its note names.
//!
//! The solver here is the one that a student would write, with one mistake switched on at a time.

use std::collections::BTreeMap;
use std::process::Command;
use std::time::Duration;

use sacheon::Puzzle;
use serde_json::Value;

const PACK_PATH: &str = "puzzles/judge-cases.jsonl";
const PACK: &str = include_str!("../puzzles/judge-cases.jsonl");
const IMPOSSIBLE: &str = "IMPOSSIBLE";
const EMPTY: char = '.';
const WALL: char = '*';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mistake {
    OnlyAcrossThenDown,
    OnlyDownThenAcross,
    CornerNotChecked,
    TileTakenForEmpty,
    WallTakenForTile,
    NoRestart,
    CornerRequired,
    GapRequired,
    HeightTakenForWidth,
    WidthTakenForHeight,
    LeftoversIgnored,
    RoomForOnly99,
}

/// Each case's title and the mistake that it catches, in the pack's order.
const CASES: [(&str, Mistake); 12] = [
    ("Down, then across", Mistake::OnlyAcrossThenDown),
    ("Across, then down", Mistake::OnlyDownThenAcross),
    ("Blocked corner", Mistake::CornerNotChecked),
    ("A tile in the way", Mistake::TileTakenForEmpty),
    ("Walls are not tiles", Mistake::WallTakenForTile),
    ("Start again from A", Mistake::NoRestart),
    ("Same row or column", Mistake::CornerRequired),
    ("Touching tiles", Mistake::GapRequired),
    ("One row", Mistake::HeightTakenForWidth),
    ("One column", Mistake::WidthTakenForHeight),
    ("Stuck at the end", Mistake::LeftoversIgnored),
    ("The largest board", Mistake::RoomForOnly99),
];

/// A row and a column.
type Place = (usize, usize);

struct Student {
    board: Vec<Vec<char>>,
    mistake: Option<Mistake>,
}

impl Student {
    fn makes(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    /// Each label's places, in reading order.
    fn tiles(&self) -> BTreeMap<char, Vec<Place>> {
        let height = self.board.len();
        let width = self.board[0].len();
        let (rows_read, cols_read) = match self.mistake {
            Some(Mistake::HeightTakenForWidth) => (height, height),
            Some(Mistake::WidthTakenForHeight) => (width, width),
            Some(Mistake::RoomForOnly99) => (99, 99),
            _ => (height, width),
        };
        let mut tiles = BTreeMap::<char, Vec<Place>>::new();
        for (row, cells) in self.board.iter().enumerate().take(rows_read) {
            for (col, &cell) in cells.iter().enumerate().take(cols_read) {
                if cell != EMPTY && (cell != WALL || self.makes(Mistake::WallTakenForTile)) {
                    tiles.entry(cell).or_default().push((row, col));
                }
            }
        }
        tiles
    }

    fn is_free(&self, (row, col): Place) -> bool {
        let cell = self.board[row][col];
        cell == EMPTY || (cell != WALL && self.makes(Mistake::TileTakenForEmpty))
    }

    fn is_open_through(&self, corner: Place, ends: [Place; 2]) -> bool {
        if ends.contains(&corner) && self.makes(Mistake::CornerRequired) {
            return false;
        }
        let mut cells: Vec<Place> = ends.iter().flat_map(|&end| line(end, corner)).collect();
        cells.retain(|cell| !ends.contains(cell));
        if self.makes(Mistake::CornerNotChecked) {
            cells.retain(|&cell| cell != corner);
        }
        if cells.is_empty() && self.makes(Mistake::GapRequired) {
            return false;
        }
        cells.into_iter().all(|cell| self.is_free(cell))
    }

    fn can_remove(&self, places: &[Place]) -> bool {
        let &[upper, lower] = places else {
            return false;
        };
        let (upper_row, upper_col) = upper;
        let (lower_row, lower_col) = lower;
        let across_then_down = !self.makes(Mistake::OnlyDownThenAcross)
            && self.is_open_through((upper_row, lower_col), [upper, lower]);
        let down_then_across = !self.makes(Mistake::OnlyAcrossThenDown)
            && self.is_open_through((lower_row, upper_col), [upper, lower]);
        across_then_down || down_then_across
    }

    fn answer(mut self) -> String {
        let mut tiles = self.tiles();
        let mut order = String::new();
        loop {
            let open = tiles.iter().filter(|(_, places)| self.can_remove(places));
            let open: Vec<char> = open.map(|(&label, _)| label).collect();
            let last = order.chars().last();
            let carries_on = |&&label: &&char| self.makes(Mistake::NoRestart) && Some(label) > last;
            let Some(&label) = open.iter().find(carries_on).or(open.first()) else {
                break;
            };
            for (row, col) in tiles.remove(&label).unwrap_or_default() {
                self.board[row][col] = EMPTY;
            }
            order.push(label);
        }
        if tiles.is_empty() || self.makes(Mistake::LeftoversIgnored) {
            order
        } else {
            IMPOSSIBLE.to_owned()
        }
    }
}

/// The cells from one place to another in the same row or column, both included.
fn line((row, col): Place, (to_row, to_col): Place) -> impl Iterator<Item = Place> {
    let rows = row.min(to_row)..=row.max(to_row);
    rows.flat_map(move |row| (col.min(to_col)..=col.max(to_col)).map(move |col| (row, col)))
}

fn case_of(line: &str) -> Value {
    serde_json::from_str(line).expect("each line is JSON")
}

fn expected(case: &Value) -> &str {
    if case["expect"]["verdict"] == "impossible" {
        return IMPOSSIBLE;
    }
    case["expect"]["order"].as_str().expect("it has an order")
}

fn answer(case: &Value, mistake: Option<Mistake>) -> String {
    let rows = case["board"].as_array().expect("it has rows");
    let rows = rows.iter().filter_map(Value::as_str);
    let board = rows.map(|row| row.chars().collect()).collect();
    Student { board, mistake }.answer()
}

#[test]
fn each_case_catches_its_mistake() {
    assert_eq!(PACK.lines().count(), CASES.len());
    for (case, (title, mistake)) in PACK.lines().map(case_of).zip(CASES) {
        assert_eq!(case["title"], title);
        assert_eq!(answer(&case, None), expected(&case), "{title}");
        assert_ne!(answer(&case, Some(mistake)), expected(&case), "{title}");
    }
}

/// A solver that got every board wrong would be caught by any of them, which would prove nothing.
#[test]
fn each_mistake_passes_some_other_case() {
    for (_, mistake) in CASES {
        let passes = |case: Value| answer(&case, Some(mistake)) == expected(&case);
        assert!(PACK.lines().map(case_of).any(passes), "{mistake:?}");
    }
}

#[test]
fn the_library_gives_each_expected_answer() {
    for line in PACK.lines() {
        let puzzle: Puzzle = line.parse().expect("it is a puzzle");
        let answer = puzzle.solve(Duration::from_mins(1)).expect("it is whole");
        let order = answer.order().unwrap_or_else(|| IMPOSSIBLE.to_owned());
        assert_eq!(order, expected(&case_of(line)));
    }
}

#[test]
fn the_pack_is_as_the_program_writes_it() {
    let output = Command::new(env!("CARGO_BIN_EXE_sacheon-cli"))
        .args(["convert", PACK_PATH])
        .output()
        .expect("the program runs");
    let written = String::from_utf8_lossy(&output.stdout);
    assert!(written.lines().eq(PACK.lines()));
}
