//! The judge's run output and its table of cases.

use super::{check, notices};
use crate::format::{Entries, Reading, TABLE_HEADER, read_one, to_table_row};
use crate::puzzle::{Board, Cell, Kind, Puzzle, Rules};
use crate::random::Random;

const RYAN: &str = "입력값 〉\t2, 4, [\"NRYN\", \"ARYA\"]\n기댓값 〉\t\"RYAN\"\n실행 결과 〉\t";
const WRONG: &str = "실행한 결괏값 \"RYNA\"이 기댓값 \"RYAN\"과 다릅니다.";

fn read_all(text: &str) -> Vec<Reading> {
    let entries = Entries::new(text.as_bytes());
    entries.map(|entry| entry.parse().unwrap()).collect()
}

#[test]
fn a_run_gives_the_board_and_both_answers_however_it_was_copied() {
    let run = format!("테스트 1\n{RYAN}{WRONG}");
    for text in [
        run.clone(),
        run.replace('\t', " "),
        run.replace('\t', "\n"),
        run.replace('\n', " "),
        run.replace('〉', ">"),
        run.replace(" 〉\t", ">"),
        run.replace(", ", ",\n"),
        run.replace("기댓값 〉\t\"RYAN\"\n", ""),
        run.replace("결괏값", "결과값").replace("기댓값", "기대값"),
        run.replace("\"이", "\"이(가)").replace("\"과", "\"와(과)"),
        format!("실행 결과\n{run}\n출력 〉\t[\"AA\"]\n[\"BB\"]\n{{\"a\": 1}}\nA.A"),
    ] {
        check(&[(&text, "NRYN/ARYA=RYAN")]);
        let reading = read_one(text.as_bytes()).unwrap();
        assert_eq!(reading.notices, [], "{text}");
        let saved: Puzzle = reading.puzzle.to_json().parse().unwrap();
        assert_eq!(saved.submitted_answer().as_deref(), Some("RYNA"), "{text}");
    }
}

#[test]
fn every_end_of_a_test_is_read() {
    let mismatch = |value| format!("실행한 결괏값 {value} 기댓값 \"RYAN\"와 다릅니다.");
    let results = [
        ("테스트를 통과하였습니다.".to_owned(), Some("RYAN")),
        (mismatch("\"\"이"), Some("")),
        (mismatch("null이(가)"), Some("")),
        (mismatch("\"IMPOSSIBLE\"가"), Some("IMPOSSIBLE")),
        (mismatch("\"ry an\"이"), Some("ry an")),
        (mismatch("-1이"), Some("-1")),
        (
            "실행 시간이 10.0초를 초과하여 실행이 중단되었습니다.".to_owned(),
            None,
        ),
        (
            "Exception in thread \"main\"\n\tat Solution.solution(Unknown Source)".to_owned(),
            None,
        ),
    ];
    let mut lines = Vec::new();
    for (number, (result, _)) in (1..).zip(&results) {
        lines.push(format!("테스트 {number}\n{RYAN}{result}"));
    }
    lines.push("테스트 결과 (~˘▾˘)~\n8개 중 1개 성공".to_owned());
    let readings = read_all(&lines.join("\n"));
    assert_eq!(readings.len(), results.len());
    for (reading, (result, submitted)) in readings.iter().zip(results) {
        assert_eq!(reading.puzzle.submitted_answer().as_deref(), submitted);
        assert_eq!(reading.puzzle.title, "");
        let notices = notices(reading);
        assert_eq!(notices.len(), usize::from(submitted.is_none()), "{result}");
        assert!(notices.iter().all(|text| text.contains("gave no answer")));
    }
}

#[test]
fn a_damaged_test_is_refused_and_the_others_are_read() {
    check(&[
        (
            &format!(
                "{RYAN}{WRONG}\n입력값 〉 3, 4\n입력값 〉 2, 2, [\"AB\", \"BA\"]\n기댓값 〉 \"IMPOSSIBLE\""
            ),
            "NRYN/ARYA=RYAN + !the test on line 4 must have one board as its input, such as 2, 4, [\"NRYN\", \"ARYA\"] + AB/BA=impossible",
        ),
        ("입력값 〉", "!line 1 must have one board"),
        ("입력값 〉 2, 4, [\"NRYN\", \"AR", "!cut off"),
        (
            "입력값 〉 3, 4, [\"NRYN\", \"ARYA\"]",
            "!the size says 3 rows",
        ),
        (
            "// Mine\n{\"notes\": \"입력값 〉 1\", \"board\": [\"AA\"]}",
            "AA",
        ),
    ]);
    let reading = read_one(format!("Help me\n{RYAN}{WRONG}").as_bytes()).unwrap();
    assert_eq!(notices(&reading), ["skipped \"Help me\""]);
}

#[test]
fn a_wrong_answer_is_kept_where_it_is_plainly_the_answer() {
    check(&[
        ("1 4 [\"ABBA\"] \"BX\"", "ABBA=BX"),
        ("1 4 [ABBA] BX hard", "ABBA=BX"),
        ("1 4 [\"ABBA\"] \"b4\"", "ABBA=B4"),
        ("1 4 [\"ABBA\"] \"\"", "ABBA="),
        ("[\"ABBA\"] B", "ABBA=B"),
        ("[\"ABBA\"] XYZ", "ABBA=XYZ"),
        ("[\"ABBA\"] \"b, a\"", "ABBA=B, A"),
        ("m,n,board,answer\n1,4,[ABBA],xyz", "ABBA=XYZ"),
        ("check(solve(1, 4, [\"ABBA\"]), \"BX\");", "ABBA=BX"),
        (
            r#"{"m": 1, "n": 4, "board": ["ABBA"], "answer": "BX"}"#,
            "ABBA=BX",
        ),
        ("1 4 [\"ABBA\"] easy", "ABBA"),
        ("1 4 [\"ABBA\"] \"first\" \"BA\"", "ABBA=BA"),
        ("board = [\"ABBA\"] # TODO", "ABBA"),
        ("check(1, 4, [\"ABBA\"], \"first case\")", "ABBA"),
    ]);
}

#[test]
fn a_table_of_any_boards_reads_back_with_its_answers() {
    let mut random = Random::new(13);
    let mut lines = vec![TABLE_HEADER.to_owned()];
    let mut puzzles = Vec::new();
    for _ in 0..1000 {
        let kinds = [2, 26, Kind::COUNT][random.below(3)];
        let board = Board::from_fn(1 + random.below(3), 1 + random.below(3), |_| {
            let tile = Kind::new(random.below(kinds)).unwrap().into();
            [Cell::EMPTY, Cell::WALL, tile, tile][random.below(4)]
        });
        let answer = ["IMPOSSIBLE", "AB", "B AA"][random.below(3)];
        lines.push(to_table_row(&board, answer));
        let mut puzzle = Puzzle::new(board, Rules::FRIENDS);
        puzzle.expect = Some(crate::format::answer::parse(answer));
        puzzles.push(puzzle);
    }
    let readings = read_all(&lines.join("\n"));
    assert_eq!(readings.len(), puzzles.len());
    for (reading, puzzle) in readings.iter().zip(&puzzles) {
        assert_eq!(&reading.puzzle, puzzle);
    }
}
