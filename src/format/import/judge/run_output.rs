//! What the judge prints when it runs a student's program.
//!
//! ```text
//! 테스트 1
//! 입력값 〉 2, 4, ["NRYN", "ARYA"]
//! 기댓값 〉 "RYAN"
//! 실행 결과 〉 실행한 결괏값 "RYNA"이 기댓값 "RYAN"과 다릅니다.
//! ```
//!
//! A label and an arrow open a field, which runs to the next label or to one of the judge's own
//! lines between the tests. Each input opens a test, and each test is one puzzle. What the program
//! printed is a field too, so the boards and stack traces in it are never taken for puzzles.

use crate::format::answer;
use crate::format::error::Reason;
use crate::format::import::code;
use crate::format::import::text::line::Line;
use crate::format::notice::{Notice, Notices};
use crate::format::options::ReadOptions;
use crate::format::quote::Quote;
use crate::format::reading::{Found, Reading};

/// The judge's own arrow, its twins in Unicode, and what people type for it.
const ARROWS: [char; 5] = ['\u{3009}', '\u{232A}', '\u{27E9}', '›', '>'];
/// Each label as the judge spells it, and as people retype it.
const LABELS: [(&str, Field); 8] = [
    ("입력값", Field::Input),
    ("입력 값", Field::Input),
    ("기댓값", Field::Expected),
    ("기대값", Field::Expected),
    ("기대 값", Field::Expected),
    ("실행 결과", Field::Result),
    ("실행결과", Field::Result),
    ("출력", Field::Printed),
];
const RETURNED_WORDS: [&str; 2] = ["결괏값", "결과값"];
const EXPECTED_WORDS: [&str; 2] = ["기댓값", "기대값"];
const PASSED_WORDS: &str = "테스트를 통과";
/// How the judge's languages write that nothing was returned.
const NULL_WORDS: [&str; 5] = ["null", "None", "nil", "undefined", "(null)"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Input,
    Expected,
    Result,
    Printed,
}

#[derive(Default)]
struct Test<'a> {
    /// The line of its input's label.
    line: usize,
    input: Vec<&'a str>,
    expected: Option<&'a str>,
    result: Vec<&'a str>,
}

/// The tests of a text, as far as it has been read.
#[derive(Default)]
struct Run<'a> {
    tests: Vec<Test<'a>>,
    open_field: Option<Field>,
    /// Lines that are no part of the judge's output.
    skipped: Vec<&'a str>,
}

/// `None` if the text has no test. Lines that are no part of the run are added to `notices`.
pub fn read(lines: &[Line], notices: &mut Notices) -> Option<Vec<Found>> {
    if !lines.iter().any(|line| opens_test(&line.text)) {
        return None;
    }
    let mut run = Run::default();
    for line in lines {
        run.add_line(line);
    }
    notices.skip(run.skipped.into_iter());
    let boards = run.tests.iter().map(|test| Found {
        line: test.line,
        reading: test.read(),
    });
    Some(boards.collect())
}

/// A label after a quotation mark is inside a string, such as a puzzle's notes.
fn opens_test(text: &str) -> bool {
    next_label(text).is_some_and(|label| label.field == Field::Input && !label.before.contains('"'))
}

/// A label with its arrow, and the rest of its line.
struct Label<'a> {
    before: &'a str,
    field: Field,
    after: &'a str,
}

fn next_label(text: &str) -> Option<Label<'_>> {
    text.match_indices(ARROWS).find_map(|(start, arrow)| {
        let before_arrow = text[..start].trim_end();
        LABELS.into_iter().find_map(|(name, field)| {
            Some(Label {
                before: before_arrow.strip_suffix(name)?,
                field,
                after: &text[start + arrow.len()..],
            })
        })
    })
}

/// The judge's lines above, between and below the tests, such as `테스트 2` and `4개 중 3개 성공`.
fn is_frame(text: &str) -> bool {
    text == "실행 결과"
        || text.starts_with("테스트 ")
        || text.contains("테스트 케이스")
        || (text.contains("개 중") && text.ends_with("성공"))
}

impl<'a> Run<'a> {
    /// A chat or a form may have run several fields into one line.
    fn add_line(&mut self, line: &'a Line) {
        let mut rest = line.text.as_str();
        while let Some(label) = next_label(rest) {
            self.add_text(label.before);
            if label.field == Field::Input {
                self.tests.push(Test {
                    line: line.number,
                    ..Test::default()
                });
            }
            self.open_field = Some(label.field);
            rest = label.after;
        }
        self.add_text(rest);
    }

    fn add_text(&mut self, text: &'a str) {
        let text = text.trim();
        if text.is_empty() {
            return;
        }
        // A result may have the closing line run into it.
        let has_result = text.contains(PASSED_WORDS) || text.contains('"');
        if is_frame(text) && !has_result {
            self.open_field = None;
            return;
        }
        let (Some(current), Some(field)) = (self.tests.last_mut(), self.open_field) else {
            self.skipped.push(text);
            return;
        };
        match field {
            Field::Input => current.input.push(text),
            Field::Expected if current.expected.is_none() => current.expected = Some(text),
            Field::Expected => self.skipped.push(text),
            Field::Result => current.result.push(text),
            Field::Printed => {}
        }
    }
}

impl Test<'_> {
    fn read(&self) -> Result<Reading, Reason> {
        let input = self.input.join(" ");
        let boards = code::read(
            &[Line::of_plain_text(self.line, &input)],
            &mut Notices::default(),
            false,
            &ReadOptions::default(),
        )?;
        let Ok([board]) = <[Found; 1]>::try_from(boards) else {
            return Err(Reason::TestWithoutBoard { line: self.line });
        };
        let mut reading = board.reading?;

        let result = self.result.join(" ");
        let mismatch = Mismatch::parse(&result);
        let restated = mismatch.as_ref().and_then(|mismatch| mismatch.expected);
        let expected = self.expected.map(value).or(restated);
        if let Some(expected) = expected {
            reading.puzzle.expect = Some(answer::parse(expected));
        }
        let submitted = match mismatch {
            Some(mismatch) => Some(mismatch.returned),
            None if result.starts_with(PASSED_WORDS) => expected,
            None => {
                let said = self.result.first().copied().map(Quote::new);
                reading.notices.extend(said.map(Notice::RunWithoutAnswer));
                None
            }
        };
        reading.puzzle.extras = submitted
            .into_iter()
            .map(answer::meta_of_submitted)
            .collect();
        Ok(reading)
    }
}

/// The two values in `실행한 결괏값 "RYNA"이 기댓값 "RYAN"과 다릅니다.`
struct Mismatch<'a> {
    returned: &'a str,
    /// `None` if the sentence is cut off before it.
    expected: Option<&'a str>,
}

impl<'a> Mismatch<'a> {
    fn parse(sentence: &'a str) -> Option<Self> {
        let rest = sentence.strip_prefix("실행한")?.trim_start();
        let rest = RETURNED_WORDS
            .into_iter()
            .find_map(|word| rest.strip_prefix(word))?;
        let halves = EXPECTED_WORDS
            .into_iter()
            .find_map(|word| rest.split_once(word));
        Some(Self {
            returned: value(halves.map_or(rest, |(returned, _)| returned)),
            expected: halves.map(|(_, expected)| value(expected)),
        })
    }
}

/// The value that `text` starts with, without its quotes or the particle after it. Null is empty.
fn value(text: &str) -> &str {
    let text = text.trim();
    for quote in ['"', '\''] {
        if let Some(rest) = text.strip_prefix(quote) {
            return rest.split_once(quote).map_or(rest, |(inside, _)| inside);
        }
    }
    let end = text.find(|c: char| !c.is_ascii()).unwrap_or(text.len());
    let bare = text[..end].trim_end();
    if NULL_WORDS.contains(&bare) { "" } else { bare }
}
